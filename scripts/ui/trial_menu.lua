--- The choices of a level against the clock: ghosts, HARDCORE and ASSIST.
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local results = view.require("ui.results")
local settings = view.require("ui.settings")
local trials = require("lib.trials")

local text = language.text.trials

local trial_menu = {}

---@param name string
---@return MenuItem
function trial_menu.switch(name)
  return {
    label = text[name],
    note = text.notes[name],
    value = function()
      return language.text.options[settings.get(name) and "enabled" or "disabled"]
    end,
    adjust = function()
      settings.set(name, not settings.get(name))
    end,
  }
end

function trial_menu.open()
  local items = { trial_menu.switch("ghosts"), trial_menu.switch("hardcore"), trial_menu.switch("assist") }
  menu.enter({ title = text.title, items = items })
end

--- The best time on a level with HARDCORE as it is now, marked if ASSIST was on; empty if there is none.
---@param mode string
---@param place string
---@return string
function trial_menu.record(mode, place)
  local best = trials.ghost(trials.ghost_key(trials.league(mode), place))
  return best and results.clock(best.seconds, best.assisted) or ""
end

return trial_menu
