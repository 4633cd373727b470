--- Is taken at a touch, and stays taken when the player comes back to the level.
local bag = require("lib.bag")

return {
  fields = { heal = { "number", default = 0, min = 0, help = "health that it gives back" } },

  ---@param mark Mark
  ---@param pickup Object
  run = function(mark, pickup)
    bag.offer(mark, pickup.needs, function(player)
      player:heal(pickup.heal)
      if pickup.gives then
        bag.add(pickup.gives)
      end
    end)
  end,
}
