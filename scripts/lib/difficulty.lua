--- The difficulty that the player has picked, from `content/difficulty.yaml`.
local difficulty = {}

--- Its name. The view can call this too, and sets it with `store.set("setting.difficulty", name)`.
---@return string
function difficulty.name()
  local levels, picked = content.difficulty.levels, store.get("setting.difficulty")
  local name = type(picked) == "string" and levels[picked] and picked or content.difficulty.chosen
  return levels[name] and name or error(("content/difficulty.yaml has no level '%s'"):format(name), 0)
end

--- Applies it to every actor, now and later. The stock `init.lua` calls it.
function difficulty.apply()
  local rules = content.difficulty.levels[difficulty.name()]
  if rules.damage_taken == 1 and rules.damage_dealt == 1 and rules.respite == 0 then
    return
  end
  ---@param actor Actor
  local function adjust(actor)
    local friend = actor.team == "player"
    actor:scale_damage(friend and rules.damage_taken or rules.damage_dealt)
    actor.data.respite = friend and rules.respite or nil
  end
  for _, actor in ipairs(world.actors()) do
    adjust(actor)
  end
  on("spawn", function(event)
    adjust(event.actor)
  end)
end

return difficulty
