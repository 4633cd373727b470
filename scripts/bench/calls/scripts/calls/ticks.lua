--- The cases of a whole tick, in which orders are carried out and waits are watched.
local cast = require("calls.cast")

--- Ticks after `begin` has been called for each of `things`.
---@generic T
---@param things T[]
---@param begin fun(thing: T)
---@param finish? fun(thing: T)
---@return Case
local function ticks(things, begin, finish)
  return {
    grows_with = "all that is in the world",
    calls = 2,
    call = function(_, number)
      for _, thing in ipairs(number == 1 and things or {}) do
        begin(thing)
      end
      wait()
    end,
    undo = function()
      for _, thing in ipairs(finish and things or {}) do
        (finish --[[@as function]])(thing)
      end
    end,
  }
end

---@param actor Actor
local function stop(actor)
  actor:stop()
end

---@param actor Actor
local function go_near(actor)
  actor:go_to(cast.beside(actor, 12, -4))
end

---@param actor Actor
local function go_into_floor(actor)
  actor:go_to({ actor.x, select(2, level.size()) + 5 })
end

---@param actor Actor
local function flee(actor)
  actor:flee(cast.beside(actor, -1))
end

---@param prop Prop
local function knock(prop)
  prop:push({ 0, -1 })
end

---@type table<string, Case>
return {
  ["a tick"] = ticks({}, stop),
  ["a tick, as all walkers set out"] = ticks(cast.walkers, go_near, stop),
  ["a tick, as all walkers find no way"] = ticks(cast.walkers, go_into_floor, stop),
  ["a tick, as all walkers flee"] = ticks(cast.walkers, flee, stop),
  ["a tick, as all flyers set out"] = ticks(cast.flyers, go_near, stop),
  ["a tick, as all flyers find no way"] = ticks(cast.flyers, go_into_floor, stop),
  ["a tick, while all walkers keep watch"] = ticks(cast.walkers, function(actor)
    task.start(actor.wait_to_meet, actor, nil, 1)
  end),
  ["a tick, with one prop knocked"] = ticks({ cast.prop(1) }, knock),
}
