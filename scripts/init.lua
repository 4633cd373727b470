require("lib.journey").arrive()
require("lib.difficulty").apply()

if content.actors.shadow then
  task.start(require("lib.shadow").watch)
end
