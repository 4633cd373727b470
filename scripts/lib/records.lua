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
---@field earlier? boolean it was set in an earlier edition of the mode

local BETTER = { seconds = math.min, deaths = math.min, coins = math.max, waves = math.max }

--- The field `edition` of a mode.
records.EDITION = {
  "integer",
  default = 1,
  min = 1,
  max = 100,
  help = "raise it when its levels change so much that old times cannot be compared with new ones",
}

---@param mode string perhaps with a league after it
---@return integer
local function edition_of(mode)
  return ((content.modes or {})[mode:match("^[^.]*")] or {}).edition or 1
end

--- What ends the keys under which an edition of a mode stores its results.
---@param mode string
---@param edition? integer by default, the present one
---@return string
function records.suffix(mode, edition)
  edition = edition or edition_of(mode)
  return edition > 1 and "." .. edition or ""
end

---@param mode string
---@param place string
---@param edition? integer
---@return string
local function key_of(mode, place, edition)
  return ("record.%s.%s.%s%s"):format(mode, place, difficulty.name(), records.suffix(mode, edition)):sub(-100)
end

---@param key string
---@return Record
local function read(key)
  local stored, record = store.get(key), {}
  for name in pairs(type(stored) == "table" and BETTER or {}) do
    record[name] = tonumber(stored[name])
  end
  record.assisted = record.seconds and stored.assisted == true or nil
  return record
end

--- The record of a mode on a level, at the current difficulty. While this edition has none, it is that of the
--- last that has.
---@param mode string
---@param place string the level's name, without its ending
---@return Record
function records.get(mode, place)
  for edition = edition_of(mode), 1, -1 do
    local record = read(key_of(mode, place, edition))
    if next(record) then
      record.earlier = edition < edition_of(mode) or nil
      return record
    end
  end
  return {}
end

--- Keeps those figures of a result that are the best so far.
---@param mode string
---@param place string
---@param result Record
---@param assisted? boolean
---@return boolean fastest its time is a new record
function records.offer(mode, place, result, assisted)
  local record = read(key_of(mode, place))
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
