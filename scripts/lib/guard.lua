--- A shield that turns blades and light missiles from the front, unless its bearer is attacking or stunned.
local guard = {}

--- In tiles: how far ahead it catches missiles.
local COVER = 1.3

--- Seconds past a blade's wind-up for which it holds.
local BRACE = 0.05

--- Whether a shield stops that kind of projectile. One that pierces or is lobbed gets past.
---@param projectile table<string, any> its file
---@return boolean
function guard.stops(projectile)
  return (projectile.pierce or 0) == 0 and (projectile.gravity or 0) == 0
end

--- Whether the actor has a shield, and holds it against someone who stands at `x`.
---@param actor Actor
---@param x number
---@return boolean
function guard.is_up(actor, x)
  return actor.data.guarding and not (actor.skill or actor.stunned) and (x - actor.x) * actor.facing > 0
    or false
end

--- Holds the shield for as long as the calling task lasts, and signals `block` at each blow that it turns.
---@param self Actor
function guard.hold(self)
  self.data.guarding = true
  task.defer(function()
    self.data.guarding = nil
  end)
  on("skill", function(event)
    local foe, skill = event.actor, content.skills[event.name]
    if foe.team ~= self.team and skill.reach and guard.is_up(self, foe.x) then
      if self:distance_to(foe) < skill.reach + self.width and foe.facing ~= self.facing then
        self:shield((skill.windup or 0) + BRACE)
        signal("block", { self.x + self.facing * self.width, self.centre.y })
      end
    end
  end)
  task.start(function()
    while true do
      local before = { self.x, self.y - self.height - 0.3, self.x + self.facing * COVER, self.y }
      for _, shot in ipairs(world.projectiles(before)) do
        local hostile = not shot.owner or shot.owner.team ~= self.team
        if hostile and guard.stops(shot.content) and guard.is_up(self, shot.x) then
          signal("block", shot)
          shot:spend()
        end
      end
      wait()
    end
  end)
end

return guard
