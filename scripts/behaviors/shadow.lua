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
  close_within = { "number", default = 2.5, min = 0, unit = "tiles", help = "in which a foe is `close`" },
  near_within = { "number", default = 6, min = 0, unit = "tiles", help = "in which a foe is `near`" },
  far_within = { "number", default = 12, min = 0, unit = "tiles", help = "beyond which a foe is `distant`" },
  level_within = { "number", default = 1.5, min = 0, unit = "tiles", help = "up or down that are `level`" },
  hurt_below = {
    "number",
    default = 0.4,
    min = 0,
    max = 1,
    help = "the share of health at which it is `hurt`",
  },
  warning = { "number", default = 0.25, min = 0, unit = "s", help = "for which it shows an attack first" },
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
