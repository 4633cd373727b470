--- The stock picture, from back to front. A mod's own `scripts/ui/init.lua` runs after this one.
local camera = view.require("ui.camera")
local cast = view.require("ui.cast")
local hud = require("ui.hud")
local particles = view.require("ui.particles")
local things = require("ui.things")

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

view.layer("backdrop", 100, require("ui.backdrop"))
level_layer("art", 200, function()
  scene.draw_art("back")
end)
level_layer("terrain", 250, require("ui.terrain"))
level_layer("props", 300, things.draw_props)
level_layer("actors", 400, cast.draw)
level_layer("projectiles", 450, things.draw_projectiles)
level_layer("particles", 500, particles.draw)
level_layer("front art", 600, function()
  scene.draw_art("front")
end)
level_layer("enemy health", 650, hud.draw_enemy_health)
level_layer("overlay", 700, require("ui.overlay"))
view.layer("hud", 800, hud.draw)
view.layer("menus", 900, require("ui.menus"))
view.layer("errors", 1000, require("ui.errors"))
