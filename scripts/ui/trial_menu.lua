--- The choices of a level against the clock: ghosts, HARDCORE and ASSIST.
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local results = view.require("ui.results")
local switch = require("ui.switch")
local trials = require("lib.trials")

local text = language.text.trials

local trial_menu = {}

function trial_menu.open()
  local items = { switch("ghosts", text), switch("hardcore", text), switch("assist", text), menu.back_item() }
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
