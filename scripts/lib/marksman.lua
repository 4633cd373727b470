--- Which of the player's thrown weapons suits a moment, judged from the numbers in their files. Bots use it.
local guard = require("lib.guard")
local weapons = require("lib.weapons")

local marksman = {}

--- How many foes other than `enemy` pass a test.
---@param enemy Actor
---@param passes fun(other: Actor): boolean
---@return integer
local function company(enemy, passes)
  local count = 0
  for _, other in ipairs(world.actors({ team = enemy.team })) do
    count = count + (other ~= enemy and passes(other) and 1 or 0)
  end
  return count
end

--- The damage that one use can be expected to do.
---@param self Actor
---@param skill Skill
---@param enemy Actor
---@return number
local function worth(self, skill, enemy)
  local shot, distance = content.projectiles[skill.projectile], self:distance_to(enemy)
  if distance > weapons.range(skill) or distance < (skill.min_range or 0) then
    return 0
  elseif enemy.data.guarding and guard.stops(shot) then
    return 0
  end
  local spread = distance * math.rad(skill.fan or 0)
  local hits = math.min(skill.count or 1, 1 + enemy.height / math.max(spread, 0.01))
  local others = company(enemy, function(other)
    return skill.radius and other:distance_to(enemy) < skill.radius
      or (shot.pierce or 0) > 0
        and math.abs(other.y - enemy.y) < 1
        and (other.x - self.x) * (enemy.x - self.x) > 0
        and self:distance_to(other) < weapons.range(skill)
  end)
  return math.min((skill.damage or shot.damage) * hits, enemy.health) * (1 + others)
end

--- The one that it has that does most for the time that it takes, or nil if none would do anything. Against
--- a hunter whose touch kills there is time for one throw, so it is the one that hits hardest.
---@param self Actor
---@param enemy Actor
---@return string?
function marksman.choose(self, enemy)
  local best, most = nil, 0.0
  for _, name in ipairs(weapons.owned(self)) do
    local skill = content.skills[name]
    local seconds = (skill.cooldown or 0) + (skill.windup or 0) + 0.1
    local rate = skill.projectile and worth(self, skill, enemy) / seconds or 0
    if skill.projectile and enemy.content.catch_within then
      rate = skill.damage or content.projectiles[skill.projectile].damage
    end
    if rate > most then
      best, most = name, rate
    end
  end
  return best
end

return marksman
