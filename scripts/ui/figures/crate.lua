--- A braced wooden crate.
local place = require("ui.shapes").place

---@param prop Crate
---@param inset number
---@return Points
local function frame(prop, inset)
  local across, down = math.max(prop.width / 2 - inset, 0), math.max(prop.height / 2 - inset, 0)
  return place(
    { -across, -down, across, -down, across, down, -across, down, -across, -down },
    prop.x,
    prop.y,
    1,
    prop.angle
  )
end

---@type Figure
local crate = {
  draw = function(prop, puppet)
    local sprite, inner = puppet.sprite, frame(prop, 0.15)
    draw.polygon(frame(prop, 0), { sprite.rim, sprite.grain })
    draw.polygon(frame(prop, 0.035), sprite.ink)
    draw.line(
      table.move({ inner[5], inner[6], inner[3], inner[4], inner[7], inner[8] }, 1, 6, 11, inner),
      0.05,
      sprite.grain
    )
  end,
}

return crate
