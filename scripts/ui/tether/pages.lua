--- Tether's menus: its stages, who plays, its aids, and the report on snaps.
local language = view.require("ui.language")
local log = view.require("ui.tether.log")
local menu = view.require("ui.menu")
local settings = view.require("ui.settings")
local switch = require("ui.switch")
local trial_menu = view.require("ui.trial_menu")

local text, stages = language.text.tether, ((content.modes or {}).tether or {}).stages or {}

local pages = {}

---@param number integer
function pages.play(number)
  view.play("tether/" .. stages[number].name, nil, "tether")
end

local function open_report()
  local facts = {}
  for i, bar in ipairs({ true, false }) do
    local tries, snaps = log.count(bar)
    local rate = text.rate:format(snaps, tries, 100 * snaps / math.max(tries, 1))
    facts[i] = { bar and text.with_bar or text.without_bar, rate }
  end
  local advice = log.advises_tone()
  menu.enter({
    title = text.report,
    facts = facts,
    note = advice == nil and text.too_few or advice and text.advice or text.no_advice,
    items = {
      switch("tension_bar", language.text.trials),
      switch("warning_tone", language.text.trials),
      menu.back_item(),
    },
  })
end

---@return MenuItem
local function players_item()
  return {
    label = text.players,
    note = text.about_players,
    value = function()
      return text.teams[settings.get("players")] or text.teams.duo
    end,
    adjust = function(step)
      settings.set("players", menu.next_of({ "duo", "swap", "solo" }, settings.get("players"), step))
    end,
  }
end

function pages.open()
  local items = {
    players_item(),
    { label = language.text.trials.title, choose = trial_menu.open },
    { label = text.report, choose = open_report },
  }
  local first = #items + 1
  for number, stage in ipairs(stages) do
    items[#items + 1] = {
      label = ("%d   %s"):format(number, language.say(stage.title)),
      value = function()
        return trial_menu.record("tether", stage.name)
      end,
      choose = function()
        pages.play(number)
      end,
    }
  end
  items[#items + 1] = menu.back_item()
  menu.enter({ title = language.say(content.modes.tether.title), items = items, chosen = first })
end

return pages
