--- A dive in a straight line at where the target was when the wind-up ended.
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
    local from, to = self.centre, target.centre or { x = target.x or target[1], y = target.y or target[2] }
    local share = skill.speed / math.max(self:distance_to(target), 0.01)
    local velocity = { (to.x - from.x) * share, (to.y - from.y) * share }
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
