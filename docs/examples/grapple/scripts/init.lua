--- Hold `hook` to throw a rope up and ahead, and hang on it. Up and down reel it.
local REACH, REEL_SPEED = 12, 6

while true do
  wait_until(function()
    return input.pressed("hook")
  end)
  local player = world.player()
  local from = player.centre
  local hit = level.linecast(from, { from.x + player.facing * REACH * 0.7, from.y - REACH * 0.7 })
  local rope = hit and world.tie(player, hit.prop or hit, { length = hit.distance * 0.8 })
  while rope and rope.alive and input.down("hook") do
    local length = rope.length + input.axis("up", "down") * REEL_SPEED / 60
    rope:set_length(math.max(math.min(length, REACH), 1))
    wait()
  end
  if rope then
    rope:cut()
  end
  wait()
end
