"""The rules of Echo, and of its hunters."""
import json
import math
import subprocess
import sys
import unittest

from harness import ROOT, TOBI, Case, of, room, track

STILL = ("--set", "actors.ear_hunter.least_pause=99", "--set", "actors.ear_hunter.most_pause=99")
NO_HUNTERS = ("--set", "modes.echo.most_hunters=0")


def walled(*rows):
    wall = "#" * (len(rows[0]) + 2)
    return "\n".join([wall, *(f"#{row}#" for row in rows), wall]) + "\n"


def taps(action, *ticks):
    return "".join(f"{tick} {action} down\n{tick + 1} {action} up\n" for tick in ticks)


def hold(action, first, last):
    return f"{first} {action} down\n{last} {action} up\n"


def states(events):
    return [(e["tick"], e["state"]) for e in of(events, "state")]


def top_speed(places):
    return max(map(math.dist, places, places[1:])) * 60


def logged(events):
    return [e["signal"] for e in of(events, "signal") if e["signal"].startswith("echo_log")]


class Echo(Case):
    def play(self, level, keys="", *words, seconds=3):
        return self.json("sim", self.write("cells.txt", level), "--mode", "echo", "--input", self.write("keys.txt", keys),
                         "--seconds", seconds, "--trace", *words)


class Hearing(Echo):
    def test_a_ping_is_heard_through_walls_when_its_front_arrives(self):
        for letter, reach in (("E", 9), ("O", 4.95)):
            for distance in range(2, 11):
                with self.subTest(letter=letter, distance=distance):
                    events = self.play(walled("P" + "#" * (distance - 1) + letter), taps("ping", 10), seconds=1)
                    expected = [10 + round(distance / 14 * 60)] if distance <= reach else []
                    self.assertEqual([e["tick"] for e in of(events, "state", state="alert")], expected)
                    self.assertEqual([e["tick"] for e in of(events, "signal", signal="alarm")], expected)

    def test_the_cooldown(self):
        events = self.play(walled("P.."), taps("ping", 10, 30, 57, 59))
        self.assertEqual([e["tick"] for e in of(events, "noise")], [10, 59])
        self.assertEqual(len(of(self.play(walled("P.."), taps("ping", 10, 58)), "noise")), 2)

    def test_the_lure_ping_step_away_and_it_searches_an_empty_spot(self):
        level = walled(".......P#.......", "###.###.#.######", "###.###.........", "###.#####E######")
        events = self.play(level, taps("ping", 10) + hold("left", 11, 150), *STILL, seconds=8)
        (_, first), (_, alert), (searched, search), (left, patrol) = states(events)
        self.assertEqual([first, alert, search, patrol], ["patrol", "alert", "search", "patrol"])
        hunter = track(events, "ear_hunter")
        self.assertLess(math.dist(hunter[searched], (8.5, 1.8)), 0.05)
        self.assertEqual(left - searched, 150)
        self.assertEqual(hunter[searched], hunter[left - 1])
        self.assertAlmostEqual(top_speed(hunter[:searched]), 3.1, places=3)
        self.assertAlmostEqual(top_speed(hunter[left:]), 2.0, places=3)
        self.assertAlmostEqual(top_speed(track(events, "drifter")), 3.4, places=3)
        self.assertFalse(of(events, "death"))

    def test_a_new_sound_alerts_it_again(self):
        events = self.play(walled("......P....E"), taps("ping", 1, 150) + hold("left", 2, 150), *STILL, seconds=4)
        self.assertEqual([state for _, state in states(events)], ["patrol", "alert", "search", "alert"])

    def test_it_is_faster_on_each_floor_up_to_a_limit(self):
        for floor, speed in ((2, 3.25), (8, 4.15), (9, 4.2), (30, 4.2)):
            events = self.play(walled("P.......E"), taps("ping", 1), "--set", f"modes.echo.first_floor={floor}", seconds=1.5)
            self.assertAlmostEqual(top_speed(track(events, "ear_hunter")), speed, places=3)


