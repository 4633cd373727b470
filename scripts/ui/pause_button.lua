--- The button that opens the pause menu. It shows for a while after the mouse has moved.
local menu = view.require("ui.menu")
local widgets = require("ui.widgets")

local colors = content.view.hud

local Y, RADIUS = 36, 22 -- points
local SHOW_TICKS, FADE_TICKS = 180, 30

local ticks_left = 0

---@return boolean
local function is_offered()
  return not (menu.current() or view.paused())
end

---@return boolean
local function is_pointed()
  local x, y = widgets.pointer()
  return (x - widgets.size() / 2) ^ 2 + (y - Y) ^ 2 < (RADIUS + 6) ^ 2
end

view.on("point", function()
  ticks_left = is_offered() and SHOW_TICKS or 0
end)

view.on("tick", function()
  ticks_left = math.max(ticks_left - 1, ticks_left > 0 and is_pointed() and SHOW_TICKS or 0)
end)

local button = {}

--- Whether a click now is on it.
---@return boolean
function button.is_hit()
  return ticks_left > 0 and is_offered() and is_pointed()
end

function button.draw()
  if ticks_left == 0 or not is_offered() then
    return
  end
  local x, opacity = widgets.enter() / 2, math.min(ticks_left / FADE_TICKS, 1)
  local color = is_pointed() and colors.health or colors.text
  draw.disc(x, Y, RADIUS, color, 0.5 * opacity)
  draw.disc(x, Y, RADIUS - 1.5, colors.panel, opacity)
  draw.box(x - 8, Y - 9, 6, 18, color, opacity)
  draw.box(x + 2, Y - 9, 6, 18, color, opacity)
end

return button
