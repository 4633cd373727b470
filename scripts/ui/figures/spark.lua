--- A ball of light, of the projectile's own size.

---@type Figure
local spark = {
  draw = function(shot, puppet)
    local radius = math.max(shot.width / 2, 0.1)
    draw.disc(shot.x, shot.y, radius, puppet.glow, puppet.opacity * 0.8)
    if shot.state ~= "spent" then
      draw.disc(shot.x, shot.y, radius * (0.68 + 0.08 * math.sin(scene.seconds() * 25)), puppet.sprite.steel)
    end
  end,
}

return spark
