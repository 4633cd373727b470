--- Strikes the ground, and sends a projectile along it to each side. It signals `quake`.
return {
  fields = { projectile = { "projectile" } },

  ---@param self Actor
  ---@param skill Skill
  run = function(self, skill)
    self:pose("slash")
    signal("quake", self)
    local y = self.y - 0.5
    for side = -1, 1, 2 do
      self:throw(
        skill.projectile,
        { self.x + side * 10, y },
        { from = { self.x + side * self.width / 2, y } }
      )
    end
    wait(0.1)
  end,
}
