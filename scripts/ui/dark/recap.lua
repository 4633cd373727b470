--- Tells a player who is caught why the hunter came, and chooses the moment to show again.
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local traces = view.require("ui.dark.traces")
local widgets = require("ui.widgets")

local colors, text = content.view.hud, language.text

local recap = {}

local HOLD = 1 -- seconds for which the last moment stays, before it all begins again
local SHOW_TIME = 6 -- of the causes, in a game that goes on
local ROW, WIDTH = 24, 640

---@type number?
local caught_at

view.on("start", function()
  caught_at = nil
end)

view.on("signal", function(event)
  caught_at = event.name == "caught" and scene.seconds() or caught_at
end)

--- The moment of the past that is being shown, if any.
---@return Moment?
function recap.moment()
  local length, since = scene.notice("recap")
  local ticks = math.min((tonumber(length) or 0) * 60, #traces.moments)
  return since and traces.moments[math.max(math.floor(ticks - since * 60 % (ticks + HOLD * 60)), 1)]
end

--- Each cause lights up when the recap gets to it.
function recap.draw_causes()
  local moment = recap.moment()
  if not caught_at or menu.current() or not moment and scene.seconds() > caught_at + SHOW_TIME then
    return
  end
  local causes = {}
  while scene.notice("cause" .. #causes + 1) do
    causes[#causes + 1] = scene.notice("cause" .. #causes + 1)
  end
  local width, height = widgets.enter()
  local left, top = (width - WIDTH) / 2, height - 104 - #causes * ROW
  draw.box(left, top, WIDTH, #causes * ROW + 52, colors.panel, 0.86)
  draw.box(left, top, 3, #causes * ROW + 52, colors.danger)
  draw.text(text.dark.why, left + 18, top + 10, { face = "title", size = 20, color = colors.danger })
  for i, cause in ipairs(causes) do
    local name, time, number = cause:match("(%S+) (%S+) (%S+)")
    local y, opacity = top + 18 + i * ROW, moment and moment.seconds < tonumber(time) - 0.05 and 0.45 or 1
    local ago = text.dark.ago:format(math.abs(caught_at - tonumber(time)))
    draw.text(ago, left + 92, y, { face = "bold", size = 15, color = colors.victory, align = 1 }, opacity)
    draw.text(
      (text.dark.causes[name] or name):format(number),
      left + 106,
      y,
      { size = 15, color = colors.text },
      opacity
    )
  end
  if moment then
    widgets.choices(text.dark.recap_hints, width / 2, height - 26, 1)
  end
end

return recap
