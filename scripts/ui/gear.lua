--- What a `fighter` wears and carries. Lengths are in body heights, facing right.
local shapes = require("ui.shapes")

local place = shapes.place

local gear = {}

-- stylua: ignore start
local HEADGEAR = {
  hat = { { 0, -0.185, 0.12, -0.1, 0.29, -0.035, 0.28, -0.018, -0.28, -0.018, -0.29, -0.035, -0.12, -0.1 } },
  horns = {
    { 0.025, -0.08, 0.085, -0.14, 0.095, -0.245, 0.135, -0.135, 0.09, -0.04 },
    { -0.08, -0.05, -0.09, -0.15, -0.035, -0.245, -0.04, -0.145, -0.005, -0.08 },
  },
  helmet = {
    { 0, -0.15, 0.08, -0.12, 0.12, -0.05, 0.18, -0.03, -0.05, -0.01, -0.12, 0.1, -0.21, 0.07, -0.11, -0.1 },
  },
  cap = { { 0.08, -0.06, 0.03, -0.24, -0.06, -0.3, -0.13, -0.22, -0.1, -0.03 } },
  topknot = { { -0.02, -0.08, -0.03, -0.17, -0.12, -0.2, -0.14, -0.13, -0.08, -0.06 } },
  crest = {
    { 0, -0.13, 0.1, -0.08, 0.15, -0.03, -0.04, -0.01, -0.11, 0.11, -0.22, 0.08, -0.11, -0.09 },
    { 0.04, -0.1, 0.17, -0.17, 0.21, -0.27, 0.16, -0.39, 0.16, -0.26, 0.11, -0.19, 0.03, -0.17, -0.06, -0.2,
      -0.12, -0.27, -0.12, -0.39, -0.17, -0.27, -0.12, -0.16 },
  },
}
-- Each runs from its tip to its mouth, and on to the end of the hilt.
local SHEATHS =
  { hip = { -0.37, 0.16, 0.05, -0.06, 0.19, -0.14 }, back = { 0, 0.08, -0.17, -0.32, -0.23, -0.46 } }
local BLADE = { 0.03, -0.016, 0.3, -0.026, 0.5, -0.05, 0.64, -0.09, 0.54, -0.015, 0.3, 0.014, 0.03, 0.02 }
local SPEARHEAD = { 0, -0.012, 0.06, -0.045, 0.27, 0, 0.06, 0.045, 0, 0.012 }
local BOW =
  { -0.17, -0.52, -0.14, -0.44, -0.04, -0.26, 0, -0.08, 0, 0.06, -0.04, 0.2, -0.13, 0.32, -0.17, 0.38 }
-- stylua: ignore end

--- Each is traced from the hip, along the back.
---@type table<string, fun(pen: Pen, at: fun(points: Points): Points)>
local BURDENS = {
  quiver = function(pen, at)
    pen.line(at({ -0.06, 0.04, -0.17, -0.25 }), 0.07, 0.1)
    for arrow = -1, 1 do
      pen.line(at({ -0.17, -0.25, -0.24 + arrow * 0.05, -0.44 - arrow * 0.02 }), 0.012, 0.035)
    end
  end,
  pots = function(pen, at)
    pen.line(at({ -0.19, -0.06, -0.19, -0.08 }), 0.29, 0.29)
    pen.line(at({ -0.18, -0.29, -0.18, -0.3 }), 0.21, 0.21)
    pen.line(at({ -0.18, -0.36, -0.21, -0.45, -0.27, -0.47 }), 0.05, 0.015)
  end,
  banner = function(pen, at)
    pen.line(at({ -0.1, -0.05, -0.15, -0.85 }), 0.022, 0.018)
    pen.polygon(at({ -0.15, -0.84, -0.33, -0.83, -0.31, -0.66, -0.33, -0.5, -0.13, -0.52 }))
  end,
  shield = function(pen, at)
    pen.polygon(at({ 0.2, -0.43, 0.33, -0.38, 0.39, -0.06, 0.35, 0.3, 0.22, 0.36, 0.24, -0.04 }))
    pen.line(at({ 0.38, -0.06, 0.45, -0.06 }), 0.1, 0.02)
  end,
  mantle = function(pen, at)
    pen.polygon(
      at({ 0.2, -0.33, 0.09, -0.2, 0.15, 0.17, -0.04, 0.13, -0.3, 0.22, -0.13, -0.2, -0.25, -0.35, 0, -0.31 })
    )
  end,
}

