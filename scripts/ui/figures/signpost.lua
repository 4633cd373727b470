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
  for column = 1, 4 do
    for letter = 1, 2 + column % 2 do
      local x, y = (column - 2.5) * 0.2, -1.34 + letter * 0.16
      draw.line(
        { x - 0.04, y, x + 0.04, y + shapes.noise(column, letter) * 0.05, x, y + 0.09 },
        0.03,
        sprite.glow
      )
    end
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
