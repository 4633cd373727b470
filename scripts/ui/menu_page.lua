--- How a menu looks, and what of it is under the mouse. Lengths are in points.
local widgets = require("ui.widgets")

local colors = content.view.hud

local page = {}

local LEFT, WIDTH, ROW, FACT_ROW = 72, 470, 40, 30
local VALUE_WIDTH, ARROW = 200, 26
local PAGE_HEIGHT, LOWEST = 720, 620

---@return number
local function page_top()
  return (select(2, widgets.size()) - PAGE_HEIGHT) / 2
end

--- The top of the first row, from that of the page.
---@param spec Menu
---@return number
local function rows_top(spec)
  return (spec.grand and 300 or 168) + (spec.facts and #spec.facts * FACT_ROW + 22 or 0)
end

--- How many rows show at once.
---@param spec Menu
---@return integer
function page.room(spec)
  return math.max(math.floor((LOWEST - rows_top(spec)) / ROW), 1)
end

--- The item under the mouse, and the step that a click there adjusts it by.
---@param spec Menu
---@return integer? index
---@return integer? step
function page.pointed(spec)
  local x, y = widgets.pointer()
  local row = math.floor((y - page_top() - rows_top(spec)) / ROW)
  local item = row >= 0 and row < page.room(spec) and spec.items[spec.first + row]
  if not item or x < LEFT - 24 or x > LEFT + WIDTH + 24 then
    return nil
  end
  local from_middle = x - (LEFT + WIDTH - VALUE_WIDTH / 2)
  local adjusts = item.adjust and from_middle > -VALUE_WIDTH / 2
  return spec.first + row, adjusts and (from_middle < 0 and -1 or 1) or nil
end

---@type Picture, number?
local blade, blade_height

---@param height number
local function draw_blade(height)
  if blade_height ~= height then
    local top, bottom = LEFT + WIDTH + 130, LEFT + WIDTH + 50
    blade_height = height
    blade = draw.picture(0, 0, top + 20, height, function()
      draw.polygon(
        { 0, 0, top, 0, bottom, height, 0, height },
        { colors.panel .. "f2", colors.panel .. "dc" }
      )
      draw.line({ top, 0, bottom, height }, 2, colors.health, 0.8)
      draw.line({ top + 10, 0, bottom + 10, height }, 7, colors.panel, 0.5)
    end)
  end
  draw.show(blade, 0, 0)
end

---@param item MenuItem
---@param y number
---@param color Color
local function draw_value(item, y, color)
  local value = item.value
  if type(value) == "function" then
    value = value()
  end
  local right, middle = LEFT + WIDTH - 8, y + ROW / 2
  local left = right - VALUE_WIDTH + 16
  if item.adjust then
    draw.polygon({ left, middle, left + 9, middle - 7, left + 9, middle + 7 }, color)
    draw.polygon({ right, middle, right - 9, middle - 7, right - 9, middle + 7 }, color)
  end
  if type(value) == "number" then
    local notch = (right - left - 2 * ARROW + 4) / 10
    for i = 1, 10 do
      local height = i <= value * 10 + 0.5 and 16 or 3
      draw.box(left + ARROW + (i - 1) * notch, middle - height / 2, notch - 4, height, color)
    end
  elseif value then
    local x, align = item.adjust and (left + right) / 2 or right, item.adjust and 0.5 or 1
    widgets.centred(tostring(value), x, middle, { size = 18, color = color, align = align })
  end
end

---@param spec Menu
---@param y number
---@param accent Color
local function draw_items(spec, y, accent)
  local last = math.min(#spec.items, spec.first + page.room(spec) - 1)
  local right = LEFT + WIDTH
  if spec.first > 1 then
    draw.polygon({ right - 18, y - 4, right - 2, y - 4, right - 10, y - 13 }, accent)
  end
  for i = spec.first, last do
    local item, chosen = spec.items[i], i == spec.chosen
    local color = chosen and colors.panel or (item.choose or item.adjust) and colors.text or colors.dim
    if chosen then
      draw.polygon(
        { LEFT - 14, y + 2, right + 22, y + 2, right + 8, y + ROW - 2, LEFT - 28, y + ROW - 2 },
        accent
      )
    end
    widgets.centred(
      item.label,
      LEFT,
      y + ROW / 2,
      { face = chosen and "bold" or "plain", size = 21, color = color }
    )
    draw_value(item, y, color)
    y = y + ROW
  end
  if last < #spec.items then
    draw.polygon({ right - 18, y + 4, right - 2, y + 4, right - 10, y + 13 }, accent)
  end
end

---@param spec Menu
function page.draw(spec)
  local _, height = widgets.enter()
  local top, accent = page_top(), spec.color or colors.health
  draw_blade(height)
  local style = { face = "title", size = spec.grand and 150 or 50, color = spec.color or colors.text }
  style.size = style.size * math.min(WIDTH / math.max(draw.measure(spec.title, style), 1), 1)
  widgets.centred(spec.title, LEFT - 3, top + (spec.grand and 160 or 92), style)
  local rule = top + (spec.grand and 256 or 136)
  draw.line({ LEFT, rule, LEFT + WIDTH, rule }, 4, accent, 1, 0)
  for i, fact in ipairs(spec.facts or {}) do
    local y = rule + 8 + i * FACT_ROW
    widgets.centred(fact[1], LEFT, y, { size = 18, color = colors.dim })
    widgets.centred(
      fact[2],
      LEFT + WIDTH - 8,
      y,
      { face = "bold", size = 18, color = colors.text, align = 1 }
    )
  end
  draw_items(spec, top + rows_top(spec), accent)
  local note = (spec.items[spec.chosen] or {}).note or spec.note
  if note then
    draw.text(
      widgets.labelled(note),
      LEFT,
      top + LOWEST + 14,
      { size = 15, color = colors.dim, wrap = WIDTH }
    )
  end
end

return page
