--- Returns a function that draws the cells which the level's art does not show. Those alike share a picture.
local doors = require("ui.doors")
local noise = require("ui.shapes").noise

local VARIANTS = 4

--- `paint` draws a cell from (0, 0) to (1, 1), or a little beyond. Its `variant` is from 0 to 3.
---@param paint fun(cell: Cell, variant: integer, door: boolean)
---@return fun()
return function(paint)
  ---@type table<integer, Picture>
  local pictures = {}

  local function draw_cell(x, y, form)
    local variant, door = math.floor(noise(x, y) * VARIANTS), doors.cover(x, y)
    local key = (form * VARIANTS + variant) * 2 + (door and 1 or 0)
    if not pictures[key] then
      local cell = scene.cell(x, y)
      pictures[key] = draw.picture(-0.25, -0.5, 1.5, 1.75, function()
        paint(cell, variant, door)
      end)
    end
    draw.show(pictures[key], x, y)
  end

  return function()
    scene.each_bare_cell(draw_cell)
  end
end
