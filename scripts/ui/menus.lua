--- Pause, victory and defeat, and the controls that belong to the window and not to the fight.
local widgets = require("ui.widgets")

local colors = content.view.hud
local TITLE_COLORS = { paused = colors.text, won = colors.victory, lost = colors.danger }

view.on("start", function()
  view.pause(false)
end)

view.on("away", function()
  view.pause(not scene.outcome())
end)

view.on("press", function(control)
  local resting = view.paused() or scene.outcome()
  if control == "pause" then
    view.pause(not resting)
  elseif control == "retry" and resting then
    view.retry()
  elseif control == "quit" and resting then
    view.quit()
  elseif control == "fullscreen" then
    view.switch_fullscreen()
  end
end)

return function()
  local outcome, seconds = scene.outcome()
  local name = outcome or view.paused() and "paused"
  if not name then
    return
  end
  local width, height = widgets.enter()
  local shown, color = math.min((seconds or 1) * 3, 1), TITLE_COLORS[name]
  local middle, top = width / 2, height * 0.16
  draw.box(0, top, width, 170, colors.panel, 0.78 * shown)
  for _, y in ipairs({ top, top + 170 }) do
    draw.box(middle * (1 - shown), y - 1, width * shown, 2, color, 0.7)
  end
  draw.text(
    content.text[name].title,
    middle,
    top + 22,
    { face = "title", size = 68, color = color, align = 0.5 },
    shown
  )
  widgets.choices(content.text[name].choices, middle, top + 133, shown)
end