class Meeting(Echo):
    def test_near_and_in_sight_it_is_alert_at_once_and_catches(self):
        events = self.play(walled("P...E"), hold("right", 0, 47), *STILL, seconds=9)
        gaps = list(map(math.dist, track(events, "drifter"), track(events, "ear_hunter")))
        [alert], [death] = of(events, "state", state="alert"), of(events, "death", cause="caught")
        for tick, gap in ((alert["tick"], 1.5), (death["tick"], 0.6)):
            self.assertTrue(gaps[tick - 1] < gap <= gaps[tick - 2], gaps[tick - 2:tick])
        self.assertTrue(of(events, "outcome", outcome="lost"))

    def test_a_corner_hides_the_player(self):
        events = self.play(walled("P#", "#E"), "", *STILL)
        self.assertEqual(states(events), [(0, "patrol")])

    def test_the_corner_of_a_tile_is_no_refuge(self):
        events = self.play(walled("....", ".P..", "....", "...E"), taps("ping", 1) + hold("left", 2, 14) + hold("up", 2, 14), *STILL)
        self.assertTrue(of(events, "death", cause="caught"))


class Light(Echo):
    def alerts(self, level, keys):
        return [e["tick"] for e in of(self.play(level, keys, *STILL), "state", state="alert", cause="saw the torch")]

    def test_the_cone_is_8_long_and_half_a_radian_to_each_side(self):
        self.assertEqual(self.alerts(walled("P.......O"), taps("torch", 10)), [31])
        self.assertTrue(self.alerts(walled("P......", ".......", ".......", "......O"), taps("torch", 10)))
        for rows in (["P........O"], ["P.....", "......", "......", ".....O"], ["O...P"], ["P.#.O"], ["P...E"]):
            self.assertFalse(self.alerts(walled(*rows), taps("torch", 10)), rows)

    def test_the_torch_is_silent_and_turns_with_the_player(self):
        events = self.play(walled("O.....P"), taps("torch", 10) + taps("left", 30), *STILL, seconds=1.5)
        self.assertTrue(of(events, "state", cause="saw the torch"))
        self.assertFalse(of(events, "noise"))

    def test_time_in_the_light_wears_off_at_the_same_rate(self):
        level = walled("P......O")
        self.assertEqual(self.alerts(level, taps("torch", 10, 30)), [])
        self.assertEqual(self.alerts(level, taps("torch", 10, 30, 35)), [35 + 21 - (20 - 5)])
        self.assertEqual(self.alerts(level, taps("torch", 10, 30, 90)), [90 + 21])

    def test_it_runs_to_where_the_player_last_shone_from(self):
        events = self.play(walled(".....P....O"), taps("torch", 1, 30) + hold("left", 31, 200), *STILL)
        [search] = of(events, "state", state="search")
        self.assertAlmostEqual(search["x"], 6.5, delta=0.05)


class Patrol(Echo):
    def test_it_pauses_at_two_to_four_waypoints_whatever_the_seed(self):
        level = walled("P#......#.....#....", "##..E...#..E..#.E..", "##......#.....#....")
        events = self.play(level, seconds=40)
        self.assertEqual(of(events, "at"), of(self.play(level, "", "--seed", 9, seconds=40), "at"))
        pauses = set()
        for number in range(3):
            places, stops, start = track(events, "ear_hunter", number), set(), 0
            for tick in range(1, len(places)):
                if places[tick] != places[tick - 1]:
                    if tick - start > 5:
                        pauses.add(tick - start)
                        stops.add((round(places[start][0], 1), round(places[start][1], 1)))
                    start = tick
            self.assertIn(len(stops), (2, 3, 4))
        self.assertTrue(len(pauses) > 3 and 48 <= min(pauses) and max(pauses) <= 123, pauses)

    def test_a_walker_patrols_its_ledge_and_jumps_to_a_ping(self):
        level = room("............e...", "..........######", "@.....P.........")
        keys = self.write("keys.txt", taps("ping", 400) + hold("left", 401, 500))
        events = self.json("sim", self.write("cellar.txt", level),
                           "--encounter", "explore", "--input", keys, "--seconds", 20, "--trace")
        guard = track(events, "ear_guard")
        self.assertEqual({y for _, y in guard[:400]}, {8})
        self.assertGreater(max(guard[:400])[0] - min(guard[:400])[0], 2)
        [search] = of(events, "state", state="search")
        self.assertLess(math.dist((search["x"], search["y"]), (6.5, 10)), 0.3)
        self.assertEqual(guard[-1][1], 8)


