--- Draws ropes, each by the sprite that its `look` names. Tension sets their colour, width and light.
local camera = view.require("ui.camera")
local shapes = require("ui.shapes")

local PULSES, PULSE_SPEED = 3, 1.1 -- along the rope at once; lengths of it in a second
local TREMBLE = 0.06 -- tiles

---@param range number[]
---@param share number
---@return number
local function within(range, share)
  return shapes.mix(range[1], range[2], share)
end

---@param look table
---@param share number
---@return Color
local function color_of(look, share)
  local along = share * (#look.colors - 1)
  local from, to = look.colors[math.floor(along) + 1], look.colors[math.ceil(along) + 1]
  local color = "#"
  for at = 2, 6, 2 do
    local value = shapes.mix(tonumber(from:sub(at, at + 1), 16), tonumber(to:sub(at, at + 1), 16), along % 1)
    color = color .. ("%02x"):format(math.floor(value * within(look.brightness, share)))
  end
  return color
end

--- Shakes it like a plucked string.
---@param points Points
---@param reach number
local function tremble(points, reach)
  local count, seconds = math.floor(#points / 2), scene.seconds()
  for i = 2, count - 1 do
    local dx, dy = points[2 * i + 1] - points[2 * i - 1], points[2 * i + 2] - points[2 * i]
    local wave = math.sin((i - 1) / (count - 1) * 3 * math.pi) * math.sin(seconds * 140)
    local aside = reach * wave / math.max(math.sqrt(dx * dx + dy * dy), 0.01)
    points[2 * i - 1], points[2 * i] = points[2 * i - 1] - dy * aside, points[2 * i] + dx * aside
  end
end

--- Lights run both ways, from each end toward the other.
---@param points Points
---@param color Color
---@param opacity number
local function draw_pulses(points, color, opacity)
  for pulse = 1, PULSES do
    local share = (scene.seconds() * PULSE_SPEED + pulse / PULSES) % 1
    local along = (pulse % 2 == 0 and 1 - share or share) * 0.999 * (#points / 2 - 1)
    local at = 2 * math.floor(along) + 1
    local x, y =
      shapes.mix(points[at], points[at + 2], along % 1), shapes.mix(points[at + 1], points[at + 3], along % 1)
    draw.glow(x, y, 0.55, color, opacity * math.sin(share * math.pi))
    draw.disc(x, y, 0.065, "#ffffff", opacity)
  end
end

return function()
  for _, rope in ipairs(scene.ropes(camera.bounds(2))) do
    local look = content.sprites[rope.look or "rope"] or content.sprites.rope
    local share = math.min(rope.tension / look.taut, 1)
    local color, points = color_of(look, share), rope.points
    if look.trembles and rope.tension > look.trembles then
      tremble(points, TREMBLE * math.min(0.3 + 2 * (rope.tension - look.trembles), 1))
    end
    draw.shine(look.glow ~= nil and share > 0)
    if look.glow then
      draw.line(points, within(look.glow, share), color, 0.2 + 0.2 * share)
    end
    draw.line(points, within(look.width, share), color)
    if look.pulses and rope.tension > look.pulses then
      draw_pulses(points, color, math.min((rope.tension - look.pulses) * 4, 1))
    end
  end
end
