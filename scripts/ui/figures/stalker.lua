--- A hunter in the dark: a black shape with two eyes and tall ears, or with one great eye.
local shapes = require("ui.shapes")

local look = content.sprites.dark

local stalker = {}

-- stylua: ignore
local EARS = shapes.mirrored({
  0, -0.3, 0.13, -0.32, 0.4, -0.72, 0.4, -0.16, 0.44, 0.06, 0.36, 0.3, 0.3, 0.52, 0.17, 0.36, 0, 0.56,
})
-- stylua: ignore
local DOME = shapes.mirrored({
  0, -0.5, 0.22, -0.44, 0.39, -0.27, 0.46, 0, 0.42, 0.26, 0.44, 0.52, 0.22, 0.36, 0.12, 0.56, 0, 0.38,
})

--- The middle of its head.
---@param body Body
---@return number x
---@return number y
local function head(body)
  return body.x, body.y - body.height + math.min(body.width, body.height) / 2
end

--- A taller body is the same head on a longer cloak.
---@param body Body
---@param sprite Sprite
---@return Points
function stalker.outline(body, sprite)
  local x, y = head(body)
  local points = shapes.place(sprite.eyes == 1 and DOME or EARS, x, y, body.width / 0.65)
  for i = 2, #points, 2 do
    points[i] = points[i]
      + (points[i] > y + body.width / 2 and math.max(body.height - body.width - 0.2, 0) or 0)
  end
  return points
end

--- They are wide on patrol, and slant when it is roused.
---@param body Body
---@param sprite Sprite
---@param heading number the angle at which it looks
---@param color Color
---@param opacity number
function stalker.draw_eyes(body, sprite, heading, color, opacity)
  local x, y = head(body)
  x, y = x + math.cos(heading) * 0.13, y + math.sin(heading) * 0.11 - 0.03
  local slant = body.state ~= "patrol" and 0.07 or 0
  draw.glow(x, y, 0.34, color, opacity * 0.5)
  if sprite.eyes == 1 then
    draw.polygon(shapes.arc(x, y, 0.23, 0.17 - slant, 0, 2 * math.pi), color, opacity)
    draw.line({ x, y - 0.08, x, y + 0.08 }, 0.08, "#000000", opacity)
  else
    draw.line({ x - 0.1, y, x - 0.17 - slant, y - slant * 1.4 }, 0.12, color, opacity, 0.12 - slant)
    draw.line({ x + 0.1, y, x + 0.17 + slant, y - slant * 1.4 }, 0.12, color, opacity, 0.12 - slant)
  end
end

---@param body Body
---@param puppet Puppet
function stalker.draw(body, puppet)
  draw.polygon(stalker.outline(body, puppet.sprite), "#000000", puppet.opacity)
  local color = look.eyes[body.state] or look.eyes.patrol
  stalker.draw_eyes(body, puppet.sprite, math.atan(0, body.facing), color, puppet.opacity)
end

return stalker
