--- A bird that beats its wings, and folds them to dive.
local outlined = require("ui.outlined")
local shapes = require("ui.shapes")

local place = shapes.place

local FRAMES, BEATS_PER_SECOND = 10, 3.2
local BEAK = { 0.38, -0.13, 0.52, -0.09, 0.62, -0.03, 0.38, -0.01 }
local TAIL = { -0.2, -0.03, -0.66, -0.02, -0.6, 0.04, -0.68, 0.1, -0.58, 0.12, -0.6, 0.19, -0.2, 0.12 }
-- stylua: ignore
local WING = {
  0.2, 0, 0.25, -0.36, 0.1, -0.66, -0.16, -0.94, -0.1, -0.7, -0.3, -0.84, -0.2, -0.6, -0.39, -0.68,
  -0.26, -0.48, -0.4, -0.48, -0.27, -0.33, -0.34, -0.26, -0.16, 0,
}
local FOLDED = { dash = true, slash = true, dive = true, death = true }

--- A wing seen from the side: `lift` runs from 1, raised, to -1, lowered.
---@param lift number
---@param sweep number how far back its tip is drawn
---@return Points
local function wing(lift, sweep)
  local points = {}
  for i = 1, #WING, 2 do
    points[i], points[i + 1] = WING[i] + WING[i + 1] * sweep, WING[i + 1] * lift
  end
  return points
end

---@param sprite Sprite
---@param size number
---@param facing integer
---@param flash boolean
---@param frame integer -1 for folded wings
local function paint(sprite, size, facing, flash, frame)
  local lift = frame < 0 and 0.35 or 0.12 + 0.85 * math.cos(frame / FRAMES * 2 * math.pi)
  outlined(sprite, size, facing, flash, function(pen)
    pen.polygon(wing(lift * 0.8, frame < 0 and 0.5 or -0.3))
    pen.polygon(wing(lift, frame < 0 and 0.8 or 0.1))
    pen.line({ -0.25, 0.06, 0.08, 0.03 }, 0.14, 0.32)
    pen.line({ 0.08, 0.03, 0.32, -0.06 }, 0.28, 0.21)
    pen.polygon(BEAK)
    pen.polygon(TAIL)
  end)
  draw.line(place({ 0.31, -0.09, 0.36, -0.075 }, 0, 0, size, 0, facing), 0.05 * size, "#ffffff")
end

---@type table<string, Picture>
local pictures = {}

---@type Figure
local bird = {
  draw = function(body, puppet)
    local sprite, facing, flash = puppet.sprite, puppet.facing, puppet.flash > 0
    local size = math.max(body.width, body.height) * 1.3
    local frame = FOLDED[puppet.pose] and -1
      or math.floor(scene.seconds() * BEATS_PER_SECOND * FRAMES + body.id * 3) % FRAMES
    local key = ("%s %d %d %s"):format(body.kind, frame, facing, flash)
    pictures[key] = pictures[key]
      or draw.picture(-1.1 * size, -1.1 * size, 2.2 * size, 2.2 * size, function()
        paint(sprite, size, facing, flash, frame)
      end)
    local y = body.y - body.height / 2
    draw.show(pictures[key], body.x, y, puppet.opacity)
    draw.glow(body.x + 0.34 * size * facing, y - 0.08 * size, 0.35 * size, sprite.glow, puppet.opacity)
  end,
}

return bird
