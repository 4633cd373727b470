local hunt = require("lib.hunt")

return {
  fields = { minions = { "actors", help = "who is called" } },
  ---@param self Actor
  ---@param skill Skill
  run = function(self, skill)
    for _, kind in ipairs(skill.minions) do
      hunt.release(kind, self.centre)
    end
  end,
}
