--- Plays Echo. It knows the way to the exit, but looks before it goes: it pings when the ground ahead is
--- unknown and no hunter's rings are near, puts the torch out a moment after that finds an eye hunter, and
--- backs away from a hunter that is near or alert.

local GLANCE = 0.1

--- In tiles: how far it feels its way, how far ahead it wants to have seen, and how near it lets a hunter
--- come on patrol and when alert.
local ARM, AHEAD, WARY, AFRAID = 1.5, 2.5, 3.5, 7

--- Seconds that it keeps the torch off.
local HIDE_TIME = 3

---@param self Actor
---@param known table<integer, boolean>
---@param radius number
---@param half_angle? number about the way that it is going
local function learn(self, known, radius, half_angle)
  local centre, speed = self.centre, math.sqrt(self.vx ^ 2 + self.vy ^ 2)
  for _, cell in ipairs(self:survey(radius)) do
    local along = (cell.x + 0.5 - centre.x) * self.vx + (cell.y + 0.5 - centre.y) * self.vy
    if not half_angle or along > cell.distance * speed * math.cos(half_angle) then
      known[cell.x * 65536 + cell.y] = true
    end
  end
end

---@param self Actor
---@param known table<integer, boolean>
---@return boolean
local function is_lost(self, known)
  local centre = self.centre
  for _, cell in ipairs(self:survey(AHEAD)) do
    local ahead = (cell.x + 0.5 - centre.x) * self.vx + (cell.y + 0.5 - centre.y) * self.vy > 0
    if ahead and not cell.solid and not known[cell.x * 65536 + cell.y] then
      return true
    end
  end
  return false
end

return {
  fields = {
    torch = { "flag", default = true, help = "whether it uses the torch" },
    reaction = { "number", default = 0.4, min = 0, max = 10, help = "seconds until it puts the torch out" },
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
        dark_until = world.seconds() + HIDE_TIME
      end
    end)
    while exit do
      local hunter = self:nearest(nil, AFRAID)
      if hunter and (hunter.state == "alert" or self:distance_to(hunter) < WARY and self:sees(hunter)) then
        self:flee(hunter, AFRAID + 1)
        calm_at = world.seconds() + 0.5 + math.random()
      elseif world.seconds() > calm_at then
        self:go_to(exit)
      end
      learn(self, known, ARM)
      if lit then
        learn(self, known, numbers.torch_length, numbers.torch_half_angle)
      end
      if bot.torch and lit ~= (world.seconds() >= dark_until) then
        input.hold("torch")
      elseif not hunter and is_lost(self, known) then
        input.hold("ping")
      end
      wait(GLANCE)
    end
  end,
}
