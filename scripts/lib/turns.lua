--- Limits how many attack one target at once. The count is kept on the target, so every mod's enemies share
--- it.
local turns = {}

--- Lets at most `count` attackers use a skill on `target` at a time; nil lifts the limit.
---@param target Actor
---@param count? integer
function turns.limit(target, count)
  target.data.attacker_limit = count
end

--- The seconds that an attacker leaves `target` alone after each skill: its `data.respite`.
---@param target Actor
---@return number
function turns.respite(target)
  return target.data.respite or 0
end

--- Waits until one of `self`'s skills reaches `target` and it is its turn, then uses that skill.
---@param self Actor
---@param target Actor
---@return boolean finished false if the skill was broken off, or the target died first
function turns.attack(self, target)
  local data = target.data
  local rested_in = data.attackers and (self.data.rested_at or 0) - world.seconds() or 0
  if rested_in > 0 then
    wait(rested_in)
  end
  local skill = self:wait_for_skill(target)
  while skill and data.attacker_limit and (data.attackers or 0) >= data.attacker_limit do
    wait(0.1 + 0.1 * math.random())
    skill = self:wait_for_skill(target)
  end
  if not (skill and (data.attacker_limit or turns.respite(target) > 0)) then
    return self:use(skill, target)
  end
  data.attackers = (data.attackers or 0) + 1
  local _, finished = task.first(function()
    task.defer(function()
      data.attackers = data.attackers - 1
    end)
    return self:use(skill, target)
  end)
  self.data.rested_at = world.seconds() + turns.respite(target)
  return finished
end

return turns
