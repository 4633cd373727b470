--- A camera that follows the player, looks ahead, and stays in the level.
local options = view.require("ui.settings")
local shapes = require("ui.shapes")

local settings = content.view.camera
local clamp, mix = shapes.clamp, shapes.mix

local camera = {}

local WATCHED = 8 -- tiles round the window, in which events count as near

local x, y, last_x, last_y = 0.0, 0.0, 0.0, 0.0
local lead, floor_y, trauma = 0.0, 0.0, 0.0
local zoom, player_table = 1, {}
local aside, wanted_aside = 0.0, 0.0

---@alias Focus integer|{x: number, y: number}

---@type Focus?
local focus

---@type {x: number, y: number}?
local held

local level_width, level_height = scene.size()
local measured = {}

--- Pixels to a tile, a whole number so that tiles meet without seams, and the window's size in tiles.
---@return integer scale
---@return number width
---@return number height
local function measure()
  local across, down = draw.size()
  if across ~= measured.across or down ~= measured.down then
    local usual = math.sqrt(across * down * 9 / 16) / settings.tiles_high
    local fitting = clamp(across / level_width, usual, usual * 1.6)
    measured = { across = across, down = down, scale = math.max(math.ceil(fitting * zoom - 0.01), 1) }
  end
  local scale = measured.scale
  return scale, across / scale, down / scale
end

--- Keeps a middle in the level. A level smaller than the window is centred, and stands on its bottom.
---@param middle_x number
---@param middle_y number
---@return number x
---@return number y
local function confine(middle_x, middle_y)
  local _, width, height = measure()
  local room = level_width > width and (level_width - width) / 2 or 0
  return clamp(middle_x, level_width / 2 - room, level_width / 2 + room),
    math.min(math.max(middle_y, height / 2), level_height - height / 2)
end

--- The place in the middle of the window.
---@return number x
---@return number y
function camera.middle()
  if held then
    return clamp(held.x, 0, level_width), clamp(held.y, 0, level_height)
  end
  local seconds, shake = scene.seconds(), trauma * trauma * 0.3 * settings.shake
  local blend = scene.blend()
  return confine(
    mix(last_x, x, blend) - aside + math.sin(seconds * 83) * shake,
    mix(last_y, y, blend) + math.sin(seconds * 67) * shake
  )
end

--- The scale, half the window's size and its middle, as they were last worked out in this frame or tick.
---@type number?, number, number, number, number
local frame_scale, half_width, half_height, frame_x, frame_y

local function frame()
  local scale, width, height = measure()
  half_width, half_height = width / 2, height / 2
  frame_x, frame_y = camera.middle()
  return scale
end

--- A layer before all that use the camera: it spares each of them the same sums.
function camera.begin_frame()
  frame_scale = frame()
end

--- The left, top, right and bottom of what shows, moved outward by `margin`.
---@param margin number
---@return number, number, number, number
function camera.bounds(margin)
  frame_scale = frame_scale or frame()
  local across, down = half_width + margin, half_height + margin
  return frame_x - across, frame_y - down, frame_x + across, frame_y + down
end

--- Whether a place is in the window, or within `margin` of it.
---@param place {x: number, y: number}
---@param margin number
---@return boolean
function camera.shows(place, margin)
  local left, top, right, bottom = camera.bounds(margin)
  return place.x >= left and place.x <= right and place.y >= top and place.y <= bottom
end

--- Makes `draw` take places in the level.
function camera.enter()
  local scale = frame_scale or frame()
  draw.space((half_width - frame_x) * scale, (half_height - frame_y) * scale, scale)
end

---@param strength number from 0 to 1
function camera.shake(strength)
  trauma = options.get("shake") and math.max(trauma, strength) or 0
end

--- Shows the player this far right of the middle, to make room for a menu.
---@param tiles number
---@param at_once? boolean
function camera.stand_aside(tiles, at_once)
  wanted_aside, aside = tiles, at_once and tiles or aside
end

--- Where the mouse is in the level.
---@return number x
---@return number y
function camera.pointer()
  local scale, across, down = measure(), view.pointer()
  local left, top = camera.bounds(0)
  return left + across / scale, top + down / scale
end

--- Follows the actor of that id, or goes to a place. With nothing, or once the actor has gone, it follows the
--- player. A start forgets it.
---@param target Focus?
function camera.follow(target)
  focus = target
end

--- Keeps the middle at a place, even while the game is paused; nil lets it go.
---@param place {x: number, y: number}?
function camera.hold(place)
  held = place
end

--- Shows everything larger or smaller. Pictures are painted again, so do not change it in every frame.
---@param times number from 0.25 to 4
function camera.zoom(times)
  zoom, frame_scale, measured = clamp(times, 0.25, 4), nil, {}
end

view.on("start", function()
  frame_scale = nil
  local player = scene.player()
  floor_y = player and player.y or 0
  x, y = confine(player and player.x or 0, floor_y - settings.lift)
  last_x, last_y, lead, trauma, focus = x, y, 0, 0, nil
end)

local function move()
  last_x, last_y, trauma = x, y, math.max(trauma - 0.05, 0)
  aside = mix(aside, wanted_aside, 0.1)
  local share = 1 - math.exp(-1 / 60 / settings.follow_time)
  local target = type(focus) == "number" and scene.actor(focus) or type(focus) == "table" and focus
  if target then
    local goal_x, goal_y = confine(target.x, target.y)
    x, y = mix(x, goal_x, share), mix(y, goal_y, share)
    return
  end
  local player = scene.player(player_table)
  if not player then
    return
  end
  local _, width, height = measure()
  local ahead = math.min(settings.look_ahead, width / 6)
  lead = mix(lead, ahead * clamp(player.facing * 0.4 + player.vx * 0.12, -1.5, 1.5), 0.035)
  -- An ordinary jump does not move the picture; a fall looks down.
  floor_y = player.motion == "air" and clamp(floor_y, player.y, player.y + height / 5) or player.y
  local goal_x, goal_y = confine(player.x + lead, floor_y - settings.lift + math.max(player.vy - 14, 0) * 0.6)
  x = clamp(mix(x, goal_x, share), player.x - width / 2, player.x + width / 2)
  y = clamp(mix(y, goal_y, share * 0.7), player.y - height / 2, player.y + height / 2)
end

view.on("tick", function()
  move()
  frame_scale = nil
  view.watch(camera.bounds(WATCHED))
end)

return camera
