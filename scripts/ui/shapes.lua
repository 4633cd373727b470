--- Small helpers for building outlines, and the arithmetic that the view's scripts share.
local shapes = {}

---@param value number
---@param low number
---@param high number
---@return number
function shapes.clamp(value, low, high)
  return (value < low or high < low) and low or value < high and value or high
end

---@param from number
---@param to number
---@param share number
---@return number
function shapes.mix(from, to, share)
  return from + (to - from) * share
end

--- A number from 0 to 1 that looks random, and is always the same for the same whole numbers.
---@param a integer
---@param b? integer
---@return number
function shapes.noise(a, b)
  return math.sin(a * 91.37 + (b or 0) * 47.91 + 1) * 31415.9265 % 1
end

--- A copy of `points`, scaled, turned clockwise by `angle` and then moved to (x, y).
---@param points Points
---@param x number
---@param y number
---@param scale number
---@param angle? number
---@param facing? integer -1 mirrors the turned points from left to right
---@return Points
function shapes.place(points, x, y, scale, angle, facing)
  local cos, sin = angle and math.cos(angle) * scale or scale, angle and math.sin(angle) * scale or 0
  local placed, side = {}, facing or 1
  for i = 1, #points, 2 do
    local across, down = points[i], points[i + 1]
    placed[i] = x + (across * cos - down * sin) * side
    placed[i + 1] = y + across * sin + down * cos
  end
  return placed
end

--- Points along an ellipse from one angle to another, appended to `points` if that is given.
---@param x number
---@param y number
---@param across number
---@param down number
---@param from number
---@param to number
---@param points? Points
---@return Points
function shapes.arc(x, y, across, down, from, to, points)
  points = points or {}
  local steps = math.max(2, math.ceil(math.abs(to - from) * 10))
  local cos, sin = math.cos(from), math.sin(from)
  local turn_cos, turn_sin = math.cos((to - from) / steps), math.sin((to - from) / steps)
  for at = #points + 1, #points + 1 + 2 * steps, 2 do
    points[at] = x + cos * across
    points[at + 1] = y + sin * down
    cos, sin = cos * turn_cos - sin * turn_sin, sin * turn_cos + cos * turn_sin
  end
  return points
end

--- The whole of an outline that is the same on both sides of x = 0, from its right half.
---@param half Points
---@return Points
function shapes.mirrored(half)
  local whole = table.move(half, 1, #half, 1, {})
  for i = #half - 1, 1, -2 do
    whole[#whole + 1] = -half[i]
    whole[#whole + 1] = half[i + 1]
  end
  return whole
end

return shapes
