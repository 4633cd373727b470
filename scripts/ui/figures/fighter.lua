--- A human silhouette with its gear and a scarf, posed by `content/sprites/poses.yaml`.
local gear = require("ui.gear")
local outlined = require("ui.outlined")
local shapes = require("ui.shapes")
local skeleton = require("ui.skeleton")
local signs = require("ui.signs")

local place = shapes.place

local STATURE = 1.12 -- of the body's height: a little larger than what can be hit
local SCARF_LINKS = 9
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

--- A kind of actor in one pose, with one weapon in hand.
---@class Stance
---@field pose table from `content/sprites/poses.yaml`
---@field weapon string
---@field [integer] {joints: Joints, picture: Picture} by frame, facing and flash

--- A sprite keeps them by what is in hand and the game's pose, and also by what they show.
---@param sprite Sprite
---@param pose string
---@return Stance
local function stance_of(sprite, pose)
  local armed = sprite.armed and content.sprites.weapons[scene.notice("weapon")] or sprite
  sprite.stances = sprite.stances or {}
  local stances = sprite.stances[armed] or {}
  if not stances[pose] then
    local poses = content.sprites.poses
    local shown = poses[armed.poses and armed.poses[pose] or pose] or poses.idle
    local weapon = armed.holds and armed.holds[pose] or sprite.weapon or "sword"
    local alike = sprite.stances[shown] or {}
    alike[weapon] = alike[weapon] or { pose = shown, weapon = weapon }
    sprite.stances[armed], sprite.stances[shown], stances[pose] = stances, alike, alike[weapon]
  end
  return stances[pose]
end

---@param body Body
---@param puppet Puppet
---@return {joints: Joints, picture: Picture}
local function frame_of(body, puppet)
  local sprite, facing, flash = puppet.sprite, puppet.facing, puppet.flash > 0
  local stance = stance_of(sprite, puppet.pose)
  local frame = skeleton.frame(stance.pose, puppet.seconds)
  local key = frame * 4 + (facing > 0 and 1 or 2) + (flash and 2 or 0)
  if not stance[key] then
    local joints, size = skeleton.joints(stance.pose, frame, sprite.stoop or 0), body.height * STATURE
    local reach = 0.75 + (gear.tips[stance.weapon] or 0.55)
    local picture = draw.picture(-reach * size, -1.9 * size, 2 * reach * size, 2.3 * size, function()
      paint(joints, sprite, size, facing, flash, stance.weapon)
    end)
    stance[key] = { joints = joints, picture = picture }
  end
  return stance[key]
end

--- Where a place on the figure is in the level.
---@param body Body
---@param puppet Puppet
---@param across number
---@param down number
---@return number x
---@return number y
local function locate(body, puppet, across, down)
  local size = body.height * STATURE
  return body.x + across * size * puppet.facing, body.y + down * size
end

--- Where the scarf is tied.
---@param body Body
---@param puppet Puppet
---@param joints Joints
---@return number x
---@return number y
local function knot(body, puppet, joints)
  if puppet.sprite.scarf.tied == "neck" then
    return locate(body, puppet, joints.shoulder[1] - 0.06, joints.shoulder[2] - 0.04)
  end
  return locate(body, puppet, joints.head[1] - 0.06, joints.head[2])
end

--- The scarf trails behind where its knot has gone, and flutters more at speed.
---@param body Body
---@param puppet Puppet
local function blow_scarf(body, puppet)
  local look, x, y = puppet.sprite.scarf, knot(body, puppet, puppet.frame.joints)
  local moved_x, moved_y = x - (puppet.knot_x or x), y - (puppet.knot_y or y)
  local gust = 0.014 + 0.3 * math.min(math.abs(moved_x) + math.abs(moved_y), 0.25)
  local phase = scene.seconds() * 11 + body.id
  for tail = 1, look.tails or 0 do
    local cloth, length =
      puppet.scarves[tail] or draw.streamer(SCARF_LINKS), look.length * body.height * (1.2 - 0.2 * tail)
    cloth:blow(length, -puppet.facing * 0.035 - moved_x, 0.016 - moved_y, gust, phase + tail * 2)
    puppet.scarves[tail] = cloth
  end
  puppet.knot_x, puppet.knot_y = x, y
end

---@type Figure
local fighter = {
  tick = function(body, puppet)
    puppet.frame = frame_of(body, puppet)
    if puppet.sprite.scarf and not puppet.plain then
      blow_scarf(body, puppet)
    elseif puppet.knot_x then
      puppet.scarves, puppet.knot_x, puppet.knot_y = {}, nil, nil
    end
  end,

  draw = function(body, puppet)
    local frame, sprite = puppet.frame or frame_of(body, puppet), puppet.sprite
    local joints = frame.joints
    if puppet.knot_x then
      local x, y = knot(body, puppet, joints)
      for tail = 1, #puppet.scarves do
        puppet.scarves[tail]:show(
          x,
          y,
          sprite.scarf.width * body.height,
          sprite.scarf.color,
          puppet.opacity,
          0.03
        )
      end
    end
    draw.show(frame.picture, body.x, body.y, puppet.opacity)
    if puppet.plain then
      return
    end
    local eye_x, eye_y = locate(body, puppet, joints.head[1] + 0.07, joints.head[2] + 0.02)
    draw.glow(eye_x, eye_y, 0.3 * body.height, sprite.glow, 0.55 * puppet.opacity)
    if puppet.pose == "windup" then
      local hand = joints.arms[1]
      local tip =
        place({ gear.tips[sprite.weapon] or gear.tips.sword, -0.04 }, hand[5], hand[6], 1, joints.blade)
      local x, y = locate(body, puppet, tip[1], tip[2])
      signs.glint(x, y, math.min(puppet.seconds * 5, 1), sprite.glow)
    elseif puppet.pose == "aim" then
      local hand = joints.arms[joints.raised and 2 or 1]
      local x, y = locate(body, puppet, hand[5], hand[6])
      signs.glint(x, y, math.min(puppet.seconds * 4, 0.6), sprite.glow)
    end
  end,
}

return fighter
