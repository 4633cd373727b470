--- Takes the player from level to level, with their health, speed, weapon and `data.bag`.
local bag = require("lib.bag")
local weapons = require("lib.weapons")

local journey = {}

local finish = world.win

--- What an exit that leads nowhere calls. It wins the game, unless `on_finish` says otherwise.
function journey.finish()
  finish()
end

--- Has such an exit call `instead`, for the rest of this level.
---@param instead fun()
function journey.on_finish(instead)
  finish = instead
end

--- Leaves for another level when this tick ends.
---@param to string as for `world.travel`
---@param at? string|number[] a mark's name there, or a place as shares of its size; by default its start
function journey.leave(to, at)
  local player = world.player()
  signal("leave", player)
  world.travel(to, {
    journey = true,
    at = at,
    health = player.health,
    facing = player.facing,
    velocity = { player.vx, player.vy },
    bag = player.data.bag,
    weapon = player.data.weapon,
  })
end

---@param player Actor
---@param luggage table
local function cross_edge(player, luggage)
  local width, height = level.size()
  local margin = player.width / 2 + 0.05
  local x = math.min(math.max(luggage.at[1] * width, margin), width - margin)
  local y = luggage.at[2] * height
  local tile = level.tile({ x, math.min(math.max(y - 0.5, 0), height - 0.5) })
  if tile.solid and not tile.slope then
    player:place(nav.nearest_place(player, { x, y }) or player)
  else
    player:place({ x, y })
    player:shove(luggage.velocity)
  end
end

--- Gives the player what `journey.leave` took along. The stock `init.lua` calls it.
function journey.arrive()
  local luggage, player = world.luggage(), world.player()
  if not (luggage and luggage.journey and player) then
    return
  end
  player:set_health(luggage.health)
  player.data.bag = luggage.bag
  bag.show()
  for _, name in ipairs(weapons.owned(player)) do
    if name == luggage.weapon then
      weapons.take(player, name)
    end
  end
  if type(luggage.at) == "table" then
    cross_edge(player, luggage)
  elseif luggage.at then
    player:place(
      level.marks(luggage.at)[1]
        or error(("%s has no mark called '%s' to arrive at"):format(level.name(), luggage.at))
    )
  end
  player:face({ player.x + luggage.facing, player.y })
end

return journey
