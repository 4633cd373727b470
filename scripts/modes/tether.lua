--- Tether: two cores on one rope have to reach the well of a stage together.
local core = require("lib.tether.core")
local gates = require("lib.tether.gates")
local sync = require("lib.tether.sync")
local trials = require("lib.trials")

local NAMES = { "ember", "azure" }
local APART = 0.5 -- tiles from a checkpoint's middle to each core

--- What lasts through a snap or a fall.
---@class Stage
---@field mode Encounter
---@field actors Actor[]
---@field gates Gate[]
---@field ahead Mark[] the checkpoints that have not been reached
---@field checkpoint Point
---@field chord integer
---@field gauge Gauge

---@param actors Actor[]
---@param mark Mark
---@param reach number
---@return boolean
local function both_at(actors, mark, reach)
  return actors[1]:distance_to(mark) < reach and actors[2]:distance_to(mark) < reach
end

---@param actor Actor
---@return boolean
local function has_fallen(actor)
  local _, height = level.size()
  return not actor.alive or actor.y > height or level.tile(actor.centre).hazard == true
end

--- A checkpoint counts once both stand level with it, and one of them is at it.
---@param stage Stage
---@param reach number
local function pass_checkpoints(stage, reach)
  for i, mark in ipairs(stage.ahead) do
    local one, other = stage.actors[1], stage.actors[2]
    local near = math.min(one:distance_to(mark), other:distance_to(mark)) < reach
    if near and one.grounded and other.grounded and math.abs(one.y - other.y) < reach then
      stage.checkpoint, stage.chord = table.remove(stage.ahead, i), stage.chord + 1
      world.show("music.chord", stage.chord % 4)
      world.show("beacon", ("%.1f %.1f"):format(mark.x, mark.y))
      signal("beacon", mark)
      return
    end
  end
end

--- Puts the cores at the checkpoint, and ties them.
---@param stage Stage
---@return Core[]
---@return Rope
local function set_out(stage)
  local mode, cores = stage.mode, {}
  for i, actor in ipairs(stage.actors) do
    stage.actors[i] = actor.alive and actor or world.spawn(actor.kind, stage.checkpoint)
    stage.actors[i]:place({ stage.checkpoint.x + (2 * i - 3) * APART, stage.checkpoint.y })
    cores[i] = core.new(stage.actors[i], NAMES[i])
    world.show(NAMES[i], stage.actors[i].id)
  end
  world.set_player(stage.actors[1])
  local rope = world.tie(stage.actors[1], stage.actors[2], {
    length = mode.rope_length,
    stretch = mode.stretch,
    stiffness = mode.stiffness,
    damping = mode.damping,
    look = "tether",
  })
  return cores, rope or error("the start and each checkpoint need a free tile on both sides")
end

--- Plays from the checkpoint on.
---@param stage Stage
---@param well Mark
---@return "finish"|"snap"|"fall"
local function attempt(stage, well)
  local mode, strained = stage.mode, 0
  local cores, rope = set_out(stage)
  while not both_at(stage.actors, well, mode.mark_reach) do
    local tension = rope.tension
    strained = tension >= 1 and strained + 1 or 0
    local fallen = has_fallen(cores[1].actor) and cores[1] or has_fallen(cores[2].actor) and cores[2]
    if fallen or strained >= mode.snap_time * 60 or not rope.alive then
      local one, other = cores[1].actor.centre, cores[2].actor.centre
      local ending = fallen and "fall" or "snap"
      rope:cut()
      signal(ending, fallen and fallen.actor or { (one.x + other.x) / 2, (one.y + other.y) / 2 })
      return ending
    end
    core.drive(cores[1], cores[2], tension, mode)
    core.drive(cores[2], cores[1], tension, mode)
    local pulling = cores[1].pulling or cores[2].pulling
    local length = rope.length + (pulling and -mode.reel_speed or mode.payout_speed) / 60
    rope:set_length(math.max(math.min(length, mode.rope_length), mode.shortest))
    world.show("pulling", pulling and 1 or nil)
    if tension > mode.cut_tension and gates.cut(stage.gates, rope, mode.knot_reach) then
      sync.add(stage.gauge, mode.sync_beat, mode)
    end
    sync.follow(stage.gauge, cores, tension, mode)
    pass_checkpoints(stage, mode.mark_reach)
    wait()
  end
  signal("finish", well)
  return "finish"
