--- The cases of an actor's methods.
local cases = require("calls.cases")
local cast = require("calls.cast")

---@type table<string, Case>
local all = {}

--- Adds the case of a method that always gets the same arguments.
---@param name string
---@param ... any
---@return Case
local function method(name, ...)
  all["Actor:" .. name] = cases.method(cast.walker, name, ...)
  return all["Actor:" .. name]
end

--- Adds the case of a method whose first argument is a point near the actor.
---@param name string
---@param ... any
---@return Case
local function toward(name, ...)
  local second = ...
  all["Actor:" .. name] = {
    of = cast.walker,
    call = function(actor)
      return actor[name](actor, cast.beside(actor, 3), second)
    end,
  }
  return all["Actor:" .. name]
end

---@param _ any
---@param actor Actor
local function stop(_, actor)
  actor:stop()
end

---@param projectile Projectile
local function spend(projectile)
  projectile:spend()
end

---@param number integer
---@return Actor
local function newcomer(number)
  return world.spawn("walker", cast.place(number))
end

---@param _ any
---@param actor Actor
local function kill(_, actor)
  actor:kill()
end

--- For a call that would do nothing the second time.
local ON_NEWCOMERS = { of = newcomer, undo = kill }

local rival = cast.rival(1)

method("chase", rival).undo = stop
toward("go_to").undo = stop
toward("flee").undo = stop
method("stop")
cases.waiting(method("wait_to_arrive"))
method("steer", { x = 0 })
method("stand")
method("pose")
method("set_move", { run_speed = 9 })
toward("face")
method("shove", { 0, 0 })
method("anchor", false)
toward("plan_jump")
cases.with(toward("jump_to"), ON_NEWCOMERS)
cases.waiting(method("wait_to_see"))
cases.waiting(method("wait_to_meet", nil, 3))
method("reveal", cast.walker(1))
toward("sees")
toward("distance_to")
method("nearest")
method("make_noise", "step", 8)
method("shine", { 1, 0 }, 8).undo = function(_, actor)
  actor:shine()
end
method("lit_by")
method("survey", 8)
cases.waiting(method("wait_for_skill", rival))
cases.with(cases.waiting(method("use", "gesture")), ON_NEWCOMERS)
cases.with(method("try", "gesture"), ON_NEWCOMERS)
method("ready", "gesture")
method("interrupt")
method("throw", "mote", rival).undo = spend
method("hold", "mote")
method("strike", { damage = 0 })
toward("blast", { damage = 0 })
method("hurt", 1)
method("heal", 1)
method("set_health", 1000)
method("kill").of = newcomer
method("scale_damage", 1)
method("shield", 0)
method("stun", 0)
cases.with(method("set_state", "idle", "bench"), ON_NEWCOMERS)
method("start", cases.nothing)
cases.waiting(method("wait_for", "hit"))
method("on", "hit", cases.nothing)

all["Actor.x"] = cases.field(cast.walker, "x")
all["Actor:nearest, within 8"] = cases.method(cast.walker, "nearest", nil, 8)
all["Actor:place"] = {
  of = cast.walker,
  call = function(actor)
    actor:place(actor)
  end,
}
all["Actor:place, then nearest"] = {
  of = cast.walker,
  call = function(actor)
    actor:place(actor)
    actor:nearest("enemy", 4)
  end,
}
all["world.spawn"] = {
  of = cast.place,
  call = function(place)
    return world.spawn("walker", place)
  end,
  undo = function(actor)
    actor:kill()
  end,
}
all["world.spawn, then nearest"] = {
  call = function(number)
    local actor = newcomer(number)
    actor:nearest("enemy", 4)
    return actor
  end,
  undo = all["world.spawn"].undo,
}

return all
