--- Throws one projectile, or several abreast or in a fan.
return {
  fields = {
    projectile = { "projectile" },
    count = { "integer", default = 1, min = 1, max = 100, help = "how many fly side by side" },
    spacing = { "number", default = 0.5, min = 0, max = 2, help = "tiles between them" },
    fan = { "number", default = 0, min = 0, max = 180, help = "degrees between them" },
    lead = { "flag", default = false, help = "aims where a moving target will be" },
    lob = { "flag", default = false, help = "takes the high arc, for a projectile with gravity" },
  },

  ---@param self Actor
  ---@param skill Skill
  ---@param target Point
  run = function(self, skill, target)
    self:face(target)
    self:pose("throw")
    for i = 1, skill.count do
      local place = i - (skill.count + 1) / 2
      self:throw(
        skill.projectile,
        target,
        { beside = place * skill.spacing, turn = place * skill.fan, lead = skill.lead, lob = skill.lob }
      )
    end
  end,
}
