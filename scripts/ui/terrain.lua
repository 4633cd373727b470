--- The built-in look of cells and moving platforms, for whatever the level's own art does not show.
local bare_cells = require("ui.bare_cells")
local doors = require("ui.doors")
local shapes = require("ui.shapes")

local look = content.sprites.terrain
local noise = shapes.noise

local EDGE = 0.06

---@param variant integer
local function paint_grass(variant)
  for blade = 1, variant * 3 do
    local x = 0.1 + (noise(variant, math.floor(blade / 3)) * 0.65 + noise(blade, 3) * 0.15)
    local height = 0.1 + noise(blade, variant) * 0.2
    local sway = (noise(blade, 7) - 0.65) * height
    draw.line({ x, 0, x + sway * 0.3, -height * 0.6, x + sway, -height }, 0.05, look.ink, 1, 0.012)
  end
end

---@param cell Cell
---@param variant integer
local function paint_solid(cell, variant)
  local left, right = 1 - cell.left, 1 - cell.right
  if left ~= 0 or right ~= 0 then
    local outline, edge = { 1, 1, 0, 1 }, {}
    for step = 0, 8 do
      local y = shapes.mix(left, right, step / 8)
      table.move({ step / 8, shapes.clamp(y, 0, 1) }, 1, 2, #outline + 1, outline)
      table.move({ step / 8, y + EDGE / 2 }, 1, y >= 0 and y <= 1 and 2 or 0, #edge + 1, edge)
    end
    draw.polygon(outline, look.ink)
    return draw.line(edge, EDGE, look.edge)
  end
  draw.box(0, 0, 1, 1, look.ink)
  for stone = 0, 1 do
    if noise(variant, stone) < ((cell.open_above or cell.open_left or cell.open_right) and 0.8 or 0.3) then
      draw.box(0.08 + noise(stone, variant) * 0.3, 0.2 + stone * 0.4, 0.52, 0.28, look.grain, 0.7)
    end
  end
  if cell.open_left then
    draw.box(0, 0, 0.03, 1, look.side, 0.6)
  end
  if cell.open_right then
    draw.box(0.95, 0, 0.05, 1, look.side)
  end
  if cell.open_below then
    draw.box(0, 0.97, 1, 0.03, look.side, 0.5)
  end
  if cell.open_above then
    draw.box(0, 0, 1, 0.4, { look.side .. "90", look.side .. "00" })
    draw.box(0, 0, 1, EDGE, look.edge)
    paint_grass(variant)
  end
end

---@param left number
---@param width number
local function paint_beam(left, width)
  draw.box(left, 0, width, 0.24, look.ink)
  draw.box(left, 0, width, EDGE * 0.8, look.edge)
  for x = left + 0.5, left + width - 0.25 do
    draw.polygon(
      shapes.place(shapes.mirrored({ 0.2, 0.2, 0.2, 0.31, 0.08, 0.33, 0.08, 0.42 }), x, 0, 1),
      look.ink
    )
  end
end

local function paint_ladder()
  for _, coat in ipairs({ { look.edge .. "a0", 0.025 }, { look.ink, 0 } }) do
    local color, shift = coat[1], coat[2]
    draw.box(0.18 + shift, 0, 0.09, 1, color)
    draw.box(0.73 + shift, 0, 0.09, 1, color)
    for rung = 0, 2 do
      draw.box(0.1, 0.1 + rung / 3 - shift, 0.8, 0.075, color)
    end
  end
end

local function paint_spikes()
  draw.haze(0.5, 0.6, 0.75, 0.6, look.danger, 0.3)
  for spike = 0, 3 do
    local x, top = 0.125 + spike * 0.25, 0.18 + spike % 2 * 0.22
    draw.polygon({ x - 0.14, 1, x, top, x + 0.14, 1 }, look.ink)
    draw.polygon(
      { x - 0.06, top + 0.36, x, top - 0.03, x + 0.075, top + 0.42 },
      { "#ffffff", look.danger .. "00" }
    )
    draw.line({ x, top, x + 0.12, 0.92 }, 0.035, look.danger, 1, 0.01)
  end
end

local function paint_spring()
  draw.haze(0.5, 0.55, 0.75, 0.55, look.spring, 0.4)
  draw.line({ 0.3, 0.95, 0.72, 0.86, 0.28, 0.76, 0.7, 0.66 }, 0.07, look.ink)
  draw.line({ 0.14, 0.62, 0.86, 0.62 }, 0.13, look.ink)
  draw.line({ 0.16, 0.57, 0.84, 0.57 }, 0.05, look.spring)
  draw.line({ 0.36, 0.38, 0.5, 0.24, 0.64, 0.38 }, 0.06, look.spring)
end

local function paint_cracks()
  draw.box(0.05, 0.08, 0.9, 0.87, look.side, 0.45)
  draw.line({ 0.55, 0.1, 0.42, 0.36, 0.58, 0.55, 0.4, 0.92 }, 0.06, look.lantern, 0.9, 0.02)
  draw.line({ 0.42, 0.36, 0.24, 0.44, 0.1, 0.36 }, 0.04, look.lantern, 0.9, 0.015)
  draw.line({ 0.58, 0.55, 0.76, 0.58, 0.9, 0.76 }, 0.04, look.lantern, 0.9, 0.015)
end

---@param cell Cell
---@param variant integer
---@param door boolean
local function paint_cell(cell, variant, door)
  if cell.solid and door then
    return doors.paint()
  elseif cell.solid then
    paint_solid(cell, variant)
  end
  if cell.breakable then
    paint_cracks()
  end
  if cell.ladder then
    paint_ladder()
  end
  if cell.one_way then
    paint_beam(0, 1)
  end
  if cell.hazard then
    paint_spikes()
  end
  if cell.spring then
    paint_spring()
  end
end

local draw_cells = bare_cells(paint_cell)

---@type table<number, Picture>
local platforms = {}

---@param width number
local function paint_platform(width)
  paint_beam(-width / 2, width)
  for side = -1, 1, 2 do
    local x = side * (width / 2 - 0.15)
    draw.line({ x, 0.2, x, 0.45 }, 0.03, look.ink)
    draw.haze(x, 0.58, 0.7, 0.7, look.lantern, 0.5)
    draw.line({ x, 0.53, x, 0.63 }, 0.22, { "#fff3d0", look.lantern })
  end
end

return function()
  draw_cells()
  for _, platform in ipairs(scene.bare_platforms()) do
    local width = platform.width
    platforms[width] = platforms[width]
      or draw.picture(-width / 2 - 0.7, -0.2, width + 1.4, 1.6, function()
        paint_platform(width)
      end)
    draw.show(platforms[width], platform.x, platform.y)
  end
end
