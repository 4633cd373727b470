--- A level against the clock, with its ghost, HARDCORE and ASSIST.
--- The view can use all but `begin` and `finish`.
local records = require("lib.records")

local trials = {}

local SAMPLE_TIME = 6 / 60
local SAMPLES_PER_TEXT, MOST_TEXTS = 250, 12 -- a trail ends after five minutes
local GRAIN = 16 -- parts of a tile

--- A level under way. It is plain data, so it can go through `world.travel`.
---@class Trial
---@field mode string with `.hardcore` after it for such a run
---@field place string the level's name, without its ending
---@field began number the game's time
---@field assisted? boolean any part of it was played with ASSIST
---@field samples integer
---@field kinds string[] of the actors
---@field trails string[][] one for each actor; `trials.points` reads them

--- A finished trial, as it is stored.
---@class Ghost
---@field version integer
---@field seconds number
---@field assisted boolean
---@field kinds string[]
---@field trails string[][]

--- Whether the player has switched it on.
---@param name "hardcore"|"assist"
---@return boolean
function trials.is_on(name)
  return store.get("setting." .. name, content.view.settings[name]) == true
end

--- The name under which a mode's records are kept now.
---@param mode string
---@return string
function trials.league(mode)
  return trials.is_on("hardcore") and mode .. ".hardcore" or mode
end

--- Where the store has a level's ghost.
---@param league string
---@param place string
---@return string
function trials.ghost_key(league, place)
  return ("ghost.%s.%s%s"):format(league, place, records.suffix(league)):sub(-95)
end

---@param trial Trial
---@param actors Actor[]
local function sample(trial, actors)
  local text = math.floor(trial.samples / SAMPLES_PER_TEXT) + 1
  for i, actor in ipairs(text <= MOST_TEXTS and actors or {}) do
    local place = ("%.0f %.0f,"):format(actor.x * GRAIN, actor.y * GRAIN)
    trial.trails[i] = trial.trails[i] or {}
    trial.trails[i][text] = (trial.trails[i][text] or "") .. place
  end
  trial.samples = trial.samples + 1
end

--- Starts the clock, has the view show the ghost of the best run, and notes where the actors go.
---@param mode string
---@param actors Actor[]
---@param so_far? Trial one to go on with, after the level has been loaded again
---@param seconds? number that it has taken so far, if the game's time has not gone on since
---@return Trial
function trials.begin(mode, actors, so_far, seconds)
  local trial = so_far
    or {
      mode = trials.league(mode),
      place = records.place(),
      began = world.seconds(),
      samples = 0,
      kinds = {},
      trails = {},
    }
  trial.began = seconds and world.seconds() - seconds or trial.began
  trial.assisted = trial.assisted or trials.is_on("assist")
  world.show("ghost", trials.ghost_key(trial.mode, trial.place))
  world.show("began", trial.began)
  world.show("assisted", trials.is_on("assist") and 1 or nil)
  world.show("hardcore", trials.is_on("hardcore") and 1 or nil)
  for i, actor in ipairs(actors) do
    trial.kinds[i] = actor.kind
  end
  task.start(function()
    while not world.outcome() do
      if world.seconds() - trial.began > trial.samples * SAMPLE_TIME - 0.001 then
        sample(trial, actors)
      end
      wait()
    end
  end)
  return trial
end

--- The ghost under a key of the store, unless that holds something else.
---@param key string
---@return Ghost?
function trials.ghost(key)
  local ghost = store.get(key)
  local sound = type(ghost) == "table" and ghost.version == 1 and type(ghost.seconds) == "number"
  return sound and type(ghost.trails) == "table" and ghost or nil
end

--- Stops the clock, and keeps the ghost if the run is the fastest. The view's card shows it.
---@param trial Trial
---@return number seconds
---@return boolean fastest
function trials.finish(trial)
  local seconds = world.seconds() - trial.began
  local ghost = {
    version = 1,
    seconds = seconds,
    assisted = trial.assisted,
    kinds = trial.kinds,
    trails = trial.trails,
  }
  local key = trials.ghost_key(trial.mode, trial.place)
  local fastest = seconds < ((trials.ghost(key) or {}).seconds or math.huge)
  store.set("ghost.last", ghost)
  if fastest then
    store.set(key, ghost)
  end
  return seconds, fastest
end

--- Where an actor's feet were, every 6 ticks.
---@param trail string[]
---@return number[] points an x and a y for each in turn
function trials.points(trail)
  local points = {}
  for number in table.concat(trail):gmatch("-?%d+") do
    points[#points + 1] = tonumber(number) / GRAIN
  end
  return points
end

return trials
