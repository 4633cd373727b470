"""`tobi route` and the benchmarks of navigation."""
import unittest

from harness import Case
from pictures import pixels

LEVEL = """\
..................
..............###.
..................
..................
..................
..................
..................
........./#\\......
####...###########
"""
WALKER = "body: {width: 0.7, height: 1.4}\nmove: {run_speed: 9, jump_height: 4.4}\n"


class Route(Case):
    def setUp(self):
        super().setUp()
        self.words = ["route", self.write("level.txt", LEVEL), "--actor", self.write("walker.yaml", WALKER)]

    def test_trips_give_tracks_and_reasons(self):
        trips = self.write("trips", "0 7 16 7\n0 7 9 7\n0 7 15 0\n0 7 2 4\n5 2 0 7\n")
        across, slope, high, air, pit = self.json(*self.words, "--trips", trips)
        self.assertTrue(across["found"] and slope["found"])
        self.assertEqual((across["track"][0], across["track"][-1]), ([0.5, 8], [16.5, 8]))
        self.assertAlmostEqual(slope["track"][-1][1], 7.15)
        self.assertEqual((high["found"], high["why"]), (False, "the waypoint is higher than it can jump"))
        self.assertEqual((air["found"], air["why"]), (False, "the body cannot stand there"))
        self.assertEqual(pit["track"][-1], [0.5, 8], "it steers clear of the pit that it starts over")

    def test_a_trips_file_as_people_save_it(self):
        clean = self.json(*self.words, "--trips", self.write("clean", "0 7 16 7\n16 7 0 7\n"))
        saved = self.write("saved", "\ufeff# there and back\r\n0,7,16,7\r\n\r\n16;7\t0  7 \r\n")
        self.assertEqual(self.json(*self.words, "--trips", saved), clean)

    def test_faulty_trips_are_named_and_none_is_run(self):
        ran = self.tobi(*self.words, "--trips", self.write("t", "0 7 16 7\n0 7 16\n0 7 x 7\n0 7 99 7\n"), status=1)
        self.assertEqual(ran.stdout, "")
        for message in ("t:2: expected four numbers", "t:3: 'x' is not", "t:4: x is 99"):
            self.assertIn(message, ran.stderr)

    def test_a_jump_lands_or_says_why_not(self):
        self.assertIn("lands at (", self.tobi(*self.words, "--jump", "3,7,7,7").stdout)
        self.assertEqual(self.tobi(*self.words, "--jump", "0,7,13,7").stdout, "No jump: it would fall short.\n")

    def test_the_actor_is_a_name_or_a_file_that_may_extend_one(self):
        level, trip = self.words[1], ("--trip", "12,7,15,0")
        self.assertFalse(self.json("route", level, "--actor", "ninja", *trip)[0]["found"])
        self.assertTrue(self.json("route", level, "--actor", "crow", *trip)[0]["found"])
        leaper = self.write("leaper.yaml", "extends: ninja\nmove: {jump_height: 7.5}")
        self.assertTrue(self.json("route", level, "--actor", leaper, *trip)[0]["found"])
        self.assertIn("did you mean 'ninja'", self.tobi("route", level, "--actor", "ninj", status=1).stderr)
        typo = self.write("typo.yaml", "move:\n  run_sped: 3")
        self.assertIn("typo.yaml:2:3: unknown key", self.tobi("route", level, "--actor", typo, status=1).stderr)

    def test_without_an_enemy_it_takes_the_player_by_whatever_name(self):
        mod = self.mod({"content/actors/hero.yaml": WALKER, "content/game.yaml": "player: hero", "content/legend.yaml": "Y: {player: hero}"})
        marked = self.write("marked.txt", LEVEL.replace("\n........./", "\nY......../"))
        for words in (["level.txt"], [marked, "--set", "game.player=player"]):
            self.assertEqual(self.json("route", *words, "--mod", mod), self.json(*self.words))

    def test_the_graph_has_more_arcs_in_its_picture_than_a_trip(self):
        reds = []
        for words in ([], ["--trip", "0,7,7,7"]):
            self.tobi(*self.words, *words, "--picture", "out.png")
            reds.append(sum(r > 100 and r > 1.8 * g for row in pixels(self.folder / "out.png") for r, g, _ in row))
        self.assertGreater(reds[0], reds[1])
        self.assertGreater(reds[1], 100)
        self.assertIn("cannot write", self.tobi(*self.words, "--picture", "no/such.png", status=1).stderr)

    def test_the_benchmark_bakes_the_same_graph(self):
        [graph] = self.json(*self.words)
        [figures] = self.json("bench", "bake", *self.words[1:])
        self.assertEqual(figures["links"], graph["links"])
        self.assertGreater(graph["links"], 0)

    def test_the_crowd_runs_and_throws(self):
        [figures] = self.json("bench", "crowd", "--chasers", 60, "--targets", 3, "--ticks", 180)
        self.assertGreater(figures["speed_mean"], 4)
        self.assertGreater(figures["projectiles_mean"], 10)

    def test_a_horde_fights_and_a_volley_hits_without_allocating(self):
        [horde] = self.json("bench", "horde", "--chasers", 3, "--ticks", 6000)
        self.assertGreater(horde["skills"], 100)
        self.assertGreater(horde["hits"], 100)
        [volley] = self.json("bench", "volley", "--projectiles", 500, "--targets", 200, "--ticks", 200)
        self.assertEqual(volley["projectiles_mean"], 500)
        self.assertGreater(volley["hits"], 100)
        self.assertEqual((horde["allocating_ticks"], volley["allocating_ticks"]), (0, 0))


if __name__ == "__main__":
    unittest.main()
