--- A weapon that floats in a ring of light. Which one is the `skill` of its mark, or else of its kind.
local icons = require("ui.icons")
local shapes = require("ui.shapes")

local marks = scene.marks()

---@type Figure
local relic = {
  draw = function(object, puppet)
    local sprite, x, y = puppet.sprite, object.x, object.y - 1 + 0.08 * math.sin(puppet.seconds * 2.5)
    draw.rays(x, y, 2.4, sprite.glow, 0.55, puppet.seconds * 0.3)
    draw.glow(x, y, 1.4, sprite.glow, 0.7)
    draw.disc(x, y, 0.62, sprite.ink, 0.85)
    draw.line(shapes.arc(x, y, 0.62, 0.62, 0, 2 * math.pi), 0.05, sprite.glow)
    icons.weapon(
      (marks[object.id].properties or {}).skill or content.objects[object.kind].skill,
      x,
      y,
      0.42,
      "#ffffff"
    )
  end,
}

return relic
