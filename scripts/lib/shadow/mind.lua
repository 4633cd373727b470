--- What the Shadow can notice and do.

--- The player's fights are described by these too, so that the rows fit the Shadow.
local numbers = content.actors.shadow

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
return {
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
