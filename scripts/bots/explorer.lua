--- Plays Echo. It knows the way to the exit, but looks before it goes: it pings when the ground ahead is
--- unknown and no hunter's rings are near, puts the torch out a moment after that finds an eye hunter, and
--- backs away from a hunter that is near or alert.

local GLANCE = 0.1

---@param cell SeenCell
---@return integer
local function key_of(cell)
  return cell.x * 65536 + cell.y
end

--- How far a cell lies along the way that it is going, times its speed.
---@param self Actor
---@param cell SeenCell
---@return number
local function along(self, cell)
  local centre = self.centre
  return (cell.x + 0.5 - centre.x) * self.vx + (cell.y + 0.5 - centre.y) * self.vy
end

---@param self Actor
---@param known table<integer, boolean>
---@param radius number
---@param half_angle? number about the way that it is going
local function learn(self, known, radius, half_angle)
  local speed = math.sqrt(self.vx ^ 2 + self.vy ^ 2)
  for _, cell in ipairs(self:survey(radius)) do
    if not half_angle or along(self, cell) > cell.distance * speed * math.cos(half_angle) then
      known[key_of(cell)] = true
    end
  end
end

---@param self Actor
---@param known table<integer, boolean>
---@param radius number
---@return boolean
local function is_lost(self, known, radius)
  for _, cell in ipairs(self:survey(radius)) do
    if along(self, cell) > 0 and not cell.solid and not known[key_of(cell)] then
      return true
    end
  end
  return false
end

return {
  fields = {
    torch = { "flag", default = true, help = "whether it uses the torch" },
    reaction = { "number", default = 0.4, min = 0, max = 10, help = "seconds until it puts the torch out" },
    hide_time = { "number", default = 3, min = 0, unit = "s", help = "that it then keeps the torch off" },
    feels = {
      "number",
      default = 1.5,
      min = 0,
      max = 32,
      unit = "tiles",
      help = "that it knows with no light",
    },
    looks_ahead = {
      "number",
      default = 2.5,
      min = 0,
      max = 32,
      unit = "tiles",
      help = "that it wants to know",
    },
    wary = { "number", default = 3.5, min = 0, max = 100, unit = "tiles", help = "from a hunter on patrol" },
    afraid = { "number", default = 7, min = 0, max = 100, unit = "tiles", help = "from one that is alert" },
  },

  ---@param self Actor
  ---@param bot Bot
  run = function(self, bot)
    local numbers, exit = content.objects.darkness, level.marks("exit")[1]
    local known, lit, dark_until, calm_at = {}, false, 0.0, -1.0
    on("noise:ping", function()
      learn(self, known, numbers.ping_radius)
    end)
    on("signal", function(event)
      lit = event.name == "torch_on" or lit and event.name ~= "torch_off"
    end)
    on("lit", function(event)
      if event.actor.content.glare_time then
        wait(bot.reaction * (0.5 + math.random()))
        dark_until = world.seconds() + bot.hide_time
      end
    end)
    while exit do
      local hunter = self:nearest(nil, bot.afraid)
      if
        hunter and (hunter.state == "alert" or self:distance_to(hunter) < bot.wary and self:sees(hunter))
      then
        self:flee(hunter, bot.afraid + 1)
        calm_at = world.seconds() + 0.5 + math.random()
      elseif world.seconds() > calm_at then
        self:go_to(exit)
      end
      learn(self, known, bot.feels)
      if lit then
        learn(self, known, numbers.torch_length, numbers.torch_half_angle)
      end
      if bot.torch and lit ~= (world.seconds() >= dark_until) then
        input.hold("torch")
      elseif not hunter and is_lost(self, known, bot.looks_ahead) then
        input.hold("ping")
      end
      wait(GLANCE)
    end
  end,
}
