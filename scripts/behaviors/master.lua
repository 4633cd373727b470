--- Fights in phases. As his health falls he leaps clear, calls for help, and takes up more of his skills.
local hunt = require("lib.hunt")
local states = require("lib.states")
local turns = require("lib.turns")
local weapons = require("lib.weapons")

--- The first of the phase's skills that is ready and reaches.
---@param self Actor
---@param phase {skills: string[]}
---@param prey Actor
---@return string?
local function choose(self, phase, prey)
  local distance = self:distance_to(prey)
  for _, name in ipairs(self:sees(prey) and phase.skills or {}) do
    local skill = content.skills[name]
    if self:ready(name) and distance <= weapons.range(skill) and distance >= (skill.min_range or 0) then
      return name
    end
  end
end

---@param self Actor
---@param phase {skills: string[], rest: number}
local function fight(self, phase)
  while true do
    local prey = self:wait_to_see()
    self:chase(prey)
    while prey.alive do
      local skill = choose(self, phase, prey)
      if skill then
        self:use(skill, prey)
      end
      wait(skill and phase.rest + turns.respite(prey) or 0.05)
    end
    self:stop()
  end
end

---@param self Actor
---@param phase {calls: string[]?}
local function interlude(self, phase)
  self:shield(self.content.interlude)
  self:shove({ -self.facing * self.content.leap_back, -self.content.leap_up })
  self:stand("charge")
  signal("phase", self)
  wait(self.content.interlude)
  for number, kind in ipairs(phase.calls or {}) do
    local place = { self.x + (-1) ^ number * self.content.calls_aside, self.y - self.content.calls_above }
    table.insert(self.data.helpers, hunt.release(kind, nav.nearest_place(kind, place)))
  end
end

return {
  fields = {
    interlude = {
      "number",
      default = 1.6,
      min = 0,
      unit = "s",
      help = "between phases, in which he cannot be hurt",
    },
    leap_back = { "number", default = 14, min = 0, max = 200, unit = "tiles/s", help = "as a phase ends" },
    leap_up = { "number", default = 16, min = 0, max = 200, unit = "tiles/s", help = "as a phase ends" },
    calls_aside = { "number", default = 3, min = 0, unit = "tiles", help = "at which a helper appears" },
    calls_above = { "number", default = 4, min = 0, unit = "tiles", help = "likewise" },
    phases = {
      "list",
      help = "a list of {from: SHARE, skills: [...], rest: SECONDS, calls: [ACTOR, ...]}",
      fields = {
        from = { "number", min = 0, max = 1, help = "the share of his health at which it begins" },
        skills = { "names" },
        rest = { "number", default = 0, min = 0, help = "seconds between attacks" },
        calls = { "actors", default = false },
      },
    },
  },

  ---@param self Actor
  run = function(self)
    self.data.helpers = {}
    self:on("death", function()
      for _, helper in ipairs(self.data.helpers) do
        helper:kill("its master fell")
      end
    end)
    local phases = self.content.phases
    for number, phase in ipairs(phases) do
      self:set_state("phase " .. number, number == 1 and "spawned" or "was wounded")
      if number > 1 then
        task.first(function()
          interlude(self, phase)
        end)
      end
      local ends_at = phases[number + 1] and phases[number + 1].from * self.max_health or -math.huge
      task.first(function()
        fight(self, phase)
      end, function()
        states.wait_for_wounds(self, ends_at)
      end)
      if not self.alive then
        return
      end
    end
  end,
}
