--- The player's progress and best results, which are stored. The view can use this too.
local difficulty = require("lib.difficulty")

local records = {}

--- The best of each figure so far, not all from one run.
---@class Record
---@field seconds? number the least in which it was won
---@field assisted? boolean that time was made with ASSIST
---@field deaths? integer the fewest
---@field coins? integer the most
---@field waves? integer the most that were cleared

local BETTER = { seconds = math.min, deaths = math.min, coins = math.max, waves = math.max }

---@param mode string
---@param place string
---@return string
local function key_of(mode, place)
  return ("record.%s.%s.%s"):format(mode, place, difficulty.name()):sub(-100)
end

--- The record of a mode on a level, at the current difficulty.
---@param mode string
---@param place string the level's name, without its ending
---@return Record
function records.get(mode, place)
  local stored, record = store.get(key_of(mode, place)), {}
  for name in pairs(type(stored) == "table" and BETTER or {}) do
    record[name] = tonumber(stored[name])
  end
  record.assisted = record.seconds and stored.assisted == true or nil
  return record
end

--- Keeps those figures of a result that are the best so far.
---@param mode string
---@param place string
---@param result Record
---@param assisted? boolean
---@return boolean fastest its time is a new record
function records.offer(mode, place, result, assisted)
  local record = records.get(mode, place)
  local fastest = result.seconds ~= nil and result.seconds < (record.seconds or math.huge)
  for name, value in pairs(result) do
    record[name] = BETTER[name](record[name] or value, value)
  end
  if fastest then
    record.assisted = assisted or nil
  end
  store.set(key_of(mode, place), record)
  return fastest
end

--- How many of a campaign's levels have been finished, at any difficulty.
---@param mode string
---@return integer
function records.finished(mode)
  return math.tointeger(store.get("finished." .. mode)) or 0
end

--- Notes that a campaign's level of that number has been finished.
---@param mode string
---@param number integer
function records.finish(mode, number)
  store.set("finished." .. mode, math.max(records.finished(mode), number))
end

--- The current level's name, without its ending. Only the game can call it.
---@return string
function records.place()
  return (level.name():gsub("%.%w+$", ""))
end

return records
