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
    bag.offer(mark, weapon.needs, function(player)
      weapons.take(player, weapon.skill)
    end)
  end,
}