class Floors(Echo):
    def descend(self, *words, seconds):
        return self.json("sim", "--mode", "echo", "--seconds", seconds, *words)

    def test_the_hunters_of_each_floor(self):
        for floor in range(1, 13):
            events = self.descend("--set", f"modes.echo.first_floor={floor}", seconds=0.1)
            expected = ["eye_hunter" if floor >= 2 and (i + floor) % 2 == 0 else "ear_hunter" for i in range(min(5, 1 + (floor - 1) // 2))]
            self.assertEqual([e["kind"] for e in of(events, "spawn") if e["kind"] != "drifter"], expected)

    def test_a_player_who_waits_at_the_start_is_left_alone(self):
        for seed in range(8):
            events = self.descend("--seed", seed, "--set", "modes.echo.first_floor=9", seconds=30)
            self.assertEqual({e["state"] for e in of(events, "state")}, {"patrol"})

    def test_every_floor_can_be_finished_and_follows_from_the_seed(self):
        bot = self.mod({"scripts/bots/walker.lua": 'return function(self) self:go_to(level.marks("exit")[1] or self) end'})
        starts = []
        for seed in (*range(20), 0):
            events = self.descend("--seed", seed, "--mod", bot, "--player", "walker", *NO_HUNTERS, seconds=400)
            ticks = [e["tick"] for e in of(events, "spawn", kind="drifter")] + [400 * 60]
            self.assertLess(max(b - a for a, b in zip(ticks, ticks[1:])), 90 * 60, seed)
            starts.append(tuple(ticks))
        self.assertEqual(len(set(starts)), 20)
        self.assertEqual(starts[0], starts[-1])

    def test_a_given_level_is_floor_1_and_its_exit_leads_on(self):
        events = self.play(walled("P..X", "####", "O#E#"), taps("torch", 1) + hold("right", 0, 60), "--record", "run.replay")
        self.assertEqual([e["kind"] for e in of(events, "spawn")], ["drifter", "eye_hunter", "ear_hunter", "drifter", "eye_hunter"])
        self.assertEqual(logged(events), ["echo_log version=1 floor=1 finished=1 pings=0 torches=1 meetings=0 doused=0"])
        self.assertFalse(of(events, "outcome"))
        self.tobi("replay", "run.replay", "--verify")

    def test_the_player_slips_into_a_corridor_that_they_just_miss(self):
        events = self.play(walled("...#####", "P.......", "...#####"), hold("up", 0, 7) + hold("right", 20, 150))
        self.assertGreater(track(events, "drifter")[-1][0], 6)

    def test_meetings_are_logged(self):
        for keys, counts in ((taps("torch", 10, 25, 300), "torches=2 meetings=2 doused=1"), (taps("torch", 10), "torches=1 meetings=1 doused=0")):
            [line] = logged(self.play(walled("P......O"), keys, *STILL, seconds=9))
            self.assertEqual(line, f"echo_log version=1 floor=1 finished=0 pings=0 {counts}")


class Bench(Case):
    def test_it_times_a_ping_that_all_hunters_hear(self):
        halls = self.json("bench", "ping")
        self.assertEqual([hall["hearers"] == 1000 for hall in halls], [False, True, False, True])


class Report(Case):
    def report(self, *words, status=0):
        ran = subprocess.run([sys.executable, ROOT / "tools/echo-report", *words], capture_output=True, text=True)
        self.assertEqual(ran.returncode, status, ran.stderr)
        return ran.stdout + ran.stderr

    def log(self, pings, doused, floors=5):
        line = "echo_log version=1 floor=2 finished=1 pings={} torches={} meetings={} doused={}".format
        lines = [line(pings, 1, 10, doused), line(10, 0, 0, 0)] * floors
        return self.write("stored.json", json.dumps({"version": 1, "mods": {"tobi": {"echo_log": lines}}}))

    def test_each_rule_applies_below_its_share(self):
        for pings, doused in ((5, 3), (6, 2)):
            text = self.report(self.log(pings, doused))
            self.assertEqual(("from 8 to 6" in text, "0.6 s in place of 0.35" in text), (pings < 6, doused < 3))
            self.assertIn("Players' figures: 10 floors", text)

    def test_too_little_gives_no_verdict_and_a_wrong_file_an_error(self):
        self.assertIn("Pings: no verdict", self.report(self.log(1, 0, floors=4)))
        self.assertIn("not Tobi's stored data", self.report(self.write("other.json", "[]"), status=1))

    def test_a_bots_figures_are_labelled(self):
        self.assertRegex(self.report("--bot", "1", "--tobi", TOBI), r"^Bot figures, not players': [1-9]")


if __name__ == "__main__":
    unittest.main()
