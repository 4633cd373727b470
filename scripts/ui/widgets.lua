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
  local shadow = { face = style.face, size = style.size, align = style.align, color = colors.panel }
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

--- Puts the player's keys or buttons for each `{control}`; one stick is named once.
---@param keys string
---@return string
function widgets.labelled(keys)
  local named = keys:gsub("{(.-)}", function(control)
    local label = view.label(control) or "-"
    return language.text.labels[label] or label
  end)
  return named:match("^(.+) %1$") or named
end

---@type table<integer, Picture>
local pills = {}

--- A bar with round ends, from `left` along the line at `y`.
---@param left number
---@param y number
---@param width number between the middles of its ends
---@param height integer at most 99
---@param opacity number
---@param light? boolean in the colour of text, not of a panel
function widgets.pill(left, y, width, height, opacity, light)
  width = math.max(math.floor(width + 0.5), 0)
  local key, color =
    (width * 100 + height) * (light and -1 or 1),
    light and colors.text:sub(1, 7) .. "e6" or colors.panel:sub(1, 7) .. "b3"
  pills[key] = pills[key]
    or draw.picture(-height, -height, width + 2 * height, 2 * height, function()
      draw.line({ 0, 0, width, 0 }, height, color)
    end)
  draw.show(pills[key], left, y, opacity)
end

--- A centred row of keys, each with what it does.
---@param choices {keys?: string, does: string}[]
---@param middle number
---@param y number
---@param opacity number
function widgets.choices(choices, middle, y, opacity)
  local GAP, PAD = 22, 7
  local width = -GAP
  for _, choice in ipairs(choices) do
    local cap = choice.keys and draw.measure(widgets.labelled(choice.keys), KEY) + 3 * PAD or 0
    width = width + cap + draw.measure(choice.does, DOES) + GAP
  end
  local x = middle - width / 2
  widgets.pill(x, y, width, 34, opacity)
  for _, choice in ipairs(choices) do
    if choice.keys then
      local keys = widgets.labelled(choice.keys)
      local cap = draw.measure(keys, KEY) + 2 * PAD
      widgets.pill(x + 10, y, cap - 20, 20, opacity, true)
      widgets.centred(keys, x + cap / 2, y, KEY, opacity)
      x = x + cap + PAD
    end
    x = x + widgets.centred(choice.does, x, y, DOES, opacity) + GAP
  end
end

return widgets
