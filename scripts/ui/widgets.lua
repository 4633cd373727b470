--- What the HUD and the menus are made of.
local language = view.require("ui.language")

local colors = content.view.hud

local widgets = {}

local KEY = { face = "bold", size = 13, color = colors.panel, align = 0.5 }
local DOES = { size = 15, color = colors.text }

--- The window's size in points, of which one of 16:9 has 1280 by 720, and the pixels to a point.
---@return number width
---@return number height
---@return number scale
function widgets.size()
  local across, down = draw.size()
  local scale = math.max(math.min(across / 900, down / 720), 0.01)
  return across / scale, down / scale, scale
end

--- Makes `draw` take points, and returns the window's size in them.
---@return number width
---@return number height
function widgets.enter()
  local width, height, scale = widgets.size()
  draw.space(0, 0, scale)
  return width, height
end

--- Where the mouse is, in points.
---@return number x
---@return number y
function widgets.pointer()
  local x, y = view.pointer()
  local _, _, scale = widgets.size()
  return x / scale, y / scale
end

---@alias PanelRow {[1]: string, [2]: string?, heading: boolean?}

--- A table of two columns at the side of the window.
---@param title string
---@param rows PanelRow[]
---@param side integer 0 for the left, 1 for the right
function widgets.panel(title, rows, side)
  local WIDTH, ROW, LETTERS = 420, 18, 49
  local left, y = 24 + side * (widgets.enter() - WIDTH - 48), 84
  draw.box(left, y, WIDTH, #rows * ROW + 46, colors.panel, 0.88)
  draw.text(title, left + 12, y + 9, { face = "bold", size = 16, color = colors.victory })
  for i, row in ipairs(rows) do
    local style = { face = "code", size = 13, color = row.heading and colors.health or colors.text }
    local value = (row[2] or ""):sub(1, LETTERS - 12)
    local room, top = LETTERS - #value - 1, y + 18 + i * ROW
    draw.text(#row[1] > room and "…" .. row[1]:sub(1 - room) or row[1], left + 12, top, style)
    style.align = 1
    draw.text(value, left + WIDTH - 12, top, style)
  end
end

---@type TextStyle
local shadow = { color = colors.panel }

--- Text that can be read over anything.
---@param text string
---@param x number
---@param y number
---@param style TextStyle
---@param opacity? number
---@return number width
---@return number height
function widgets.caption(text, x, y, style, opacity)
  local drop = style.size * 0.07
  shadow.face, shadow.size, shadow.align = style.face, style.size, style.align
  draw.text(text, x + drop, y + drop, shadow, (opacity or 1) * 0.8)
  return draw.text(text, x, y, style, opacity)
end

--- One line of text whose middle is at `y`, whichever font it is in.
---@param text string
---@param x number
---@param y number
---@param style TextStyle
---@param opacity? number
---@return number width
function widgets.centred(text, x, y, style, opacity)
  local _, height = draw.measure(text, style)
  return (draw.text(text, x, y - height / 2, style, opacity))
end

---@param control string
---@return string
local function label_of(control)
  local label = view.label(control) or "-"
  return language.text.labels[label] or label
end

--- The latest result for each text, with each control and the label that it had.
---@type table<string, {text: string?, [integer]: string}?>
local labellings = {}

--- Puts the player's keys or buttons for each `{control}`; one stick is named once.
---@param keys string
---@return string
function widgets.labelled(keys)
  local known = labellings[keys]
  for i = 1, known and #known or 0, 2 do
    if known and label_of(known[i]) ~= known[i + 1] then
      known = nil
    end
  end
  if not known then
    known = {}
    local named = keys:gsub("{(.-)}", function(control)
      table.move({ control, label_of(control) }, 1, 2, #known + 1, known)
      return known[#known]
    end)
    known.text = named:match("^(.+) %1$") or named
    labellings[keys] = known[1] and known or nil
  end
  return known.text
end

--- For a picture: a bar with round ends, along the line at 0.
---@param left number
---@param width number
---@param height number
---@param light boolean?
---@param opacity? number
function widgets.pill(left, width, height, light, opacity)
  local color = light and colors.text:sub(1, 7) .. "e6" or colors.panel:sub(1, 7) .. "b3"
  draw.line({ left, 0, left + math.max(width, 0), 0 }, height, color, opacity)
end

local GAP, PAD = 22, 7

--- The latest row of choices at each height: its picture, and its words, with false for missing keys.
---@type table<number, {picture: Picture, [integer]: string|false}>
local rows = {}
local rows_height, rows_scale

--- Centred on (0, 0).
---@param words (string|false)[] for each choice, its keys and what it does
---@param width number
local function paint_choices(words, width)
  local x = -width / 2
  widgets.pill(x, width, 34, false)
  for i = 1, #words, 2 do
    local keys = words[i]
    if keys then
      local cap = draw.measure(keys, KEY) + 2 * PAD
      widgets.pill(x + 10, cap - 20, 20, true)
      widgets.centred(keys, x + cap / 2, 0, KEY)
      x = x + cap + PAD
    end
    x = x + widgets.centred(tostring(words[i + 1]), x, 0, DOES) + GAP
  end
end

--- A centred row of keys, each with what it does.
---@param choices {keys?: string, does: string}[]
---@param middle number
---@param y number
---@param opacity number
function widgets.choices(choices, middle, y, opacity)
  local _, height, scale = widgets.size()
  if height ~= rows_height or scale ~= rows_scale then
    rows, rows_height, rows_scale = {}, height, scale
  end
  local row = rows[y]
  local same = row and #row == 2 * #choices
  for i = 1, same and #choices or 0 do
    local keys = choices[i].keys
    same = row[2 * i - 1] == (keys and widgets.labelled(keys) or false)
      and row[2 * i] == choices[i].does
      and same
  end
  if not same then
    local words, width = {}, -GAP
    for i, choice in ipairs(choices) do
      local keys = choice.keys and widgets.labelled(choice.keys) or false
      words[2 * i - 1], words[2 * i] = keys, choice.does
      width = width
        + (keys and draw.measure(keys, KEY) + 3 * PAD or 0)
        + draw.measure(choice.does, DOES)
        + GAP
    end
    words.picture = draw.picture(-width / 2 - 20, -20, width + 40, 40, function()
      paint_choices(words, width)
    end)
    row, rows[y] = words, words
  end
  draw.show(row.picture, middle, y, opacity)
end

return widgets
