--- The enemies that the level marks wait where they are. Only an exit wins.
local hunt = require("lib.hunt")

---@param encounter Encounter
return function(encounter)
  hunt.begin(encounter)
  for _, mark in ipairs(level.marks("enemy")) do
    world.spawn(mark.kind, mark)
  end
end
