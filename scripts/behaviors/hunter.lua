--- Keeps watch until it sees its prey, closes in, and uses whichever skill is ready and reaches.
local senses = require("lib.senses")
local turns = require("lib.turns")

---@param self Actor
return function(self)
  self:set_state("wait", "spawned")
  while true do
    local prey = senses.keep_watch(self)
    self:set_state("hunt", "noticed " .. prey.kind)
    self:chase(prey)
    while prey.alive do
      turns.attack(self, prey)
    end
    self:stop()
    self:set_state("wait", "its prey died")
  end
end
