--- Goes by way of a level's weapons, keys, triggers, checkpoints and fights, in the order of its file, to the
--- exit. It fights as `human` does, and cuts through rubble.
local bag = require("lib.bag")
local human = require("bots.human")

local GLANCE = 0.1

local fields = {
  fights_within = { "number", default = 7, min = 0, unit = "tiles", help = "in which it turns on an enemy" },
  gives_up = {
    "number",
    default = 4,
    min = 0,
    unit = "s",
    help = "without a blow; it then goes on for as long",
  },
  rubble_sight = { "number", default = 30, min = 0, max = 1000, unit = "tiles", help = "to what it cuts" },
  prop_sight = { "number", default = 3, min = 0, max = 1000, unit = "tiles", help = "to what it topples" },
}
for name, field in pairs(human.fields) do
  fields[name] = field
end

local STOPS =
  { weapon = true, key = true, seal = true, trigger = true, checkpoint = true, encounter = true, exit = true }

--- The stops after the one that it stands at.
---@param self Actor
---@return Mark[]
local function stops_ahead(self)
  local stops = {}
  for _, mark in ipairs(level.marks()) do
    if mark.object == "checkpoint" and self:distance_to(mark) < 2 then
      stops = {}
    elseif STOPS[mark.object] then
      stops[#stops + 1] = mark
    end
  end
  return stops
end

--- Whether it has a foe to fight, and whether that cannot be left.
---@param self Actor
---@param near number tiles
---@return boolean threatened
---@return boolean cornered
local function look_round(self, near)
  local enemy = self:nearest()
  local floor = level.tile({ self.x, self.y + 0.1 })
  if enemy and enemy.content.catch_within then
    return self:distance_to(enemy) < 1.5 * near and math.abs(enemy.y - self.y) < near and self:sees(enemy),
      false
  elseif not (enemy and self.grounded and (floor.solid or floor.one_way)) then
    return false, false
  elseif not enemy.data.released then
    return self:distance_to(enemy) < near and self:sees(enemy), false
  end
  for _, area in ipairs(level.marks("encounter")) do
    if area.properties.closes and self.x > area.left - near and self.x < area.right + near then
      return true, true
    end
  end
  return false, false -- it is being chased
end

---@param self Actor
---@param bot Bot
---@return boolean won
local function fight(self, bot)
  local enemy = self:nearest() --[[@as Actor]]
  self:stop()
  task.first(function()
    human.run(self, bot)
  end, function()
    while enemy:wait_for("hit", enemy.data.released and 3 * bot.gives_up or bot.gives_up) do
      wait()
    end
  end)
  return not enemy.alive
end

--- Where the way along its floor ends in rubble, or else in a prop with room behind it.
---@param self Actor
---@param bot Bot
---@param through_props boolean
---@return LineHit?
local function obstacle_beside(self, bot, through_props)
  local nearest
  for side = -1, 1, 2 do
    for _, y in ipairs({ self.y - 0.5, self.y - 1.3 }) do
      local wall = level.linecast(
        { self.x, y },
        { self.x + side * bot.rubble_sight, y },
        { ignore_props = through_props }
      )
      local topples = wall
        and wall.prop
        and wall.distance < bot.prop_sight
        and not level.linecast(wall, { wall.x + side * bot.prop_sight, y }, { ignore_props = true })
      local yields = topples or wall and level.tile({ wall.x + side / 2, y }).breakable
      if wall and yields and not (nearest and nearest.distance < wall.distance) then
        nearest = wall
      end
    end
  end
  return nearest or through_props and obstacle_beside(self, bot, false) or nil
end

---@param self Actor
---@param bot Bot
---@param mark Mark
local function walk(self, bot, mark)
  local goal = mark.object == "encounter" and { x = mark.left + 1, y = mark.bottom } or mark
  while true do
    local obstacle = self.grounded and obstacle_beside(self, bot, true)
    local under = self.grounded and level.linecast({ self.x, self.y - 0.1 }, { self.x, self.y + 0.3 })
    if under and under.prop and not nav.travel_time(self, self, goal) then
      self:go_to({ self.x + (self.x > goal.x and 1 or -1) * bot.prop_sight, self.y + 2 })
      self:wait_for("arrived", 1) -- off the heap that it has to knock down
    elseif obstacle and not nav.travel_time(self, self, goal) then
      self:go_to({ obstacle.x + obstacle.normal.x / 2, self.y })
      self:wait_for("arrived", 1)
      self:use("sword", obstacle)
    elseif self.grounded or self.climbing then
      self:go_to(goal)
    end
    wait(3 * GLANCE)
  end
end

return {
  fields = fields,

  ---@param self Actor
  ---@param bot Bot
  run = function(self, bot)
    wait()
    local shy_until = 0.0
    for _, stop in ipairs(stops_ahead(self)) do
      local function arrive()
        if not bag.is_used(stop) then
          level.wait_to_enter(stop)
        end
        if stop.object == "exit" then
          level.wait_to_leave(stop)
        elseif stop.properties.closes then
          wait_until(function()
            return bag.is_used(stop)
          end, GLANCE)
        end
      end
      local function meet()
        wait_until(function()
          local threatened, cornered = look_round(self, bot.fights_within)
          return cornered or threatened and world.seconds() >= shy_until
        end, GLANCE)
      end
      while task.first(arrive, meet, function()
        walk(self, bot, stop)
      end) == 2 do
        shy_until = fight(self, bot) and 0 or world.seconds() + bot.gives_up
      end
    end
  end,
}
