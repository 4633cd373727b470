--- Throws a projectile that bursts where its flight ends, and signals `blast` there.
local aim = require("lib.aim")

return {
  fields = {
    projectile = { "projectile" },
    damage = { "number", min = 0 },
    radius = { "number", min = 0.1, max = 100, help = "of the blast, in tiles" },
    knockback = { "number", default = 0, min = 0, max = 200, help = "tiles a second" },
    breaks_blocks = { "flag", default = false },
    carry = { "number", default = false, min = 0.1, help = "it is aimed no farther than this, in tiles" },
    lob = { "flag", default = false, help = "takes the high arc" },
  },

  ---@param self Actor
  ---@param skill Skill
  ---@param target Actor|Point
  run = function(self, skill, target)
    self:face(target)
    self:pose("throw")
    local share = skill.carry and skill.carry / self:distance_to(target) or 1
    if share < 1 then
      local from, dx, dy = self.centre, aim.way(self, target)
      target = { from.x + dx * share, from.y + dy * share }
    end
    local bomb, owner = self:throw(skill.projectile, target, { lob = skill.lob }), self
    bomb:on("launch", function()
      owner = bomb.owner or owner -- whoever has deflected it
    end)
    bomb:on("impact", function(at)
      if bomb.alive then
        return
      end
      local radius = skill.radius
      if skill.breaks_blocks then
        level.break_blocks({ at.x - radius, at.y - radius, at.x + radius, at.y + radius })
      end
      owner:blast(
        at,
        { radius = radius, damage = skill.damage, knockback = skill.knockback, cause = skill.name }
      )
      signal("blast", at)
    end)
  end,
}
