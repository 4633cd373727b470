--- The Shadow's brain, and the log of the player's fights that it learns from.
local brain = require("lib.brain")

local shadow = {}

--- The player's fights are described by these too, so that the rows fit the Shadow.
local numbers = content.actors.shadow

local ROW_SECONDS, GLANCES = 0.25, 3
local SAVE_EVERY = 20

---@param self Actor
---@param foe Actor
---@return integer
local function toward(self, foe)
  return foe.x < self.x and -1 or 1
end

---@param skill string
---@return fun(self: Actor): boolean
local function is_ready(skill)
  return function(self)
    return content.skills[skill] ~= nil and self:ready(skill)
  end
end

--- Uses a skill, and meanwhile runs on as a player can.
---@param skill string
---@return fun(self: Actor, foe: Actor)
local function attack(skill)
  return function(self, foe)
    self:chase(foe)
    self:face(foe)
    if self:ready(skill) then
      if self.team ~= "player" then
        task.first(function()
          self.data.committed = true
          task.defer(function()
            self.data.committed = nil
          end)
          self:pose(content.skills[skill].pose)
          wait(numbers.warning)
        end)
      end
      self:use(skill, foe)
    end
  end
end

--- Holds buttons for a while, with the stick pushed `x`.
---@param self Actor
---@param steering Steering
---@param seconds number
local function press(self, steering, seconds)
  self:stop()
  task.defer(self.steer, self, {})
  self:steer(steering)
  wait(seconds)
end

--- The same factors describe the player in a fight and the Shadow against the player.
---@type Brain
shadow.brain = {
  first = "wait",
  factors = {
    range = function(self, foe)
      local tiles = self:distance_to(foe)
      return tiles < numbers.close_within and "close"
        or tiles < numbers.near_within and "near"
        or tiles < numbers.far_within and "far"
        or "distant"
    end,
    foe = function(self, foe)
      return foe.y < self.y - numbers.level_within and "above"
        or foe.y > self.y + numbers.level_within and "below"
        or "level"
    end,
    sees = function(self, foe)
      return self:sees(foe)
    end,
    airborne = function(self)
      return not self.grounded
    end,
    hurt = function(self)
      return self.health < numbers.hurt_below * self.max_health
    end,
    attacked = function(_, foe)
      return foe.skill ~= nil
    end,
    incoming = function(self)
      for _, shot in ipairs(world.projectiles({ self.x - 6, self.y - 4, self.x + 6, self.y + 2 })) do
        if shot.owner ~= self and shot.vx * (self.x - shot.x) > 0 then
          return true
        end
      end
    end,
    sword_ready = is_ready("sword"),
    throw_ready = is_ready("throw"),
  },
  states = {
    advance = function(self, foe)
      self:chase(foe)
    end,
    retreat = function(self, foe)
      self:flee(foe)
    end,
    wait = function(self, foe)
      if self:distance_to(foe) > numbers.fight_within then
        return self:chase(foe) -- no row says what to do this far off
      end
      self:stop()
      self:face(foe)
    end,
    jump = function(self, foe)
      press(self, { x = toward(self, foe), jump = true, jump_held = true }, 0.24)
    end,
    dash = function(self, foe)
      press(self, { x = toward(self, foe), dash = true }, 0.2)
    end,
    escape = function(self, foe)
      press(self, { x = -toward(self, foe), dash = true }, 0.2)
    end,
    sword = attack("sword"),
    throw = attack("throw"),
  },
}

--- Watches for the time of one row, and names what the player did as one of the Shadow's states.
---@param player Actor
---@param foe Actor
---@return string
local function observe(player, foe)
  local x, side, skill, move = player.x, toward(player, foe), nil, nil
  local listener = player:on("skill", function(event)
    skill = shadow.brain.states[event.name] and event.name or skill
  end)
  for _ = 1, GLANCES do
    local stood = player.grounded
    wait(ROW_SECONDS / GLANCES)
    if player.alive and math.abs(player.vx) > 2 * player.content.move.run_speed then
      move = player.vx * side > 0 and "dash" or "escape"
    elseif stood and not player.grounded and player.vy < 0 and not player.climbing then
      move = move or "jump"
    end
  end
  if listener then
    listener:cancel()
  end
  local gained = (player.x - x) * side
  return skill or move or gained > 0.5 and "advance" or gained < -0.5 and "retreat" or "wait"
end

--- The stored rows, unless they have other factors than today's.
---@return string[]
local function stored_rows()
  local log = store.get("shadow")
  local fits = type(log) == "table" and log.header == brain.header(shadow.brain) and type(log.rows) == "table"
  return fits and log.rows or {}
end

--- Logs what the player does in every fight, for good. The rows are stored, and go to `decide.write`.
function shadow.watch()
  local header, fresh, current = brain.header(shadow.brain), {}, shadow.brain.first
  local function save()
    if #fresh > 0 then
      local rows = stored_rows()
      table.move(fresh, 1, #fresh, #rows + 1, rows)
      store.set("shadow", {
        header = header,
        rows = table.move(rows, math.max(#rows - numbers.rows_kept, 0) + 1, #rows, 1, {}),
      })
      fresh = {}
    end
  end
  wait()
  while true do
    local player = world.player()
    local foe = player
      and player.alive
      and not player.data.taught
      and player:nearest(nil, numbers.fight_within)
    if foe and player.content.behavior == "player" then
      local situation = brain.sense(shadow.brain, player, foe)
      local state = observe(player, foe)
      fresh[#fresh + 1], current = brain.row(current, situation, state), state
      decide.write(header, fresh[#fresh])
      if #fresh >= SAVE_EVERY then
        save()
      end
    else
      save()
      current = shadow.brain.first
      wait(ROW_SECONDS)
    end
  end
end

--- Learns the player's stored fights.
---@return string? model nil while there are too few
function shadow.learn()
  local rows = stored_rows()
  if #rows >= numbers.rows_needed then
    decide.learn("the player", brain.header(shadow.brain) .. "\n" .. table.concat(rows, "\n"))
    return "the player"
  end
end

return shadow
