--- What the dark remembers: pings on their way, the afterimages that they leave, the hunters' rings, and the
--- last seconds of the game.
local camera = view.require("ui.camera")
local sprite_of = require("ui.sprites")

local look = content.sprites.dark

local MARGIN = 6
local MOST_KEPT = 64 -- of pings, afterimages and rings, and of the bodies in a moment
local MOMENTS_KEPT = 10 * 60

---@class Ping: Vector
---@field radius number
---@field speed number
---@field at number when it was sent
---@field cells SeenCell[]
---@field passed table<integer, boolean> the hunters that its front has reached

---@alias Figurant {body: Body, heading: number, dazzled: boolean, rang_at: number}
---@alias Trace {figurant: Figurant, at: number}
---@alias Moment {seconds: number, figurants: Figurant[], beams: Beam[]}

--- Each list has the newest first.
---@class Traces
---@field pings Ping[]
---@field afterimages Trace[]
---@field rings Trace[]
---@field moments Moment[]
---@field by_id table<integer, Figurant> as of the last tick
local traces = { pings = {}, afterimages = {}, rings = {}, moments = {}, by_id = {} }

---@param list table
---@param item any
---@param most? integer
local function keep(list, item, most)
  table.insert(list, 1, item)
  list[(most or MOST_KEPT) + 1] = nil
end

---@param figurant Figurant
---@param now number
local function meet_pings(figurant, now)
  local body = figurant.body
  local x, y = body.x, body.y - body.height / 2
  for _, ping in ipairs(traces.pings) do
    local front = (now - ping.at) * ping.speed
    if front > ping.radius + ping.speed / 60 then
      return
    elseif
      not ping.passed[body.id] and (x - ping.x) ^ 2 + (y - ping.y) ^ 2 <= math.min(front, ping.radius) ^ 2
    then
      ping.passed[body.id] = true
      if scene.in_sight(ping.x, ping.y, x, y) then
        keep(traces.afterimages, { figurant = figurant, at = now })
      end
    end
  end
end

---@param body Body
---@param now number
---@return Figurant
local function follow(body, now)
  local last = traces.by_id[body.id]
    or { heading = math.atan(0, body.facing), rang_at = now - body.id * 0.37 % 1 }
  local figurant = {
    body = body,
    heading = math.abs(body.vx) + math.abs(body.vy) > 0.3 and math.atan(body.vy, body.vx) or last.heading,
    dazzled = content.actors[body.kind].glare_time ~= nil and scene.lit(body.id),
    rang_at = last.rang_at,
  }
  if body.alive and sprite_of("actor", body.kind).figure == "stalker" then
    meet_pings(figurant, now)
    if now - last.rang_at >= (look.ring_every[body.state] or math.huge) - 0.001 then
      figurant.rang_at = now
      keep(traces.rings, { figurant = figurant, at = now })
    end
  end
  return figurant
end

view.on("start", function()
  for name in pairs(traces) do
    traces[name] = {}
  end
end)

view.on("noise", function(event)
  local speed = tonumber((scene.notice("dark")))
  if speed and event.name == "ping" then
    local x, y, radius = event.x, event.y, event.amount
    local cells = scene.survey(x, y, radius)
    keep(
      traces.pings,
      { x = x, y = y, radius = radius, speed = speed, at = scene.seconds(), cells = cells, passed = {} }
    )
  end
end)

view.on("tick", function()
  if not scene.notice("dark") or scene.notice("recap") then
    return
  end
  local now, by_id, figurants = scene.seconds(), {}, {}
  for i, body in ipairs(scene.actors(camera.bounds(MARGIN))) do
    by_id[body.id] = follow(body, now)
    figurants[i] = i <= MOST_KEPT and by_id[body.id] or nil
  end
  traces.by_id = by_id
  keep(
    traces.moments,
    { seconds = now, figurants = figurants, beams = scene.beams(camera.bounds(MARGIN)) },
    MOMENTS_KEPT
  )
end)

return traces
