--- What the stock encounters share: placing hunters, counting them, and losing.
local triggers = require("lib.triggers")
local turns = require("lib.turns")

local hunt = {}

local expected = 0

--- Has `show_count` include that many enemies who are still to come.
---@param count integer
function hunt.expect(count)
  expected = count
end

--- Shows how many enemies are left, for as long as the calling task lasts.
---@param group? Actor[] only these count
function hunt.show_count(group)
  local function count()
    local left = expected + (group and 0 or world.count("enemy"))
    for _, enemy in ipairs(group or {}) do
      left = left + (enemy.alive and 1 or 0)
    end
    world.show("enemies", left > 0 and left or nil)
  end
  count()
  on("spawn", count)
  on("death", count)
end

--- Shows the title and how many enemies are left. A player who dies loses, unless the level has checkpoints.
---@param encounter Encounter
---@param can_lose? boolean false where something else, such as a checkpoint, deals with death
function hunt.begin(encounter, can_lose)
  if can_lose ~= false and #level.marks("checkpoint") > 0 then
    can_lose = false
    triggers.checkpoints("checkpoint")
  end
  world.show("title", encounter.title)
  hunt.show_count()
  on("death", function(event)
    if can_lose ~= false and event.actor == world.player() then
      world.lose()
    end
  end)
end

--- Lets at most `count` attack the player at a time, for as long as the calling task lasts.
---@param count? integer
function hunt.limit_attackers(count)
  turns.limit(world.player(), count)
  task.defer(function()
    turns.limit(world.player(), nil)
  end)
end

--- Spawns an enemy that knows where the player is, and sets its `data.released`.
---@param kind string
---@param at? Point by default, some way from the player
---@param number? integer its place in its group, so that groups start spread out
---@return Actor
function hunt.release(kind, at, number)
  local player = world.player()
  local seconds = content.spawning.head_start + content.spawning.stagger * ((number or 1) - 1)
  local enemy = world.spawn(kind, at or nav.place_away(kind, player, seconds) or player)
  enemy:reveal(player)
  enemy.data.released = true
  return enemy
end

--- Waits until no enemy is left.
---@param group? Actor[] only these count
function hunt.wait_until_clear(group)
  for _, enemy in ipairs(group or {}) do
    enemy:wait_for("death")
  end
  while not group and world.count("enemy") > 0 do
    wait_for("death")
  end
end

return hunt
