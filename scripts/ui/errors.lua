--- Shows why a save was refused, or else the first error of a script, with its file, line and traceback.
local language = view.require("ui.language")
local widgets = require("ui.widgets")

local colors, text = content.view.hud, language.text
local HEADING = { face = "bold", size = 15, color = colors.danger }

return function()
  local errors = scene.errors()
  local first = errors[1]
  if not first then
    return
  end
  local style = { face = "code", size = 14, color = colors.text, wrap = widgets.enter() - 92 }
  local place = (first.file and first.file .. ":" or "") .. (first.line > 0 and first.line .. ":" or "")
  local report = (place .. " " .. first.message:sub(1, 2000)):gsub("\t", "  ")
  local _, height = draw.measure(report, style)
  draw.box(30, 84, style.wrap + 32, height + 52, colors.panel, 0.92)
  draw.box(30, 84, 4, height + 52, colors.danger)
  draw.text(
    (first.refused and text.refused or text.script_error)
      .. (errors[2] and ", " .. text.more_errors:format(#errors - 1) or ""),
    46,
    94,
    HEADING
  )
  draw.text(report, 46, 120, style)
end
