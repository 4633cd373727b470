--- While a replay is shown: its time line, and seeking along it.
local language = view.require("ui.language")
local widgets = require("ui.widgets")

local colors, text = content.view.hud, language.text.replay

local JUMPS = { left = -5, right = 5 } -- seconds
local MARGIN, RISE, REACH = 40, 64, 14

view.on("press", function(control)
  if view.replay() and JUMPS[control] then
    view.seek(scene.seconds() + JUMPS[control])
  end
end)

view.on("click", function()
  local length = view.replay()
  local width, height = widgets.size()
  local x, y = widgets.pointer()
  if length and math.abs(y - (height - RISE)) < REACH then
    view.seek(length * (x - MARGIN) / (width - 2 * MARGIN))
  end
end)

return function()
  local length, difference = view.replay()
  if not length or view.kept("film") then
    return
  end
  local width, height = widgets.enter()
  local y = height - RISE
  ---@param seconds number
  local function x_of(seconds)
    return MARGIN + (width - 2 * MARGIN) * seconds / math.max(length, 0.01)
  end
  local now = x_of(scene.seconds())
  draw.line({ MARGIN, y, width - MARGIN, y }, 4, colors.text, 0.3)
  draw.line({ MARGIN, y, now, y }, 4, colors.health)
  local choices = { { does = text.time:format(scene.seconds(), length) }, table.unpack(text.hints) }
  if difference then
    draw.line({ math.min(x_of(difference), now), y, now, y }, 4, colors.danger)
    choices[#choices + 1] = { does = text.differs:format(difference) }
  end
  widgets.choices(choices, width / 2, height - 30, 1)
end
