"""What the view shows of a level in the dark."""
import unittest

from harness import Case
from pictures import pixels
from test_echo import STILL, walled

# Reports where the level is on the screen, and what the view has kept.
REPORTER = """
local camera, traces = view.require("ui.camera"), view.require("ui.dark.traces")
for _, name in ipairs({ "hud", "vignette", "glow", "causes" }) do view.layer(name) end
view.layer("report", 5000, function()
  local left, top, right = camera.bounds(0)
  print("camera", left, top, draw.size() / (right - left))
  for _, trace in ipairs(traces.afterimages) do print("afterimage", trace.at, trace.figurant.body.x) end
  for _, trace in ipairs(traces.rings) do print("ring", trace.at) end
  for i = 1, 4 do print("cause", (scene.notice("cause" .. i) or "-"):match("%S+")) end
end)
"""
HALL = walled("............#...", ".P.....E....#...", "............#...", "#####.#######...", "...E#.#.........")


class Dark(Case):
    def shoot(self, level, bot, seconds):
        mod = self.mod({"scripts/ui/init.lua": REPORTER, "scripts/bots/b.lua": f"return function() {bot} end"})
        ran = self.tobi("play", self.write("cells.txt", level), "--mode", "echo", "--mod", mod, "--player", "b", *STILL,
                        "--seconds", seconds, "--size", "480x270", "--screenshot", "shot.png")
        self.lines = [line.split() for line in ran.stderr.splitlines()]
        self.picture = pixels(self.folder / "shot.png")

    def said(self, word):
        return [line[line.index(word) + 1:] for line in self.lines if word in line]

    def at(self, x, y):
        left, top, scale = map(float, self.said("camera")[-1])
        return self.picture[int((y - top) * scale)][int((x - left) * scale)]

    def lit(self, *places):
        return [sum(self.at(*place)) > 25 for place in places]

    def test_with_no_light_only_an_arms_length_and_eyes_in_sight_show(self):
        self.shoot(HALL, "", 0.3)
        self.assertEqual(self.lit((3.2, 2.5), (5.5, 2.5), (8.5, 2.75), (4.73, 5.47)), [True, False, False, False])
        red, green, blue = self.at(8.75, 2.47)
        self.assertTrue(red > 2 * green and blue > 2 * green, (red, green, blue))

    def test_tiles_in_sight_light_as_the_front_reaches_them(self):
        self.shoot(HALL, 'input.hold("ping")', 0.3)
        self.assertEqual(self.lit((5.5, 1.5), (9.5, 1.5)), [True, False])
        self.shoot(HALL, 'input.hold("ping")', 1)
        self.assertEqual(self.lit((5.5, 1.5), (10.5, 1.5), (12.5, 1.5), (1.5, 5.5)), [True, True, False, False])

    def test_only_a_hunter_in_sight_leaves_an_afterimage_and_rings_quicken(self):
        self.shoot(HALL, 'input.hold("ping")', 1.2)
        [(time, x)] = self.said("afterimage")
        self.assertAlmostEqual(float(time), 6 / 14, delta=0.05)
        self.assertAlmostEqual(float(x), 8.5, delta=0.05)
        red, green, _ = self.at(8.5, 2.5)
        self.assertGreater(red, 50)
        self.shoot(walled("P#####E"), 'wait(4) input.hold("ping")', 6.5)
        times = sorted(float(time) for [time] in self.said("ring"))
        self.assertEqual([round(b - a, 2) for a, b in (times[:2], times[-2:])], [1.6, 0.6])

    def test_the_torch_shows_a_black_body_and_a_white_eye(self):
        self.shoot(walled(*["." * 9] * 2, "P....O#..", *["." * 9] * 2), 'input.hold("torch")', 0.3)
        self.assertEqual(self.lit((5.5, 3.5), (6.24, 3.72), (8.5, 3.5), (3.5, 1.5)), [True, False, False, False])
        red, green, blue = self.at(6.76, 3.47)
        self.assertTrue(red > 120 and red == green == blue, (red, green, blue))

    def test_one_who_is_caught_sees_why_with_the_lights_on(self):
        self.shoot(HALL, 'input.hold("ping")', 3.5)
        self.assertEqual([name for [name] in self.said("cause")], ["ping", "near", "caught", "-"])
        self.assertEqual(self.lit((15.5, 1.5), (1.5, 5.5)), [True, True])


class Runs(Case):
    def test_a_run_goes_on_in_its_own_maze_whatever_is_stored(self):
        mod = self.mod({"scripts/init.lua": """
            if level.name() == "generated" then return end
            local rows = require("lib.echo.maze").make(5 + 3 * 7919, 4, 3, {x = 10, y = 8}, 0.35).rows
            world.travel(rows, {number = 99, seed = 5, floor = 3, score = 0})"""})
        events = self.json("sim", "--mode", "echo", "--mod", mod, "--seconds", 0.1)
        self.assertEqual(sum(e["event"] == "spawn" and "hunter" in e["kind"] for e in events), 2)

    def test_a_retry_after_being_caught_is_a_new_run_and_the_record_stays(self):
        mod = self.mod({
            "scripts/init.lua": """wait(0.1)
                local exit = level.marks("exit")[1]
                if (world.luggage() or {}).floor == 3 then world.player():kill() else world.player():place(exit) end""",
            "scripts/ui/init.lua": """view.on("tick", function()
                  local now = table.concat({scene.notice("echo_floor") or "", scene.notice("echo_score") or "",
                    scene.notice("echo_record") or "", (scene.notice("recap")) and "caught" or "on"}, " ")
                  if now == view.kept("said") then return end
                  print(now)
                  view.keep("said", now)
                  if now:find("caught") then view.retry() elseif now == "1 0 500 on" then view.quit() end
                end)""",
        })
        words = ("play", "--mode", "echo", "--mod", mod, "--size", "96x54", "--seconds", 30)
        lines = self.tobi(*words, env={"SDL_VIDEODRIVER": "dummy"}).stderr.splitlines()
        self.assertEqual(lines, ["1 0 0 on", "2 200 200 on", "3 500 500 on", "3 500 500 caught", "1 0 500 on"])
        self.assertEqual(self.tobi(*words, env={"SDL_VIDEODRIVER": "dummy"}).stderr, "1 0 500 on\n")
        self.assertEqual((self.folder / "data/tobi/stored.json").read_text().count("echo_log version=1"), 3)
        replays = list((self.folder / "data/tobi/replays").iterdir())
        self.assertEqual(len(replays), 3)
        for replay in replays:
            self.tobi("replay", replay, "--verify")


if __name__ == "__main__":
    unittest.main()
