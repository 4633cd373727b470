--- The scene of `tobi bench horde`: stock enemies from all over the level hunt targets that cannot die.
return {
  fields = {
    enemy = { "actor" },
    chasers = { "integer", min = 1, max = 50000 },
    targets = { "integer", min = 1, max = 50000 },
  },

  ---@param encounter Encounter
  run = function(encounter)
    local place, targets = require("crowd.places"), {}
    local home = assert(nav.home(encounter.enemy))
    for number = 1, encounter.targets do
      local feet = place(number * 15485863)
      targets[number] = world.spawn("quarry", nav.travel_time(encounter.enemy, home, feet) and feet or home)
    end
    wait() -- so that what the level takes is not counted against the enemies
    for number = 1, encounter.chasers do
      world.spawn(encounter.enemy, place(number * 7919)):reveal(targets[number % #targets + 1])
    end
  end,
}
