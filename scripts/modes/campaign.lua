--- A row of levels, whose exits lead from each to the next. A death loads the level again as it was at the
--- last checkpoint. All that has to come back then is in the player's `data.bag`.
local bag = require("lib.bag")
local difficulty = require("lib.difficulty")
local lantern = require("lib.lantern")
local records = require("lib.records")
local trials = require("lib.trials")
local weapons = require("lib.weapons")

--- One try at a level, as it goes along through a death and is stored at a checkpoint.
---@class Attempt
---@field trial? Trial
---@field deaths integer
---@field seconds number that it has taken
---@field difficulty string the one that it was begun at
---@field mixed? boolean part of it was played at another, so it sets no record
---@field checkpoint? integer the number of its mark
---@field bag? table as it was there
---@field weapon? string

---@generic T
---@param value T
---@return T
local function copy(value)
  if type(value) ~= "table" then
    return value
  end
  local copied = {}
  for key, each in pairs(value) do
    copied[key] = copy(each)
  end
  return copied
end

--- The level's place in the row, and a bag with the weapons that are found before it. A level that is not in
--- the row has them all.
---@param mode Encounter
---@param place string
---@return integer? number
---@return table bag
local function look_up(mode, place)
  local found = {}
  for _, name in ipairs(mode.weapons) do
    found[name] = true
  end
  for number, stage in ipairs(mode.levels) do
    if stage.name == place then
      return number, { weapons = found }
    elseif stage.finds then
      found[stage.finds] = true
    end
  end
  return nil, { weapons = found }
end

--- Those who had fallen by the last checkpoint stay away.
local function post_enemies()
  for _, mark in ipairs(level.marks("enemy")) do
    if not bag.is_used(mark) then
      world.spawn(mark.kind, mark):on("death", function()
        bag.use(mark)
      end)
    end
  end
end

--- A checkpoint heals and saves each time that the player comes to it from another.
---@param attempt Attempt
---@param mark Mark
---@param save fun()
---@param mode Encounter
local function tend_checkpoint(attempt, mark, save, mode)
  local player = world.player()
  if attempt.checkpoint == mark.number then
    player:place(mark)
    player:shield(mode.grace)
  end
  local reach = { mark.left, mark.top - mode.checkpoint_height, mark.right, mark.bottom }
  while true do
    level.wait_to_enter(reach)
    if attempt.checkpoint ~= mark.number then
      attempt.checkpoint, attempt.bag = mark.number, copy(player.data.bag)
      player:heal(player.max_health)
      save()
      signal("checkpoint", mark)
    end
    level.wait_to_leave(reach)
  end
end

--- What is said of a finished level at the start of the next.
---@param seconds number
---@param fastest boolean
---@return string
local function describe(seconds, fastest)
  local whole = math.floor(seconds)
  return ("Cleared in %d:%02d%s"):format(
    math.floor(whole / 60),
    whole % 60,
    fastest and ", a new record" or ""
  )
end

--- Shows how the last level went, if the player has come from it, and then this one's title.
---@param title string
---@param seconds number for each
local function announce(title, seconds)
  local cleared = (world.luggage() or {}).journey and store.get("cleared")
  for _, words in ipairs({ cleared or title, cleared and title or nil }) do
    world.show("title", words)
    wait(seconds)
  end
  world.show("title", nil)
end

return {
  fields = {
    levels = {
      "list",
      help = "a list of {name: LEVEL, title: TEXT, finds: SKILL, interlude: FLAG}",
      fields = {
        name = { "text" },
        title = { "text" },
        finds = { "skill", default = false, help = "the weapon that lies in it" },
        interlude = { "flag", default = false, help = "the menu gives it no number" },
      },
    },
    weapons = { "names", help = "those that the player sets out with" },
    ending = { "text", default = false, help = "what the results say once the last level is won" },
    edition = records.EDITION,
    title_time = { "number", default = 4, min = 0, unit = "s", help = "for which a level's title shows" },
    grace = {
      "number",
      default = 1,
      min = 0,
      unit = "s",
      help = "in which a player who has come back cannot be hurt",
    },
    checkpoint_height = {
      "number",
      default = 5,
      min = 0,
      unit = "tiles",
      help = "above its mark in which a checkpoint counts too",
    },
    retry_delay = { "number", min = 0, max = 10, help = "seconds from a death to the next try" },
  },

  ---@param mode Encounter
  run = function(mode)
    local player, place = world.player(), records.place()
    local number, first_bag = look_up(mode, place)
    local stored, hardcore = lantern.take_up(mode.name, place), trials.is_on("hardcore")
    ---@type Attempt
    local attempt = (world.luggage() or {}).attempt
      or not hardcore and stored
      or { deaths = 0, seconds = 0, difficulty = difficulty.name() }
    local trial = trials.begin(mode.name, { player }, attempt.trial, attempt.seconds)
    attempt.trial, attempt.mixed = trial, attempt.mixed or attempt.difficulty ~= difficulty.name()
    local function save()
      attempt.seconds, attempt.weapon = world.seconds() - trial.began, weapons.current(player)
      if number and attempt.checkpoint then
        lantern.save(mode.name, place, attempt)
        world.show("lantern", 1)
      end
    end
    world.show("campaign", mode.name)
    world.show("campaign_level", number and place)
    world.show("lantern", number and attempt.checkpoint and 1)
    player.data.bag = copy(attempt.bag) or first_bag
    player:heal(player.max_health)
    bag.show()
    weapons.take(player, player.data.bag.weapons[attempt.weapon] and attempt.weapon or mode.weapons[1])
    post_enemies()
    for _, mark in ipairs(level.marks("checkpoint")) do
      if hardcore then
        level.remove(mark)
      else
        task.start(tend_checkpoint, attempt, mark, save, mode)
      end
    end
    player:on("death", function()
      if hardcore then
        return world.lose()
      end
      wait(mode.retry_delay)
      attempt.deaths = attempt.deaths + 1
      save()
      world.travel(level.name(), { attempt = attempt })
    end)
    local function finish()
      local result = { seconds = trials.finish(trial), deaths = attempt.deaths, coins = bag.count("coin") }
      world.show("seconds", ("%.2f"):format(result.seconds))
      local fastest = not attempt.mixed and records.offer(trial.mode, place, result, trial.assisted)
      world.show("new_record", fastest and 1 or nil)
      world.show("deaths", result.deaths)
      store.set("cleared", describe(result.seconds, fastest))
      world.show("lantern", nil)
      world.show("ending", number == #mode.levels and mode.ending or nil)
      lantern.forget(mode.name, place)
      records.finish(mode.name, number or 0)
    end
    on("signal:leave", finish)
    on("outcome:won", finish)
    if number and (attempt == stored or attempt.deaths == 0) then
      announce(mode.levels[number].title, mode.title_time)
    end
  end,
}
