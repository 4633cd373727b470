--- An arrow of its sprite's `length`, with its head where the projectile is.
local place = require("ui.shapes").place

local HEAD = { 0.2, 0, -0.04, -0.075, -0.01, 0, -0.04, 0.075 }
local FEATHERS = { -0.62, 0, -0.74, -0.09, -0.92, -0.09, -0.84, 0, -0.92, 0.09, -0.74, 0.09 }

---@type Figure
local arrow = {
  draw = function(shot, puppet)
    local sprite, spent = puppet.sprite, shot.state == "spent"
    local function at(points)
      return place(points, shot.x, shot.y, sprite.length or 1.1, puppet.angle)
    end
    draw.line(at({ 0, 0, -0.85, 0 }), 0.09, sprite.ink, puppet.opacity * 0.8)
    draw.line(at({ 0, 0, -0.85, 0 }), 0.04, spent and sprite.dull or sprite.steel, puppet.opacity)
    draw.polygon(at(FEATHERS), spent and sprite.dull or puppet.glow, puppet.opacity)
    draw.polygon(at(HEAD), spent and sprite.dull or sprite.steel, puppet.opacity)
  end,
}

return arrow
