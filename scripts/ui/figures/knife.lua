--- A throwing knife, which points where it flies.
local place = require("ui.shapes").place

local KNIFE = {
  1,
  0,
  0.1,
  -0.27,
  -0.15,
  -0.07,
  -0.7,
  -0.07,
  -0.85,
  -0.2,
  -1,
  0,
  -0.85,
  0.2,
  -0.7,
  0.07,
  -0.15,
  0.07,
  0.1,
  0.27,
}

---@type Figure
local knife = {
  draw = function(shot, puppet)
    local color = shot.state == "spent" and puppet.sprite.dull or puppet.sprite.steel
    local size = math.max(shot.width, 0.38)
    draw.polygon(
      place(KNIFE, shot.x, shot.y + 0.04, size * 1.15, puppet.angle),
      puppet.sprite.ink,
      puppet.opacity * 0.7
    )
    draw.polygon(place(KNIFE, shot.x, shot.y, size, puppet.angle), color, puppet.opacity)
  end,
}

return knife
