--- Flies at its prey, swoops, and climbs away before it comes again.
local turns = require("lib.turns")

---@param self Actor
local function run(self)
  local climb = self.content.climb
  self:set_state("wait", "spawned")
  while true do
    local prey = self:wait_to_see()
    while prey.alive do
      self:set_state("hunt", "noticed " .. prey.kind)
      self:chase(prey)
      turns.attack(self, prey)
      self:set_state("climb", "it has swooped")
      self:go_to(
        nav.nearest_place(self, { self.x + self.facing * climb, self.y - climb }) or self.centre,
        0.5
      )
      wait(self.content.climb_time)
    end
    self:set_state("wait", "its prey died")
  end
end

return {
  fields = {
    climb = { "number", default = 4, min = 0, unit = "tiles", help = "how far it climbs after an attack" },
    climb_time = { "number", default = 1.2, min = 0, unit = "s", help = "how long it takes for that" },
  },
  run = run,
}
