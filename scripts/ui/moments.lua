--- What the picture makes of the signals of the stock scripts.
local camera = view.require("ui.camera")
local effects = view.require("ui.effects")
local particles = view.require("ui.particles")

local FIRE, GOLD, STEEL = "#ff9a3c", "#ffd166", "#bff6ff"

---@type table<string, fun(x: number, y: number)>
local MOMENTS = {
  blast = function(x, y)
    particles.add({ form = "blast", x = x, y = y, size = 3, life = 0.32, color = FIRE })
    particles.sparks(x, y, 26, 0, -3, FIRE)
    particles.dust(x, y, 10, 0)
    effects.shock_wave(x, y, 7)
    effects.rays(x, y, 5, FIRE, 0.35)
    camera.shake(0.9)
  end,
  deflect = function(x, y)
    particles.sparks(x, y, 10, 0, 0, STEEL)
    effects.shock_wave(x, y, 2.5)
    view.hold(content.view.effects.hit_pause)
  end,
  block = function(x, y)
    particles.sparks(x, y, 7, 0, -2, GOLD)
  end,
  quake = function(x, y)
    particles.dust(x, y, 12, 0)
    camera.shake(0.6)
  end,
  slip = function(x, y)
    particles.dust(x, y - 0.6, 10, 0)
  end,
  phase = function(x, y)
    effects.shock_wave(x, y - 1, 14)
    effects.rays(x, y - 1, 11, "#ff8cf5", 1.3)
    effects.aberration(1)
    camera.shake(1)
  end,
  appear = function(x, y)
    for height = 0, 3 do
      particles.dust(x, y - height * 0.4, 5, 0)
    end
  end,
  pickup = function(x, y)
    particles.sparks(x, y - 0.5, 6, 0, -5, GOLD)
  end,
  door_opened = function(x, y)
    particles.sparks(x, y - 0.5, 6, 0, -4, FIRE)
  end,
  door_closed = function(x, y)
    particles.dust(x, y, 5, 0)
    camera.shake(0.5)
  end,
}

view.on_near("signal", function(event)
  if MOMENTS[event.name] and camera.shows(event, 3) then
    MOMENTS[event.name](event.x, event.y)
  end
end)
