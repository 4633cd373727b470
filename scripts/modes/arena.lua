--- Waves against the clock, on any level. The notice `clock` has the seconds that are left.
local hunt = require("lib.hunt")
local records = require("lib.records")
local waves = require("lib.waves")

return {
  fields = waves.fields({
    seconds = { "number", min = 1, help = "the time in which all waves have to fall" },
    lead_in = { "number", default = 1.5, min = 0, help = "seconds before the first wave" },
    edition = records.EDITION,
    maps = { "names", help = "the levels that the menu offers" },
  }),

  ---@param mode Encounter
  run = function(mode)
    local began, cleared = world.seconds(), 0
    hunt.begin(mode)
    on("signal:wave_cleared", function()
      if not world.outcome() then
        cleared = cleared + 1
        records.offer(mode.name, records.place(), { waves = cleared })
      end
      if cleared == #mode.waves and not world.outcome() then
        local seconds = world.seconds() - began
        world.show("seconds", ("%.2f"):format(seconds))
        world.show(
          "new_record",
          records.offer(mode.name, records.place(), { seconds = seconds }) and 1 or nil
        )
        world.win()
      end
    end)
    task.start(function()
      wait(mode.lead_in)
      waves.run(mode)
    end)
    while not world.outcome() do
      local left = math.ceil(began + mode.seconds - world.seconds() - 1e-6)
      world.show("clock", left)
      if left <= 0 then
        signal("time_up")
        world.lose()
      end
      wait(1)
    end
  end,
}
