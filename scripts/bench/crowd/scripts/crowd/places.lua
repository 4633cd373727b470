--- The places with a floor and head room, row by row.
local width, height = level.size()

---@type Vector[]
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
assert(#places > 0, "this level has nowhere to stand")

--- Any number stands for one of them.
---@param number integer
---@return Vector
return function(number)
  return places[number % #places + 1]
end
