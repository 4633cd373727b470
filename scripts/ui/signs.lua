--- The lights that announce an attack, and the sweep of a blade.
local shapes = require("ui.shapes")

local signs = {}

local GLINT = { 0, -1, 0.09, -0.09, 1, 0, 0.09, 0.09, 0, 1, -0.09, 0.09, -1, 0, -0.09, -0.09 }

--- A four-pointed flash.
---@param x number
---@param y number
---@param strength number from 0 to 1
---@param color string
function signs.glint(x, y, strength, color)
  draw.glow(x, y, 1.3 * strength, color, 0.9)
  draw.polygon(shapes.place(GLINT, x, y, 0.85 * strength, strength * 1.8), color)
  draw.polygon(shapes.place(GLINT, x, y, 0.62 * strength, strength * 1.8), "#ffffff")
end

--- An exclamation mark above the head: a strike is coming.
---@param body Body
---@param puppet Puppet
function signs.warning(body, puppet)
  local y = body.y - body.height * 1.15 - 0.3 - math.min(puppet.seconds * 3, 0.25)
  draw.glow(body.x, y - 0.3, 0.9, puppet.sprite.glow, 0.9)
  draw.line({ body.x, y - 0.62, body.x, y - 0.24 }, 0.29, puppet.sprite.glow, 1, 0.19)
  draw.disc(body.x, y, 0.13, puppet.sprite.glow)
  draw.line({ body.x, y - 0.62, body.x, y - 0.24 }, 0.19, "#ffffff", 1, 0.09)
  draw.disc(body.x, y, 0.08, "#ffffff")
end

--- Arcs that wheel round a body, and streaks that fall into it.
---@param body Body
---@param puppet Puppet
function signs.charge(body, puppet)
  local color, seconds = puppet.sprite.glow, puppet.seconds
  local x, y, strength = body.x, body.y - body.height * 0.55, math.min(seconds * 4, 1)
  local radius = math.max(body.width, body.height) * (1.3 - 0.45 * strength)
  if puppet.plain then
    return draw.glow(x, y, radius, color, strength)
  end
  draw.glow(x, y, radius * 2.3, color, strength * (0.85 + 0.15 * math.sin(seconds * 14)))
  for arc = 1, 3 do
    local angle = seconds * 7 + arc * math.pi * 2 / 3
    local points = shapes.arc(x, y, radius, radius, angle, angle + 1.5)
    draw.line(points, 0.02, color, strength, 0.15)
    draw.line(points, 0.01, puppet.sprite.rim, strength, 0.08)
  end
  for streak = 1, 9 do
    local age = seconds * 2.2 + streak / 9
    local angle, far = shapes.noise(streak, math.floor(age)) * math.pi * 2, 2.1 - age % 1 * 1.4
    draw.line(
      shapes.place({ far, 0, far - 0.3, 0 }, x, y, radius, angle),
      0.01,
      "#ffffff",
      age % 1 * strength,
      0.05
    )
  end
end

--- The crescent that a blade leaves, or the streak of a spear.
---@param body Body
---@param puppet Puppet
function signs.sweep(body, puppet)
  local age = puppet.seconds / 0.2
  if age >= 1 then
    return
  end
  if puppet.sprite.weapon == "spear" then
    local streak =
      shapes.place({ 2.2, -0.55, 0.4 + age, -0.55 }, body.x, body.y, body.height, 0, puppet.facing)
    return draw.line(streak, 0.3 * (1 - age), puppet.sprite.glow, 0.8, 0)
  end
  local size = body.height * (puppet.sprite.weapon == "greatsword" and 1.3 or 1)
  local across, down = size * 1.35, size * 0.72
  local from, to = -1.9 + age * 1.6, math.min(0.5 + age * 3, 1.35)
  local crescent = shapes.arc(0, 0, across, down, from, to)
  local last = #crescent - 1
  for i = last, 1, -2 do
    local inward = 1 - 0.36 * (1 - age) * math.sin(math.pi * (i / last) ^ 1.6)
    table.move({ crescent[i] * inward, crescent[i + 1] * inward }, 1, 2, #crescent + 1, crescent)
  end
  local y = body.y - body.height * 0.6
  draw.glow(body.x + puppet.facing * across * 0.7, y, across, puppet.sprite.glow, 0.7 * (1 - age))
  draw.polygon(
    shapes.place(crescent, body.x, y, 1, 0.1, puppet.facing),
    { puppet.sprite.glow, "#ffffff" },
    1.4 - age
  )
end

return signs
