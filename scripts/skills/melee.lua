--- A sweep of a blade, to the side that the actor faced during the wind-up.

--- Sends the foes' projectiles that are before the blade back at whoever threw them.
---@param self Actor
---@param skill Skill
local function deflect(self, skill)
  local y, half = self.centre.y, skill.height / 2
  local swept = { self.x, y - half, self.x + self.facing * skill.reach, y + half }
  for _, shot in ipairs(world.projectiles(swept)) do
    local thrower = shot.owner
    if not thrower or thrower.team ~= self.team then
      shot:claim(self)
      shot:launch_at(thrower and thrower.alive and thrower or { shot.x - shot.vx, shot.y - shot.vy })
      signal("deflect", shot)
    end
  end
end

return {
  fields = {
    damage = { "number", min = 0 },
    reach = { "number", min = 0, max = 100, help = "tiles ahead of the actor's centre" },
    height = { "number", default = 2, min = 0, max = 100, help = "of the sweep, in tiles" },
    knockback = { "number", default = 0, min = 0, max = 200, help = "tiles a second" },
    follow_through = {
      "number",
      default = 0.1,
      min = 0,
      max = 60,
      unit = "s",
      help = "from the blow to the recovery",
    },
    breaks_blocks = { "flag", default = false },
    deflects = { "flag", default = false, help = "it sends projectiles back, until the recovery ends" },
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
    if skill.deflects then
      task.start(function()
        while true do
          deflect(self, skill)
          wait()
        end
      end)
    end
    wait(skill.follow_through)
  end,
}
