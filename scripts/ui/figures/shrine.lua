--- A stone lantern. The one that the player touched last is lit.
local effects = view.require("ui.effects")
local outlined = require("ui.outlined")
local particles = view.require("ui.particles")
local shapes = require("ui.shapes")

local STONES = {
  shapes.mirrored({ 0.13, -0.72, 0.13, -0.24, 0.34, -0.14, 0.34, 0 }),
  shapes.mirrored({ 0.26, -1.26, 0.26, -0.86, 0.38, -0.84, 0.3, -0.7 }),
  shapes.mirrored({ 0, -1.85, 0.09, -1.7, 0.05, -1.6, 0.24, -1.42, 0.46, -1.35, 0.6, -1.42, 0.5, -1.24 }),
}

---@type table<string, Picture>
local pictures = {}
---@type integer?
local lit

view.on("start", function()
  lit = nil
end)

---@param object Thing
---@param sprite Sprite
local function light_when_touched(object, sprite)
  local player = scene.player()
  local near = player
    and math.abs(player.x - object.x) < (object.width + player.width) / 2
    and player.y > object.y - object.height
    and player.y - player.height < object.y
  if near and lit ~= object.id then
    lit = object.id
    effects.rays(object.x, object.y - 1, 4, sprite.glow, 0.9)
    particles.sparks(object.x, object.y - 1, 8, 0, -5, sprite.glow)
  end
end

---@type Figure
local shrine = {
  draw = function(object, puppet)
    local sprite, x, y = puppet.sprite, object.x, object.y
    light_when_touched(object, sprite)
    pictures[object.kind] = pictures[object.kind]
      or draw.picture(-0.7, -2, 1.4, 2, function()
        outlined(sprite, 1, 1, false, function(pen)
          for _, stone in ipairs(STONES) do
            pen.polygon(stone)
          end
        end)
        draw.box(-0.16, -1.2, 0.32, 0.3, sprite.rim, 0.3)
      end)
    draw.show(pictures[object.kind], x, y)
    if lit == object.id then
      local sway = math.sin(puppet.seconds * 9) * 0.04
      draw.glow(x, y - 1.05, 1.7, sprite.glow, 0.8)
      draw.box(x - 0.16, y - 1.2, 0.32, 0.3, sprite.glow)
      draw.line({ x, y - 0.99, x + sway, y - 1.2 }, 0.16, "#ffffff", 1, 0.02)
    end
  end,
}

return shrine
