--- The scene of `tobi bench volley`: pellets bounce off walls, and hurt each actor that they pass through.
return {
  fields = {
    projectiles = { "integer", min = 1, max = 500000 },
    targets = { "integer", min = 1, max = 50000 },
  },

  ---@param encounter Encounter
  run = function(encounter)
    local place, throwers = require("crowd.places"), {}
    for number = 1, encounter.targets do
      world.spawn("quarry", place(number * 15485863))
    end
    for number = 1, 100 do
      throwers[number] = world.spawn("chaser", place(number * 7919))
    end
    for number = 1, encounter.projectiles do
      throwers[number % #throwers + 1]:throw("pellet", place(number * 104729))
    end
  end,
}
