--- While a replay is shown: its time line, and seeking along it.
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local photo = view.require("ui.photo")
local widgets = require("ui.widgets")

local colors, text = content.view.hud, language.text.replay

local replay = {}

--- That of its layer. Those below it show the game.
replay.DEPTH = 830

local JUMPS = { left = -5, right = 5 } -- seconds
local MARGIN, RISE, REACH = 40, 64, 14
local GOAL = { face = "title", size = 40, color = colors.text, align = 0.5 }

--- Left and right, and the mouse, belong to PHOTO and to every menu but that of the run's end.
---@return boolean
local function has_controls()
  local open = menu.current()
  return view.replay() ~= nil and not photo.is_on() and (not open or open.facts ~= nil)
end

view.on("press", function(control)
  if JUMPS[control] and has_controls() then
    view.seek((view.seeking() or scene.seconds()) + JUMPS[control])
  end
end)

view.on("click", function()
  local width, height = widgets.size()
  local x, y = widgets.pointer()
  if has_controls() and math.abs(y - (height - RISE)) < REACH then
    view.seek(view.replay() * (x - MARGIN) / (width - 2 * MARGIN))
  end
end)

local hiding = false

--- A layer before all others. The game would flicker as it rushes by, so a long seek hides it.
function replay.hide_while_seeking()
  if hiding ~= (view.seeking() ~= nil) then
    hiding = not hiding
    view.hide_layers(0, hiding and replay.DEPTH or 0)
    if hiding then
      menu.close()
    end
  end
end

function replay.draw()
  local length, difference = view.replay()
  if not length or view.kept("film") then
    return
  end
  local width, height = widgets.enter()
  local y, goal = height - RISE, view.seeking()
  ---@param seconds number
  local function x_of(seconds)
    return MARGIN + (width - 2 * MARGIN) * seconds / math.max(length, 0.01)
  end
  if goal then
    draw.box(0, 0, width, height, colors.panel)
    widgets.centred(text.seeking:format(goal), width / 2, height / 2, GOAL)
  end
  local now = x_of(scene.seconds())
  draw.line({ MARGIN, y, width - MARGIN, y }, 10, colors.panel, 0.7)
  draw.line({ MARGIN, y, width - MARGIN, y }, 4, colors.text, 0.3)
  draw.line({ MARGIN, y, now, y }, 4, colors.health)
  draw.disc(goal and x_of(goal) or now, y, 6, colors.text)
  local choices = { { does = text.time:format(scene.seconds(), length) }, table.unpack(text.hints) }
  if difference then
    draw.line({ math.min(x_of(difference), now), y, now, y }, 4, colors.danger)
    choices[#choices + 1] = { does = text.differs:format(difference) }
  end
  widgets.choices(choices, width / 2, height - 30, 1)
end

return replay
