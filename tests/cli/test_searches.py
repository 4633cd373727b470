"""Lua's searches by place and name use indices. Each has to give what a script finds by looking at everything."""
from harness import Case, of, room
from maps import thing, tiled

HALL = room("P" + "." * 199, height=30)
SAME = """
local function same(found, wanted)
  assert(#found == #wanted, #found .. " in place of " .. #wanted)
  for i = 1, #wanted do assert(found[i] == wanted[i]) end
end
local function filter(list, keep)
  local kept = {}
  for _, each in ipairs(list) do kept[#kept + 1] = keep(each) and each or nil end
  return kept
end
"""


class Searches(Case):
    def test_projectiles_in_an_area_while_they_are_thrown_moved_and_spent(self):
        self.scenario(HALL, SAME + """
            local function anywhere() return { math.random(1, 199), math.random(1, 25) } end
            local seen = 0
            for _ = 1, 12 do
              for round = 1, 40 do
                for _ = 1, round == 1 and 100 or 2 do world.player():throw("ball", anywhere(), { from = anywhere() }) end
                local all = world.projectiles()
                if round % 13 == 0 then
                  for i = 1, 50 do all[i]:launch_at(anywhere(), { from = anywhere() }) end
                end
                all[round]:spend()
                local x = math.random(-10, 200)
                local found = world.projectiles({ x, 5, x + 20, 20 })
                same(found, filter(all, function(ball)
                  return ball.alive and ball.x > x - 2 and ball.x < x + 22 and ball.y > 3 and ball.y < 22
                end))
                seen = seen + #found
              end
              wait()
            end
            assert(seen > 1000)
        """, files={"content/projectiles/ball.yaml": "{speed: 40, radius: 2, lifetime: 0.1}"})

    def test_the_nearest_of_a_crowd_is_the_oldest_of_the_nearest(self):
        self.scenario(HALL, """
            for _ = 1, 600 do world.spawn("dummy", { math.random(1, 100), math.random(2, 28) }) end
            world.player():place({ 150, 29 })
            local all = world.actors({ team = "enemy" })
            for _, seer in ipairs({ world.player(), table.unpack(all, 1, 200) }) do
              local best, least = nil, math.huge
              for _, other in ipairs(all) do
                if other ~= seer and seer:distance_to(other) < least then best, least = other, seer:distance_to(other) end
              end
              assert(seer:nearest("enemy") == best)
            end
        """, seconds=0.1)

    def test_actors_that_are_placed_and_spawned_between_searches(self):
        self.scenario(HALL, SAME + """
            local function anywhere() return { math.random(1, 60), math.random(2, 28) } end
            for _ = 1, 400 do world.spawn("dummy", anywhere()) end
            for round = 1, 300 do
              local all = world.actors({ team = "enemy" })
              local moved = round % 3 == 0 and world.spawn("dummy", anywhere()) or all[math.random(8)]
              local left = round % 2 == 0 and moved.x
              moved:place(anywhere())
              local x = (left or moved.x) - 4
              same(world.actors({ team = "enemy", inside = { x, 0, x + 8, 30 } }), filter(world.actors({ team = "enemy" }), function(actor)
                return actor.x + actor.width / 2 > x and actor.x - actor.width / 2 < x + 8
              end))
              if round % 100 == 0 then wait() end
            end
        """, seconds=0.2)

    def test_actors_leave_out_the_dead_and_other_teams(self):
        self.scenario(HALL, SAME + """
            local one, two, three = world.spawn("dummy", { 9, 29 }), world.spawn("dummy", { 5, 29 }), world.spawn("dummy", { 7, 29 })
            two:kill()
            same(world.actors(), { world.player(), one, three })
            same(world.actors({ team = "enemy" }), { one, three })
            same(world.actors({ team = "player" }), { world.player() })
            same(world.actors({ kind = "dummy", inside = { 0, 0, 8, 30 } }), { three })
        """, seconds=0.1)

    def test_marks_by_name_class_object_role_and_id(self):
        things = [thing("player", 1, 1), thing("Post", 2, 1, name="post"), thing("gem", 3, 1, name="North"),
                  {**thing("post", 4, 1, name="north"), "id": 12}, thing("post", 5, 1, name="12")]
        mod = self.mod({"scripts/init.lua": """
            local function columns(name)
              local found = ""
              for _, mark in ipairs(level.marks(name)) do found = found .. math.floor(mark.left) end
              return found
            end
            for name, wanted in pairs({ POST = "245", north = "34", coin = "3", Gem = "3", other = "2345", player = "1",
                                        ["12"] = "45", ["012"] = "4", south = "" }) do
              assert(columns(name) == wanted, name .. " gives " .. columns(name))
            end
            level.remove(level.marks("post")[1])
            assert(columns("post") == "45")
            signal("done")
        """})
        level = self.write("a.tmj", tiled(["........", "........", "########"], *things))
        self.assertTrue(of(self.json("sim", level, "--mod", mod, "--seconds", 0.1), "signal", signal="done"))
