--- The enemies that the level marks hunt the player from the start.
local hunt = require("lib.hunt")

return {
  fields = { enemy = { "actor", help = "who hunts on a level that marks no enemy" } },

  ---@param encounter Encounter
  run = function(encounter)
    hunt.begin(encounter)
    local marks = level.marks("enemy")
    for _, mark in ipairs(marks) do
      hunt.release(mark.kind, mark)
    end
    if #marks == 0 then
      hunt.release(encounter.enemy)
    end
    hunt.wait_until_clear()
    world.win()
  end,
}
