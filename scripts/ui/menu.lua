--- A list to choose from with keys, a gamepad or the mouse. One is open at a time.
local cues = view.require("ui.cues")
local widgets = require("ui.widgets")

local colors = content.view.hud

local menu = {}

local ROW, ROWS, WIDTH = 42, 8, 420

---@class MenuItem
---@field label string
---@field choose fun()

---@class Menu
---@field title string
---@field color? Color of the title
---@field items MenuItem[]
---@field back? fun() what the `pause` control does; without it, nothing
---@field pauses? boolean whether the game stops while it is open; it does unless this is false

---@type Menu?
local open
local chosen, first = 1, 1

---@param spec Menu
function menu.open(spec)
  open, chosen, first = spec, 1, 1
  view.keep("menu", "on")
  view.pause(spec.pauses ~= false)
end

--- Closes it, and lets the game go on.
function menu.close()
  view.keep("menu")
  if open then
    open = nil
    view.pause(false)
  end
end

---@return Menu?
function menu.current()
  return open
end

--- The middle of the panel, its top, and the top of its first row, in points.
---@return number, number, number
local function layout()
  local width, height = widgets.size()
  local top = height * 0.1
  return width / 2, top, top + 122
end

--- Moves the choice to the row under the pointer, and returns whether there is one.
---@return boolean
local function point()
  local x, y = widgets.pointer()
  local middle, _, rows_top = layout()
  local row = math.floor((y - rows_top) / ROW)
  local over = math.abs(x - middle) < WIDTH / 2 and row >= 0 and row < math.min(#assert(open).items, ROWS)
  if over and chosen ~= first + row then
    chosen = first + row
    cues.play("menu", "move")
  end
  return over
end

local function choose()
  cues.play("menu", "choose")
  assert(open).items[chosen].choose()
end

view.on("point", function()
  return open and point()
end)

view.on("click", function()
  if open and point() then
    choose()
  end
end)

--- Acts on a control, and returns whether it was one of a menu's.
---@param control string
---@return boolean
function menu.press(control)
  if not open or not open.items[1] then
    return false
  elseif control == "up" or control == "down" then
    chosen = (chosen - 1 + (control == "up" and -1 or 1)) % #open.items + 1
    first = math.max(math.min(first, chosen), chosen - ROWS + 1)
    cues.play("menu", "move")
  elseif control == "confirm" then
    choose()
  elseif control == "pause" and open.back then
    cues.play("menu", "back")
    open.back()
  else
    return false
  end
  return true
end

function menu.draw()
  if not open then
    return
  end
  local width = widgets.enter()
  local middle, top, y = layout()
  local last, color = math.min(#open.items, first + ROWS - 1), open.color or colors.text
  local bottom = y + (last - first + 1) * ROW + 28
  draw.box(0, top, width, bottom - top, colors.panel, 0.82)
  draw.box(0, top - 1, width, 2, color, 0.7)
  draw.box(0, bottom - 1, width, 2, color, 0.7)
  draw.text(open.title, middle, top + 26, { face = "title", size = 60, color = color, align = 0.5 })
  for i = first, last do
    local style = { face = "plain", size = 21, color = colors.text, align = 0.5 }
    if i == chosen then
      local left, right = middle - WIDTH / 2, middle + WIDTH / 2
      draw.polygon({ left + 22, y + 3, right, y + 3, right - 22, y + ROW - 3, left, y + ROW - 3 }, color)
      style.face, style.color = "bold", colors.panel
    end
    draw.text(open.items[i].label, middle, y + 8, style)
    y = y + ROW
  end
  if last < #open.items then
    draw.polygon({ middle - 8, y + 6, middle + 8, y + 6, middle, y + 15 }, color)
  end
end

return menu
