--- The menus of the title, pause, victory and defeat, and the choice of a fight.
local menu = view.require("ui.menu")

local colors, text = content.view.hud, content.text.menu

local menus = {}

local OUTCOME_DELAY = 0.9 -- seconds, so that a last desperate jump does not choose anything

---@type MenuItem[]
local added = {}

--- Adds an item to the stock menus.
---@param label string
---@param choose fun()
function menus.add(label, choose)
  added[#added + 1] = { label = label, choose = choose }
end

--- Every encounter that has a title.
---@return MenuItem[]
local function fights()
  local items = {}
  for name, encounter in pairs(content.encounters) do
    if encounter.title then
      items[#items + 1] = {
        label = tostring(encounter.title),
        choose = function()
          view.play(nil, name)
        end,
      }
    end
  end
  return items
end

---@param name "title"|"paused"|"won"|"lost"
local function open(name)
  local paused, items = name == "title" or name == "paused", {}
  if paused then
    items[1] = { label = text[name].resume, choose = menu.close }
  end
  if name ~= "title" then
    items[#items + 1] = { label = text[name].retry, choose = view.retry }
  end
  local function back()
    open(name)
  end
  if #fights() > 1 and not view.replay() then
    items[#items + 1] = {
      label = text.fights,
      choose = function()
        menu.open({ title = text.fights, items = fights(), back = back, pauses = paused })
      end,
    }
  end
  table.move(added, 1, #added, #items + 1, items)
  items[#items + 1] = { label = text.quit, choose = view.quit }
  menu.open({
    title = text[name].title,
    color = ({ won = colors.victory, lost = colors.danger })[name],
    items = items,
    back = paused and menu.close or nil,
    pauses = paused,
  })
end

local function open_unless_open()
  if not menu.current() then
    open(scene.outcome() or "paused")
  end
end

view.on("start", function(why)
  local reopened = why == "reload" and view.kept("menu")
  menu.close()
  view.pause(why == "reload" and view.paused() and not reopened)
  if view.kept("title") or reopened and not scene.outcome() then
    open(view.kept("title") and "title" or "paused")
  end
  view.keep("title")
end)

view.on("tick", function()
  local outcome, seconds = scene.outcome()
  if outcome and seconds > OUTCOME_DELAY then
    open_unless_open()
  end
end)

view.on("press", function(control)
  if menu.press(control) then
    return true
  elseif control == "pause" then
    open_unless_open()
  elseif control == "retry" and (view.paused() or scene.outcome()) then
    view.retry()
  elseif control == "fullscreen" then
    view.switch_fullscreen()
  end
end)

return menus
