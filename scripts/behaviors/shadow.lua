--- Fights as the player has fought, or by the model in its file until there is enough of that to learn from.
local brain = require("lib.brain")
local shadow = require("lib.shadow")

return {
  fields = brain.fields,

  ---@param self Actor
  run = function(self)
    brain.run(shadow.brain, self, shadow.learn())
  end,
}
