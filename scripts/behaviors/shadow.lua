--- Fights as the player has fought, or by the model in its file until there is enough of that to learn from.
local brain = require("lib.brain")
local shadow = require("lib.shadow")

local fields = {
  fight_within = {
    "number",
    default = 16,
    min = 0,
    max = 1000,
    unit = "tiles",
    help = "of a foe in which the player is taken to be fighting",
  },
  rows_needed = { "integer", default = 40, min = 1, help = "of those fights, before it learns from them" },
  rows_kept = { "integer", default = 1200, min = 1, max = 5000, help = "the newest, four to a second" },
}
for name, field in pairs(brain.fields) do
  fields[name] = field
end

return {
  fields = fields,

  ---@param self Actor
  run = function(self)
    brain.run(shadow.brain, self, shadow.learn())
  end,
}
