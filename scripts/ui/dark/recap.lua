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

view.on("start", function(why)
  if why ~= "reload" then
    view.keep("causes")
  end
end)

-- They are kept, as the level may begin again before they have been read.
view.on("signal", function(event)
  if event.name == "caught" then
    local lines = {}
    while scene.notice("cause" .. #lines + 1) do
      lines[#lines + 1] = scene.notice("cause" .. #lines + 1)
    end
    view.keep("causes", table.concat(lines, "\n"))
  end
end)

---@return {name: string, time: number, number: string}[]
local function read_causes()
  local causes = {}
  for name, time, number in (view.kept("causes") or ""):gmatch("(%S+) ([%d.]+) (%S+)") do
    causes[#causes + 1] = { name = name, time = tonumber(time), number = number }
  end
  return causes
end

--- The moment of the past that is being shown, if any.
---@return Moment?
function recap.moment()
  local length, since = scene.notice("recap")
  if not since then
    return nil
  end
  local ticks = math.min((tonumber(length) or 0) * 60, #traces.moments)
  return traces.moments[math.max(math.floor(ticks - since * 60 % (ticks + HOLD * 60)), 1)]
end

--- Each cause lights up when the recap gets to it.
function recap.draw_causes()
  if not view.kept("causes") then
    return
  end
  local moment, causes = recap.moment(), read_causes()
  local caught_at = causes[1] and causes[#causes].time
  local since = caught_at and scene.seconds() - caught_at
  if not since or menu.current() or since < -0.05 or not moment and since > SHOW_TIME then
    return
  end
  local width, height = widgets.enter()
  local left, top = (width - WIDTH) / 2, moment and height - 104 - #causes * ROW or 72
  draw.box(left, top, WIDTH, #causes * ROW + 52, colors.panel, 0.86)
  draw.box(left, top, 3, #causes * ROW + 52, colors.danger)
  draw.text(text.dark.why, left + 18, top + 10, { face = "title", size = 20, color = colors.danger })
  for i, cause in ipairs(causes) do
    local y, opacity = top + 18 + i * ROW, moment and moment.seconds < cause.time - 0.05 and 0.45 or 1
    local ago = text.dark.ago:format(caught_at - cause.time)
    draw.text(ago, left + 92, y, { face = "bold", size = 15, color = colors.victory, align = 1 }, opacity)
    draw.text(
      (text.dark.causes[cause.name] or cause.name):format(cause.number),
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
