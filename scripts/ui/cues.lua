--- Plays the sound that `cues` in `content/audio.yaml` gives for each moment of the game.
local camera = view.require("ui.camera")
local options = view.require("ui.settings")

local settings = content.audio

local cues = {}

local KNOCK, HARDEST_KNOCK = 2.5, 14 -- changes of a prop's speed within a tick, in tiles a second

--- Plays the sound for `name` at a moment, or that moment's `default`.
---@param moment string
---@param name string?
---@param knobs Knobs?
---@return Voice?
function cues.play(moment, name, knobs)
  local choices = settings.cues[moment] or {}
  local chosen = choices[name]
  if chosen == nil then
    chosen = choices.default
  end
  return chosen and sound.play(chosen, knobs) or nil
end

--- For each tick of an actor near the window.
---@param body Body
---@param new_pose string? the pose that it has just taken
function cues.follow(body, new_pose)
  if body.jumped or body.landed then
    cues.play(body.jumped and "jump" or "land", body.kind, { x = body.x, y = body.y })
  end
  if new_pose then
    cues.play("pose", new_pose, { x = body.x, y = body.y })
  end
end

--- An event that was given no place is heard everywhere.
---@param event ViewEvent
---@return Knobs
local function place_of(event)
  return (event.x ~= 0 or event.y ~= 0) and { x = event.x, y = event.y } or {}
end

---@type table<integer, Voice?> the sound of each actor's latest skill
local skills = {}
---@type table<integer, {x: number, y: number, vx: number?, vy: number?}>
local props = {}

local listed = {}

local function listen()
  local left, top, right, bottom = camera.bounds(0)
  sound.listen((left + right) / 2, (top + bottom) / 2, math.max(right - left, bottom - top) / 2)
end

local function set_volumes()
  for _, bus in ipairs({ "effects", "music" }) do
    sound.volume(bus, view.kept("mute") and 0 or settings.volume[bus] * math.min(options.get(bus) ^ 2, 1))
  end
end

options.watch("effects", set_volumes)
options.watch("music", set_volumes)

view.on("start", function()
  skills, props = {}, {}
  listen()
  set_volumes()
end)

view.on("press", function(control)
  if control == "mute" then
    view.keep("mute", not view.kept("mute") and "on" or nil)
    set_volumes()
  end
end)

view.on("tick", function()
  listen()
  local near, left, top, right, bottom = {}, camera.bounds(4)
  for _, prop in ipairs(scene.props(left, top, right, bottom, listed)) do
    local last = props[prop.id]
    if last then
      local vx, vy = (prop.x - last.x) * 60, (prop.y - last.y) * 60
      local jolt = last.vx and ((vx - last.vx) ^ 2 + (vy - last.vy) ^ 2) ^ 0.5 or 0
      if jolt > KNOCK then
        cues.play("knock", prop.kind, { x = prop.x, y = prop.y, gain = math.min(jolt / HARDEST_KNOCK, 1) })
      end
      last.x, last.y, last.vx, last.vy = prop.x, prop.y, vx, vy
    end
    near[prop.id] = last or { x = prop.x, y = prop.y }
  end
  props = near
end)

for _, moment in ipairs({ "hit", "death" }) do
  view.on_near(moment, function(event)
    local body = scene.actor(event.id)
    cues.play(moment, body and body.kind, place_of(event))
  end)
end

for _, moment in ipairs({ "projectile", "state", "tile", "signal", "outcome" }) do
  view.on_near(moment, function(event)
    cues.play(moment, event.name, place_of(event))
  end)
end

---@param event ViewEvent
---@return string?
local function kind_of_shot(event)
  for _, shot in ipairs(scene.projectiles(event.x - 2, event.y - 2, event.x + 2, event.y + 2)) do
    if shot.id == event.id then
      return shot.kind
    end
  end
end

for _, moment in ipairs({ "launch", "impact" }) do
  local by_kind = false
  for name in pairs(settings.cues[moment] or {}) do
    by_kind = by_kind or name ~= "default"
  end
  view.on_near(moment, function(event)
    if scene.actor(event.other) then
      return -- the hit is heard instead
    end
    cues.play(moment, by_kind and kind_of_shot(event) or nil, place_of(event))
  end)
end

view.on_near("skill", function(event)
  skills[event.id] = cues.play("skill", event.name, place_of(event))
end)

---@param event ViewEvent
local function stop_skill(event)
  local voice = skills[event.id]
  skills[event.id] = nil
  if voice then
    voice:stop()
  end
end

view.on_near("interrupt", stop_skill)
view.on("death", stop_skill)

-- One that has no end has to start however far away it is.
view.on("sound", function(event)
  local knobs = place_of(event)
  knobs.gain = event.amount
  sound.play(event.name, knobs)
end)

return cues
