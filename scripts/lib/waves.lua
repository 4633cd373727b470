--- Enemies that come in waves, at the level's marks called `post`. The next wave comes when the last is dead.
local hunt = require("lib.hunt")

local waves = {}

--- Seconds between looks at how many have fallen.
local GLANCE = 0.2

--- The fields that `waves.run` reads, with `more` of a script's own.
---@param more? table
---@return table
function waves.fields(more)
  local fields = more or {}
  fields.waves = {
    "list",
    help = "a list of {title: TEXT, enemies: [ACTOR, ...], at_once: COUNT}",
    fields = {
      title = { "text", default = false },
      enemies = { "actors" },
      at_once = { "integer", default = false, min = 1, help = "the others come in turn as these fall" },
    },
  }
  fields.attackers = { "integer", default = false, min = 1, help = "how many may attack at once" }
  fields.pause = { "number", default = 2, min = 0, help = "seconds between waves" }
  fields.relief = { "number", default = 0.8, min = 0, help = "seconds until one who has fallen is replaced" }
  fields.heal = { "number", default = 0, min = 0, help = "health that the player gets back after a wave" }
  fields.bounty = { "number", default = 0, min = 0, help = "and for each enemy that falls" }
  return fields
end

---@param area? Mark only the posts in this count
---@return Mark[] far those that are not near the player
---@return Mark[] all
local function find_posts(area)
  local far, all = {}, {}
  for _, post in ipairs(level.marks("post")) do
    if
      not area
      or (post.x >= area.left and post.x <= area.right and post.y >= area.top and post.top <= area.bottom)
    then
      all[#all + 1] = post
      far[#far + 1] = world.player():distance_to(post) >= content.spawning.nearest_post and post or nil
    end
  end
  return far, all
end

--- Within an area, whoever has no post of their own shares one, as a place elsewhere may be behind a door.
---@param kind string
---@param number integer its place in its wave
---@param area? Mark
---@param late boolean it is not one of the first, so their posts are free
---@return Actor
local function release(kind, number, area, late)
  local posts, all = find_posts(area)
  posts = area and #posts == 0 and all or posts
  local post = posts[(area or late) and #posts > 0 and (number - 1) % #posts + 1 or number]
  local enemy = hunt.release(kind, post, late and 1 or number)
  signal("appear", enemy)
  return enemy
end

--- Lets a wave's enemies in, and waits until all are dead.
---@param wave {enemies: string[], at_once: integer?}
---@param rules Encounter
---@param area? Mark
local function fight(wave, rules, area)
  local group, fallen, at_once = {}, 0, wave.at_once or #wave.enemies
  if area then
    hunt.show_count(group)
  end
  task.defer(hunt.expect, 0)
  for number, kind in ipairs(wave.enemies) do
    if number > at_once then
      wait_until(function()
        return number - fallen <= at_once
      end, GLANCE)
      wait(rules.relief)
    end
    hunt.expect(#wave.enemies - number)
    group[number] = release(kind, number, area, number > at_once)
    group[number]:on("death", function()
      fallen = fallen + 1
      world.player():heal(rules.bounty)
    end)
  end
  hunt.wait_until_clear(area and group)
end

--- Runs the waves to their end, and signals `wave_cleared` after each.
---@param rules Encounter a file with `waves.fields`
---@param area? Mark only its posts are used, and only the waves' own enemies count
function waves.run(rules, area)
  hunt.limit_attackers(rules.attackers)
  for number, wave in ipairs(rules.waves) do
    if number > 1 then
      world.player():heal(rules.heal)
      wait(rules.pause)
    end
    world.show("title", wave.title or rules.title)
    task.first(function()
      fight(wave, rules, area)
    end)
    world.show("enemies", nil)
    signal("wave_cleared")
  end
end

return waves
