--- A dive in a straight line at where the target was when the wind-up ended.
local aim = require("lib.aim")

return {
  fields = {
    damage = { "number", min = 0 },
    reach = { "number", default = 0.6, min = 0, max = 100, help = "times its width, from its centre" },
    knockback = { "number", default = 0, min = 0, max = 200, help = "tiles a second" },
    speed = { "number", min = 0, help = "tiles a second" },
    duration = { "number", min = 0, help = "seconds that it lasts, if it meets no one" },
  },

  ---@param self Actor
  ---@param skill Skill
  ---@param target Actor|Point
  run = function(self, skill, target)
    local dx, dy = aim.way(self, target)
    local share = skill.speed / math.max(self:distance_to(target), 0.01)
    local velocity = { dx * share, dy * share }
    local talons = { radius = self.width * skill.reach, damage = skill.damage, knockback = skill.knockback }
    local ends = world.seconds() + skill.duration
    self:face(target)
    self:pose("dash")
    repeat
      self:shove(velocity)
      wait()
    until #self:blast(self, talons) > 0 or world.seconds() >= ends
  end,
}
