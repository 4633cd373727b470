--- An actor's weapons are its skills of the group `thrown`, one of which is in hand. It has all of them
--- unless `data.bag.weapons` names some. The player's is shown as the notice `weapon`.
local weapons = {}

--- Those that it has, in the order of its file.
---@param actor Actor
---@return string[]
function weapons.owned(actor)
  local found, owned = actor.data.bag and actor.data.bag.weapons, {}
  for _, name in ipairs(actor.content.skills or {}) do
    if content.skills[name].group == "thrown" and (not found or found[name]) then
      owned[#owned + 1] = name
    end
  end
  return owned
end

--- The one in hand.
---@param actor Actor
---@return string?
function weapons.current(actor)
  return actor.data.weapon or weapons.owned(actor)[1]
end

--- How far a skill of `content.skills` reaches, in tiles, whether or not its file says.
---@param skill table<string, any>
---@return number
function weapons.range(skill)
  return skill.range or 10
end

--- Puts one in its hand, and gives it that one if it lacks it.
---@param actor Actor
---@param name string?
function weapons.take(actor, name)
  local found = actor.data.bag and actor.data.bag.weapons
  if name and found then
    found[name] = true
  end
  actor.data.weapon = name
  if actor == world.player() then
    world.show("weapon", name)
  end
end

--- Takes the next that it has, and signals `swap`.
---@param actor Actor
function weapons.swap(actor)
  local owned, current = weapons.owned(actor), weapons.current(actor)
  for i, name in ipairs(owned) do
    if name == current and #owned > 1 then
      weapons.take(actor, owned[i % #owned + 1])
      signal("swap", actor)
    end
  end
end

return weapons
