--- Throws one projectile, or several abreast or in a fan.
local options = {} -- filled anew for each throw, so that a crowd makes no garbage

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
    local count = skill.count
    options.lead, options.lob = skill.lead, skill.lob
    local plain = count == 1 and not (options.lead or options.lob)
    for i = 1, count do
      local place = i - (count + 1) / 2
      options.beside, options.turn = place * skill.spacing, place * skill.fan
      self:throw(skill.projectile, target, not plain and options or nil)
    end
  end,
}
