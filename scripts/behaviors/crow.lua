--- Flies at its prey, swoops, and climbs away before it comes again.
local turns = require("lib.turns")

local CLIMB, CLIMB_TIME = 4, 1.2

---@param self Actor
return function(self)
  self:set_state("wait", "spawned")
  while true do
    local prey = self:wait_to_see()
    while prey.alive do
      self:set_state("hunt", "noticed " .. prey.kind)
      self:chase(prey)
      turns.attack(self, prey)
      self:set_state("climb", "it has swooped")
      self:go_to(
        nav.nearest_place(self, { self.x + self.facing * CLIMB, self.y - CLIMB }) or self.centre,
        0.5
      )
      wait(CLIMB_TIME)
    end
    self:set_state("wait", "its prey died")
  end
end
