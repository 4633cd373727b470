--- The picture of a level in the dark, which stands in for the stock layers while the game shows `dark`.
local camera = view.require("ui.camera")
local cast = view.require("ui.cast")
local cues = view.require("ui.cues")
local ground = require("ui.dark.ground")
local mote = require("ui.figures.mote")
local recap = view.require("ui.dark.recap")
local shapes = require("ui.shapes")
local sprite_of = require("ui.sprites")
local stalker = require("ui.figures.stalker")
local things = view.require("ui.things")
local traces = view.require("ui.dark.traces")

local look = content.sprites.dark

local dark = {}

local FRONT_PIECES = 72
local RING_TIME, RING_RADIUS = 0.9, 1.5

---@type Lighting, Lighting
local pinged, shone = { keys = {} }, { keys = {} }

---@return boolean
function dark.is_on()
  return scene.notice("dark") ~= nil
end

---@param thing Thing
---@return number
local function light_on(thing)
  local key = ground.key(thing.x, thing.y - thing.height / 2)
  return math.max(pinged[key] or 0, shone[key] or 0)
end

cast.show_only(function(body)
  if not dark.is_on() then
    return true
  elseif scene.notice("recap") or sprite_of("actor", body.kind).figure == "stalker" then
    return false
  end
  return body.team == "player" or light_on(body) > 0.15
end)

view.on("tick", function()
  local player, moment = dark.is_on() and scene.player(), recap.moment()
  if player and player.motion == "fly" then
    camera.follow(player.id)
  end
  for _, figurant in ipairs(moment and moment.figurants or {}) do
    if figurant.body.team == "player" then
      camera.follow(figurant.body)
    end
  end
end)

view.on_near("noise", function(event)
  cues.play("noise", event.name, { x = event.x, y = event.y })
end)

--- It is faint where a wall has come between.
---@param ping Ping
---@param now number
---@param through_walls boolean
local function draw_front(ping, now, through_walls)
  local radius, step = (now - ping.at) * ping.speed, 2 * math.pi / FRONT_PIECES
  if radius <= 0 or radius >= ping.radius then
    return
  end
  local from, was_clear = 0, nil
  for i = 0, FRONT_PIECES do
    local x, y = ping.x + math.cos((i + 0.5) * step) * radius, ping.y + math.sin((i + 0.5) * step) * radius
    local clear = through_walls or scene.in_sight(ping.x, ping.y, x, y)
    if i == FRONT_PIECES or i > 0 and clear ~= was_clear then
      local points = shapes.arc(ping.x, ping.y, radius, radius, from * step, i * step)
      draw.line(points, 0.07, look.wall, (was_clear and 1 or 0.16) * (1 - 0.6 * radius / ping.radius))
      from = i
    end
    was_clear = clear
  end
end

---@param now number
local function draw_traces(now)
  for _, trace in ipairs(traces.rings) do
    local share, body = (now - trace.at) / RING_TIME, trace.figurant.body
    if share > 0 and share < 1 then
      local radius = RING_RADIUS * share ^ 0.6
      local ring = shapes.arc(body.x, body.y - body.height / 2, radius, radius, 0, 2 * math.pi)
      draw.line(ring, 0.05, look.eyes[body.state], 0.85 * (1 - share))
    end
  end
  for _, trace in ipairs(traces.afterimages) do
    local opacity, body = math.exp(-(now - trace.at) / look.afterimage_fade), trace.figurant.body
    if opacity > 0.02 and now >= trace.at then
      local outline = stalker.outline(body, sprite_of("actor", body.kind))
      draw.polygon(outline, look.afterimage, opacity * 0.3)
      draw.line(outline, 0.05, look.afterimage, opacity)
      local arrow = shapes.place(
        { 0.78, -0.18, 0.96, 0, 0.78, 0.18 },
        body.x,
        body.y - body.height / 2,
        1,
        trace.figurant.heading
      )
      draw.line(arrow, 0.07, look.afterimage, opacity)
    end
  end
end

---@param figurant Figurant
---@param body Body
---@param eyes number how bright they are
local function draw_hunter(figurant, body, eyes)
  local sprite = sprite_of("actor", body.kind)
  draw.polygon(stalker.outline(body, sprite), "#000000", 1 - body.fade)
  if eyes > 0 and body.alive then
    local color = look.eyes[figurant.dazzled and "dazzled" or body.state] or look.eyes.patrol
    stalker.draw_eyes(body, sprite, figurant.heading, color, eyes)
  end
end

---@param thing Thing
---@return boolean
local function is_lit(thing)
  return light_on(thing) > 0.08
end

---@param shows? fun(thing: Thing): boolean
local function draw_things(shows)
  things.draw_objects(shows)
  things.draw_props(shows)
  for _, platform in ipairs(scene.bare_platforms()) do
    draw.box(platform.x - platform.width / 2, platform.y, platform.width, 0.14, look.wall, 0.6)
  end
end

---@param moment Moment
local function draw_with_lights_on(moment)
  ground.draw(ground.lights_on(), { keys = {} }, moment.beams)
  draw_things()
  for _, ping in ipairs(traces.pings) do
    draw_front(ping, moment.seconds, true)
    if moment.seconds >= ping.at and moment.seconds < ping.at + 10 then
      draw.line({ ping.x - 0.15, ping.y - 0.15, ping.x + 0.15, ping.y + 0.15 }, 0.06, look.wall)
      draw.line({ ping.x - 0.15, ping.y + 0.15, ping.x + 0.15, ping.y - 0.15 }, 0.06, look.wall)
    end
  end
  for _, figurant in ipairs(moment.figurants) do
    local body = figurant.body
    local sprite = sprite_of("actor", body.kind)
    if sprite.figure == "stalker" then
      draw_hunter(figurant, body, 1)
    else
      mote.draw(body, { sprite = sprite, seconds = 0, opacity = 1 })
    end
  end
end

---@param player Body
local function draw_present(player)
  local now, beams = scene.seconds(), scene.beams(camera.bounds(1))
  local x, y = player.x, player.y - player.height / 2
  pinged, shone = ground.pinged(traces.pings, now), ground.shone_on(x, y, beams)
  draw.haze(x, y, look.arm_length * 0.85, look.arm_length * 0.85, look.floor)
  ground.draw(pinged, shone, beams)
  draw_things(is_lit)
  for _, ping in ipairs(traces.pings) do
    draw_front(ping, now, false)
  end
  for _, body in ipairs(scene.actors(camera.bounds(1))) do
    local middle = body.y - body.height / 2
    if traces.by_id[body.id] and sprite_of("actor", body.kind).figure == "stalker" then
      local far = math.sqrt((body.x - x) ^ 2 + (middle - y) ^ 2) / look.eyes_within
      local seen = far <= 1 and scene.in_sight(x, y, body.x, middle)
      draw_hunter(traces.by_id[body.id], body, seen and 1 - 0.7 * far or 0)
    end
  end
  draw_traces(now)
end

function dark.draw()
  local player, moment = dark.is_on() and scene.player(), recap.moment()
  if moment then
    draw_with_lights_on(moment)
  elseif player then
    draw_present(player)
  end
end

return dark
