--- Fights as a person does: it acts on what it saw a moment ago, misjudges, and overlooks attacks. It runs,
--- attacks and dodges with the player's buttons.

local TICK = 1 / 60
local ON_LEDGES = { one_way = true }

--- In tiles: how near it goes to an enemy, how far ahead it minds its step, and how far it dares to drop.
local CLOSE, LOOK_AHEAD, DEEPEST_DROP = 1.5, 1.6, 12

--- After this many seconds without landing a blow, it works out a route to the enemy.
local PATIENCE = 5

--- Seconds between looks at the enemy.
local GLANCE = 0.1

--- Seconds for which a dodge holds its buttons.
local DODGE_TIME = 0.3

--- How far off one of the eight directions a target may be for a throw, in tiles.
local THROW_SLACK = 1

--- A number around 0, within `spread` two times in three.
---@param spread number
---@return number
local function noise(spread)
  return (math.random() + math.random() + math.random() - 1.5) * 2 * spread
end

---@param offset number
---@param slack number
---@return integer
local function direction(offset, slack)
  return offset > slack and 1 or offset < -slack and -1 or 0
end

---@param x integer
---@param y integer
---@param seconds number
local function point(x, y, seconds)
  if x ~= 0 then
    input.hold(x > 0 and "right" or "left", seconds)
  end
  if y ~= 0 then
    input.hold(y > 0 and "down" or "up", seconds)
  end
end

--- Runs at a place, over steps and up to ledges, but not into a hazard or a pit.
---@param self Actor
---@param place Vector
local function approach(self, place)
  local x, y = self.x, self.y
  local side, rise = direction(place.x - x, CLOSE), y - place.y
  local ahead = x + side * LOOK_AHEAD
  local floor = level.linecast({ ahead, y - 1 }, { ahead, y + DEEPEST_DROP }, ON_LEDGES)
  if floor and not level.tile({ ahead, floor.y - 0.1 }).hazard then
    point(side, 0, GLANCE + TICK)
  end
  if not self.grounded then
    return
  end
  local near = math.abs(place.x - x) < 3 * CLOSE
  if (near and rise > self.height) or (side ~= 0 and floor and floor.distance < 0.3) then
    input.hold("jump", DODGE_TIME)
  elseif near and rise < -self.height and level.tile({ x, y + 0.1 }).one_way then
    input.hold("down", GLANCE)
    input.hold("jump", GLANCE)
  end
end

--- Presses the first skill that is ready and seems to reach. Returns whether there was one.
---@param self Actor
---@param seen Vector the enemy's feet
---@return boolean
local function attack(self, seen)
  local dx, dy = seen.x - self.x, seen.y - self.y
  local across, down = math.abs(dx), math.abs(dy)
  local in_line = math.min(across, down, math.abs(across - down)) < THROW_SLACK
  for _, name in ipairs(self.content.skills or {}) do
    local skill = content.skills[name]
    local lined_up = skill.projectile and in_line or down < self.height
    if
      lined_up
      and content.controls[name]
      and dx * dx + dy * dy < (skill.range or 10) ^ 2
      and self:ready(name)
      and self:sees({ seen.x, seen.y - 0.5 })
    then
      local y = skill.projectile and direction(dy, THROW_SLACK) or 0
      point(direction(dx, y == 0 and 0 or THROW_SLACK), y, 2 * TICK)
      input.hold(name)
      return true
    end
  end
  return false
end

--- Jumps over what is thrown, and dashes away from a blow.
---@param self Actor
---@param bot Bot
---@param hands {busy_until: number}
local function watch_attacks(self, bot, hands)
  ---@param enemy Actor
  ---@param seconds number until the attack comes
  ---@param thrown boolean
  local function dodge(enemy, seconds, thrown)
    if enemy.team == self.team or math.random() >= bot.dodge then
      return
    end
    local late = noise(bot.reaction / 5)
    wait(math.max(math.max(bot.reaction, seconds) + late, 0))
    if not enemy.alive or not self.grounded or world.seconds() < hands.busy_until then
      return
    end
    self:stop()
    hands.busy_until = world.seconds() + DODGE_TIME
    point(direction(enemy.x - self.x, 0) * (thrown and 1 or -1), 0, DODGE_TIME)
    input.hold(thrown and "jump" or "dash", DODGE_TIME)
  end
  on("skill", function(event)
    local skill = content.skills[event.name]
    if not skill.projectile then
      dodge(event.actor, 0, false)
    elseif not skill.offsets then
      dodge(event.actor, skill.windup or 0, true)
    end
  end)
  on("launch", function(event)
    local owner = event.projectile and event.projectile.owner
    if owner and owner.skill and content.skills[owner.skill].offsets then
      dodge(owner, 0, true)
    end
  end)
end

return {
  fields = {
    reaction = { "number", min = 0, max = 5, help = "seconds from seeing something to acting on it" },
    dodge = { "number", min = 0, max = 1, help = "the share of attacks that it tries to dodge" },
    anticipation = { "number", min = 0, max = 1, help = "the share of its reaction time that it allows for" },
    misjudge = { "number", min = 0, max = 10, help = "tiles by which it usually misplaces an enemy" },
    attack_gap = { "number", min = 0, max = 60, help = "seconds from one attack to the next, at least" },
  },

  ---@param self Actor
  ---@param bot Bot
  run = function(self, bot)
    local hands, next_attack = { busy_until = 0, last_blow = 0 }, 0.0
    local delay, ahead = math.floor(bot.reaction / GLANCE), bot.reaction * bot.anticipation
    local seen = {} ---@type (Vector|false)[] the newest last
    watch_attacks(self, bot, hands)
    on("hit", function(event)
      if event.by == self then
        hands.last_blow = world.seconds()
      end
    end)
    wait(GLANCE * math.random())
    while true do
      local enemy = self:nearest()
      seen[#seen + 1] = enemy and { x = enemy.x + enemy.vx * ahead + noise(bot.misjudge), y = enemy.y }
        or false
      local place = #seen > delay and table.remove(seen, 1)
      local rest = bot.reaction - delay * GLANCE
      if rest > 0.01 then
        wait(rest)
      end
      if place and world.seconds() >= hands.busy_until then
        if world.seconds() - hands.last_blow < PATIENCE then
          self:stop()
          approach(self, place)
        else
          self:go_to(place, self:sees({ place.x, place.y - 0.5 }) and CLOSE or 0)
        end
        if world.seconds() >= next_attack and attack(self, place) then
          next_attack = world.seconds() + bot.attack_gap
        end
      end
      wait(GLANCE - rest)
    end
  end,
}
