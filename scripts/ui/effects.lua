--- Effects on the whole picture, and the moments of a fight that set them off.
local camera = view.require("ui.camera")
local settings = view.require("ui.settings")
local sprite_of = require("ui.sprites")

local look = content.view.effects

local effects = {}

local BURST_LIMIT = 3 -- at once

---@alias Burst {x: number, y: number, radius: number, from: number, seconds: number, color: Color?}

---@type Burst[], Burst[]
local waves, rays = {}, {}
local split_at, split = 0.0, 0.0

---@param list Burst[]
---@param burst Burst
local function add(list, burst)
  table.insert(list, 1, burst)
  list[BURST_LIMIT + 1] = nil
end

--- A ring that bends the picture as it spreads. The player's choice of no shake leaves it out.
---@param x number
---@param y number
---@param radius number
function effects.shock_wave(x, y, radius)
  if settings.get("shake") then
    add(waves, { x = x, y = y, radius = radius, from = scene.seconds(), seconds = 0.2 + radius * 0.04 })
  end
end

--- Beams that flare and fade. The player's choice of no flashes leaves them out.
---@param x number
---@param y number
---@param radius number
---@param color Color
---@param seconds? number
function effects.rays(x, y, radius, color, seconds)
  if settings.get("flashes") then
    add(
      rays,
      { x = x, y = y, radius = radius, from = scene.seconds(), seconds = seconds or 0.6, color = color }
    )
  end
end

--- Pulls the colours apart for a moment, unless the player has chosen no flashes.
---@param strength number from 0 to 1
function effects.aberration(strength)
  if settings.get("flashes") then
    split_at, split = scene.seconds(), strength
  end
end

view.on("start", function()
  waves, rays, split = {}, {}, 0
end)

view.on_near("hit", function(event)
  local player = scene.player()
  if not player or event.amount <= 0 then
    return
  elseif event.id == player.id then
    effects.aberration(1)
    view.hold(look.hurt_pause)
  elseif event.other == player.id then
    view.hold(look.hit_pause)
  end
end)

view.on_near("death", function(event)
  local body = scene.actor(event.id)
  if not body or not camera.shows(body, 0) then
    return
  end
  local y = body.y - body.height / 2
  effects.rays(body.x, y, 2 + body.height * 2.5, sprite_of("actor", body.kind).glow)
  if body.height >= 1 then
    effects.shock_wave(body.x, y, body.height * 5)
    view.hold(body.team ~= "player" and look.kill_pause or 0)
  end
end)

--- Calls `show` with each burst that is not over, and how far along it is.
---@param list Burst[]
---@param show fun(burst: Burst, share: number)
local function each(list, show)
  for _, burst in ipairs(list) do
    local share = math.max(scene.seconds() - burst.from, 0) / burst.seconds
    if share < 1 then
      show(burst, share)
    end
  end
end

---@param burst Burst
---@param share number
local function show_rays(burst, share)
  draw.rays(
    burst.x,
    burst.y,
    burst.radius * (0.6 + share),
    burst.color or "#ffffff",
    0.65 * (1 - share) ^ 1.5,
    burst.x + share * 0.3
  )
end

---@param wave Burst
---@param share number
local function show_wave(wave, share)
  draw.shock_wave(wave.x, wave.y, wave.radius * (0.1 + 0.9 * share ^ 0.7), 0.6 * (1 - share))
end

function effects.draw_glow()
  each(rays, show_rays)
  draw.bloom(look.bloom)
end

function effects.draw_post()
  each(waves, show_wave)
  draw.aberration(split * (1 - math.max(scene.seconds() - split_at, 0) / 0.25))
end

function effects.draw_vignette()
  draw.vignette(look.vignette)
end

return effects
