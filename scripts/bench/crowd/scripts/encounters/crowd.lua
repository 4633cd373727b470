--- The scene of `tobi bench crowd`: chasers run at targets that move every 2 s, and throw once a second.

--- The places with a floor and head room, row by row.
---@return Vector[]
local function standing_places()
  local width, height = level.size()
  local places = {}
  for y = 0, height - 2 do
    for x = 0, width - 1 do
      local floor = level.tile({ x + 0.5, y + 1.5 })
      local free = not level.tile({ x + 0.5, y + 0.5 }).solid and not level.tile({ x + 0.5, y - 0.5 }).solid
      if free and (floor.solid or floor.one_way) then
        places[#places + 1] = { x = x + 0.5, y = y + 1 }
      end
    end
  end
  return places
end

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
    local places, targets = standing_places(), {}
    assert(#places > 0, "this level has nowhere to stand")
    ---@param period integer
    ---@param number integer
    local function target_place(period, number)
      return places[(period * 104729 + (number - 1) * 15485863) % #places + 1]
    end

    for number = 1, encounter.targets do
      targets[number] = world.spawn("quarry", target_place(1, number))
    end
    for number = 1, encounter.chasers do
      release(places[number * 7919 % #places + 1], targets[number % #targets + 1], -number % 60 / 60)
    end
    for period = 2, math.maxinteger do
      wait(2)
      for number, target in ipairs(targets) do
        target:place(target_place(period, number))
      end
    end
  end,
}
