--- Takes a player who crosses the level's edge into the level that lies there.
local journey = require("lib.journey")

return {
  fields = {
    to = { "text", default = false, help = "the level beyond" },
    side = { "text", default = false, help = "left, right, top or bottom" },
    bounds = {
      "any",
      default = false,
      help = "that level's left, top, right and bottom, in this one's tiles",
    },
  },

  ---@param mark Mark
  ---@param neighbour Object
  run = function(mark, neighbour)
    local left, top, right, bottom = table.unpack(neighbour.bounds)
    level.wait_to_enter(mark)
    local player = world.player()
    -- One who has just come this way still touches the edge.
    while (neighbour.side == "top" and player.vy >= 0) or (neighbour.side == "bottom" and player.vy <= 0) do
      wait()
      level.wait_to_enter(mark)
      player = world.player()
    end
    journey.leave(neighbour.to, { (player.x - left) / (right - left), (player.y - top) / (bottom - top) })
  end,
}
