require("lib.journey").arrive()

if content.actors.shadow then
  task.start(require("lib.shadow").watch)
end
