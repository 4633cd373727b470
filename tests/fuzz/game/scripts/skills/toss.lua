return function(self, skill, target)
  self:throw(skill.projectile, target, { lead = true })
end
