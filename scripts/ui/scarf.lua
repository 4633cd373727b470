--- A strip of cloth that trails from a moving place.
local scarf = {}

local LINKS = 9

---@class Scarf
---@field points Points relative to where it is tied
---@field x number where it was tied in the last tick
---@field y number

--- Runs one tick. Each link is dragged after the one before it, and blown about.
---@param cloth Scarf? nil makes a new one
---@param x number
---@param y number
---@param length number
---@param wind number sideways, from -1 to 1
---@param phase number
---@return Scarf
function scarf.tick(cloth, x, y, length, wind, phase)
  cloth = cloth or { points = { 0, 0 }, x = x, y = y }
  local points, link = cloth.points, length / LINKS
  local moved_x, moved_y = x - cloth.x, y - cloth.y
  local gust = 0.014 + 0.3 * math.min(math.abs(moved_x) + math.abs(moved_y), 0.25)
  for i = 3, 2 * LINKS + 1, 2 do
    local flutter = math.sin(scene.seconds() * 11 - i * 0.42 + phase) * gust * (0.3 + i / LINKS * 0.55)
    local dx = (points[i] or wind * i * link) - moved_x + wind * 0.035 - points[i - 2]
    local dy = (points[i + 1] or 0) - moved_y + 0.016 + flutter - points[i - 1]
    local share = link / math.max(math.sqrt(dx * dx + dy * dy), 1e-6)
    points[i], points[i + 1] = points[i - 2] + dx * share, points[i - 1] + dy * share
  end
  cloth.x, cloth.y = x, y
  return cloth
end

return scarf
