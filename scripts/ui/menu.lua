--- A list to choose from with keys, a gamepad or the mouse. One is open at a time.
local camera = view.require("ui.camera")
local cues = view.require("ui.cues")
local language = view.require("ui.language")
local page = require("ui.menu_page")

local menu = {}

local ASIDE = 7 -- tiles

---@class MenuItem
---@field label string
---@field choose? fun() without it, choosing the item adjusts it; with neither, it is dimmed
---@field value? string|number|fun(): string|number shown at its right; a number from 0 to 1 is a slider
---@field adjust? fun(step: integer) what left (-1) and right (1) do
---@field note? string shown under the list while the item is chosen

---@class Menu
---@field title string
---@field color? Color of the title
---@field items MenuItem[]
---@field facts? {[1]: string, [2]: string}[] names and values, shown above the items
---@field note? string shown under the list
---@field chosen? integer the item that is chosen; it is kept up to date
---@field first? integer the first item that shows
---@field grand? boolean its title is very large
---@field back? fun() what the `pause` and `back` controls and the right mouse button do
---@field pauses? boolean whether the game stops while it is open; it does unless this is false

---@type Menu?
local open

---@param spec Menu
---@param index integer
local function highlight(spec, index)
  spec.chosen = index
  spec.first = math.max(math.min(spec.first or 1, index), index - page.room(spec) + 1)
end

---@param spec Menu
function menu.open(spec)
  open = spec
  camera.stand_aside(ASIDE, spec.grand)
  highlight(spec, math.max(math.min(spec.chosen or 1, #spec.items), 1))
  view.keep("menu", "on")
  view.pause(spec.pauses ~= false)
end

--- Opens `spec` in place of the open menu, which `back` returns to.
---@param spec Menu
---@param back? fun() opens that menu afresh; without it, it comes back as it is
function menu.enter(spec, back)
  local outer = open
  spec.back = back or outer and function()
    menu.open(outer)
  end or menu.close
  spec.grand, spec.pauses = nil, not outer or outer.pauses
  menu.open(spec)
end

--- An item that does what the `back` control does.
---@return MenuItem
function menu.back_item()
  return {
    label = language.text.menu.back,
    choose = function()
      assert(open).back()
    end,
  }
end

--- Closes it, and lets the game go on.
function menu.close()
  view.keep("menu")
  if open then
    open = nil
    camera.stand_aside(0, scene.seconds() == 0)
    view.pause(false)
  end
end

--- For an item's `adjust`: the value that is `step` further round a list.
---@generic T
---@param list T[]
---@param current T
---@param step integer
---@return T
function menu.next_of(list, current, step)
  for i, each in ipairs(list) do
    if each == current then
      return list[(i - 1 + step) % #list + 1]
    end
  end
  return list[1]
end

---@return Menu?
function menu.current()
  return open
end

---@param spec Menu
---@param index integer
local function move_to(spec, index)
  if index ~= spec.chosen then
    highlight(spec, index)
    cues.play("menu", "move")
  end
end

---@param item MenuItem?
---@param step integer?
local function use(item, step)
  if item and item.adjust and (step or not item.choose) then
    item.adjust(step or 1)
    cues.play("menu", "move")
  elseif item and item.choose and not step then
    cues.play("menu", "choose")
    item.choose()
  end
end

--- Acts on a control, and returns whether it was one of a menu's.
---@param control string
---@return boolean
function menu.press(control)
  if not open or not open.items[1] then
    return false
  elseif control == "up" or control == "down" then
    move_to(open, (open.chosen - 1 + (control == "up" and -1 or 1)) % #open.items + 1)
  elseif (control == "left" or control == "right") and open.items[open.chosen].adjust then
    use(open.items[open.chosen], control == "left" and -1 or 1)
  elseif control == "confirm" then
    use(open.items[open.chosen])
  elseif (control == "pause" or control == "back") and open.back then
    cues.play("menu", "back")
    open.back()
  else
    return false
  end
  return true
end

view.on("point", function()
  local index = open and page.pointed(open)
  if open and index then
    move_to(open, index)
  end
end)

view.on("scroll", function(way)
  if open and open.items[1] then
    move_to(open, math.max(math.min(open.chosen + (way == "up" and -1 or 1), #open.items), 1))
  end
  return open ~= nil
end)

view.on("click", function(button)
  if not open then
    return false
  elseif button == "right" then
    menu.press("back")
  else
    local index, step = page.pointed(open)
    if index then
      move_to(open, index)
      use(open.items[index], step)
    end
  end
  return true
end)

function menu.draw()
  if open then
    page.draw(open)
  end
end

return menu
