--- The scene of `tobi bench crowd`: chasers run at targets that move every 2 s, and throw once a second.

---@param home Vector
---@param target Actor
---@param delay number seconds until its first throw
local function release(home, target, delay)
  local chaser = world.spawn("chaser", home)
  chaser:chase(target)
  chaser:start(function()
    wait(delay)
    while true do
      chaser:use("dart", target)
    end
  end)
  chaser:on("death", function()
    release(home, target, delay)
  end)
end

return {
  fields = {
    chasers = { "integer", min = 1, max = 50000 },
    targets = { "integer", min = 1, max = 50000 },
  },

  ---@param encounter Encounter
  run = function(encounter)
    local place, targets = require("crowd.places"), {}
    ---@param period integer
    ---@param number integer
    local function target_place(period, number)
      return place(period * 104729 + (number - 1) * 15485863)
    end

    for number = 1, encounter.targets do
      targets[number] = world.spawn("quarry", target_place(1, number))
    end
    for number = 1, encounter.chasers do
      release(place(number * 7919), targets[number % #targets + 1], -number % 60 / 60)
    end
    for period = 2, math.maxinteger do
      wait(2)
      for number, target in ipairs(targets) do
        target:place(target_place(period, number))
      end
    end
  end,
}
