"""What makes drawing quick: swarms, streamers, pictures, lists that are filled again, and lazy limits."""
import unittest

from harness import Case, room
from pictures import pixels

RED, BLACK = (255, 0, 0), (0, 0, 0)


class Drawing(Case):
    def shoot(self, script, *words, level=".P........N.", game="", status=0):
        mod = self.mod({"scripts/ui/init.lua": script, "scripts/init.lua": game})
        ran = self.tobi("play", self.write("a.txt", room(level)), "--screenshot", "shot.png", "--size", "96x54",
                        "--mod", mod, *words, status=status)
        return pixels(self.folder / "shot.png"), ran.stderr

    def on_black(self, paint, setup="", seconds=0):
        layer = f'view.layer("x", 2000, function() draw.box(0, 0, 99, 99, "#000000") {paint} end)'
        return self.shoot(setup + "\n" + layer, "--seconds", seconds)[0]

    def test_a_spark_flies_and_ends(self):
        setup = """local swarm = draw.swarm(1)
            swarm:add({x = 70.5, y = 40.5, size = 6, life = 9, color = "#00ff00"})
            swarm:add({x = 10.5, y = 20.5, vx = 60, size = 6, life = 1.1, color = "#ff0000"})
            view.on("tick", function() swarm:tick() end)"""
        early, late = (self.on_black("swarm:show()", setup, seconds) for seconds in (0.5, 1.2))
        self.assertEqual((early[20][10], early[20][40], early[40][70]), (BLACK, RED, BLACK))
        self.assertEqual({pixel for row in late for pixel in row}, {BLACK})

    def test_a_streamer_turns_with_the_air_and_keeps_its_length(self):
        picture = self.on_black('cloth:show(20.5, 5.5, 3, "#ff0000")', """local cloth = draw.streamer(6)
            for _ = 1, 300 do cloth:blow(30, 0, 2, 0, 0) end""")
        self.assertEqual((picture[35][20], picture[39][20], picture[5][30]), (RED, BLACK, BLACK))

    def test_odd_numbers_are_safe_in_swarms_and_streamers(self):
        self.on_black("""local swarm, cloth = draw.swarm(3, -5), draw.streamer(100)
            for _, n in ipairs({0, -1e308, 1e308, 1e-308}) do
              swarm:add({x = n, vx = n, gravity = n, size = n, life = n, color = "#ffffff"})
              swarm:show(n) swarm:tick()
              cloth:blow(n, n, n, n, n) cloth:show(n, n, n, "#ffffff")
            end
            assert(not (pcall(draw.swarm, 0) or pcall(draw.streamer, 101) or pcall(swarm.tick, cloth)))
            assert(not pcall(swarm.add, swarm, {x = 0/0, color = "#ffffff"}))""")

    def test_text_in_a_picture_looks_as_it_does_on_the_screen(self):
        text = 'draw.text("Ag", 40, 9, {size = 30, align = 0.5, color = "#ff8000"})'
        direct, kept = self.on_black(text), self.on_black(f"draw.show(draw.picture(0, 0, 96, 54, function() {text} end), 0, 0)")
        self.assertGreater(sum(pixel[0] > 200 for row in direct for pixel in row), 50)
        self.assertLessEqual(max(abs(a[0] - b[0]) for rows in zip(direct, kept) for a, b in zip(*rows)), 3)

    def test_a_list_is_brought_up_to_date_and_a_kept_table_stays_its_actors(self):
        self.shoot("""view.on("tick", function()
              local list = scene.actors(0, -99, 99, 99)
              local first, id, x = list[1], list[1].id, list[1].x
              first.x = -1
              assert(#list == 2 and scene.actors(0, -99, 99, 99, list) == list and list[1] == first and first.x == x)
              local other = list[2]
              scene.actors(other.x, -99, other.x + 0.1, 99, list)
              assert(#list == 1 and list[1].id == other.id and first.id == id)
            end)""", "--seconds", 0.1)

    def test_what_comes_from_far_away_is_seen_in_the_same_tick(self):
        _, said = self.shoot("""local ticks = 0
            view.on("tick", function()
              ticks = ticks + 1
              scene.actors(0, -99, 1, 99)
              if #scene.actors(0, -99, 9, 99) == 2 then print("seen " .. ticks) end
            end)""", "--seconds", 0.1, level=".P" + "." * 300, game="""
            local far = world.spawn("ninja", {x = 290, y = 3})
            wait(3 / 60)
            far:place({x = 6, y = 3})""")
        self.assertTrue(said.startswith("seen 4\n"), said)

    def test_the_lists_show_what_appears_is_put_there_or_flies_in(self):
        _, said = self.shoot("""view.on("tick", function()
              assert(#scene.actors(0 / 0, 0, 9, 9) == 0)
              local now = #scene.actors(20, -99, 40, 99) .. " " .. #scene.projectiles(20, -99, 40, 99)
              assert(now == (scene.notice("due") or "0 0"), now)
              if now == "2 4" then print("done") end
            end)""", "--seconds", 0.4, "--set", "game.encounter=~", "--set", "actors.ninja.behavior=~",
            level=".P" + "." * 300, game="""
            local far, timer = world.spawn("ninja", {x = 290, y = 10}), world.spawn("ninja", {x = 200, y = 10})
            local function expect(counts) -- and goes on after a tick's moves
              world.show("due", counts)
              wait()
              timer:throw("shuriken", {x = 200, y = 20}, {from = {x = 200, y = 9.9}}):wait_for("impact")
            end
            expect("0 0")
            far:throw("shuriken", {x = 25, y = 0}, {from = {x = 25, y = 5}})
            expect("0 1")
            far:place({x = 25, y = 10})
            far:place({x = 26, y = 10})
            expect("1 1")
            far:hold("shuriken", {x = 0, y = -3})
            expect("1 2")
            world.spawn("ninja", {x = 30, y = 10})
            expect("2 2")
            for _ = 1, 2 do far:throw("shuriken", {x = 0, y = 5}, {from = {x = 40.3, y = 5}}) end
            world.show("due", "2 2")
            wait()
            world.show("due", "2 4")""")
        self.assertIn("done", said)

    def test_a_listener_for_what_is_near_misses_only_what_is_far(self):
        _, said = self.shoot("""view.on("signal", function(event) print("all " .. event.name) end)
            view.on_near("signal", function(event) print("near " .. event.name) end)
            view.on_near("hit", function(event) print("near hit") end)
            view.on("tick", function()
              view.require("ui.camera").follow({x = 2, y = 5})
              if scene.notice("deaf") then sound.listen(0, 0, 0.01) end
            end)
            assert(not pcall(view.on_near, "tick", print))""", "--seconds", 0.3, level=".P" + "." * 300, game="""
            wait(0.1)
            signal("far", {x = 200, y = 5})
            signal("heard", {x = 42, y = 5})
            signal("nowhere")
            world.player():place({x = 200, y = 10})
            world.player():hurt(1)
            wait()
            world.show("deaf", 1)
            signal("unheard", {x = 42, y = 5})
            signal("seen", {x = 20, y = 5})""")
        lines = [line.split() for line in said.splitlines()]
        self.assertEqual([name for who, name in lines if who == "all"], ["far", "heard", "nowhere", "unheard", "seen"])
        self.assertEqual([name for who, name in lines if who == "near"], ["heard", "nowhere", "hit", "seen"])

    def test_a_layer_that_never_ends_or_hoards_is_stopped(self):
        for loop, cause in (("while true do end", "ran too long"), ("while true do pcall(function() while true do end end) end", "ran too long"),
                            ("local all, big = {}, ('x'):rep(60000) for i = 1, 1e9 do all[i] = big .. i end", "256 MiB")):
            with self.subTest(loop):
                picture, said = self.shoot(f'''view.layer("a", 1, function() {loop} end)
                    view.layer("b", 2000, function() draw.box(0, 0, 1, 1, "#ff0000") end)''', "--seconds", 0, status=1)
                self.assertRegex(said, f"init.lua:1: .*{cause}")
                self.assertEqual(picture[0][0], RED)


if __name__ == "__main__":
    unittest.main()
