--- The cases of the modules `world` and `input`, and of events.
local cases = require("calls.cases")
local cast = require("calls.cast")

local plain, with, waiting = cases.plain, cases.with, cases.waiting

---@param fn function
---@param what string
---@return Case
local function listing(fn, what)
  return with(plain(fn), { calls = 4, grows_with = "the " .. what .. " that it lists" })
end

---@type table<string, Case>
return {
  ["world.player"] = plain(world.player),
  ["world.set_player"] = plain(world.set_player, world.player()),
  ["world.actors"] = listing(world.actors, "actors"),
  ["world.actors, inside"] = {
    of = cast.walker,
    call = function(actor)
      return world.actors({ inside = cast.round(actor) })
    end,
  },
  ["world.actors, of a rare kind"] = plain(world.actors, { kind = "player" }),
  ["world.count"] = plain(world.count),
  ["world.projectiles"] = listing(world.projectiles, "projectiles"),
  ["world.projectiles, inside"] = {
    of = cast.projectile,
    call = function(projectile)
      return world.projectiles(cast.round(projectile))
    end,
  },
  ["world.props"] = listing(world.props, "props"),
  ["world.seconds"] = plain(world.seconds),
  ["world.show"] = plain(world.show, "title", "Bench"),
  ["world.play_sound"] = plain(world.play_sound, "hit"),
  ["world.win"] = plain(world.win),
  ["world.lose"] = plain(world.lose),
  ["world.outcome"] = plain(world.outcome),
  ["world.luggage"] = plain(world.luggage),

  ["input.down"] = plain(input.down, "ping"),
  ["input.pressed"] = plain(input.pressed, "ping"),
  ["input.axis"] = plain(input.axis, "left", "right"),
  ["input.hold"] = plain(input.hold, "ping"),

  ["wait"] = waiting(plain(wait, 1)),
  ["wait_until"] = waiting(plain(wait_until, cases.nothing)),
  ["wait_for"] = waiting(plain(wait_for, "hit")),
  ["on"] = plain(on, "hit", cases.nothing),
  ["signal"] = plain(signal, "gong"),
  ["decide.show"] = {
    of = cast.walker,
    call = function(actor)
      decide.show(actor, "idle", "bench", { idle = 100 })
    end,
  },
}
