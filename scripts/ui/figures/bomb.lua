--- A round pot with a spitting fuse, and a ring that closes on it as the fuse burns down.
local shapes = require("ui.shapes")

---@type Figure
local bomb = {
  draw = function(shot, puppet)
    if shot.state == "spent" then
      return
    end
    local x, y, radius = shot.x, shot.y, shot.width / 2
    local fuse = shapes.place({ 0, -0.9, 0.1, -1.35, 0.55, -1.65 }, x, y, radius, x * 2)
    draw.line(fuse, radius * 0.5, puppet.sprite.ink, 1, radius * 0.12)
    draw.disc(x, y, radius + 0.035, puppet.glow)
    draw.disc(x, y, radius, puppet.sprite.ink)
    local ring = radius + 0.1 + math.min(shot.seconds_left, 1) * 0.6
    draw.line(shapes.arc(x, y, ring, ring, 0, 2 * math.pi), 0.035, puppet.glow, 1 - shot.seconds_left * 0.7)
    draw.glow(fuse[5], fuse[6], 0.5, "#ffc46b")
    draw.disc(fuse[5], fuse[6], 0.07 + 0.02 * math.sin(puppet.seconds * 40), "#fff6dc")
  end,
}

return bomb
