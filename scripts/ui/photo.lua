--- PHOTO: the paused game without its HUD, to be moved, zoomed and saved.
local camera = view.require("ui.camera")
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local shapes = require("ui.shapes")
local widgets = require("ui.widgets")

local text = language.text.photo

local photo = {}

local FIRST_HIDDEN, LAST_HIDDEN = 640, 940 -- the depths of the HUD and the menus
local ZOOM_STEP, PAN_SPEED = 1.15, 14 -- the second in tiles a second
local LARGEST = 8192 -- pixels a side

---@type {x: number, y: number, zoom: number, times: integer, back: fun(), note: string?, saving: boolean?}?
local shot
local pointer_x, pointer_y = 0, 0

---@param back fun() opens the menu again
function photo.open(back)
  local x, y = camera.middle()
  menu.close()
  view.pause(true)
  view.hide_layers(FIRST_HIDDEN, LAST_HIDDEN)
  shot = { x = x, y = y, zoom = 1, times = 1, back = back }
  camera.hold(shot)
end

local function close()
  if shot then
    shot = nil
    view.hide_layers()
    camera.hold(nil)
    camera.zoom(1)
  end
end

---@param times integer
---@return integer width
---@return integer height
local function size_at(times)
  local width, height = draw.size()
  local scale = math.min(times, LARGEST / math.max(width, height))
  return math.floor(width * scale), math.floor(height * scale)
end

---@param control string
local function press(control)
  local current = assert(shot)
  if control == "zoom_in" or control == "zoom_out" then
    current.zoom = shapes.clamp(current.zoom * ZOOM_STEP ^ (control == "zoom_in" and 1 or -1), 0.25, 4)
    camera.zoom(current.zoom)
  elseif control == "photo_size" then
    current.times = current.times % 3 + 1
  elseif control == "photo_save" then
    current.saving = true
    view.save_picture("photo", size_at(current.times))
  elseif control == "pause" or control == "back" then
    close()
    current.back()
  end
end

--- Whether PHOTO has the controls.
---@return boolean
function photo.is_on()
  return shot ~= nil
end

--- Acts on a control, and returns whether PHOTO is open.
---@param control string
---@return boolean
function photo.press(control)
  local open = shot ~= nil
  if open then
    press(control)
  end
  return open
end

view.on("start", close)

view.on("scroll", function(way)
  return photo.press(way == "up" and "zoom_in" or "zoom_out")
end)

view.on("click", function(button)
  pointer_x, pointer_y = view.pointer()
  return button == "right" and photo.press("back") or shot ~= nil
end)

view.on("drag", function()
  local x, y = view.pointer()
  if shot then
    local left, _, right = camera.bounds(0)
    local tiles = (right - left) / draw.size()
    shot.x, shot.y = shot.x - (x - pointer_x) * tiles, shot.y - (y - pointer_y) * tiles
  end
  pointer_x, pointer_y = x, y
end)

view.on("picture", function(path)
  if shot then
    shot.saving, shot.note = false, path and text.saved:format(path) or text.failed
  end
end)

---@param negative string
---@param positive string
---@return number
local function pan(negative, positive)
  local way = (view.held(positive) and 1 or 0) - (view.held(negative) and 1 or 0)
  return view.held("photo_save") and 0 or way * PAN_SPEED * math.min(view.frame_time() or 0, 0.1)
end

function photo.draw()
  if not shot or shot.saving then
    return
  end
  shot.x, shot.y = camera.middle()
  shot.x, shot.y = shot.x + pan("left", "right") / shot.zoom, shot.y + pan("up", "down") / shot.zoom
  local width, height = widgets.enter()
  local size = { keys = "{photo_size}", does = ("%d × %d"):format(size_at(shot.times)) }
  widgets.choices({ size, table.unpack(text.hints) }, width / 2, height - 30, 0.7)
  if shot.note then
    widgets.choices({ { does = shot.note } }, width / 2, height - 68, 0.9)
  end
end

return photo
