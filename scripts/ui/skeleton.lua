--- Turns the poses of `content/sprites/poses.yaml` into the places of a body's joints.
--- The results are in body heights from the feet, facing right, with y downward.
local shapes = require("ui.shapes")

local skeleton = {}

local BACK, NECK, ARM, LEG = 0.28, 0.135, 0.175, 0.245

---@class Joints
---@field hip Points
---@field shoulder Points
---@field head Points
---@field lean number in radians
---@field arms Points[] each as shoulder, elbow, hand; the near one first
---@field legs Points[] each as hip, knee, foot
---@field blade? number its direction, in radians clockwise from forward
---@field raised boolean a bow is held out in the far hand
---@field nocked boolean and the near hand draws it

--- Blends two values of the same form: numbers, or tables of them.
---@param a any
---@param b any
---@param share number
---@return any
local function blend(a, b, share)
  if type(a) == "number" then
    return shapes.mix(a, b or a, share)
  end
  local blended = {}
  for key, value in pairs(a) do
    blended[key] = blend(value, b[key], share)
  end
  return blended
end

--- A limb of two equal bones from `root` toward (x, y), with its joint bent to one side.
---@param root Points
---@param x number
---@param y number
---@param bone number
---@param side integer
---@return Points
local function limb(root, x, y, bone, side)
  local dx, dy = x - root[1], y - root[2]
  local angle = math.atan(dy, dx)
  local bend = math.acos(math.min(math.sqrt(dx * dx + dy * dy) / (2 * bone), 1)) * side
  local joint_x, joint_y = root[1] + math.cos(angle + bend) * bone, root[2] + math.sin(angle + bend) * bone
  local end_x, end_y = joint_x + math.cos(angle - bend) * bone, joint_y + math.sin(angle - bend) * bone
  return { root[1], root[2], joint_x, joint_y, end_x, end_y }
end

--- Which of a pose's frames shows after `seconds`, from 0.
---@param pose table
---@param seconds number
---@return integer
function skeleton.frame(pose, seconds)
  local frames = pose.frames or 1
  local frame = math.floor(seconds / (pose.seconds or 1) * frames)
  return pose.loop and frame % frames or math.min(frame, frames - 1)
end

---@param pose table
---@param frame integer
---@param stoop number degrees added to the lean
---@return Joints
function skeleton.joints(pose, frame, stoop)
  local keys, frames = pose.keys, pose.frames or 1
  local along = pose.loop and frame / frames * #keys or frame / math.max(frames - 1, 1) * (#keys - 1)
  local first = math.floor(along)
  local key = blend(keys[first + 1], keys[(first + 1) % #keys + 1], along - first)

  local lean = math.rad(math.min(key.lean + stoop, 90))
  local hip = { key.hip[1], -key.hip[2] }
  local shoulder = shapes.place({ 0, -BACK }, hip[1], hip[2], 1, lean)
  local head = shapes.place({ 0.01, -NECK }, shoulder[1], shoulder[2], 1, lean * 0.85)
  local arms, legs = {}, {}
  for i = 1, 2 do
    local forward, up = key.hands[i][1], key.hands[i][2]
    arms[i] =
      limb(shoulder, shoulder[1] + forward, shoulder[2] - up, ARM, forward < 0 and up > 0.15 and -1 or 1)
    legs[i] = limb(hip, key.feet[i][1], -key.feet[i][2] - 0.025, LEG, -1)
  end
  local blade = key.blade and -math.rad(key.blade)
  return {
    hip = hip,
    shoulder = shoulder,
    head = head,
    lean = lean,
    arms = arms,
    legs = legs,
    blade = blade,
    raised = pose.bow ~= nil,
    nocked = pose.bow == "drawn",
  }
end

return skeleton
