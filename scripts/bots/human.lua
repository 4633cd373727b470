--- Fights as a person does: it acts on what it saw a moment ago, misjudges, and overlooks attacks. It runs,
--- attacks and dodges with the player's buttons.
local guard = require("lib.guard")
local marksman = require("lib.marksman")
local weapons = require("lib.weapons")

local TICK = 1 / 60
local ON_LEDGES = { one_way = true }

--- In tiles: how near it goes to an enemy, how far ahead it minds its step, and how far it dares to drop.
local CLOSE, LOOK_AHEAD, DEEPEST_DROP = 1.5, 1.6, 12

--- Seconds for which it holds the button to jump up a step, and the tiles that a dodge covers.
local JUMP_TIME, DODGE_REACH = 0.3, 5.5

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

--- The floor some way to the side of it, unless that is a hazard or a pit.
---@param self Actor
---@param offset number
---@return LineHit?
local function footing(self, offset)
  local x = self.x + offset
  local floor = level.linecast({ x, self.y - 1 }, { x, self.y + DEEPEST_DROP }, ON_LEDGES)
  return floor and not level.tile({ x, floor.y - 0.1 }).hazard and floor or nil
end

--- Runs at a place, over steps and up to ledges, but not into a hazard or a pit.
---@param self Actor
---@param bot Bot
---@param place Vector
---@param within number how near it goes, when it is level with the place and sees it
local function approach(self, bot, place, within)
  local x, y = self.x, self.y
  local rise = y - place.y
  local clear = within > CLOSE and math.abs(rise) < THROW_SLACK and self:sees({ place.x, place.y - 0.5 })
  local side = direction(place.x - x, clear and within or CLOSE)
  local floor = footing(self, side * LOOK_AHEAD)
  if floor then
    point(side, 0, bot.glance + TICK)
  end
  if not self.grounded then
    return
  end
  local near = math.abs(place.x - x) < 3 * CLOSE
  if (near and rise > self.height) or (side ~= 0 and floor and floor.distance < 0.3) then
    input.hold("jump", JUMP_TIME)
  elseif near and rise < -self.height and level.tile({ x, y + 0.1 }).one_way then
    input.hold("down", bot.glance)
    input.hold("jump", bot.glance)
  end
end

--- An enemy's feet, and whether its shield was up.
---@class Sighting: Vector
---@field guarded boolean

--- Presses the first skill that is ready and seems to reach. Returns whether there was one.
---@param self Actor
---@param seen Sighting
---@param only? string the one skill that it may use
---@return boolean
local function attack(self, seen, only)
  local dx, dy = seen.x - self.x, seen.y - self.y
  local across, down = math.abs(dx), math.abs(dy)
  local in_line = math.min(across, down, math.abs(across - down)) < THROW_SLACK
  for _, name in ipairs(self.content.skills or {}) do
    local skill = content.skills[name]
    local button = skill.group == "thrown" and name == weapons.current(self) and "throw"
      or skill.group ~= "thrown" and name
    local lined_up = skill.projectile and in_line or down < self.height
    local stopped = seen.guarded
      and (not skill.projectile or guard.stops(content.projectiles[skill.projectile]))
    if
      lined_up
      and not stopped
      and name == (only or name)
      and button
      and content.controls[button]
      and dx * dx + dy * dy < weapons.range(skill) ^ 2
      and self:ready(name)
      and self:sees({ seen.x, seen.y - 0.5 })
    then
      local y = skill.projectile and direction(dy, THROW_SLACK) or 0
      point(direction(dx, y == 0 and 0 or THROW_SLACK), y, 2 * TICK)
      input.hold(button)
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
    hands.busy_until = world.seconds() + bot.dodge_time
    local side = direction(enemy.x - self.x, 0) * (thrown and 1 or -1)
    local safe = footing(self, side * DODGE_REACH / 2) and footing(self, side * DODGE_REACH)
    point(safe and side or 0, 0, bot.dodge_time)
    input.hold(safe and not thrown and "dash" or "jump", bot.dodge_time)
  end
  on("skill", function(event)
    local skill = content.skills[event.name]
    if not skill.projectile then
      dodge(event.actor, (skill.windup or 0) - bot.dodge_time, false)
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

--- Presses `swap` until the weapon that suits is in its hand.
---@param self Actor
---@param bot Bot
local function change_weapons(self, bot)
  while content.controls.swap do
    local enemy = self:nearest()
    local wanted = bot.weapon or enemy and marksman.choose(self, enemy)
    for _ = 1, wanted and content.skills[wanted].group == "thrown" and #weapons.owned(self) or 0 do
      if weapons.current(self) == wanted then
        break
      end
      input.hold("swap")
      wait(bot.glance + bot.reaction / 4)
    end
    wait(bot.weapon_time)
  end
end

return {
  fields = {
    reaction = { "number", min = 0, max = 5, help = "seconds from seeing something to acting on it" },
    dodge = { "number", min = 0, max = 1, help = "the share of attacks that it tries to dodge" },
    anticipation = { "number", min = 0, max = 1, help = "the share of its reaction time that it allows for" },
    misjudge = { "number", min = 0, max = 10, help = "tiles by which it usually misplaces an enemy" },
    attack_gap = { "number", min = 0, max = 60, help = "seconds from one attack to the next, at least" },
    glance = { "number", default = 0.1, min = 0.02, max = 5, unit = "s", help = "between looks at a foe" },
    patience = { "number", default = 5, min = 0, unit = "s", help = "without a blow, until it reroutes" },
    dodge_time = { "number", default = 0.3, min = 0.02, max = 5, unit = "s", help = "that a dodge is held" },
    weapon_time = { "number", default = 1, min = 0.02, unit = "s", help = "that it keeps to a weapon" },
    keep_off = { "number", default = 7, min = 0, unit = "tiles", help = "from a hunter whose touch kills" },
    weapon = { "skill", default = false, help = "it uses this one alone, from half its range" },
  },

  ---@param self Actor
  ---@param bot Bot
  run = function(self, bot)
    local hands, next_attack = { busy_until = 0, last_blow = 0 }, 0.0
    local delay, ahead = math.floor(bot.reaction / bot.glance), bot.reaction * bot.anticipation
    local seen = {} ---@type (Sighting|false)[] the newest last
    local within = bot.weapon and math.max(weapons.range(content.skills[bot.weapon]) / 2, CLOSE) or CLOSE
    watch_attacks(self, bot, hands)
    task.start(change_weapons, self, bot)
    on("hit", function(event)
      if event.by == self then
        hands.last_blow = world.seconds()
      end
    end)
    wait(bot.glance * math.random())
    while true do
      local enemy = self:nearest()
      seen[#seen + 1] = enemy
          and {
            x = enemy.x + enemy.vx * ahead + noise(bot.misjudge),
            y = enemy.y,
            guarded = guard.is_up(enemy, self.x),
          }
        or false
      local place = #seen > delay and table.remove(seen, 1)
      local rest = bot.reaction - delay * bot.glance
      if rest > 0.01 then
        wait(rest)
      end
      if place and world.seconds() >= hands.busy_until then
        if world.seconds() - hands.last_blow < bot.patience then
          self:stop()
          approach(self, bot, place, enemy and enemy.content.catch_within and bot.keep_off or within)
        else
          self:go_to(place, self:sees({ place.x, place.y - 0.5 }) and CLOSE or 0)
        end
        if world.seconds() >= next_attack and attack(self, place, bot.weapon) then
          next_attack = world.seconds() + bot.attack_gap
        end
      end
      wait(bot.glance - rest)
    end
  end,
}
