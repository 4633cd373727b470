--- Sets the quality of the picture. For `auto` it tries high and then mid, and keeps the best that the
--- machine draws in time.
local settings = view.require("ui.settings")

local quality = {}

local TRIAL_SECONDS, TRIALS = 1.5, { "high", "mid" }
local SLOWEST_FRAME = 1 / 55

local LEVELS = { low = true, mid = true, high = true }

---@type {seconds: number, late: integer, frames: integer}[]
local trials = { { seconds = 0, late = 0, frames = 0 }, { seconds = 0, late = 0, frames = 0 } }

--- The quality in use, and whether that is settled.
---@return string
---@return boolean
function quality.current()
  local chosen = LEVELS[settings.get("quality")] and settings.get("quality") or view.kept("quality")
  if chosen then
    return chosen, true
  end
  for i, trial in ipairs(trials) do
    if trial.seconds < TRIAL_SECONDS then
      return TRIALS[i], false
    elseif trial.late <= trial.frames / 4 then
      return TRIALS[i], true
    end
  end
  return "low", true
end

--- Counts a frame toward the trial that is running.
---@param seconds number that it took
---@param refresh number the seconds of one refresh of the display
function quality.count_frame(seconds, refresh)
  local trial = trials[quality.current() == TRIALS[1] and 1 or 2]
  trial.seconds, trial.frames = trial.seconds + math.min(seconds, 0.25), trial.frames + 1
  trial.late = trial.late + (seconds > math.max(SLOWEST_FRAME, refresh * 1.1) and 1 or 0)
  local name, settled = quality.current()
  view.keep("quality", settled and name or nil)
  draw.quality(name)
end

--- A layer, which measures the last frame.
function quality.measure()
  local seconds, refresh = view.frame_time()
  if seconds and refresh and not select(2, quality.current()) then
    quality.count_frame(seconds, refresh)
    draw.aberration(0.05) -- too slight to see, but it costs what a fight's effects will
  end
end

settings.watch("quality", function()
  draw.quality((quality.current()))
end)

return quality
