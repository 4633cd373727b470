--- Enemies come in waves, at the level's posts. The next wave comes when the last is dead.
local hunt = require("lib.hunt")
local turns = require("lib.turns")

--- No enemy appears at a post that is nearer than this to the player.
local NEAREST_POST = 7

---@param player Actor
---@param area? Mark only the posts in this count
---@return Mark[]
local function free_posts(player, area)
  local posts = {}
  for _, post in ipairs(level.marks("post")) do
    local inside = not area
      or (post.x >= area.left and post.x <= area.right and post.y >= area.top and post.top <= area.bottom)
    if inside and player:distance_to(post) >= NEAREST_POST then
      posts[#posts + 1] = post
    end
  end
  return posts
end

return {
  fields = {
    waves = {
      "list",
      help = "a list of {title: TEXT, enemies: [ACTOR, ...]}",
      fields = { title = { "text", default = false }, enemies = { "actors" } },
    },
    attackers = { "integer", default = false, min = 1, help = "how many may attack at once" },
    pause = { "number", default = 2, min = 0, help = "seconds between waves" },
    heal = { "number", default = 0, min = 0, help = "health that the player gets back after a wave" },
  },

  ---@param encounter Encounter
  ---@param area? Mark where the level placed it; it then neither wins nor loses the game
  run = function(encounter, area)
    local player = world.player()
    hunt.begin(encounter, not area)
    turns.limit(player, encounter.attackers)
    for number, wave in ipairs(encounter.waves) do
      if number > 1 then
        player:heal(encounter.heal)
        wait(encounter.pause)
      end
      world.show("title", wave.title or encounter.title)
      local posts, group = free_posts(world.player(), area), {}
      for i, kind in ipairs(wave.enemies) do
        group[i] = hunt.release(kind, posts[i], i)
      end
      hunt.wait_until_clear(area and group)
    end
    if not area then
      world.win()
    end
  end,
}