--- The part of the silhouette that is not the body.
---@param pen Pen
---@param joints Joints
---@param sprite Sprite
function gear.trace(pen, joints, sprite)
  local hip, head = joints.hip, joints.head
  for _, outline in ipairs(HEADGEAR[sprite.headgear] or {}) do
    pen.polygon(place(outline, head[1], head[2], 1, joints.lean * 0.4))
  end
  local sheath = table.move(SHEATHS[sprite.sheath] or {}, 1, joints.blade and 4 or 6, 1, {})
  pen.line(place(sheath, hip[1], hip[2], 1, joints.lean * 0.75), 0.036, 0.036)
  if BURDENS[sprite.carries] then
    BURDENS[sprite.carries](pen, function(points)
      return place(points, hip[1], hip[2], 1, joints.lean)
    end)
  end
end

--- Paints a weapon. `at` turns body heights into the picture's units.
---@alias Armourer fun(joints: Joints, sprite: Sprite, size: number, at: fun(points: Points): Points)

---@type table<string, Armourer>
gear.weapons = {}

--- How far each reaches from the hand, which is where it glints.
gear.tips = { sword = 0.56, greatsword = 0.9, spear = 1.15 }

---@param length number
---@return Armourer
local function sword(length)
  return function(joints, sprite, size, at)
    local hand = joints.arms[1]
    if joints.blade then
      local blade = at(place(BLADE, hand[5], hand[6], length, joints.blade))
      draw.line(blade, 0.09 * size, sprite.glow, 0.55)
      draw.polygon(blade, "#ffffff")
      local hilt = { -0.09, 0, 0.02, 0, 0.03, -0.035, 0.03, 0.035 }
      draw.line(at(place(hilt, hand[5], hand[6], length, joints.blade)), 0.035 * size, sprite.ink)
    end
  end
end

gear.weapons.sword, gear.weapons.greatsword = sword(1), sword(1.6)

function gear.weapons.spear(joints, sprite, size, at)
  local hand = joints.arms[1]
  local angle = joints.blade or (joints.lean * (joints.lean > 1 and 1 or 0.7) - 1.45)
  local long = joints.blade and 1 or 0.68
  local shaft = place({ long - 1.15, 0, long, 0 }, hand[5], hand[6], 1, angle)
  draw.line(at(shaft), 0.05 * size, sprite.rim)
  draw.line(at(shaft), 0.03 * size, sprite.ink)
  local head = at(place(SPEARHEAD, shaft[3], shaft[4], 1, angle))
  draw.line(head, 0.07 * size, sprite.glow, 0.55)
  draw.polygon(head, "#ffffff")
end

function gear.weapons.bow(joints, sprite, size, at)
  local near, far = joints.arms[1], joints.arms[2]
  local hand = joints.raised and far or near
  local stave = place(BOW, hand[5], hand[6], 1, joints.raised and 0 or 0.5 + joints.lean * 0.5)
  local cord = { stave[1], stave[2], stave[#stave - 1], stave[#stave] }
  if joints.nocked then
    cord = { cord[1], cord[2], near[5], near[6], cord[3], cord[4] }
    draw.line(at({ near[5], near[6], far[5] + 0.16, far[6] }), 0.02 * size, "#ffffff")
  end
  draw.line(at(cord), 0.012 * size, sprite.rim)
  draw.line(at(stave), 0.06 * size, sprite.glow, 0.9)
  draw.line(at(stave), 0.034 * size, sprite.ink)
end

function gear.weapons.bomb(joints, sprite, size, at)
  local hand = joints.arms[1]
  local middle = at({ hand[5], hand[6] - 0.06 })
  draw.disc(middle[1], middle[2], 0.125 * size, sprite.glow)
  draw.disc(middle[1], middle[2], 0.105 * size, sprite.ink)
  draw.haze(middle[1], middle[2] - 0.16 * size, 0.12 * size, 0.12 * size, "#ffe9b0")
end

return gear
