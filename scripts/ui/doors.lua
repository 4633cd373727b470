--- Tells doors from walls, and paints them: a solid cell is a door when a mark with such a name covers it.
local look = content.sprites.terrain

local doors = {}

local ROW = 100000 -- more than any level is wide

---@type table<integer, boolean>
local covered = {}

---@param mark Placing
---@return boolean
local function is_door(mark)
  for _, word in ipairs(look.doors) do
    if (mark.name .. " " .. mark.class):lower():find(word, 1, true) then
      return true
    end
  end
  return false
end

for _, mark in ipairs(scene.marks()) do
  if is_door(mark) and (mark.right - mark.left) * (mark.bottom - mark.top) < 1000 then
    for y = math.floor(mark.top + 0.5), math.ceil(mark.bottom - 0.5) - 1 do
      for x = math.floor(mark.left + 0.5), math.ceil(mark.right - 0.5) - 1 do
        covered[y * ROW + x] = true
      end
    end
  end
end

---@param x integer
---@param y integer
---@return boolean
function doors.cover(x, y)
  return covered[y * ROW + x] or false
end

--- A lattice of bars, with a paper seal that glows.
function doors.paint()
  draw.box(0.06, 0, 0.88, 1, look.door, 0.3)
  for _, coat in ipairs({ { look.door, 0.025 }, { look.ink, 0 } }) do
    local color, spread = coat[1], coat[2]
    for bar = 0, 3 do
      draw.box(0.05 + bar * 0.26 - spread, 0, 0.12 + 2 * spread, 1, color)
    end
    draw.box(0.03, 0.43 - spread, 0.94, 0.14 + 2 * spread, color)
  end
  draw.haze(0.5, 0.5, 0.6, 0.5, look.door, 0.6)
  draw.polygon({ 0.5, 0.3, 0.66, 0.5, 0.5, 0.7, 0.34, 0.5 }, { "#fff3d0", look.door })
  draw.line({ 0.5, 0.45, 0.5, 0.56 }, 0.08, look.ink, 1, 0.04)
end

return doors
