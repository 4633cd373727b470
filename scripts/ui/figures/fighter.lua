--- A human silhouette with its gear and a scarf, posed by `content/sprites/poses.yaml`.
local gear = require("ui.gear")
local outlined = require("ui.outlined")
local scarf = require("ui.scarf")
local shapes = require("ui.shapes")
local skeleton = require("ui.skeleton")
local signs = require("ui.signs")

local place = shapes.place

local STATURE = 1.12 -- of the body's height: a little larger than what can be hit
local EYE = { 0.015, -0.012, 0.108, 0.006, 0.098, 0.034, 0.035, 0.024 }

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
  gear.trace(pen, joints, sprite)
end

---@param joints Joints
---@param sprite Sprite
---@param size number
---@param facing integer
---@param flash boolean
---@param weapon string
local function paint(joints, sprite, size, facing, flash, weapon)
  outlined(sprite, size, facing, flash, function(pen)
    trace(pen, joints, sprite)
  end)
  if gear.weapons[weapon] then
    gear.weapons[weapon](joints, sprite, size, function(points)
      return place(points, 0, 0, size, 0, facing)
    end)
  end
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
  local armed = content.sprites.weapons[sprite.armed and scene.notice("weapon")] or sprite
  local name = armed.poses and armed.poses[puppet.pose] or puppet.pose
  name = poses[name] and name or "idle"
  local weapon = armed.holds and armed.holds[puppet.pose] or sprite.weapon or "sword"
  local frame, size = skeleton.frame(poses[name], puppet.seconds), body.height * STATURE
  local key = ("%s %s %d %d %s %s"):format(body.kind, name, frame, facing, flash, weapon)
  if not frames[key] then
    local joints = skeleton.joints(poses[name], frame, sprite.stoop or 0)
    local reach = 0.75 + (gear.tips[weapon] or 0.55)
    local picture = draw.picture(-reach * size, -1.9 * size, 2 * reach * size, 2.3 * size, function()
      paint(joints, sprite, size, facing, flash, weapon)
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
---@param joints Joints
---@return number x
---@return number y
local function knot(body, puppet, joints)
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
      local x, y = knot(body, puppet, frame_of(body, puppet).joints)
      local length = look.length * body.height * (1.2 - 0.2 * tail)
      puppet.scarves[tail] =
        scarf.tick(puppet.scarves[tail], x, y, length, -puppet.facing, body.id + tail * 2)
    end
  end,

  draw = function(body, puppet)
    local frame, sprite = frame_of(body, puppet), puppet.sprite
    for _, cloth in ipairs(puppet.scarves) do
      local x, y = knot(body, puppet, frame.joints)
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
      local x, y = locate(
        body,
        puppet,
        place({ gear.tips[sprite.weapon] or gear.tips.sword, -0.04 }, hand[5], hand[6], 1, frame.joints.blade)
      )
      signs.glint(x, y, math.min(puppet.seconds * 5, 1), sprite.glow)
    elseif puppet.pose == "aim" then
      local hand = frame.joints.arms[frame.joints.raised and 2 or 1]
      local x, y = locate(body, puppet, { hand[5], hand[6] })
      signs.glint(x, y, math.min(puppet.seconds * 4, 0.6), sprite.glow)
    end
  end,
}

return fighter
