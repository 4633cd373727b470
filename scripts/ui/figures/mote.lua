--- A small light that drifts, with a tail.
local mote = {}

---@param body Body
---@param puppet Puppet
function mote.draw(body, puppet)
  local x, y, glow = body.x, body.y - body.height / 2, puppet.sprite.glow
  local radius = body.width * (0.3 + 0.015 * math.sin(scene.seconds() * 5))
  draw.glow(x, y, body.width * 1.3, glow, puppet.opacity * 0.6)
  draw.line({ x, y, x - body.vx * 0.17, y - body.vy * 0.17 }, radius * 2.4, glow, puppet.opacity * 0.8, 0.04)
  draw.disc(x, y, radius * 1.25, glow, puppet.opacity)
  draw.disc(x, y, radius * 0.85, "#ffffff", puppet.opacity)
end

return mote
