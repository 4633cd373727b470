--- The SYNC gauge, which rises as the two cores act together.
local sync = {}

---@class Gauge
---@field value number from 0 to 1
---@field resonant boolean
---@field beats table<string, number> when each core last jumped and landed

---@return Gauge
function sync.new()
  return { value = 0, resonant = false, beats = {} }
end

---@param gauge Gauge
---@param amount number
---@param mode Encounter
function sync.add(gauge, amount, mode)
  gauge.value = math.max(math.min(gauge.value + amount, 1), 0)
  if gauge.value == 1 and not gauge.resonant then
    signal("resonance")
  end
  gauge.resonant = gauge.value == 1 or gauge.resonant and gauge.value > mode.resonance_end
  world.show("sync", ("%.3f"):format(gauge.value))
  world.show("music.arpeggio", gauge.value >= mode.arpeggio_sync and 1 or 0)
  world.show("music.resonance", gauge.resonant and 1 or 0)
end

--- Runs one tick.
---@param gauge Gauge
---@param cores Core[]
---@param tension number
---@param mode Encounter
function sync.follow(gauge, cores, tension, mode)
  local now, together = world.seconds(), false
  for i, one in ipairs(cores) do
    local other = cores[3 - i]
    together = together
      or one.running == other.running and one.running * one.actor.vx > 1
      or other.anchored and one.airborne and not one.anchored and tension > 0
    if one.beat and now - (gauge.beats[other.name .. one.beat] or -math.huge) <= mode.beat_time then
      gauge.beats[other.name .. one.beat] = nil
      signal("together", one.actor)
      sync.add(gauge, mode.sync_beat, mode)
    elseif one.beat then
      gauge.beats[one.name .. one.beat] = now
    end
  end
  sync.add(gauge, (together and mode.sync_rise or -mode.sync_fall) / 60, mode)
end

return sync
