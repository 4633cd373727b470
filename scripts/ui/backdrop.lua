--- The sky, the moon and ranges of hills that drift as the camera moves. Lengths are in window heights.
local camera = view.require("ui.camera")
local overlaid = require("ui.overlaid")
local shapes = require("ui.shapes")

local look = overlaid({}, content.sprites.backdrop)
overlaid(look, look.skies[look.levels[scene.level():match("([^/.]*)[^/]*$")]] or {})
local noise, place = shapes.noise, shapes.place

local PERIOD = 2.6 -- a range repeats after this
local MIST_DEPTH = 0.08
local ROOF = shapes.mirrored({ 0.42, -0.34, 0.62, -0.17, 0.88, -0.09, 1.12, -0.16, 0.98, 0.02, 0.5, 0.08 })
local WALL = shapes.mirrored({ 0.48, -0.72, 0.48, 0.1 })
local SPIRE =
  shapes.mirrored({ 0, -1.35, 0.035, -0.95, 0.09, -0.9, 0.04, -0.8, 0.11, -0.72, 0.05, -0.6, 0.44, -0.32 })
-- stylua: ignore
local PINE = shapes.mirrored({
  0, -1.5, 0.17, -1.02, 0.08, -1.04, 0.3, -0.58, 0.15, -0.62, 0.42, -0.12, 0.05, -0.18, 0.05, 0.4,
})
local SEAS = {
  { -0.35, -0.3, 0.5 },
  { 0.15, -0.45, 0.35 },
  { 0.35, 0.05, 0.45 },
  { -0.45, 0.25, 0.35 },
  { 0, 0.5, 0.3 },
}

---@param width number
local function paint_stars(width)
  for star = 1, math.floor(look.stars * width) do
    local x, y, size = noise(star, 1) * width, noise(star, 2) ^ 1.5 * 0.6, noise(star, 3) ^ 5
    local opacity = (1 - y / 0.6) * (0.45 + size)
    draw.haze(x, y, size * 0.011, size * 0.011, look.moon.halo, opacity * 0.35)
    draw.disc(x, y, 0.0007 + size * 0.0012, "#ffffff", opacity)
  end
end

---@param x number
local function paint_moon(x)
  local moon = look.moon
  draw.haze(x, moon.y, moon.radius * 5.5, moon.radius * 5, moon.shine, 0.4)
  draw.haze(x, moon.y, moon.radius * 2.1, moon.radius * 2.1, moon.halo, 0.8)
  draw.disc(x, moon.y, moon.radius, moon.color)
  for i, sea in ipairs(SEAS) do
    for blot = 1, 14 do
      local at = place({ noise(i, blot) * sea[3], 0 }, sea[1], sea[2], 0.55, noise(blot, i + 7) * 2 * math.pi)
      local size = sea[3] * (0.15 + noise(i + 20, blot) * 0.3) * moon.radius
      draw.disc(x + at[1] * moon.radius, moon.y + at[2] * moon.radius, size, "#8fa9c4", 0.035)
    end
  end
end

---@param x number
---@param y number
---@param length number
---@param seed integer
local function paint_cloud(x, y, length, seed)
  for wisp = 1, 7 do
    local across, down = (noise(seed, wisp) - 0.5) * length, (noise(seed, wisp + 9) - 0.5) * 0.045
    draw.haze(x + across, y + down, length * (0.35 + noise(seed, wisp + 20) * 0.4), 0.013, look.cloud, 0.36)
  end
end

