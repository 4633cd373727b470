"""What a stranger's mod must not be able to do to the engine, or to the user's files and terminal."""
import math
import unittest

from harness import Case, of, room
from pictures import pixels, png

ROOM = room(".P" + "." * 20)
ENDLESS = "setmetatable({}, {__len = function() return 1 << 60 end, __index = table.concat})"


class Sandbox(Case):
    def sim(self, files, *words, status=1):
        return self.tobi("sim", self.write("room.txt", ROOM), "--mod", self.mod(files), "--seconds", 1, *words, status=status)

    def play(self, script, status=1):
        mod = self.mod({"scripts/ui/init.lua": script})
        ran = self.tobi("play", self.write("room.txt", ROOM), "--mod", mod, "--seconds", 0.1, "--screenshot", "a.png", status=status)
        self.assertTrue((self.folder / "a.png").exists())
        return ran.stderr

    def test_a_library_call_that_would_never_end_stops_only_its_task(self):
        for call, said in {
            "('a'):rep(1e5):find('.-.-.-b')": "pattern takes too long",
            "('a'):rep(99):gsub(('a?'):rep(99) .. ('a'):rep(99) .. 'b', '')": "pattern takes too long",
            "('a'):rep(1e5):gmatch('.-.-.-b')()": "pattern takes too long",
            f"table.insert)({ENDLESS}, 1, 1": "ran too long",
            f"table.remove)({ENDLESS}, 1": "ran too long",
            f"table.concat)({ENDLESS}": "ran too long",
        }.items():
            with self.subTest(call):
                call = f"({call})" if call.startswith("table") else call
                ran = self.sim({"scripts/init.lua": f"""task.start(function() pcall(function() return {call} end) print("swallowed") end)
                    task.start(print, "the next task runs")"""})
                self.assertRegex(ran.stderr, f"init.lua:1: this (script )?{said}")
                self.assertIn("the next task runs", ran.stderr)
                self.assertNotIn("swallowed", ran.stderr)

    def test_guarded_functions_give_what_lua_gives(self):
        self.scenario(ROOM, """
            local text, count = ("key = value; "):rep(5000), 0
            for key, value in text:gmatch("(%w+)%s*=%s*(%w+)") do count = count + (key .. value == "keyvalue" and 1 or 0) end
            assert(count == 5000 and select(2, text:gsub("%s*;%s*", string.upper, 7)) == 7)
            assert(text:find("%s*v.-e", 14) == 19 and text:match("(%w*)%s*;%s*$") == "value")
            assert(not text:find(".-.-.-", 1, true) and not pcall(string.find, text, ".-.-.-["))
            local list = {"b"}
            table.insert(list, "d") table.insert(list, 1, "a") table.insert(list, 3, "c") table.insert(list, 5, "e")
            assert(table.concat(list) == "abcde" and table.concat(list, "-", 2, 3) == "b-c")
            assert(table.remove(list) == "e" and table.remove(list, 2) == "b" and table.remove(list, 4) == nil)
            assert(table.concat(list) == "acd" and table.remove({}) == nil and table.concat({}) == "")
            assert(not pcall(table.insert, list, 5, 0) and not pcall(table.insert, list) and not pcall(table.remove, list, 0))""")

    def test_a_loop_over_next_costs_what_one_over_pairs_does(self):
        self.scenario(ROOM, """
            local big, count, last = {}, 0, ""
            for i = 1, 100000 do big["k" .. i] = i end
            for key, value in next, big do
              assert(key > last and key == "k" .. value)
              big[key], count, last = nil, count + 1, key
            end
            assert(count == 100000 and next(big) == nil)
            local small, seen = {10, b = 1, a = 2, [true] = 3, [0.5] = 4}, {}
            for one in next, small do
              for other in next, small do seen[#seen + 1] = one == other and tostring(one) or nil end
            end
            assert(table.concat(seen, " ") == "0.5 1 a b true")
            assert(next(small, "a") == "b" and next(small, 0.5) == 1)
            small.aa, small.c = 5, 6
            assert(next(small) == 0.5 and next(small, "a") == "aa" and next(small, "b") == "c")""", seconds=0.1)

    def test_a_metatable_cannot_be_made_weak_later(self):
        said = self.sim({"scripts/init.lua": """local meta = {}
            local cache = setmetatable({}, meta)
            meta.__mode = "v"
            for i = 1, 1e5 do cache[1] = {i} end
            cache[1] = {}
            for i = 1, 1e5 do local _ = {i} end
            print(cache[1] and "kept")"""}).stderr
        self.assertIn("init.lua:2: scripts cannot use __mode", said)
        self.assertIn("kept", said)

    def test_what_a_mod_writes_in_content_tables_no_other_mod_sees(self):
        writer = self.mod({"content/actors/dummy.yaml": "health: 7", "scripts/init.lua": """
            local own = world.spawn("dummy", {5, 5}).content
            own.health, own.move.run_speed, content.actors.dummy.health = 1, 1, 1
            world.player():throw("knife", {9, 5}).content.damage = -1
            assert(world.spawn("dummy", {6, 5}).content.health == 1 and content.actors.dummy.health == 1)""",
            "scripts/ui/init.lua": "content.actors.dummy.health = 1"}, "writer")
        reader = self.mod({"scripts/init.lua": """
            local own = world.actors({kind = "dummy"})[1].content
            print(own.health, own.move.run_speed, content.actors.dummy.health, world.projectiles()[1].content.damage > 0)""",
            "scripts/ui/init.lua": "print('view', content.actors.dummy.health)"}, "reader")
        said = self.tobi("play", self.write("room.txt", ROOM), "--mod", writer, "--mod", reader, "--seconds", 0.1,
                         "--screenshot", "a.png").stderr
        self.assertIn("7.0\t9.0\t7\ttrue\n", said)
        self.assertIn("view\t7\n", said)

    def test_a_file_on_disk_cannot_be_read_as_a_level(self):
        for name in ("secret", "secret.txt", "levels/key.pem"):
            self.write(name, "Q")
        self.write("levels/room.txt", ROOM)
        for files in (
            {"scripts/init.lua": f"world.travel([[{self.folder}/secret.txt]])"},
            {"scripts/init.lua": "world.travel('../secret.txt')"},
            {"scripts/init.lua": "world.travel('key.pem')"},
        ):
            said = self.tobi("sim", "levels/room.txt", "--mod", self.mod(files), status=1).stderr
            self.assertIn("there is no level", said)
        usual = self.mod({"content/game.yaml": "level: secret"}, "usual")
        self.assertIn("no such level", self.tobi("sim", "--mod", usual, status=1).stderr)

    def test_a_file_on_disk_does_not_stand_in_for_a_level_of_the_mod(self):
        self.write("yard.txt", "Q")
        mod = self.mod({
            "content/levels/yard.txt": ROOM, "content/levels/hall.txt": ROOM,
            "scripts/init.lua": "if level.name() == 'hall.txt' then world.travel('yard.txt') else signal('there') end",
        })
        self.assertTrue(of(self.json("sim", "hall", "--mod", mod, "--seconds", 1, "--record", "a.replay"), "signal", signal="there"))
        self.tobi("replay", "a.replay", "--verify")
        self.tobi("check", mod)

    def test_nothing_that_a_script_says_is_obeyed_by_the_terminal(self):
        said = self.sim({"scripts/init.lua": r"print('a\27[2J') error('b\27]0;c\7')"}).stderr
        self.assertIn("a?[2J\n", said)
        self.assertIn("b?]0;c?\n", said)

    def test_props_cannot_be_heaped_in_one_place(self):
        self.scenario(ROOM, "for _ = 1, 300 do world.add_prop('crate', {9, 5}) end assert(#world.props() == 32)", seconds=0.1)

    def test_a_layer_that_draws_without_end_is_stopped_alone(self):
        said = self.play("""view.layer("fog", 1, function() for _ = 1, 600 do draw.box(0, 0, 9999, 9999, "#ffffff") end end)""")
        self.assertIn("init.lua:1: a frame can cover the window at most 500 times", said)
        self.assertEqual(said.count("can cover"), 1)

    def test_a_picture_far_larger_than_the_window_shows_its_part(self):
        red, blue = (255, 0, 0), (0, 0, 255)
        for scale in 300, 1e6:
            for angle, corners in {0: [red, blue, red], math.pi / 2: [red, red, blue]}.items():
                mod = self.mod({"content/sprites/a.png": png([[red, red, blue, blue]] * 4), "scripts/ui/init.lua": f"""view.layer("a", 1e6,
                    function() draw.frame("a", nil, 0, 32, 18, {{x = 2, y = 2, scale = {scale}, angle = {angle}}}) end)"""})
                self.tobi("play", self.write("room.txt", ROOM), "--mod", mod, "--seconds", 0.02, "--size", "64x36", "--screenshot", "a.png")
                rows = pixels(self.folder / "a.png")
                self.assertEqual([rows[12][26], rows[12][38], rows[24][26]], corners, (scale, angle))

    def test_a_text_too_large_to_hold_is_left_out(self):
        self.play("""view.layer("a", 1, function() assert(draw.measure(("W"):rep(4000), {size = 150}) == 0) end)""", status=0)


if __name__ == "__main__":
    unittest.main()
