--- A flame whose tongue wavers behind it.
local place = require("ui.shapes").place

---@type Figure
local flame = {
  draw = function(shot, puppet)
    if shot.state == "spent" then
      return
    end
    local tongue = {}
    for i = 0, 5 do
      tongue[2 * i + 1], tongue[2 * i + 2] = -i * 0.3, math.sin(puppet.seconds * 16 - i * 1.2) * i * 0.05
    end
    local angle = shot.state == "held" and math.pi / 2 or puppet.angle
    draw.shine(true)
    draw.line(place(tongue, shot.x, shot.y, shot.width, angle), shot.width, puppet.glow, 0.9, 0)
    draw.line(place(tongue, shot.x, shot.y, shot.width * 0.55, angle), shot.width * 0.55, "#ffffff", 1, 0)
    draw.shine(false)
  end,
}

return flame
