--- The menus of the title, pause, victory and defeat.
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local mod_list = view.require("ui.mod_list")
local modes = view.require("ui.modes")
local options = view.require("ui.options")
local pause_button = view.require("ui.pause_button")
local photo = view.require("ui.photo")
local run_items = require("ui.run_items")
local results = view.require("ui.results")

local colors, text = content.view.hud, language.text.menu

local menus = {}

local OUTCOME_DELAY = 0.6 -- seconds, so that a last desperate jump does not choose anything

---@type MenuItem[]
local added = {}

--- Adds an item to the stock menus.
---@param label string
---@param choose fun()
function menus.add(label, choose)
  added[#added + 1] = { label = label, choose = choose }
end

local function go_to_title()
  view.keep("title", "on")
  view.play(content.game.level)
end

local function back_to_lantern()
  modes.resume(assert(scene.notice("campaign")))
end

--- A retry alone would bring a level of a campaign back as it was at the last death.
local function start_again()
  local stage = scene.notice("campaign_level")
  if stage and not view.replay() then
    view.play(stage, nil, (scene.notice("campaign")))
  else
    view.retry()
  end
end

---@return boolean
local function has_lantern()
  return scene.notice("lantern") ~= nil and not view.replay()
end

---@param name "title"|"paused"|"won"|"lost"
---@param chosen? integer
local function open(name, chosen)
  local paused, items = name == "title" or name == "paused", {}
  --- Adds an item. One that opens a page is given the way back.
  ---@param label string
  ---@param choose fun(back: fun())
  local function add(label, choose)
    local row = #items + 1
    items[row] = {
      label = label,
      choose = function()
        choose(function()
          open(name, row)
        end)
      end,
    }
  end
  local main = name == "title" and modes.main()
  if main then
    add(text.title.resume, function()
      modes.open(main)
    end)
  elseif paused then
    add(text[name].resume, menu.close)
  end
  if name ~= "title" then
    run_items.add_onward(items, name)
    if has_lantern() then
      add(text.to_lantern, back_to_lantern)
    end
    add(text[name].retry, start_again)
    if paused then
      add(language.text.photo.title, photo.open)
    end
    run_items.add_choices(items, name)
  end
  if not view.replay() then
    modes.add_items(items, name == "title")
  end
  table.move(added, 1, #added, #items + 1, items)
  add(language.text.options.title, options.open)
  if name == "title" then
    add(language.text.mods.title, mod_list.open)
  elseif not view.replay() then
    add(text.to_title, go_to_title)
  end
  add(text.quit, view.quit)
  menu.open({
    title = text[name].title,
    color = ({ won = colors.victory, lost = colors.danger })[name],
    items = items,
    chosen = chosen,
    facts = not paused and results.facts() or nil,
    note = scene.notice("ending") and language.say((scene.notice("ending"))) or text.help,
    grand = name == "title",
    back = name == "paused" and menu.close or nil,
    pauses = paused,
  })
end

--- Opens one of the stock menus.
---@param name "title"|"paused"|"won"|"lost"
function menus.open(name)
  open(name)
end

local function open_unless_open()
  if not (menu.current() or photo.is_on()) then
    open(scene.outcome() or "paused")
  end
end

view.on("start", function(why)
  local reopened = why == "reload" and view.kept("menu")
  menu.close()
  view.pause(why == "reload" and view.paused() and not reopened)
  if view.kept("title") then
    view.keep("title")
    open("title")
    mod_list.resume(function()
      open("title")
    end)
  elseif reopened and not scene.outcome() then
    open("paused")
  end
end)

view.on("tick", function()
  local outcome, seconds = scene.outcome()
  if outcome and seconds > OUTCOME_DELAY then
    open_unless_open()
  end
end)

view.on("away", function(what)
  if what == "gamepad" then
    open_unless_open()
  end
end)

view.on("click", function(button)
  local hit = button == "left" and pause_button.is_hit()
  if hit then
    open_unless_open()
  end
  return hit
end)

view.on("press", function(control)
  if photo.press(control) then
    return control == "pause" or control == "back"
  elseif menu.press(control) then
    return true
  elseif control == "pause" then
    open_unless_open()
  elseif control == "retry" and (view.paused() or scene.outcome()) and not (menu.current() or {}).grand then
    local retry = has_lantern() and back_to_lantern or start_again
    retry()
  end
end)

return menus
