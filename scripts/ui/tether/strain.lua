--- What Tether's rope sets off: its hum, ratchet and warning tone, bursts of light, and the camera's place.
local camera = view.require("ui.camera")
local effects = view.require("ui.effects")
local particles = view.require("ui.particles")
local settings = view.require("ui.settings")
local vault = view.require("ui.tether.vault")

local look = content.sprites.vault

local strain = {}

local WARNING_TENSION, WARNING_TIME = 0.9, 0.12

---@type Voice?, Voice?
local hum, ratchet
local warned_at = -math.huge

---@return number
function strain.tension()
  local rope = scene.ropes()[1]
  return rope and rope.tension or 0
end

---@param name string
---@return Body?
function strain.core(name)
  return scene.actor(math.floor(tonumber((scene.notice(name))) or 0))
end

local function sound_rope()
  local tension = view.paused() and 0 or math.min(strain.tension(), 1.2)
  hum = hum or sound.play("hum")
  hum:set({ tension = tension })
  if scene.notice("pulling") and not view.paused() then
    ratchet = ratchet or sound.play("ratchet")
    ratchet:set({ tension = tension })
  elseif ratchet then
    ratchet:stop()
    ratchet = nil
  end
  if
    settings.get("warning_tone")
    and tension > WARNING_TENSION
    and scene.seconds() > warned_at + WARNING_TIME
  then
    warned_at = scene.seconds()
    sound.play("strain")
  end
end

view.on("start", function()
  hum, ratchet, warned_at = nil, nil, -math.huge
end)

view.on("tick", function()
  local one = vault.is_on() and strain.core("ember")
  local other = one and strain.core("azure")
  if one and other then
    camera.follow({ x = (one.x + other.x) / 2 + 2, y = (one.y + other.y) / 2 - 1.5 })
    sound_rope()
    if scene.outcome() == "won" then
      camera.stand_aside(0) -- the well is clear of the menu as it is
    end
  end
end)

-- A paused game has frames but no ticks.
view.layer("hum", 0, function()
  if hum and view.paused() then
    sound_rope()
  end
end)

---@param event ViewEvent
local function burst(event)
  effects.shock_wave(event.x, event.y, 8)
  particles.sparks(event.x, event.y, 26, 0, -3, look.gate)
  camera.shake(0.6)
end

---@param event ViewEvent
local function twinkle(event)
  particles.sparks(event.x, event.y - 1.4, 12, 0, -3, look.beacon)
end

---@type table<string, fun(event: ViewEvent)>
local MOMENTS = {
  snap = burst,
  cut = burst,
  beacon = twinkle,
  ["return"] = twinkle,
  shatter = function(event)
    particles.sparks(event.x, event.y - 0.5, 8, 2, -2, look.gate)
  end,
  fall = function()
    effects.aberration(1)
  end,
  finish = function(event)
    effects.rays(event.x, event.y - 1, 12, look.beacon, 2.5)
  end,
}

view.on("signal", function(event)
  if vault.is_on() and MOMENTS[event.name] then
    MOMENTS[event.name](event)
  end
end)

return strain
