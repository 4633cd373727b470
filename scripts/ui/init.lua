--- The stock picture, from back to front. A mod's own `scripts/ui/init.lua` runs after this one.
local camera = view.require("ui.camera")
local cast = view.require("ui.cast")
local dark = require("ui.dark")
local effects = view.require("ui.effects")
local hud = require("ui.hud")
local menu = view.require("ui.menu")
local particles = view.require("ui.particles")
local quality = view.require("ui.quality")
local gauges = view.require("ui.tether.gauges")
local vault = view.require("ui.tether.vault")
local things = view.require("ui.things")

--- Adds a layer that is drawn in tiles, as the camera sees them.
---@param name string
---@param depth number
---@param paint fun()
local function level_layer(name, depth, paint)
  view.layer(name, depth, function()
    camera.enter()
    paint()
  end)
end

local is_day = true

--- What `paint` draws does not show in the dark, or in Tether's vault.
---@param paint fun()
---@return fun()
local function by_day(paint)
  return function()
    if is_day then
      paint()
    end
  end
end

---@param side "back"|"front"
---@return fun()
local function art(side)
  return by_day(function()
    scene.draw_art(side)
  end)
end

view.layer("camera", -math.huge, camera.begin_frame)
view.layer("day", -math.huge, function()
  is_day = not (dark.is_on() or vault.is_on())
end)
view.layer("quality", 0, quality.measure)
view.layer("backdrop", 100, by_day(require("ui.backdrop")))
level_layer("art", 200, art("back"))
level_layer("terrain", 250, by_day(require("ui.terrain")))
level_layer("vault", 260, vault.draw)
level_layer("objects", 280, by_day(things.draw_objects))
level_layer("props", 300, by_day(things.draw_props))
level_layer("joints", 310, by_day(require("ui.joints")))
level_layer("ghosts", 320, view.require("ui.ghosts").draw)
level_layer("ropes", 330, require("ui.ropes"))
level_layer("dark", 350, dark.draw)
level_layer("actors", 400, cast.draw)
level_layer("projectiles", 450, things.draw_projectiles)
level_layer("particles", 500, particles.draw)
level_layer("front art", 600, art("front"))
level_layer("glow", 610, effects.draw_glow)
level_layer("post effects", 620, effects.draw_post)
view.layer("vignette", 630, effects.draw_vignette)
level_layer("enemy health", 650, by_day(hud.draw_enemy_health))
level_layer("overlay", 700, require("ui.overlay"))
view.layer("hud", 800, function()
  (vault.is_on() and gauges or hud).draw()
end)
view.layer("causes", 810, view.require("ui.dark.recap").draw_causes)
view.layer("clock", 820, require("ui.clock"))
local replay = view.require("ui.replay")
view.layer("seeking", -math.huge, replay.hide_while_seeking)
view.layer("replay", replay.DEPTH, replay.draw)
view.layer("inspector", 840, require("ui.inspector"))
view.layer("profile", 860, require("ui.profile"))
view.layer("pause button", 890, view.require("ui.pause_button").draw)
view.layer("menu", 900, menu.draw)
view.require("ui.menus")
require("ui.moments")
view.require("ui.music")
view.layer("photo", 940, view.require("ui.photo").draw)
view.layer("card", 945, view.require("ui.card").draw)
view.layer("console", 950, require("ui.console"))
view.layer("errors", 1000, require("ui.errors"))
