--- What a level against the clock adds to the menus of pause, victory and defeat.
local card = view.require("ui.card")
local gauges = view.require("ui.tether.gauges")
local language = view.require("ui.language")
local pages = view.require("ui.tether.pages")
local trial_menu = view.require("ui.trial_menu")
local vault = view.require("ui.tether.vault")

local text = language.text

local run_items = {}

--- Adds the way to Tether's next stage, once this one is won.
---@param items MenuItem[]
---@param name string of the menu
function run_items.add_onward(items, name)
  local stage, number = gauges.stage()
  if name == "won" and stage and content.modes.tether.stages[number + 1] and not view.replay() then
    items[#items + 1] = {
      label = text.tether.next,
      choose = function()
        pages.play(number + 1)
      end,
    }
  end
end

---@return MenuItem
local function card_item()
  local path, mode = scene.level()
  local stage = gauges.stage()
  local title = language.say(mode and content.modes[mode].title or path:match("[^/]*$"))
  return card.item(stage and ("%s: %s"):format(title, language.say(stage.title)) or title)
end

---@param items MenuItem[]
---@param name string of the menu
function run_items.add_choices(items, name)
  if view.replay() or not scene.notice("ghost") then
    return
  elseif name == "won" then
    items[#items + 1] = card_item()
  end
  if vault.is_on() then
    items[#items + 1] = { label = text.tether.stages, choose = pages.open }
  else
    items[#items + 1] = { label = text.trials.title, choose = trial_menu.open }
  end
end

return run_items
