--- A human silhouette with a sword and a scarf, posed by `content/sprites/poses.yaml`.
local outlined = require("ui.outlined")
local scarf = require("ui.scarf")
local shapes = require("ui.shapes")
local skeleton = require("ui.skeleton")
local signs = require("ui.signs")

local place = shapes.place

local STATURE = 1.12 -- of the body's height: a little larger than what can be hit
local BLADE = { 0.03, -0.016, 0.3, -0.026, 0.5, -0.05, 0.64, -0.09, 0.54, -0.015, 0.3, 0.014, 0.03, 0.02 }
local EYE = { 0.015, -0.012, 0.108, 0.006, 0.098, 0.034, 0.035, 0.024 }
-- Each runs from its tip to its mouth, and on to the end of the hilt.
local SHEATHS =
  { hip = { -0.37, 0.16, 0.05, -0.06, 0.19, -0.14 }, back = { 0, 0.08, -0.17, -0.32, -0.23, -0.46 } }
local HEADGEAR = {
  hat = { { 0, -0.185, 0.12, -0.1, 0.29, -0.035, 0.28, -0.018, -0.28, -0.018, -0.29, -0.035, -0.12, -0.1 } },
  horns = {
    { 0.025, -0.08, 0.085, -0.14, 0.095, -0.245, 0.135, -0.135, 0.09, -0.04 },
    { -0.08, -0.05, -0.09, -0.15, -0.035, -0.245, -0.04, -0.145, -0.005, -0.08 },
  },
}

---@param pen Pen
---@param joints Joints
---@param sprite Sprite
local function trace(pen, joints, sprite)
  local hip, shoulder, head = joints.hip, joints.shoulder, joints.head
  for i = 1, 2 do
    local leg, arm = joints.legs[i], joints.arms[i]
    pen.line({ leg[1], leg[2], leg[3], leg[4] }, 0.135, 0.145)
    pen.line({ leg[3], leg[4], leg[5], leg[6] }, 0.115, 0.05)
    local toe = math.atan(leg[6] - leg[4], leg[5] - leg[3]) - math.pi / 2
    pen.line(place({ 0, 0, 0.065, 0 }, leg[5], leg[6], 1, leg[6] > -0.04 and 0 or toe + 0.5), 0.05, 0.035)
    pen.line(arm, 0.105, 0.05)
  end
  pen.line({ hip[1], hip[2], shoulder[1], shoulder[2] }, 0.135, 0.19)
  pen.line({ shoulder[1], shoulder[2], head[1], head[2] }, 0.12, 0.195)
  for _, outline in ipairs(HEADGEAR[sprite.headgear] or {}) do
    pen.polygon(place(outline, head[1], head[2], 1, joints.lean * 0.4))
  end
  local sheath = table.move(SHEATHS[sprite.sheath] or {}, 1, joints.blade and 4 or 6, 1, {})
  pen.line(place(sheath, hip[1], hip[2], 1, joints.lean * 0.75), 0.036, 0.036)
end

---@param joints Joints
---@param sprite Sprite
---@param size number
---@param facing integer
---@param flash boolean
local function paint(joints, sprite, size, facing, flash)
  local hand = joints.arms[1]
  if joints.blade then
    local function along(points)
      return place(place(points, hand[5], hand[6], 1, joints.blade), 0, 0, size, 0, facing)
    end
    draw.line(along(BLADE), 0.09 * size, sprite.glow, 0.55)
    draw.polygon(along(BLADE), "#ffffff")
    draw.line(along({ -0.09, 0, 0.02, 0, 0.03, -0.035, 0.03, 0.035 }), 0.035 * size, sprite.ink)
  end
  outlined(sprite, size, facing, flash, function(pen)
    trace(pen, joints, sprite)
  end)
  local eye = place(place(EYE, joints.head[1], joints.head[2], 1, joints.lean * 0.4), 0, 0, size, 0, facing)
  draw.haze((eye[1] + eye[5]) / 2, (eye[2] + eye[6]) / 2, 0.13 * size, 0.09 * size, sprite.glow, 0.9)
  draw.polygon(eye, "#ffffff")
end

---@type table<string, {joints: Joints, picture: Picture}>
local frames = {}

---@param body Body
---@param puppet Puppet
---@return {joints: Joints, picture: Picture}
local function frame_of(body, puppet)
  local poses, sprite, facing, flash = content.sprites.poses, puppet.sprite, puppet.facing, puppet.flash > 0
  local name = poses[puppet.pose] and puppet.pose or "idle"
  local frame, size = skeleton.frame(poses[name], puppet.seconds), body.height * STATURE
  local key = ("%s %s %d %d %s"):format(body.kind, name, frame, facing, flash)
  if not frames[key] then
    local joints = skeleton.joints(poses[name], frame, sprite.stoop or 0)
    local picture = draw.picture(-1.3 * size, -1.6 * size, 2.6 * size, 1.8 * size, function()
      paint(joints, sprite, size, facing, flash)
    end)
    frames[key] = { joints = joints, picture = picture }
  end
  return frames[key]
end

--- Where a joint is in the level.
---@param body Body
---@param puppet Puppet
---@param joint Points
---@return number x
---@return number y
local function locate(body, puppet, joint)
  return body.x + joint[1] * body.height * STATURE * puppet.facing, body.y + joint[2] * body.height * STATURE
end

--- Where the scarf is tied.
---@param body Body
---@param puppet Puppet
---@return number x
---@return number y
local function knot(body, puppet)
  local joints = frame_of(body, puppet).joints
  local joint = puppet.sprite.scarf.tied == "neck" and { joints.shoulder[1], joints.shoulder[2] - 0.04 }
    or joints.head
  return locate(body, puppet, { joint[1] - 0.06, joint[2] })
end

---@type Figure
local fighter = {
  tick = function(body, puppet)
    local look = not puppet.plain and puppet.sprite.scarf
    puppet.scarves = look and puppet.scarves or {}
    for tail = 1, look and look.tails or 0 do
      local x, y = knot(body, puppet)
      local length = look.length * body.height * (1.2 - 0.2 * tail)
      puppet.scarves[tail] =
        scarf.tick(puppet.scarves[tail], x, y, length, -puppet.facing, body.id + tail * 2)
    end
  end,

  draw = function(body, puppet)
    local frame, sprite = frame_of(body, puppet), puppet.sprite
    for _, cloth in ipairs(puppet.scarves) do
      local x, y = knot(body, puppet)
      local look = sprite.scarf
      draw.line(place(cloth.points, x, y, 1), look.width * body.height, look.color, puppet.opacity, 0.03)
    end
    draw.show(frame.picture, body.x, body.y, puppet.opacity)
    if puppet.plain then
      return
    end
    local eye_x, eye_y = locate(body, puppet, { frame.joints.head[1] + 0.07, frame.joints.head[2] + 0.02 })
    draw.glow(eye_x, eye_y, 0.3 * body.height, sprite.glow, 0.55 * puppet.opacity)
    if puppet.pose == "windup" then
      local hand = frame.joints.arms[1]
      local x, y = locate(body, puppet, place({ 0.56, -0.05 }, hand[5], hand[6], 1, frame.joints.blade))
      signs.glint(x, y, math.min(puppet.seconds * 5, 1), sprite.glow)
    elseif puppet.pose == "aim" then
      local hand = frame.joints.arms[1]
      local x, y = locate(body, puppet, { hand[5], hand[6] })
      signs.glint(x, y, math.min(puppet.seconds * 4, 0.6), sprite.glow)
    end
  end,
}

return fighter
