--- Wins the game, or leads to another level.
local bag = require("lib.bag")
local journey = require("lib.journey")

return {
  fields = {
    to = { "text", default = false, help = "the level that it leads to; without one it wins" },
    at = { "text", default = false, help = "the object there at which the player arrives" },
  },

  ---@param mark Mark
  ---@param exit Object
  run = function(mark, exit)
    if exit.to and not exit.button then
      level.wait_to_leave(mark) -- the player may have arrived in it
    end
    bag.wait_to_enter(mark, exit.needs)
    while exit.button and not input.pressed(exit.button) do
      wait()
      bag.wait_to_enter(mark, exit.needs)
    end
    if exit.to then
      journey.leave(exit.to, exit.at)
    else
      journey.finish()
    end
  end,
}
