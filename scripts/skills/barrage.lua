--- Projectiles appear one by one, then fly one by one, each at where the target is then.
return {
  fields = {
    projectile = { "projectile" },
    offsets = { "points", help = "where each appears, from the actor's centre; x is ahead" },
    spawn_interval = { "number", min = 0, help = "seconds before each appears" },
    throw_interval = { "number", min = 0, help = "seconds before each flies" },
  },

  ---@param self Actor
  ---@param skill Skill
  ---@param target Point
  run = function(self, skill, target)
    local stars = {}
    for i, offset in ipairs(skill.offsets) do
      wait(skill.spawn_interval)
      self:face(target)
      stars[i] = self:hold(skill.projectile, offset)
    end
    for _, star in ipairs(stars) do
      wait(skill.throw_interval)
      star:launch_at(target)
    end
  end,
}
