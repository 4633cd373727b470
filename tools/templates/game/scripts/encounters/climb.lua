--- The game is won at the mark called `finish`, and lost when the player dies.
local hunt, triggers = require("lib.hunt"), require("lib.triggers")

---@param encounter Encounter
return function(encounter)
  hunt.begin(encounter)
  for _, mark in ipairs(level.marks("enemy")) do
    world.spawn(mark.kind, mark)
  end
  triggers.wait_for("finish")
  world.win()
end
