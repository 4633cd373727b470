--- Darkness, and the player's two ways of seeing in it. See [Senses](senses.md).
local dark = {}

--- Where the player points: with the buttons, or else the way they are going. Nil leaves the torch as it is.
---@param player Actor
---@return number? angle
local function aim(player)
  local x, y = input.axis("left", "right"), input.axis("up", "down")
  if x ~= 0 or y ~= 0 then
    return math.atan(y, x)
  elseif player.content.move.gravity ~= 0 then
    return math.atan(0, player.facing)
  end
  return player.order and math.abs(player.vx) + math.abs(player.vy) > 1 and math.atan(player.vy, player.vx)
    or nil
end

---@param numbers Object
local function follow_buttons(numbers)
  local lit, angle, wanted, ready_at = false, 0.0, 0.0, 0.0
  while true do
    local player = world.player()
    if player.alive and input.pressed("ping") and world.seconds() >= ready_at then
      ready_at = world.seconds() + numbers.ping_cooldown - 0.001
      player:make_noise("ping", numbers.ping_radius, { speed = numbers.ping_speed })
    end
    wanted = aim(player) or wanted
    angle = angle
      + ((wanted - angle + math.pi) % (2 * math.pi) - math.pi)
        * (numbers.torch_swing or content.objects.darkness.torch_swing)
    if player.alive and input.pressed("torch") and numbers.torch_length > 0 then
      lit = not lit
      signal(lit and "torch_on" or "torch_off", player)
    end
    lit = lit and player.alive
    player:shine(
      lit and { math.cos(angle), math.sin(angle) } or nil,
      numbers.torch_length,
      numbers.torch_half_angle
    )
    wait()
  end
end

--- Has the view show only what is lit, and makes the controls `ping` and `torch` work, for as long as the
--- calling task lasts. It signals `torch_on` and `torch_off`. In a level that is dark already, it does
--- nothing.
---@param numbers Object with the keys of `content/objects/darkness.yaml`
function dark.begin(numbers)
  local shared = world.player().data
  if not shared.in_the_dark then
    shared.in_the_dark = true
    world.show("dark", numbers.ping_speed)
    task.start(follow_buttons, numbers)
    task.defer(function()
      shared.in_the_dark = nil
      world.show("dark", nil)
      world.player():shine()
    end)
  end
end

return dark
