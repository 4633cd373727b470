--- Notes how a floor of Echo is played, for `tools/echo-report`.
local log = {}

local FLOORS_KEPT = 500

---@class Tally
---@field pings integer
---@field torches integer times that it was lit
---@field meetings integer
---@field doused integer meetings in which it went off

--- Starts counting. A meeting begins when the torch finds an eye hunter that it has not been on for a while.
---@param rules Encounter with `meetings_apart` and `douse_within`
---@return Tally
function log.begin(rules)
  local tally, meeting = { pings = 0, torches = 0, meetings = 0, doused = 0 }, {}
  on("noise:ping", function()
    tally.pings = tally.pings + 1
  end)
  on("signal:torch_on", function()
    tally.torches = tally.torches + 1
  end)
  on("lit", function(event)
    local hunter = event.actor
    if not hunter.content.glare_time or meeting[hunter.id] then
      return
    end
    meeting[hunter.id], tally.meetings = true, tally.meetings + 1
    if wait_for("signal:torch_off", rules.douse_within) then
      tally.doused = tally.doused + 1
    end
    while hunter:wait_for("lit", rules.meetings_apart) or hunter:lit_by() do
      wait()
    end
    meeting[hunter.id] = nil
  end)
  return tally
end

--- Writes a floor's line: as a signal, which `tobi sim` prints, and in the stored list `echo_log`.
---@param tally Tally
---@param floor integer
---@param finished boolean
function log.write(tally, floor, finished)
  local line = ("echo_log version=1 floor=%d finished=%d pings=%d torches=%d meetings=%d doused=%d"):format(
    floor,
    finished and 1 or 0,
    tally.pings,
    tally.torches,
    tally.meetings,
    tally.doused
  )
  local lines = store.get("echo_log")
  lines = type(lines) == "table" and lines or {}
  lines[#lines + 1] = line
  store.set("echo_log", table.move(lines, math.max(#lines - FLOORS_KEPT + 1, 1), #lines, 1, {}))
  signal(line)
end

return log
