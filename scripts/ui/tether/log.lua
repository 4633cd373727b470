--- Counts, on this machine only, how often the rope snaps with the tension bar and without it.
local settings = view.require("ui.settings")
local vault = view.require("ui.tether.vault")

local log = {}

local FEWEST_TRIES = 5 -- of each sort, for any advice
local ADVICE_GAP = 10 -- percentage points

--- A try ends in a snap, a fall or the finish.
---@param bar boolean
---@return integer tries
---@return integer snaps
function log.count(bar)
  local key = bar and "tether.with_bar." or "tether.without_bar."
  return math.tointeger(store.get(key .. "tries")) or 0, math.tointeger(store.get(key .. "snaps")) or 0
end

--- Whether to advise the warning tone; nil while there are too few tries.
---@return boolean?
function log.advises_tone()
  local tries, snaps = log.count(true)
  local blind_tries, blind_snaps = log.count(false)
  if math.min(tries, blind_tries) < FEWEST_TRIES then
    return nil
  end
  return 100 * math.abs(snaps * blind_tries - blind_snaps * tries) > ADVICE_GAP * tries * blind_tries
end

view.on("signal", function(event)
  local ends = event.name == "snap" or event.name == "fall" or event.name == "finish"
  if ends and vault.is_on() and not view.replay() then
    local key = settings.get("tension_bar") and "tether.with_bar." or "tether.without_bar."
    local tries, snaps = log.count(settings.get("tension_bar"))
    store.set(key .. "tries", tries + 1)
    store.set(key .. "snaps", snaps + (event.name == "snap" and 1 or 0))
  end
end)

return log
