--- A boss in three phases: it stalks, calls for help at half health, and then rages.
local states = require("lib.states")

---@param self Actor
---@param prey Actor
local function fight(self, prey)
  self:chase(prey)
  while prey.alive do
    self:use(self:wait_for_skill(prey), prey)
  end
end

local phases = {}

---@param self Actor
function phases.stalk(self)
  local prey = self:wait_to_see("player")
  task.start(fight, self, prey) -- ends with this phase
  repeat
    self:wait_for("hit")
  until self.health <= self.max_health / 2
  return "summon", "half its health is gone", prey
end

---@param self Actor
---@param prey Actor
function phases.summon(self, prey)
  self:shield(1.5)
  self:use("summon")
  return "rage", "help has come", prey
end

---@param self Actor
---@param prey Actor
function phases.rage(self, prey)
  self:set_move({ run_speed = self.content.rage_speed })
  fight(self, prey)
end

return {
  fields = { rage_speed = { "number", min = 1, max = 40, help = "its speed in the last phase" } },
  ---@param self Actor
  run = function(self)
    states.run(self, "stalk", phases)
  end,
}
