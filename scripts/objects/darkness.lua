--- Puts the level in the dark.
local dark = require("lib.dark")

return {
  fields = {
    ping_radius = { "number", min = 0, max = 32, help = "tiles within which a ping shows and is heard" },
    ping_speed = { "number", min = 1, max = 1000, help = "tiles a second" },
    ping_cooldown = { "number", min = 0, max = 60, help = "seconds" },
    torch_length = { "number", min = 0, max = 32, help = "tiles; with 0 there is no torch" },
    torch_half_angle = { "number", min = 0.01, max = 3.14, help = "radians" },
    torch_swing = {
      "number",
      default = 0.25,
      min = 0.01,
      max = 1,
      help = "the share of the way to its new direction that it turns in a tick",
    },
  },

  ---@param darkness Object
  run = function(_, darkness)
    dark.begin(darkness)
  end,
}
