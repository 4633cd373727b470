--- A braced wooden crate.
local place = require("ui.shapes").place

local QUARTER = math.pi / 2

---@param prop Crate
---@param inset number
---@return Points
local function frame(prop, inset)
  local across, down = math.max(prop.width / 2 - inset, 0), math.max(prop.height / 2 - inset, 0)
  return { -across, -down, across, -down, across, down, -across, down, -across, -down }
end

---@param prop Crate
---@param sprite Sprite
---@param x number
---@param y number
---@param angle number
local function paint(prop, sprite, x, y, angle)
  local inner = frame(prop, 0.15)
  table.move({ inner[5], inner[6], inner[3], inner[4], inner[7], inner[8] }, 1, 6, 11, inner)
  draw.polygon(place(frame(prop, 0), x, y, 1, angle), { sprite.rim, sprite.grain })
  draw.polygon(place(frame(prop, 0.035), x, y, 1, angle), sprite.ink)
  draw.line(place(inner, x, y, 1, angle), 0.05, sprite.grain)
end

--- Of those that stand level, by whether they lie on their side, and by kind.
---@type table<boolean, table<string, Picture>>
local pictures = { [false] = {}, [true] = {} }

---@type Figure
local crate = {
  draw = function(prop, puppet)
    local quarters = prop.angle / QUARTER + 0.5
    local tilt = (quarters % 1 - 0.5) * QUARTER
    if tilt > 0.02 or tilt < -0.02 then
      return paint(prop, puppet.sprite, prop.x, prop.y, prop.angle)
    end
    local on_side = quarters % 2 >= 1
    local own = pictures[on_side]
    if not own[prop.kind] then
      local side = math.max(prop.width, prop.height)
      own[prop.kind] = draw.picture(-side / 2, -side / 2, side, side, function()
        paint(prop, puppet.sprite, 0, 0, on_side and QUARTER or 0)
      end)
    end
    draw.show(own[prop.kind], prop.x, prop.y)
  end,
}

return crate
