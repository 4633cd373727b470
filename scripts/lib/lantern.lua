--- The last checkpoint of a campaign, as it is stored, so that a level can be taken up again after quitting.
--- The view can use `saved` and `ask_for`.
local lantern = {}

---@class SavedAttempt
---@field version integer
---@field place string the level's name, without its ending
---@field layout string differs when the level has been changed
---@field attempt Attempt

--- Changes when a mark is added, moved or taken away, as an attempt knows the marks by their numbers.
---@return string
local function measure_layout()
  local marks, sum = level.marks(), 0
  for _, mark in ipairs(marks) do
    sum = sum + mark.number * (mark.x + 3 * mark.y)
  end
  return ("%d %.0f"):format(#marks, sum)
end

local layout

---@param attempt any
---@return boolean
local function is_sound(attempt)
  return type(attempt) == "table"
    and math.type(attempt.deaths) ~= nil
    and math.type(attempt.seconds) ~= nil
    and math.type(attempt.checkpoint) ~= nil
    and type(attempt.bag) == "table"
    and type(attempt.bag.weapons) == "table"
    and type(attempt.trial) == "table"
end

--- What is stored for a mode, unless that is something else.
---@param mode string
---@return SavedAttempt?
function lantern.saved(mode)
  local saved = store.get("checkpoint." .. mode)
  local known = type(saved) == "table" and saved.version == 1 and type(saved.place) == "string"
  return known and is_sound(saved.attempt) and saved or nil
end

--- Has the next game of that mode begin at the stored checkpoint.
---@param mode string
function lantern.ask_for(mode)
  store.set("resume", mode)
end

--- The stored attempt, if it has been asked for and fits this level. Call it before any mark is removed.
---@param mode string
---@param place string
---@return Attempt?
function lantern.take_up(mode, place)
  local asked, saved = store.get("resume") == mode, lantern.saved(mode)
  layout = measure_layout()
  if asked then
    store.set("resume", nil)
  end
  return asked and saved and saved.place == place and saved.layout == layout and saved.attempt or nil
end

---@param mode string
---@param place string
---@param attempt Attempt
function lantern.save(mode, place, attempt)
  store.set("checkpoint." .. mode, { version = 1, place = place, layout = layout, attempt = attempt })
end

--- Forgets the checkpoint, if it is one of that level.
---@param mode string
---@param place string
function lantern.forget(mode, place)
  if (lantern.saved(mode) or {}).place == place then
    store.set("checkpoint." .. mode, nil)
  end
end

return lantern
