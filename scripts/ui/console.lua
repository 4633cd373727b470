--- A line to type Lua on, under what scripts have printed.
local language = view.require("ui.language")
local widgets = require("ui.widgets")

local colors = content.view.hud

local LINE_LIMIT, SIZE, HEIGHT = 1000, 15, 250
local COLORS = { input = colors.health, output = colors.text, error = colors.danger }

local before, after = "", "" -- the line, on each side of the cursor
local recalled, scrolled = 0, 0 -- how far back the line comes from, and how many entries are scrolled past

local FIRST_LETTER, LAST_LETTER = "^[^\128-\191][\128-\191]*", "[^\128-\191][\128-\191]*$"

---@param open boolean
local function show(open)
  view.keep("console", open and "on" or nil)
  view.type(open)
end

---@param step integer 1 for an older line, -1 for a newer one
local function recall(step)
  local typed = {}
  for _, said in ipairs(scene.transcript()) do
    typed[#typed + 1] = said.kind == "input" and said.text or nil
  end
  recalled = math.max(math.min(recalled + step, #typed), 0)
  before, after = typed[#typed + 1 - recalled] or "", ""
end

---@type table<string, fun()>
local KEYS = {
  Return = function()
    view.run(before .. after)
    before, after, recalled, scrolled = "", "", 0, 0
  end,
  Backspace = function()
    before = before:gsub(LAST_LETTER, "")
  end,
  Delete = function()
    after = after:gsub(FIRST_LETTER, "")
  end,
  Left = function()
    before, after = before:gsub(LAST_LETTER, ""), (before:match(LAST_LETTER) or "") .. after
  end,
  Right = function()
    before, after = before .. (after:match(FIRST_LETTER) or ""), after:gsub(FIRST_LETTER, "")
  end,
  Home = function()
    before, after = "", before .. after
  end,
  End = function()
    before, after = before .. after, ""
  end,
  Up = function()
    recall(1)
  end,
  Down = function()
    recall(-1)
  end,
  PageUp = function()
    scrolled = math.max(math.min(scrolled + 5, #scene.transcript() - 1), 0)
  end,
  PageDown = function()
    scrolled = math.max(scrolled - 5, 0)
  end,
  Escape = function()
    show(false)
  end,
}
KEYS["Keypad Enter"] = KEYS.Return

view.on("press", function(control)
  if control == "console" then
    show(not view.kept("console"))
  end
end)

view.on("key", function(key)
  if view.kept("console") and KEYS[key] then
    KEYS[key]()
  end
end)

view.on("text", function(text)
  if view.kept("console") and text ~= "`" and #before + #text + #after <= LINE_LIMIT then
    before = before .. text:gsub("%c", " ")
  end
end)

return function()
  if not view.kept("console") then
    return
  end
  local width, height = widgets.enter()
  local top, y = height - HEIGHT, height - 30
  local style = { face = "code", size = SIZE, color = colors.health }
  draw.box(0, top, width, HEIGHT, colors.panel, 0.93)
  draw.box(0, top, width, 2, colors.health, 0.6)
  local cursor = draw.measure("> " .. before, style)
  local left = math.min(20, width - 60 - cursor)
  draw.text("> " .. before .. after, left, y, style)
  draw.box(left + cursor, y, 2, SIZE + 3, colors.text)

  local transcript = scene.transcript()
  table.insert(transcript, 1, { kind = "output", text = language.text.console })
  style.wrap, y = width - 40, y - 6
  for i = #transcript - scrolled, 1, -1 do
    local said = transcript[i]
    local text = (said.kind == "input" and "> " or "") .. said.text:gsub("\t", "  ")
    style.color = COLORS[said.kind]
    y = y - select(2, draw.measure(text, style))
    if y < top + 8 and i < #transcript - scrolled then
      break
    end
    draw.text(text, 20, y, style)
  end
end
