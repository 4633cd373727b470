--- A hooded shade with a ragged hem, which fits a body of any shape.
local outlined = require("ui.outlined")
local shapes = require("ui.shapes")

local FRAMES = 8
local LEANS = {
  run = 0.16,
  dash = 0.3,
  slash = 0.3,
  throw = 0.2,
  windup = -0.18,
  aim = -0.12,
  hurt = -0.25,
  death = -0.3,
}

---@param body Body
---@param lean number
---@param phase number
---@return Points
local function cloak(body, lean, phase)
  local half, height = body.width * 0.55, body.height
  local hood = math.min(half * 1.3, height * 0.6)
  local points = shapes.arc(0, hood - height, half * 0.85, hood, math.pi, math.pi * 1.32)
  table.move({ -half * 0.75, -height - hood * 0.22 }, 1, 2, #points + 1, points)
  shapes.arc(0, hood - height, half * 0.85, hood, math.pi * 1.48, math.pi * 2, points)
  for rag = 0, 8 do
    local sway = math.sin(phase + rag * 1.3)
    points[#points + 1] = half * (1.08 - rag * 0.28 + sway * 0.09)
    points[#points + 1] = -hood * (rag % 2 * 0.38 + 0.05 + sway * 0.05)
  end
  for i = 1, #points, 2 do
    points[i] = points[i] - (points[i + 1] / height + 0.5) * lean * hood * 2.5
  end
  return points
end

---@type table<string, Picture>
local pictures = {}

---@type Figure
local wraith = {
  draw = function(body, puppet)
    local sprite, facing, flash = puppet.sprite, puppet.facing, puppet.flash > 0
    local lean, frame = LEANS[puppet.pose] or 0, math.floor(scene.seconds() * 12 + body.id) % FRAMES
    local key = ("%s %g %d %d %s"):format(body.kind, lean, frame, facing, flash)
    pictures[key] = pictures[key]
      or draw.picture(
        -body.width - 0.1,
        -body.height * 1.2 - 0.1,
        body.width * 2 + 0.2,
        body.height * 1.2 + 0.2,
        function()
          outlined(sprite, 1, facing, flash, function(pen)
            pen.polygon(cloak(body, lean, frame / FRAMES * 2 * math.pi))
          end)
        end
      )
    draw.show(pictures[key], body.x, body.y, puppet.opacity)
    local face = math.min(body.width, body.height)
    for side = -1, 1, 2 do
      local x, y =
        body.x + (0.14 + lean * 0.4) * face * facing + side * 0.15 * face, body.y - body.height + face * 0.5
      draw.glow(x, y, face * 0.42, sprite.glow, puppet.opacity)
      draw.line(
        { x + side * 0.05 * face, y - 0.025 * face, x - side * 0.05 * face, y + 0.025 * face },
        face * 0.09,
        "#ffffff",
        puppet.opacity,
        face * 0.04
      )
    end
  end,
}

return wraith
