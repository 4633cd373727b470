--- A throwing knife, which points where it flies.
local KNIFE = require("ui.icons").KNIFE
local place = require("ui.shapes").place

---@type Figure
local knife = {
  draw = function(shot, puppet)
    local color = shot.state == "spent" and puppet.sprite.dull or puppet.sprite.steel
    local size = math.max(shot.width, 0.38)
    local shadow = place(KNIFE, shot.x, shot.y + 0.04, size * 1.15, puppet.angle)
    draw.polygon(shadow, puppet.sprite.ink, puppet.opacity * 0.7)
    draw.polygon(place(KNIFE, shot.x, shot.y, size, puppet.angle), color, puppet.opacity)
  end,
}

return knife
