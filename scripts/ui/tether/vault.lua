--- Tether's dark glass vault, which stands in for the stock scenery while the game shows `vault`.
local bare_cells = require("ui.bare_cells")
local camera = view.require("ui.camera")
local shapes = require("ui.shapes")

local look = content.sprites.vault

local vault = {}

local DIAMOND = { 0, -1, 0.7, 0, 0, 1, -0.7, 0, 0, -1 }
local BAY, DEPTH = 9, 0.4 -- tiles between two windows; how much they move with the level

---@alias Fixture {name: string, x: number, y: number, gate: Fixture?}

---@type Fixture[] from left to right
local fixtures = {}
local first_near = 1

---@return boolean
function vault.is_on()
  return scene.notice("vault") ~= nil
end

view.on("start", function()
  local knots, columns = {}, {}
  fixtures, first_near = {}, 1
  for _, mark in ipairs(vault.is_on() and scene.marks() or {}) do
    fixtures[#fixtures + 1] = { name = mark.name, x = (mark.left + mark.right) / 2, y = mark.bottom - 0.5 }
  end
  table.sort(fixtures, function(a, b)
    return a.x < b.x
  end)
  for _, fixture in ipairs(fixtures) do
    if fixture.name == "knot" then
      knots[#knots + 1] = fixture
    elseif fixture.name == "gate" and fixture.x ~= (columns[#columns] or {}).x then
      columns[#columns + 1] = fixture
    end
  end
  for i, knot in ipairs(knots) do
    knot.gate = columns[i]
  end
end)

--- Whether a gate, or the gate of a knot, has been opened.
---@param fixture Fixture
---@return boolean
local function is_cut(fixture)
  local bar = fixture.name == "gate" and fixture or fixture.gate
  return bar ~= nil and not scene.cell(math.floor(bar.x), math.floor(bar.y)).solid
end

local window = draw.picture(-3.2, -8.2, 6.4, 17.4, function()
  for _, pane in ipairs({ { 3, 0, 0.07 }, { 1.3, -1.45, 0.05 }, { 1.3, 1.45, 0.05 } }) do
    local half, x, spring = pane[1], pane[2], pane[1] > 2 and -2.8 or -1.5
    local outline =
      shapes.arc(x + half, spring, 2 * half, 2 * half, math.pi, 4 * math.pi / 3, { x - half, 9 })
    shapes.arc(x - half, spring, 2 * half, 2 * half, 5 * math.pi / 3, 2 * math.pi, outline)
    table.move({ x + half, 9 }, 1, 2, #outline + 1, outline)
    draw.polygon(outline, { look.arch, look.arch .. "00" }, pane[3] * 1.5)
    draw.line(outline, pane[3], { look.arch, look.arch .. "00" }, 0.3)
  end
  draw.line(shapes.arc(0, -5.1, 1.1, 1.1, 0, 2 * math.pi), 0.05, look.arch, 0.3)
  draw.polygon(shapes.place(DIAMOND, 0, -5.1, 0.9), look.arch, 0.16)
end)

local function draw_air()
  local left, top, right, bottom = camera.bounds(0.1)
  local shift, y = (left + right) / 2 * (1 - DEPTH), (top + bottom) / 2
  draw.box(left, top, right - left, bottom - top, look.air)
  for bay = math.floor((left - shift) / BAY), math.ceil((right - shift) / BAY) do
    draw.show(window, bay * BAY + shift, y + (select(2, scene.size()) / 2 - y) * DEPTH)
  end
  for x = math.floor(left / 2), math.floor(right / 2) do
    local rise = (shapes.noise(x, 1) + scene.seconds() * 0.02) % 1
    local at = 2 * x + math.sin(scene.seconds() * 0.4 + x)
    draw.disc(at, bottom - rise * (bottom - top), 0.035, look.lip, 0.6 * math.sin(rise * math.pi))
  end
end

---@param cell Cell
---@param variant integer
local function paint_glass(cell, variant)
  if cell.hazard then
    draw.polygon({ 0, 1, 0.2, 0.3, 0.4, 0.9, 0.65, 0.05, 1, 1 }, { look.hazard, look.glass })
  elseif not cell.solid then
    draw.box(0, 0, 1, cell.one_way and 0.12 or 0, look.lip)
  else
    local left, right = 1 - cell.left, 1 - cell.right
    draw.polygon({ -0.02, left, 1.02, right, 1.02, 1.02, -0.02, 1.02 }, look.glass)
    draw.polygon({ 0, left, 1, right, variant % 2, 1 }, look.facet, 0.02 + 0.018 * variant)
    local edges = { left = { 0, left, 0, 1 }, right = { 1, right, 1, 1 }, below = { 0, 1, 1, 1 } }
    for side, edge in pairs(edges) do
      draw.line(edge, 0.05, look.edge, cell["open_" .. side] and 1 or 0)
    end
    if cell.open_above then
      draw.polygon({ 0, left, 1, right, 1, 1, 0, 1 }, { look.facet, look.facet .. "00" }, 0.25)
      draw.line({ 0, left, 1, right }, 0.06, look.lip)
    end
  end
end

local draw_cells = bare_cells(paint_glass)

---@type table<string, fun(fixture: Fixture, pulse: number)>
local PAINTERS = {
  gate = function(bar, pulse)
    draw.glow(bar.x, bar.y, 1.3, look.gate, 0.25)
    for i = -1, 1 do
      draw.box(bar.x + i * 0.33 - 0.04, bar.y - 0.5, 0.08, 1, look.gate, 0.7 + 0.3 * pulse * i)
    end
  end,
  knot = function(knot, pulse)
    if knot.gate then
      draw.line({ knot.x, knot.y, knot.x, knot.gate.y - 0.5 }, 0.025, look.gate, 0.35)
      draw.line({ knot.x, knot.gate.y - 0.5, knot.gate.x, knot.gate.y - 0.5 }, 0.025, look.gate, 0.35)
    end
    draw.glow(knot.x, knot.y, 1.5, look.gate, 0.4 + 0.1 * pulse)
    draw.line(shapes.place(DIAMOND, knot.x, knot.y, 0.46), 0.05, look.gate)
    draw.polygon(shapes.place(DIAMOND, knot.x, knot.y, 0.22 + 0.04 * pulse), "#ffd6f8")
  end,
  ring = function(ring, pulse)
    draw.glow(ring.x, ring.y, 1.4, look.ring, 0.2 + 0.05 * pulse)
    draw.line(shapes.arc(ring.x, ring.y, 0.62, 0.62, 0, 2 * math.pi), 0.07, look.ring)
  end,
  checkpoint = function(beacon, pulse)
    local lit = scene.notice("beacon") == ("%.1f %.1f"):format(beacon.x, beacon.y + 0.5)
    local y, color = beacon.y - 0.9 + 0.06 * pulse, lit and look.beacon or look.edge
    draw.glow(beacon.x, y, 1.8, color, lit and 0.35 or 0.1)
    draw.polygon(
      { beacon.x - 0.16, beacon.y + 0.5, beacon.x, y + 0.45, beacon.x + 0.16, beacon.y + 0.5 },
      look.edge
    )
    draw.polygon(shapes.place(DIAMOND, beacon.x, y, 0.28), color)
  end,
  well = function(well, pulse)
    local floor = well.y + 0.5
    draw.glow(well.x, floor - 1, 3.5, look.beacon, 0.22 + 0.04 * pulse)
    for i = 0, 4 do
      local rise = (i / 5 + scene.seconds() * 0.25) % 1
      local hoop = shapes.arc(well.x, floor - rise * 3.2, 1.5 - rise * 0.7, 0.16, 0, 2 * math.pi)
      draw.line(hoop, 0.05, look.beacon, 0.8 * (1 - rise))
    end
  end,
}

function vault.draw()
  if not vault.is_on() then
    return
  end
  draw_air()
  scene.draw_art("back")
  draw_cells()
  draw.shine(true)
  local left, _, right = camera.bounds(12)
  while first_near > 1 and fixtures[first_near - 1].x > left do
    first_near = first_near - 1
  end
  for i = first_near, #fixtures do
    local fixture = fixtures[i]
    local paint = PAINTERS[fixture.name]
    if fixture.x >= right then
      break
    elseif fixture.x <= left then
      first_near = i + 1
    elseif paint and not is_cut(fixture) then
      paint(fixture, math.sin(scene.seconds() * 3 + fixture.y))
    end
  end
end

return vault