end

--- Tells the view which stage this is. A level that is not in the list is played as it is.
---@param mode Encounter
---@param place string
---@return integer
local function announce(mode, place)
  for number, each in ipairs(mode.stages) do
    if each.name == place then
      world.show("stage", number)
      return number
    end
  end
  return 1
end

---@param mode Encounter
local function run(mode)
  local player = world.player()
  local well = level.marks("well")[1] or error("a stage of Tether needs a mark called 'well'")
  local actors = { player, world.spawn(mode.partner, player) }
  local trial, mishaps = trials.begin(mode.name, actors), 0
  ---@type Stage
  local stage = {
    mode = mode,
    actors = actors,
    gates = gates.find(),
    ahead = trials.is_on("hardcore") and {} or level.marks("checkpoint"),
    checkpoint = { x = player.x, y = player.y },
    chord = announce(mode, trial.place) - 1,
    gauge = sync.new(),
  }
  world.show("vault", mode.name)
  world.show("music", mode.music)
  world.show("music.chord", stage.chord % 4)
  while true do
    local ending = attempt(stage, well)
    world.show("pulling", nil)
    for _, actor in ipairs(stage.actors) do
      actor:steer({})
      actor:anchor(ending == "fall")
    end
    if ending == "finish" then
      local _, fastest = trials.finish(trial)
      world.show("new_record", fastest and 1 or nil)
      return world.win()
    end
    mishaps = mishaps + 1
    world.show("mishaps", mishaps)
    sync.add(stage.gauge, -1, mode)
    if trials.is_on("hardcore") then
      return world.lose()
    end
    wait(mode.return_time)
    signal("return", stage.checkpoint)
  end
end

---@param help string
---@param most number
---@param least? number
---@return table
local function number(help, most, least)
  return { "number", min = least or 0, max = most, help = help }
end

return {
  fields = {
    partner = { "actor", help = "the second core" },
    music = { "text", help = "a sound with the params chord, arpeggio and resonance" },
    stages = {
      "list",
      help = "levels of content/levels/tether, as {name: LEVEL, title: TEXT, hint: TEXT}",
      fields = { name = { "text" }, title = { "text" }, hint = { "text", default = false } },
    },
    rope_length = number("at rest, in tiles", 32, 1),
    shortest = number("the length that pulling reels it in to", 32),
    reel_speed = number("in tiles a second", 60),
    payout_speed = number("at which it runs out again", 600),
    stretch = number("the most that the rope bears, in tiles", 32, 0.1),
    stiffness = number("its pull for each tile of stretch", 2000, 1),
    damping = number("its pull for each tile a second of stretching", 100),
    cut_tension = number("above which it cuts a knot", 1),
    snap_time = number("seconds at a tension of 1 or more until it snaps", 60, 0.02),
    hop_speed = number("of a jump out of a ring or off the taut rope", 60),
    hop_time = number("seconds between two jumps off the rope", 60),
    hop_tension = number("above which a core can jump off the rope", 1),
    mark_reach = number("tiles from a checkpoint or the well", 32),
    ring_reach = number("tiles from which a core takes hold of a ring", 32),
    knot_reach = number("tiles from which the rope cuts a knot", 32),
    return_time = number("seconds from a snap or fall to the checkpoint", 10),
    sync_rise = number("what SYNC gains in a second of acting together", 10),
    sync_beat = number("what it gains by a jump or landing together, or a cut", 1),
    sync_fall = number("what it loses in any other second", 10),
    beat_time = number("seconds within which two moves are together", 1),
    arpeggio_sync = number("the SYNC at which the arpeggio enters", 1),
    resonance_end = number("the SYNC at which RESONANCE ends", 1),
  },
  run = run,
}
