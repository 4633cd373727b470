--- Keeps watch until it sees its prey, closes in, and uses whichever skill is ready and reaches.
local senses = require("lib.senses")
local turns = require("lib.turns")

---@param self Actor
local function run(self)
  self:set_state("wait", "spawned")
  while true do
    local prey = senses.keep_watch(self, self.content.search_time)
    self:set_state("hunt", "noticed " .. prey.kind)
    self:chase(prey)
    while prey.alive do
      turns.attack(self, prey)
    end
    self:stop()
    self:set_state("wait", "its prey died")
  end
end

return {
  fields = {
    search_time = { "number", default = 2.5, min = 0, unit = "s", help = "that it waits where a noise was" },
  },
  run = run,
}
