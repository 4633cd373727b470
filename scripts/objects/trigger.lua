--- Acts once, when the player enters it. With an encounter, it opens its doors when that has been won.
local bag = require("lib.bag")
local doors = require("lib.doors")

--- A player who falls may come back outside, so the doors then open for good.
---@param name string
---@param closing Task
local function open_after_death(name, closing)
  world.player():wait_for("death")
  closing:cancel()
  wait_until(function()
    return world.player().alive
  end)
  doors.open(name)
end

---@param mark Mark
---@param trigger Object
local function spring(mark, trigger)
  bag.wait_to_enter(mark, trigger.needs)
  if trigger.signal then
    signal(trigger.signal, mark)
  end
  if trigger.title and not trigger.encounter then
    world.show("title", trigger.title)
  end
  if not trigger.encounter then
    return
  end
  task.first(function()
    if trigger.closes then
      task.start(open_after_death, trigger.closes, task.start(doors.close, trigger.closes))
    end
    level.run_encounter(mark)
  end)
  world.show("title", nil)
end

return {
  fields = {
    opens = { "text", default = false, help = "the name of the doors that it opens" },
    closes = { "text", default = false, help = "the name of the doors that it closes" },
    title = { "text", default = false, help = "what it shows" },
    signal = { "text", default = false, help = "the name of a signal that it sends to scripts" },
  },

  ---@param mark Mark
  ---@param trigger Object
  run = function(mark, trigger)
    for _, name in pairs({ opens = trigger.opens, closes = trigger.closes }) do
      assert(
        level.marks(name)[1],
        ("the %s at %.1f, %.1f names the door '%s', which the level lacks"):format(
          trigger.name,
          mark.x,
          mark.y,
          name
        )
      )
    end
    if world.player() and not bag.is_used(mark) then
      spring(mark, trigger)
      bag.use(mark)
      if trigger.gives then
        bag.add(trigger.gives)
      end
    end
    if trigger.opens then
      doors.open(trigger.opens)
    end
    if trigger.closes then
      (trigger.encounter and doors.open or doors.close)(trigger.closes)
    end
  end,
}
