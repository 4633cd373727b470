--- The time that each script and each layer takes.
local language = view.require("ui.language")
local widgets = require("ui.widgets")

local text = language.text.profile

local FRAMES, ROWS = 30, 9

---@type PanelRow[]
local rows = {}
local frames = 0

view.on("press", function(control)
  if control == "profile" then
    view.keep("profile", not view.kept("profile") and "on" or nil)
    scene.profile(view.kept("profile") ~= nil)
    rows, frames = {}, 0
  end
end)

local function take_reading()
  local costs, total = scene.profile(true), 0
  table.sort(costs, function(a, b)
    return a.seconds > b.seconds
  end)
  rows = {}
  for _, side in ipairs({ "game", "view" }) do
    rows[#rows + 1] = { text[side], text.columns, heading = true }
    local last = #rows + ROWS
    for _, cost in ipairs(costs) do
      if cost.side == side then
        local figures = ("%6.2f %7.3f"):format(cost.runs / frames, cost.seconds * 1000 / frames)
        rows[#rows + 1] = #rows < last and { cost.name, figures } or nil
        total = total + cost.seconds
      end
    end
  end
  rows[#rows + 1] = { text.total, ("%.3f"):format(total * 1000 / frames), heading = true }
  frames = 0
end

return function()
  if not view.kept("profile") then
    return
  end
  frames = frames + 1
  if frames == FRAMES then
    take_reading()
  end
  widgets.panel(text.title, rows, 0)
end
