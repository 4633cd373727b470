--- The pages on which a mode, a level, a fight and the difficulty are chosen.
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local results = view.require("ui.results")
local trial_menu = view.require("ui.trial_menu")
local trials = require("lib.trials")

local text = language.text.menu

local modes = {}

---@param spec Menu
local function enter(spec)
  table.insert(spec.items, menu.back_item())
  menu.enter(spec)
end

--- Adds the choice of difficulty, if the game has one.
---@param items MenuItem[]
local function add_difficulty(items)
  if not content.difficulty then
    return
  end
  local difficulty = require("lib.difficulty")
  items[#items + 1] = {
    label = text.difficulty,
    value = function()
      return (language.text.difficulties or {})[difficulty.name()] or difficulty.name()
    end,
    adjust = function(step)
      store.set("setting.difficulty", menu.next_of(content.difficulty.order, difficulty.name(), step))
    end,
  }
end

--- An item that starts a mode on a level, and shows the record there.
---@param name string
---@param level string
---@param label string
---@return MenuItem
local function stage(name, level, label)
  local records = require("lib.records")
  return {
    label = label,
    value = function()
      local record = records.get(content.modes[name].levels and trials.league(name) or name, level)
      local best = record.seconds and results.clock(record.seconds, record.assisted)
        or record.waves and text.waves:format(record.waves)
        or ""
      return record.earlier and text.earlier:format(best) or best
    end,
    choose = function()
      view.play(level, nil, name)
    end,
  }
end

--- Starts a campaign at its stored checkpoint.
---@param name string
function modes.resume(name)
  local lantern = require("lib.lantern")
  local saved = lantern.saved(name)
  if saved then
    lantern.ask_for(name)
    view.play(saved.place, nil, name)
  end
end

--- A campaign's levels as far as they have been reached, after its stored checkpoint if it has one.
---@param name string
---@return MenuItem[]
---@return integer chosen
local function levels(name)
  local row, saved = content.modes[name].levels, require("lib.lantern").saved(name)
  local items, number, onward = {}, 0, nil
  local reached = math.min(require("lib.records").finished(name) + 1, #row)
  for i, level in ipairs(row) do
    number = number + (level.interlude and 0 or 1)
    local label = ("%s   %s"):format(level.interlude and "\u{2007}" or number, language.say(level.title))
    items[i] = i <= reached and stage(name, level.name, label) or { label = label, value = text.locked }
    if saved and saved.place == level.name and not trials.is_on("hardcore") then
      onward = {
        label = text.continue,
        value = language.say(level.title),
        note = text.about_continue,
        choose = function()
          modes.resume(name)
        end,
      }
    end
  end
  if onward then
    table.insert(items, 1, onward)
  end
  items[#items + 1] = { label = language.text.trials.title, choose = trial_menu.open }
  return items, onward and 1 or reached
end

--- Starts a mode, or first offers its `levels` as far as they have been reached, or its `maps`.
---@param name string
function modes.open(name)
  local mode, items, chosen = content.modes[name], {}, 1
  if name == "tether" then
    return view.require("ui.tether.pages").open()
  elseif mode.levels then
    items, chosen = levels(name)
  elseif mode.maps then
    for i, map in ipairs(mode.maps) do
      items[i] = stage(name, map, (language.text.maps or {})[map] or map)
    end
  else
    return view.play(nil, nil, name)
  end
  add_difficulty(items)
  enter({ title = language.say(mode.title), items = items, chosen = chosen, note = text.about[name] })
end

--- The mode that Play on the title leads to. A mod that names a first level of its own has Play start that.
---@return string?
function modes.main()
  local title = content.view.title
  return content.game.level == title.level and (content.modes or {})[title.mode] and title.mode or nil
end

--- The mode that is being played, if it has `maps`.
---@return string?
function modes.arena()
  local _, name = scene.level()
  return name and ((content.modes or {})[name] or {}).maps and name or nil
end

--- An item for each other mode that has a title, with those of the arena first.
---@return MenuItem[]
local function other_modes()
  local items, arenas = {}, 0
  for name, mode in pairs(content.modes or {}) do
    if mode.title and name ~= modes.main() then
      arenas = arenas + (mode.maps and 1 or 0)
      table.insert(items, mode.maps and arenas or #items + 1, {
        label = language.say(mode.title),
        note = text.about[name],
        choose = function()
          modes.open(name)
        end,
      })
    end
  end
  return items
end

--- An item for each encounter that has a title: those of `fights` in `content/view.yaml`, and then the rest.
---@return MenuItem[]
local function fights()
  local items, listed = {}, {}
  local function add(name)
    local title = not listed[name] and (content.encounters[name] or {}).title
    if title then
      listed[name] = true
      items[#items + 1] = {
        label = language.say(title),
        choose = function()
          view.play(nil, name)
        end,
      }
    end
  end
  for _, name in ipairs(content.view.fights or {}) do
    add(name)
  end
  for name in pairs(content.encounters) do
    add(name)
  end
  return items
end

--- Adds the ways to another game.
---@param items MenuItem[]
---@param on_title boolean
function modes.add_items(items, on_title)
  local function add(label, list, least)
    if #list() >= least then
      items[#items + 1] = {
        label = label,
        choose = function()
          enter({ title = label, items = list() })
        end,
      }
    end
  end
  if on_title then
    add(text.modes, other_modes, 1)
  end
  local arena = modes.arena()
  if arena then
    items[#items + 1] = {
      label = text.maps,
      choose = function()
        modes.open(arena)
      end,
    }
  elseif not select(2, scene.level()) then
    add(text.fights, fights, 2)
  end
end

return modes
