return {
  fields = { radius = { "number", min = 0.1, help = "of the blast, in tiles" } },
  ---@param self Actor
  ---@param skill Skill
  ---@param target Actor
  run = function(self, skill, target)
    self:pose("throw")
    local bomb = self:throw(skill.projectile, target, { lob = true })
    bomb:on("impact", function(impact)
      self:blast(impact, { radius = skill.radius, damage = 20, knockback = 12, cause = "bomb" })
    end)
  end,
}