---@param width number
local function paint_sky(width)
  local band = look.horizon / (#look.sky - 1)
  draw.box(0, look.horizon - band, width, 1, look.sky[#look.sky])
  for i = 1, #look.sky - 1 do
    draw.box(0, (i - 1) * band, width, band, { look.sky[i], look.sky[i + 1] })
  end
  paint_stars(width)
  paint_moon(width * look.moon.across)
  paint_cloud(width * look.moon.across + 0.1, look.moon.y + 0.085, 0.42, 1)
  paint_cloud(width * 0.2, 0.3, 0.5, 2)
  paint_cloud(width * 0.45, 0.42, 0.4, 3)
end

--- The y of a range's crest, from its base.
---@param range table
---@param x number
---@return number
local function crest(range, x)
  local turn, height = x / PERIOD * math.pi, 0
  for octave = 0, 4 do
    local waves = math.floor(range.peaks * 2.13 ^ octave) - 2
    local ridge = 1 - math.abs(math.sin(turn * waves + noise(range.peaks, octave) * 6))
    height = height + (range.pagodas and ridge * (2 - ridge) or ridge) * 0.5 * 0.44 ^ octave
  end
  if range.volcano then
    local cone = 1.2 * math.exp(-math.abs(x - range.volcano) * 3.6) + height * 0.06
    height = math.max(height * 0.7, math.min(cone, 1.04 + math.sin(x * 130) * 0.006))
  end
  return -height * range.height
end

---@param range table
---@param x number
---@param floors integer
local function paint_pagoda(range, x, floors)
  local y, size = crest(range, x), range.size
  draw.polygon(place(shapes.mirrored({ 0.7, -0.1, 1, 1 }), x, y, size), range.color)
  for floor = 1, floors do
    draw.polygon(place(WALL, x, y, size), range.color)
    if noise(floor, floors) > 0.35 then
      draw.haze(x, y - size * 0.42, size * 0.6, size * 0.5, look.window, 0.25)
      draw.box(x - size * 0.09, y - size * 0.52, size * 0.18, size * 0.2, look.window, 0.85)
    end
    y = y - size * 0.72
    draw.polygon(place(ROOF, x, y, size), range.color)
    size = size * 0.88
  end
  draw.polygon(place(SPIRE, x, y, size / 0.88), range.color)
end

---@param range table
local function paint_snow(range)
  local REACH, cap = 0.13, {}
  for step = -26, 26 do
    local x = range.volcano + step / 26 * REACH
    table.move({ x, crest(range, x) }, 1, 2, #cap + 1, cap)
  end
  for tongue = 7, -7, -1 do
    local long = tongue % 2
    local y = -range.height * (0.84 - long * 0.1 - noise(tongue, 2) * 0.07 - math.abs(tongue) * 0.008)
    table.move({ range.volcano + tongue / 8 * REACH * (0.85 + long * 0.1), y }, 1, 2, #cap + 1, cap)
  end
  draw.polygon(cap, { range.mist .. "e0", range.mist .. "50" })
end

---@param range table
local function paint_range(range)
  for pine = 1, range.pines or 0 do
    local x = (0.03 + noise(math.floor(pine / 4), range.peaks) * 0.9) * PERIOD
      + noise(pine, 5) * range.size * 3
    draw.polygon(
      place(PINE, x, crest(range, x) + range.size * 0.15, range.size * (0.5 + noise(pine, 6) * 0.6)),
      range.color
    )
  end
  for pagoda = 1, range.pagodas or 0 do
    paint_pagoda(
      range,
      (pagoda - 0.75 + noise(pagoda, range.peaks) * 0.5) / range.pagodas * PERIOD,
      3 + pagoda * 2 % 3
    )
  end
  local outline = { PERIOD + 0.01, MIST_DEPTH + 0.01, -0.01, MIST_DEPTH + 0.01 }
  for step = -2, 522 do
    outline[#outline + 1] = step / 520 * PERIOD
    outline[#outline + 1] = crest(range, step / 520 * PERIOD)
  end
  draw.polygon(outline, range.color)
  if range.volcano then
    paint_snow(range)
  end
  local top = -range.height * 0.55
  draw.box(0, top, PERIOD, MIST_DEPTH - top, { range.mist .. "00", range.mist })
end

---@type Picture[]
local ranges = {}
for i, range in ipairs(look.ranges) do
  ranges[i] = draw.picture(0, -0.5, PERIOD, 0.5 + MIST_DEPTH, function()
    paint_range(range)
  end)
end

--- Where a range's base is: it sinks as the camera climbs.
---@param range? table
---@param climbed number
---@return number
local function base_of(range, climbed)
  return range and range.base + climbed * range.drift * 0.6 or 1
end

--- The level's own background colour, unless it is dark enough to mean night.
---@return string?
local function daylight_color()
  local color = scene.background()
  local red, green, blue = (color or "#000000"):match("#(..)(..)(..)")
  return tonumber(red, 16) * 0.3 + tonumber(green, 16) * 0.6 + tonumber(blue, 16) * 0.1 > 90 and color or nil
end

local daylight, level_height = daylight_color(), select(2, scene.size())
local sky, sky_width

return function()
  local pixels_across, pixels_down = draw.size()
  local width = pixels_across / pixels_down
  draw.space(0, 0, pixels_down)
  if daylight then
    return draw.box(0, 0, width, 1, daylight)
  end
  if sky_width ~= width then
    sky_width, sky = width, draw.picture(0, 0, width, 1, function()
      paint_sky(width)
    end)
  end
  draw.show(sky, 0, 0)
  local period = math.floor(PERIOD * pixels_down + 0.5) / pixels_down
  local left, _, right, bottom = camera.bounds(0)
  local middle, climbed = (left + right) / 2, math.min(level_height - bottom, 20)
  for i, range in ipairs(look.ranges) do
    local base = base_of(range, climbed)
    draw.box(0, base, width, base_of(look.ranges[i + 1], climbed) - base + 0.01, range.mist)
    for x = -(middle * range.drift % period), width, period do
      draw.show(ranges[i], x, base)
    end
  end
end
