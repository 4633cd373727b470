--- Echo: floor after floor of a dark maze, until a hunter catches the player.
local dark = require("lib.dark")
local journey = require("lib.journey")
local log = require("lib.echo.log")
local maze = require("lib.echo.maze")
local patrol = require("lib.patrol")

--- A press cuts the recap short, but not one of the last desperate ones.
local RECAP_GUARD = 0.5

--- What goes from one floor to the next.
---@class Descent
---@field number integer of runs before it; it is over once the store has counted it
---@field seed integer
---@field floor integer
---@field score integer

---@param mode Encounter
---@param run Descent
---@return Maze
local function make_floor(mode, run)
  local across = math.min(mode.plots.x + run.floor / mode.floors_per_plot.x, mode.most_plots.x)
  local down = math.min(mode.plots.y + run.floor / mode.floors_per_plot.y, mode.most_plots.y)
  local size = mode.plot_size
  if math.min(across, down) < 2 or math.min(size.x, size.y) < 6 or across * down > 400 then
    error("modes.echo needs from 2 by 2 to 400 plots, of at least 6 by 6 tiles")
  end
  return maze.make(run.seed + run.floor * 7919, math.floor(across), math.floor(down), size, mode.loops)
end

--- A mark is on the floor of its cell, and a body without gravity belongs in the middle.
---@param actor Actor
---@return Actor
local function centre(actor)
  if actor.content.move.gravity == 0 then
    actor:place(patrol.place_in_cell(actor, actor.x, actor.y - 0.01))
  end
  return actor
end

---@param mode Encounter
---@param run Descent
local function release_hunters(mode, run)
  local function release(kind, at, number, room)
    local data = centre(world.spawn(kind, at)).data
    data.number, data.room, data.floor = number, room, run.floor
  end
  for i, mark in ipairs(level.marks("enemy")) do
    release(mark.kind, mark, i - 1)
  end
  if level.name() ~= "generated" then
    return
  end
  local posts = make_floor(mode, run).posts
  local count = mode.first_hunters + math.floor((run.floor - 1) / mode.floors_per_hunter)
  for i = 0, math.min(count, mode.most_hunters) - 1 do
    local room = posts[i % #posts + 1]
    local x, y = maze.middle(room)
    local has_eye = run.floor >= mode.first_eye_floor and (i + run.floor) % 2 == 0
    release(has_eye and mode.eye_hunter or mode.ear_hunter, { x + 0.5, y + 1 }, i, room)
  end
end

local function wait_for_exit_or_death()
  journey.on_finish(function()
    signal("exit")
  end)
  task.first(function()
    world.player():wait_for("death")
  end, function()
    wait_for("signal:exit")
  end)
end

---@param mode Encounter
local function recap(mode)
  world.show("recap", mode.recap_time)
  wait(RECAP_GUARD)
  local ends_at = world.seconds() + mode.recap_time + 1
  wait_until(function()
    return world.seconds() > ends_at or input.pressed("jump") or input.pressed("ping")
  end)
end

---@param mode Encounter
---@param run Descent
local function play_floor(mode, run)
  world.show("echo_floor", run.floor)
  world.show("echo_score", run.score)
  world.show("echo_record", tonumber(store.get("echo_record")) or 0)
  world.show("music", mode.music)
  if run.score > 0 then
    signal("descended")
  end
  centre(world.player())
  release_hunters(mode, run)
  dark.begin(content.objects.darkness)
  local tally = log.begin(mode)
  wait_for_exit_or_death()
  log.write(tally, run.floor, world.player().alive)
  if not world.player().alive then
    store.set("echo_runs", run.number + 1)
    recap(mode)
    world.lose()
    return
  end
  run.score = run.score
    + mode.floor_score * run.floor
    + math.max(mode.quiet_score - mode.ping_price * tally.pings, 0)
  run.floor = run.floor + 1
  store.set("echo_record", math.max(tonumber(store.get("echo_record")) or 0, run.score))
  world.travel(make_floor(mode, run).rows, run)
end

return {
  fields = {
    ear_hunter = { "actor", default = "ear_hunter" },
    eye_hunter = { "actor", default = "eye_hunter" },
    first_hunters = { "integer", min = 0, max = 1000, help = "on floor 1" },
    floors_per_hunter = { "integer", min = 1, max = 1000, help = "floors until there is one more" },
    most_hunters = { "integer", min = 0, max = 1000 },
    first_eye_floor = { "integer", min = 1, max = 1000 },
    first_floor = { "integer", default = 1, min = 1, max = 1000, help = "to try a later one at once" },
    plots = { "point", help = "rooms across and down on floor 1" },
    floors_per_plot = { "point", help = "floors until there is one more across, and one more down" },
    most_plots = { "point" },
    plot_size = { "point", help = "in tiles" },
    loops = { "number", min = 0, max = 1, help = "the chance of each corridor that is not needed" },
    floor_score = { "integer", min = 0, max = 1000000, help = "times the floor's number" },
    quiet_score = { "integer", min = 0, max = 1000000, help = "for a floor without a ping" },
    ping_price = { "integer", min = 0, max = 1000000, help = "what each ping takes from that" },
    music = { "text", default = false, help = "a sound of content/sounds" },
    recap_time = { "number", min = 1, max = 10, help = "seconds that are shown again" },
    -- What the log counts, and the rules of tools/echo-report.
    meetings_apart = {
      "number",
      min = 0,
      unit = "s",
      help = "without light on an eye hunter, after which a meeting is new",
    },
    douse_within = {
      "number",
      min = 0,
      unit = "s",
      help = "of a meeting, in which the torch going off counts",
    },
    fewest_samples = { "number", min = 0, help = "floors or meetings from which a rule is applied" },
    least_pings = { "number", min = 0, help = "with the torch, as a share of those without" },
    shorter_torch = { "number", min = 0, unit = "tiles", help = "that it advises below that" },
    least_doused = { "number", min = 0, help = "the share of meetings in which the torch goes off" },
    longer_glare = { "number", min = 0, unit = "s", help = "that it advises below that" },
  },

  ---@param mode Encounter
  run = function(mode)
    local runs, run = math.tointeger(store.get("echo_runs")) or 0, world.luggage()
    local goes_on = run ~= nil and run.floor ~= nil and (run.number == runs or level.name() == "generated")
    if not (run and goes_on) then
      run =
        { number = runs, seed = math.random(1000000000) + runs * 104729, floor = mode.first_floor, score = 0 }
    end
    local stands_in = level.name():match("^[^.]*") == mode.level and #level.marks() == 1
    if level.name() ~= "generated" and (goes_on or stands_in) then
      world.travel(make_floor(mode, run).rows, run)
    else
      play_floor(mode, run)
    end
  end,
}
