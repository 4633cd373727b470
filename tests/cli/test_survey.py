"""`tobi check LEVEL`: what the player can reach, and where enemies cannot follow."""
import json
import os
import pty
import random
import subprocess
import unittest

from harness import TOBI, Case, of
from maps import thing, tiled

NO_DASH = "--set", "actors.player.move.dash_speed=0"
NO_WALLS = "--set", "actors.player.move.wall_jump_height=0"
HALL = ["." * 30] * 5 + ["#" * 30]


class Survey(Case):
    def check(self, level, *words, status=0):
        """The answers, with what was said on standard error as `said`."""
        path = self.write("level.tmj" if level.startswith("{") else "level.txt", level)
        ran = self.tobi("check", path, "--json", "--answers", *words, status=status)
        return {**json.loads(ran.stdout.splitlines()[0]), "said": ran.stderr}

    def finish(self, level, *words):
        """Fails unless the saved replay, which has nothing but buttons, wins."""
        answers = self.check(level, "--record", "run.replay", *words)
        self.tobi("replay", "run.replay", "--verify")
        lines = [json.loads(line) for line in (self.folder / "run.replay").read_text().splitlines()]
        presses = [f"{line['tick']} {line['button']} {'down' if line['down'] else 'up'}" for line in lines if "tick" in line]
        events = self.json("sim", lines[0]["level"], "--encounter", "", "--input", self.write("input.txt", "\n".join(presses)),
                           "--seconds", answers["seconds"] + 0.1, *words)
        self.assertTrue(of(events, "outcome", outcome="won"))
        self.assertFalse(of(events, "hit"))
        return answers

    def gap(self, width):
        return "\n".join(["." * (width + 30)] * 5 + ["." * 12 + "P" + "." * (width + 4) + "X" + "." * 12,
                                                     "." * 10 + "#" * 6 + "." * width + "###" + "." * 11])

    def test_the_widest_gap_is_the_widest_that_any_timing_crosses(self):
        for words, dashes in (NO_DASH, [None]), ((), range(16, 34, 3)):
            width = 5
            while "cannot reach" not in self.tobi("check", self.write("gap.txt", self.gap(width)), *words, status=None).stderr:
                width += 1
            self.finish(self.gap(width - 1), *words)
            level = self.write("gap.txt", self.gap(width))
            for jump in range(20, 31):
                for dash in dashes:
                    presses = f"0 right down\n{jump} jump down\n" + (f"{jump + dash} dash down" if dash else "")
                    events = self.json("sim", level, "--encounter", "", "--input", self.write("input.txt", presses), "--seconds", 3, *words)
                    self.assertFalse(of(events, "outcome"), f"{presses} crosses {width}")

    def test_a_narrow_way_is_played_after_a_second_look(self):
        self.finish("\n".join([
            ".....####.......................................",
            ".....####.......####..........................#.",
            ".....####.......####..........................#.",
            ".....####.......###...........................#.",
            ".....####.......###.......................^^^^^.",
            "................###...........................#.",
            "..........N..##..................X......^^......",
            "..........####....====.......#####......#.......",
            ".......^^^####........###.....####......#.......",
            "......####....................####..##..#.......",
            "......####..............................#.......",
            ".P....####..............................#.......",
            "#####.####.................................#....",
        ]), *NO_WALLS)

    def test_the_answer_follows_the_players_abilities(self):
        shaft = "\n".join(["#X..#", "##..#"] + ["#...#"] * 8 + ["#P..#", "#####"])
        self.finish(shaft)
        said = self.check(shaft, *NO_WALLS, status=1)["said"]
        self.assertIn("level.txt:1:2: the player cannot reach the exit at 1.5, 1.0", said)

    def test_ladders_ledges_springs_slopes_and_crates_are_used(self):
        for level in ("...X\n.H##\n.H..\n.H..\n.H..\n.H..\nPH..\n####", "P...\n====\n....\n...X\n####",
                      "....X\n...##\n.....\n.....\n.....\n.....\nP.S..\n#####", "....X\n.../#\nP./##\n#####",
                      "......X\n......#\n......#\n......#\nP...B.#\n#######"):
            with self.subTest(level):
                self.finish(level, *NO_WALLS)

    def test_a_way_through_a_hazard_does_not_count(self):
        self.check("\n".join(["#" * 19, "." * 19, "P.." + "^" * 14 + ".X", "#" * 19]), status=1)

    def test_it_waits_for_a_moving_platform(self):
        rows = ["." * 44] * 5 + ["####" + "." * 36 + "####"]
        ends = thing("player", 1, 4), thing("exit", 42, 4)
        self.check(tiled(rows, *ends), *NO_WALLS, status=1)
        ferry = thing("moving_platform", 32, 5, 3, 0.3, move_x=-24, speed=8)
        self.assertGreater(self.finish(tiled(rows, *ends, ferry), *NO_WALLS)["seconds"], 5)

    def test_it_fetches_a_key_and_breaks_blocks(self):
        rows = ["#" * 30] + HALL[1:]
        gate = thing("player", 8, 4), thing("closed_door", 14, 1, 1, 4, name="gate"), thing("exit", 28, 4), \
            thing("trigger", 12, 1, 1, 4, needs="key", opens="gate"), thing("breakable", 20, 1, 3, 4)
        self.assertEqual(self.finish(tiled(rows, *gate, thing("key", 1, 4)))["stuck"], [])
        self.assertIn("cannot reach the key", self.check(tiled(rows, *gate, thing("key", 17, 4)), status=1)["said"])
        self.assertIn("nothing in this level gives", self.check(tiled(rows, *gate))["said"])

    def test_what_lies_under_breakable_floors_is_not_called_out_of_reach(self):
        floor = "........\nP.......\n###%%###\n#......#\n#.*...X#\n########"
        said = self.check(floor)["said"]
        for name in "coin", "exit":
            self.assertRegex(said, f"warning: the player can reach the {name} .* only by breaking blocks from afar")
        self.assertIn("cannot reach the exit", self.check(floor.replace("%%", "##").replace("P.", "P%"), status=1)["said"])
        pit = "\n".join(["." * 12, "P" + "." * 11] + ["###..#####.#"] * 5 + ["###%%#####.#", "#..........#", "#.........X#", "#" * 12])
        self.assertIn("stuck for good at x 3-4, y 6, unless", self.check(pit, *NO_WALLS)["said"])

    def test_a_door_that_closes_is_closed_in_later_searches(self):
        rows = ["#" * 30] + HALL[1:]
        trap = thing("player", 1, 4), thing("closed_door", 6, 1, 1, 4, name="in"), thing("trigger", 3, 1, 1, 4, opens="in"), \
            thing("trigger", 14, 1, 1, 4, closes="in"), thing("key", 20, 4), thing("exit", 8, 4, needs="key")
        self.finish(tiled(rows, *trap))
        behind = *trap[:-1], thing("exit", 4.5, 4, needs="key")
        self.assertIn("cannot reach the exit", self.check(tiled(rows, *behind), status=1)["said"])

    def test_it_changes_between_platforms_after_a_switch(self):
        rows = ["." * 60] * 5 + ["######" + "." * 50 + "####"]
        self.finish(tiled(rows, thing("player", 1, 4), thing("key", 3, 4), thing("exit", 58, 4, needs="key"),
                          thing("moving_platform", 10, 5, 2, 0.3, move_x=17, speed=7),
                          thing("moving_platform", 50, 5, 2, 0.3, move_x=-15, speed=5)), *NO_WALLS)

    def test_a_platform_that_takes_the_longest_jump_at_the_right_time_is_boarded(self):
        def crosses(x):
            level = tiled(["." * 32] * 8 + ["#####" + "." * 24 + "###"], thing("player", 1, 7), thing("exit", 30, 7),
                          thing("moving_platform", x, 8, 1, 0.3, move_x=9, speed=9, wait=0))
            return self.check(level, *NO_WALLS, *NO_DASH, status=None)["exits_reached"]
        self.assertEqual([crosses(x) for x in (13, 17)], [1, 0])

    def test_a_long_search_shows_its_progress_on_a_terminal_alone(self):
        level = self.write("long.txt", "\n".join(["." * 120] * 8 + ["P" + "." * 118 + "X", "#" * 120]))
        self.assertEqual(self.tobi("check", level).stderr, "")
        screen, terminal = pty.openpty()
        subprocess.run([TOBI, "check", level], stdout=subprocess.DEVNULL, stderr=terminal, cwd=self.folder, check=True)
        self.assertRegex(os.read(screen, 4096).decode(), r"Searching at x .*\r\x1b\[K$")
        os.close(screen)
        os.close(terminal)

    def test_pickups_out_of_reach_are_named(self):
        answers = self.check(".....###\n.....#*#\n.....###\n........\nP.*.+..X\n########")
        self.assertEqual((answers["pickups"], answers["pickups_reached"]), (3, 2))
        self.assertIn("level.txt:2:7: warning: the player cannot reach the coin", answers["said"])

    def test_a_pit_without_a_way_out_is_found(self):
        for exit in "X", ".":
            for depth, words, stuck in (3, NO_WALLS, []), (4, NO_WALLS, [[5, 7, 5]]), (4, (), []):
                pit = "\n".join(["." * 16, f"P..............{exit}"] + ["#####...########"] * depth + ["#" * 16])
                self.assertEqual(self.check(pit, *words)["stuck"], stuck)

    def test_passing_a_switch_on_the_way_down_is_not_being_stuck(self):
        rows = ["." * 20] * 2 + ["####" + "." * 16] * 7 + ["#" * 20]
        objects = thing("player", 1, 1), thing("closed_door", 12, -20, 1, 29, name="gate"), thing("exit", 18, 8)
        self.assertEqual(self.finish(tiled(rows, *objects, thing("trigger", 3, -8, 1, 10, opens="gate")), *NO_WALLS)["stuck"], [])
        self.assertEqual(self.finish(tiled(rows, *objects, thing("trigger", 0, 1, 0.2, 1, opens="gate")), *NO_WALLS)["stuck"], [[4, 11, 8]])

    def test_places_where_no_enemy_follows(self):
        tower = "\n".join(["." * 14] * 2 + ["###"] + ["..#"] * 7 + ["..#.P..N", "#" * 14])
        answers = self.check(tower)
        self.assertIn([0, 2, 1], answers["unfollowed"])
        self.assertTrue([each for each in answers["safe"] if each[0] == 0 and each[2] == 1])
        self.assertNotIn([0, 2, 1], answers["safe"])
        self.assertEqual(self.check(tower.replace("N", "C"))["unfollowed"], [])

    def test_a_door_is_pressed_and_where_it_leads_is_checked(self):
        self.write("cellar.tmj", tiled(HALL, thing("player", 1, 4)))
        answers = self.check(tiled(HALL, thing("player", 1, 4), thing("door", 20, 3, 1, 2, to="cellar.tmj", at="stairs")))
        self.assertIn("seconds", answers)
        self.assertIn("no object named 'stairs'", answers["said"])

    def test_it_reaches_whatever_the_route_planner_does(self):
        chance = random.Random(5)
        for _ in range(6):
            rows = [["."] * 24 for _ in range(15)] + [["#"] * 24]
            for _ in range(14):
                x, y, cell = chance.randrange(2, 22), chance.randrange(2, 14), chance.choice("##=")
                rows[y][x:x + 2] = cell * 2
            places = [(x, y) for y in range(1, 15) for x in range(2, 24) if rows[y][x] == rows[y - 1][x] == "." and rows[y + 1][x] != "."]
            trips = self.write("trips.txt", "".join(f"0 14 {x} {y}\n" for x, y in places))
            bare = self.write("bare.txt", "\n".join(map("".join, rows)))
            for (x, y), trip in zip(places, self.json("route", bare, "--actor", "player", "--trips", trips, *NO_WALLS)):
                rows[y][x] = "*" if trip["found"] else "."
            rows[14][0] = "P"
            answers = self.check("\n".join(map("".join, rows)), *NO_WALLS)
            self.assertEqual(answers["pickups_reached"], answers["pickups"], answers["said"])
            self.assertGreater(answers["pickups"], 15)

    def test_the_picture_and_wrong_usage(self):
        self.check("....\nP..X\n####", "--picture", "answers.png")
        self.assertEqual((self.folder / "answers.png").read_bytes()[1:4], b"PNG")
        self.assertIn("no replay", self.check("....\nP...\n####", "--record", "run.replay", status=1)["said"])
        self.tobi("check", "--picture", "answers.png", status=2)


if __name__ == "__main__":
    unittest.main()
