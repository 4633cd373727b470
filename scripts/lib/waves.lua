--- Enemies that come in waves, at the level's marks called `post`. The next wave comes when the last is dead.
local hunt = require("lib.hunt")
local turns = require("lib.turns")

local waves = {}

--- The fields that `waves.run` reads, with `more` of a script's own.
---@param more? table
---@return table
function waves.fields(more)
  local fields = more or {}
  fields.waves = {
    "list",
    help = "a list of {title: TEXT, enemies: [ACTOR, ...]}",
    fields = { title = { "text", default = false }, enemies = { "actors" } },
  }
  fields.attackers = { "integer", default = false, min = 1, help = "how many may attack at once" }
  fields.pause = { "number", default = 2, min = 0, help = "seconds between waves" }
  fields.heal = { "number", default = 0, min = 0, help = "health that the player gets back after a wave" }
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
---@param enemies string[]
---@param area? Mark
---@return Actor[]
local function release(enemies, area)
  local group, posts, all = {}, find_posts(area)
  posts = area and #posts == 0 and all or posts
  for i, kind in ipairs(enemies) do
    group[i] = hunt.release(kind, posts[area and #posts > 0 and (i - 1) % #posts + 1 or i], i)
    signal("appear", group[i])
  end
  return group
end

--- Runs the waves to their end, and signals `wave_cleared` after each.
---@param rules Encounter a file with `waves.fields`
---@param area? Mark only its posts are used, and only the waves' own enemies count
function waves.run(rules, area)
  turns.limit(world.player(), rules.attackers)
  for number, wave in ipairs(rules.waves) do
    if number > 1 then
      world.player():heal(rules.heal)
      wait(rules.pause)
    end
    world.show("title", wave.title or rules.title)
    local group = release(wave.enemies, area)
    task.first(function()
      if area then
        hunt.show_count(group)
      end
      hunt.wait_until_clear(area and group)
    end)
    world.show("enemies", nil)
    signal("wave_cleared")
  end
end

return waves
