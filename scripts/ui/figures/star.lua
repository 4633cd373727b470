--- A four-bladed throwing star, which spins until it comes to rest.
local place = require("ui.shapes").place

local STAR = {}
for blade = 0, 3 do
  table.move(place({ 0.2, -0.3, 1, -0.12, 0.46, 0.1 }, 0, 0, 1, blade * math.pi / 2), 1, 6, #STAR + 1, STAR)
end

---@type Figure
local star = {
  draw = function(shot, puppet)
    local still, size =
      shot.state == "spent" and shot.vx == 0 and shot.vy == 0, math.max(shot.width * 0.62, 0.24)
    local angle = shot.id + (still and 0 or scene.seconds() * (shot.state == "held" and 12 or 26))
    if shot.state == "spent" then
      return draw.polygon(place(STAR, shot.x, shot.y, size * 0.8, angle), puppet.sprite.dull, puppet.opacity)
    end
    draw.polygon(place(STAR, shot.x, shot.y, size * 1.25, angle), puppet.sprite.ink, 0.7)
    draw.polygon(place(STAR, shot.x, shot.y, size, angle), puppet.sprite.steel)
    draw.disc(shot.x, shot.y, size * 0.17, puppet.sprite.ink)
  end,
}

return star
