--- A roofed notice board with columns of writing that glow.
local outlined = require("ui.outlined")
local shapes = require("ui.shapes")

local BOARD =
  shapes.mirrored({ 0, -1.6, 0.62, -1.36, 0.6, -1.28, 0.48, -1.3, 0.48, -0.66, 0.06, -0.66, 0.06, 0 })

---@type table<string, Picture>
local pictures = {}

---@param sprite Sprite
local function paint(sprite)
  outlined(sprite, 1, 1, false, function(pen)
    pen.polygon(BOARD)
  end)
  draw.haze(0, -1, 0.6, 0.45, sprite.glow, 0.3)
  for column, length in ipairs({ 0.2, 0.42, 0.3, 0.4 }) do
    local stroke = {}
    for step = 0, 6 do
      stroke[2 * step + 1] = (column - 2.5) * 0.2 + (shapes.noise(column, step) - 0.5) * 0.08
      stroke[2 * step + 2] = -1.2 + length * step / 6
    end
    draw.line(stroke, 0.055, sprite.glow, 1, 0.02)
  end
end

---@type Figure
local signpost = {
  draw = function(object, puppet)
    pictures[object.kind] = pictures[object.kind]
      or draw.picture(-0.7, -1.7, 1.4, 1.7, function()
        paint(puppet.sprite)
      end)
    draw.show(pictures[object.kind], object.x, object.y)
  end,
}

return signpost
