--- Paints a silhouette with a thin rim of light, thickest toward the moon, so that it shows against anything.
local place = require("ui.shapes").place

---@class Pen
---@field line fun(points: Points, first_width: number, last_width: number)
---@field polygon fun(points: Points)

--- `trace` draws the silhouette facing right, in units of `size`.
---@param sprite Sprite
---@param size number
---@param facing integer
---@param flash boolean fills it with white
---@param trace fun(pen: Pen)
return function(sprite, size, facing, flash, trace)
  ---@param color string
  ---@param spread number
  ---@param shift number up and to the right
  local function coat(color, spread, shift)
    trace({
      line = function(points, first_width, last_width)
        local placed = place(points, shift, -shift, size, 0, facing)
        draw.line(placed, first_width * size + spread, color, 1, last_width * size + spread)
      end,
      polygon = function(points)
        local placed = place(points, shift, -shift, size, 0, facing)
        draw.polygon(placed, color)
        table.move(placed, 1, 2, #placed + 1)
        draw.line(placed, spread, color)
      end,
    })
  end
  coat(sprite.rim, 0.03, 0.009)
  coat(flash and "#ffffff" or sprite.ink, 0, 0)
end
