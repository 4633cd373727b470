--- A ball of light with a tail, which closes into a diamond while it is anchored.
local shapes = require("ui.shapes")

local TAIL = 9 -- ticks
local DIAMOND = { 0, -1, 1, 0, 0, 1, -1, 0, 0, -1 }

---@type Figure
local core = {
  tick = function(body, puppet)
    local tail = puppet.tail
    if not tail or math.abs(tail[1] - body.x) + math.abs(tail[2] - body.y) > 2 then
      tail = {}
    end
    puppet.tail = table.move(tail, 1, math.min(#tail, 2 * TAIL), 3, { body.x, body.y - body.height / 2 })
  end,

  draw = function(body, puppet)
    local sprite, x, y, radius = puppet.sprite, body.x, body.y - body.height / 2, body.width / 2
    draw.glow(x, y, radius * 6, sprite.glow, 0.55)
    draw.shine(true)
    if puppet.tail and #puppet.tail > 4 then
      draw.line({ x, y, table.unpack(puppet.tail, 3) }, radius * 1.3, sprite.glow, 0.35, 0.02)
    end
    draw.shine(false)
    if body.state == "anchored" then
      draw.line(shapes.place(DIAMOND, x, y, radius * 1.6), 0.06, sprite.heart)
      draw.polygon(shapes.place(DIAMOND, x, y, radius * 1.15), sprite.glow)
    else
      draw.disc(x, y, radius, sprite.glow)
    end
    draw.disc(x + body.vx * 0.008, y, radius * (0.62 + 0.04 * math.sin(scene.seconds() * 5)), sprite.heart)
    draw.disc(x + body.vx * 0.012, y, radius * 0.35, "#ffffff")
  end,
}

return core
