--- A chase: hunters come from behind, and each that falls is replaced, until the player has left the area by
--- its right side.
local hunt = require("lib.hunt")

---@param kind string
---@param encounter Encounter
local function keep_one_coming(kind, encounter)
  while true do
    local player = world.player()
    local hunter =
      hunt.release(kind, nav.nearest_place(kind, { math.max(player.x - encounter.behind, 1), player.y - 1 }))
    signal("appear", hunter)
    task.first(function()
      task.defer(hunter.kill, hunter, "the chase has left it behind")
      wait_until(function()
        return not hunter.alive or hunter:distance_to(player) > encounter.gives_up
      end, 0.25)
    end)
    wait(encounter.gap)
  end
end

return {
  fields = {
    hunters = { "actors", help = "who is on the player's heels at any time" },
    gap = { "number", default = 2, min = 0.1, help = "seconds until one is replaced" },
    behind = {
      "number",
      default = 13,
      min = 0,
      unit = "tiles",
      help = "from the player to where a hunter appears",
    },
    gives_up = { "number", default = 30, min = 0, unit = "tiles", help = "that a hunter may drop back" },
    attackers = { "integer", default = 1, min = 1, help = "how many may attack at once" },
  },

  ---@param encounter Encounter
  ---@param area? Mark by default the whole level, which is then won at its right side
  run = function(encounter, area)
    if not area then
      hunt.begin(encounter)
    end
    world.show("title", encounter.title)
    hunt.limit_attackers(encounter.attackers)
    local goal = area and area.right or level.size() - 2
    task.first(function()
      for _, kind in ipairs(encounter.hunters) do
        task.start(keep_one_coming, kind, encounter)
        wait(encounter.gap / 2)
      end
      wait_until(function()
        return world.player().x > goal
      end, 0.1)
    end)
    if not area then
      world.win()
    end
  end,
}
