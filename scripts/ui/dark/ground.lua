--- Draws the level where light falls on it.
local camera = view.require("ui.camera")
local shapes = require("ui.shapes")

local look = content.sprites.dark

local ground = {}

local DIM, EDGE, SEAM = 0.02, 0.07, 0.03
local ROW = 65536 -- wider than any level
local TORCH_BANDS = 4

--- How bright each cell is, from 0 to 1, by `key`; `keys` lists those.
---@alias Lighting {keys: integer[], [integer]: number}

---@type table<integer, Cell> those that have been asked for since the level last changed
local known = {}

for _, event in ipairs({ "start", "tile" }) do
  view.on(event, function()
    known = {}
  end)
end

---@param x number
---@param y number
---@return integer
function ground.key(x, y)
  return math.floor(y) * ROW + math.floor(x)
end

---@param lighting Lighting
---@param cell {x: integer, y: integer}
---@param brightness number
local function shed(lighting, cell, brightness)
  local key = cell.y * ROW + cell.x
  local former = lighting[key]
  if brightness > (former or DIM) then
    lighting[key] = brightness < 1 and brightness or 1
    if not former then
      lighting.keys[#lighting.keys + 1] = key
    end
  end
end

--- Each cell flares as a front reaches it, and then fades.
---@param pings Ping[]
---@param now number
---@return Lighting
function ground.pinged(pings, now)
  local lighting, exp, fade = { keys = {} }, math.exp, look.ping_fade
  for _, ping in ipairs(pings) do
    local cells, since, speed = ping.cells, now - ping.at, ping.speed
    for i = 1, since < 5 * fade and #cells or 0 do
      local cell = cells[i]
      local age = since - cell.distance / speed
      -- The newest ping comes first, and an older one is dimmer.
      if age >= 0 and not lighting[cell.y * ROW + cell.x] then
        shed(lighting, cell, 0.62 * exp(-age / fade) + 0.38 * exp(-age / 0.12))
      end
    end
  end
  return lighting
end

--- The cells within an arm's length of a place, and in the beams.
---@param x number
---@param y number
---@param beams Beam[]
---@return Lighting
function ground.shone_on(x, y, beams)
  local lighting = { keys = {} }
  for _, cell in ipairs(scene.survey(x, y, look.arm_length + 0.7)) do
    shed(lighting, cell, (look.arm_length + 0.7 - cell.distance) * 0.55)
  end
  for _, beam in ipairs(beams) do
    for _, cell in ipairs(scene.survey(beam.x, beam.y, beam.length)) do
      local turn = math.atan(cell.y + 0.5 - beam.y, cell.x + 0.5 - beam.x) - beam.angle
      local outside = (math.abs((turn + math.pi) % (2 * math.pi) - math.pi) - beam.half_angle) * cell.distance
      shed(lighting, cell, shapes.clamp(0.8 - outside, 0, 1) * (1 - 0.6 * cell.distance / beam.length))
    end
  end
  return lighting
end

--- Everything in the window.
---@return Lighting
function ground.lights_on()
  local lighting, left, top, right, bottom = { keys = {} }, camera.bounds(0)
  local width, height = scene.size()
  for y = math.max(math.floor(top), 0), math.min(math.floor(bottom), height - 1) do
    for x = math.max(math.floor(left), 0), math.min(math.floor(right), width - 1) do
      shed(lighting, { x = x, y = y }, 0.8)
    end
  end
  return lighting
end

--- It is brighter near its lamp.
---@param beam Beam
local function draw_beam(beam)
  local step = 2 * beam.half_angle / (#beam.rays - 1)
  local across, down = {}, {}
  for i = 1, #beam.rays do
    local angle = beam.angle - beam.half_angle + (i - 1) * step
    across[i], down[i] = math.cos(angle), math.sin(angle)
  end
  local points = { beam.x, beam.y }
  for band = 1, TORCH_BANDS do
    local longest = beam.length * band / TORCH_BANDS
    for i = 1, #across do
      local reach = beam.rays[i] < longest and beam.rays[i] or longest
      points[2 * i + 1] = beam.x + across[i] * reach
      points[2 * i + 2] = beam.y + down[i] * reach
    end
    draw.polygon(points, look.torch, band == TORCH_BANDS and 0.24 or 0.12)
  end
end

--- A face shows only if the cell before it is lit too, so that nothing is given away behind a thin wall.
---@param x integer
---@param y integer
---@param cell Cell
---@param color Color
---@param brightness number
---@param lit table<integer, Cell>
local function draw_wall(x, y, cell, color, brightness, lit)
  if cell.left ~= 1 or cell.right ~= 1 then
    draw.line({ x, y + 1 - cell.left, x + 1, y + 1 - cell.right }, EDGE, color, brightness)
    return
  end
  local key = y * ROW + x
  if cell.open_above or cell.open_below or cell.open_left or cell.open_right then
    draw.box(x, y, 1, 1, "#000000") -- over the glow round the player
  end
  if cell.open_above and lit[key - ROW] then
    draw.box(x, y, 1, EDGE, color, brightness)
  end
  if cell.open_below and lit[key + ROW] then
    draw.box(x, y + 1 - EDGE, 1, EDGE, color, brightness)
  end
  if cell.open_left and lit[key - 1] then
    draw.box(x, y, EDGE, 1, color, brightness)
  end
  if cell.open_right and lit[key + 1] then
    draw.box(x + 1 - EDGE, y, EDGE, 1, color, brightness)
  end
end

---@param x integer
---@param y integer
---@param cell Cell
---@param color Color
---@param brightness number
local function draw_fittings(x, y, cell, color, brightness)
  if cell.one_way or cell.spring then
    draw.box(x, cell.spring and y + 0.7 or y, 1, 2 * EDGE, color, brightness)
  end
  for rung = 0, cell.ladder and 2 or -1 do
    draw.box(x + 0.2, y + 0.13 + rung / 3, 0.6, EDGE, color, brightness)
  end
  if cell.hazard then
    draw.polygon(
      { x, y + 1, x + 0.25, y + 0.3, x + 0.5, y + 1, x + 0.75, y + 0.3, x + 1, y + 1 },
      look.hazard,
      brightness
    )
  end
end

---@param pinged Lighting
---@param shone Lighting
---@param beams Beam[]
function ground.draw(pinged, shone, beams)
  local keys, cells, left, top, right, bottom = {}, {}, camera.bounds(2)
  for _, lighting in ipairs({ pinged, shone }) do
    for _, key in ipairs(lighting.keys) do
      local x = key % ROW
      local y = (key - x) / ROW
      if not cells[key] and x >= left and x < right and y >= top and y < bottom then
        local cell = known[key] or scene.cell(x, math.floor(y))
        keys[#keys + 1], cells[key], known[key] = key, cell, cell
        if pinged[key] and not cell.solid then
          draw.box(x + SEAM, y + SEAM, 1 - 2 * SEAM, 1 - 2 * SEAM, look.floor, pinged[key])
        end
      end
    end
  end
  for _, beam in ipairs(beams) do
    draw_beam(beam)
  end
  for i = 1, #keys do
    local key, cell = keys[i], cells[keys[i]]
    if cell.solid or cell.one_way or cell.spring or cell.ladder or cell.hazard then
      local x, y, echo, lamp = key % ROW, math.floor(key / ROW), pinged[key] or 0, shone[key] or 0
      local color = lamp > echo and #beams > 0 and look.torch or look.wall
      local brightness = math.min(math.max(echo * 1.4, lamp * 1.2), 1)
      if cell.solid then
        draw_wall(x, y, cell, color, brightness, cells)
      else
        draw_fittings(x, y, cell, color, brightness)
      end
    end
  end
end

return ground
