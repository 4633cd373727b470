--- Enemies come in waves, at the level's posts. The next wave comes when the last is dead.
local hunt = require("lib.hunt")
local waves = require("lib.waves")

return {
  fields = waves.fields(),

  ---@param encounter Encounter
  ---@param area? Mark where the level placed it; it then neither wins nor loses the game
  run = function(encounter, area)
    if area then
      return waves.run(encounter, area)
    end
    hunt.begin(encounter)
    waves.run(encounter)
    world.win()
  end,
}
