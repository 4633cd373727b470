--- Keeps the music going, and tells it how the fight stands through those of its params that it has:
--- `danger`, `peril` and `calm`, each from 0 to 1.
local camera = view.require("ui.camera")

local settings = content.audio.music

local music = {}

local LOOK_EVERY = 15 -- ticks

local danger, peril, struck_at, ticks = 0.0, 0.0, -math.huge, 0

---@type string|false|nil
local chosen

--- Chooses a piece until the next start.
---@param name string|false|nil false for silence, and nil to leave it to the game again
function music.choose(name)
  chosen = name
end

local function look_round()
  local player = scene.player()
  danger, peril = 0, 0
  if not player or not player.alive or scene.outcome() then
    return
  end
  for _, body in ipairs(scene.actors(camera.bounds(2))) do
    if body.alive and body.team ~= player.team then
      local near = math.sqrt((body.x - player.x) ^ 2 + (body.y - player.y) ^ 2) < settings.near
      danger = danger + (near and settings.near_enemy or settings.far_enemy)
    end
  end
  danger = math.min(danger + (scene.seconds() - struck_at < settings.blow_time and settings.blow or 0), 1)
  peril = player.health <= player.max_health * settings.low_health and 1 or 0
end

---@type table<string, string[]>
local param_names = {}

---@param piece string
---@return string[]
local function params_of(piece)
  if not param_names[piece] then
    param_names[piece] = {}
    for key in pairs(content.sounds[piece] and content.sounds[piece].params or {}) do
      table.insert(param_names[piece], key)
    end
  end
  return param_names[piece]
end

local function steer()
  local name = chosen
  if name == nil then
    name = scene.notice("music") or settings.piece
  end
  if not name or name == "" then
    sound.music(nil)
    return
  end
  local paused = view.paused()
  local mood, knobs =
    { danger = paused and 0 or danger, peril = paused and 0 or peril, calm = paused and 1 or 0 }, {}
  for _, key in ipairs(params_of(name)) do
    knobs[key] = tonumber((scene.notice("music." .. key))) or mood[key]
  end
  sound.music(name, knobs)
end

view.on("start", function()
  danger, peril, struck_at, ticks, chosen = 0, 0, -math.huge, 0, nil
end)

view.on_near("hit", function()
  struck_at = scene.seconds()
end)

view.on("tick", function()
  if ticks % LOOK_EVERY == 0 then
    look_round()
  end
  ticks = ticks + 1
  steer()
end)

-- A paused game has frames but no ticks.
view.layer("music", 0, function()
  if view.paused() then
    steer()
  end
end)

return music
