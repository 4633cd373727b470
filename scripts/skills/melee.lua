--- A sweep of a blade, to the side that the actor faced during the wind-up.
return {
  fields = {
    damage = { "number", min = 0 },
    reach = { "number", min = 0, max = 100, help = "tiles ahead of the actor's centre" },
    height = { "number", default = 2, min = 0, max = 100, help = "of the sweep, in tiles" },
    knockback = { "number", default = 0, min = 0, max = 200, help = "tiles a second" },
    breaks_blocks = { "flag", default = false },
  },

  ---@param self Actor
  ---@param skill Skill
  run = function(self, skill)
    self:pose("slash")
    self:strike({
      reach = skill.reach,
      height = skill.height,
      damage = skill.damage,
      knockback = skill.knockback,
    })
    if skill.breaks_blocks then
      level.break_blocks({ self.x, self.y - skill.height, self.x + self.facing * skill.reach, self.y })
    end
    wait(0.1)
  end,
}
