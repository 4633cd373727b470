--- A weapon that lies about, for the player to take.
local bag = require("lib.bag")
local weapons = require("lib.weapons")

return {
  fields = {
    skill = { "skill", default = false, help = "one of the player's skills, of the group `thrown`" },
  },

  ---@param mark Mark
  ---@param weapon Object
  run = function(mark, weapon)
    if world.player() and not bag.is_used(mark) then
      level.wait_to_enter(mark)
      bag.use(mark)
      weapons.take(world.player(), weapon.skill)
      signal("pickup", mark)
    end
    level.remove(mark)
  end,
}
