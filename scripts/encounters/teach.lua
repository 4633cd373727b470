--- The number keys choose the states of the encounter's `player`, an actor with a brain, against a partner.
--- Whichever of the two dies comes back.
local hunt = require("lib.hunt")

return {
  fields = {
    partner = { "actor", default = "sparrer", help = "whom the pupil fights" },
    pause = { "number", default = 1, min = 0, unit = "s", help = "until whoever died comes back" },
  },

  ---@param encounter Encounter
  run = function(encounter)
    local pupil, partner = world.player(), nil
    local start = { pupil.x, pupil.y }
    while true do
      if not pupil.alive then
        pupil = world.spawn(pupil.kind, start)
        world.set_player(pupil)
      end
      pupil.data.taught = true
      partner = partner and partner.alive and partner or hunt.release(encounter.partner)
      partner:reveal(pupil)
      wait_until(function()
        return not (pupil.alive and partner.alive)
      end)
      wait(encounter.pause)
    end
  end,
}
