--- Turns the buttons into moves. Each skill is used by the control of its name, and `throw` uses the weapon
--- in hand.
local weapons = require("lib.weapons")

--- Where the player aims: ahead, or up or down with those buttons.
---@param self Actor
---@param x number
---@param y number
---@return Point
local function aim(self, x, y)
  if y > 0 and self.grounded then
    y = 0
  end
  if x == 0 and y == 0 then
    x = self.facing
  end
  local centre = self.centre
  return { x = centre.x + 10 * x, y = centre.y + 10 * y }
end

--- The controls that use a skill.
---@param self Actor
---@return string[]
local function skill_buttons(self)
  local buttons = {}
  for _, skill in ipairs(self.content.skills or {}) do
    buttons[#buttons + 1] = skill ~= "throw" and content.controls[skill] and skill or nil
  end
  buttons[#buttons + 1] = content.controls.throw and "throw" or nil
  return buttons
end

--- The weapon in hand, or else its skill `throw` if that is no weapon, and so need not be found.
---@param self Actor
---@return string?
local function thrown(self)
  local weapon = weapons.current(self)
  for _, skill in ipairs(not weapon and self.content.skills or {}) do
    if skill == "throw" and content.skills.throw.group ~= "thrown" then
      return skill
    end
  end
  return weapon
end

---@param self Actor
local function run(self)
  weapons.take(self, weapons.current(self))
  local wanted, wanted_until = nil, 0.0
  local swaps, buttons, intent = content.controls.swap, skill_buttons(self), {}
  while true do
    local x, y, held = input.axis("left", "right"), input.axis("up", "down"), input.down("jump")
    local drop = y > 0 and held and not level.tile({ self.x, self.y + 0.1 }).solid
    intent.x, intent.y, intent.jump_held, intent.drop = x, y, held, drop
    intent.jump, intent.dash = input.pressed("jump") and not drop, input.pressed("dash")
    self:steer(intent)
    if swaps and input.pressed("swap") then
      weapons.swap(self)
    end
    for _, button in ipairs(buttons) do
      if input.pressed(button) then
        wanted = button ~= "throw" and button or thrown(self)
        wanted_until = world.seconds() + self.content.press_buffer
      end
    end
    if wanted and (world.seconds() > wanted_until or self:try(wanted, aim(self, x, y))) then
      wanted = nil
    end
    wait()
  end
end

return {
  fields = {
    press_buffer = {
      "number",
      default = 0.15,
      min = 0,
      unit = "s",
      help = "how long a press waits for its skill",
    },
  },
  run = run,
}
