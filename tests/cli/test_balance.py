"""`tobi balance`: its figures, files and bots."""
import csv
import os
import pty
import re
import statistics
import subprocess
import unittest

from harness import TOBI, Case, of

ARENA = "\n".join(["." * 30] * 5 + ["......====..........====......", "." * 30, ".P..........B.................", "#" * 30])


class Balance(Case):
    def setUp(self):
        super().setUp()
        self.write("arena.txt", ARENA)

    def balance(self, *words, fights=6):
        return self.json("balance", *words, "--level", "arena.txt", "--fights", fights)

    def text(self, name):
        return (self.folder / name).read_text()

    def rows(self, name):
        return list(csv.DictReader(self.text(name).splitlines()))

    def test_each_fight_is_the_one_that_sim_plays(self):
        self.balance("trio", "--player", "regular", "--seed", 40, "--csv", "fights.csv")
        for row in self.rows("fights.csv"):
            events = self.json("sim", "arena.txt", "--encounter", "trio", "--player", "regular", "--seed", row["seed"], "--seconds", 60)
            [outcome], player = of(events, "outcome"), of(events, "spawn", kind="player")[0]["id"]
            self.assertEqual((row["outcome"], round(float(row["seconds"]) * 60)), (outcome["outcome"], outcome["tick"] + 1))
            skills, taken = {e["id"]: e["skill"] for e in of(events, "projectile")}, {}
            for hit in of(events, "hit", id=player):
                cause = "taken:" + skills.get(hit["by"], hit["cause"])
                taken[cause] = taken.get(cause, 0) + hit["damage"] * (hit["tick"] <= outcome["tick"])
            self.assertEqual({key: float(value) for key, value in row.items() if key.startswith("taken:") and float(value)},
                             {key: value for key, value in taken.items() if value})

    def test_no_fight_inherits_from_the_last_or_misses_what_scripts_do_as_they_load(self):
        for load, spread in ("0", False), ("math.random()", True), ("task.start(world.lose) and 0", False):
            mod = self.mod({"content/encounters/drill.yaml": "title: Drill", "scripts/encounters/drill.lua": f"""
                local runs, extra = 0, {load}
                return function()
                  runs = runs + 1
                  content.game.runs = (content.game.runs or 0) + 1
                  wait(runs + content.game.runs + extra)
                  world.win()
                end"""}, name=f"mod{len(load)}")
            self.balance("drill", "--player", "novice", "--mod", mod, "--jobs", 1, "--csv", "fights.csv")
            ends = {(row["outcome"], round(float(row["seconds"]), 2)) for row in self.rows("fights.csv")}
            if spread:
                self.assertEqual(len(ends), 6)
            else:
                self.assertEqual(ends, {("won", 2.02) if load == "0" else ("lost", 0)})

    def test_the_figures_follow_from_the_fights(self):
        [group] = self.balance("duel", "--player", "regular", "--set", "actors.player.health=14", "--csv", "fights.csv", fights=30)
        times = sorted(float(row["seconds"]) for row in self.rows("fights.csv") if row["outcome"] == "won")
        self.assertTrue(0 < len(times) < 30)
        self.assertEqual((group["won"], group["lost"], group["time_to_kill"]), (len(times), 30 - len(times), statistics.median_high(times)))
        for bound in group["interval"]:  # Wilson's bounds are where the observed rate is 1.96 deviations away
            self.assertAlmostEqual(abs(group["win_rate"] - bound), 1.96 * (bound * (1 - bound) / 30) ** 0.5, 4)
        self.assertAlmostEqual(group["dealt"]["sword"], statistics.mean(float(row["dealt:sword"]) for row in self.rows("fights.csv")))

    def test_jobs_and_merging_change_nothing(self):
        words = "duel,pair", "--player", "novice,expert", "--sweep", "actors.ninja.health=10,30"
        whole = self.balance(*words, "--jobs", 1, "--csv", "one.csv", "--html", "one.html")
        self.assertEqual(self.balance(*words, "--jobs", 5), whole)
        self.balance(*words, "--csv", "early.csv", fights=4)
        self.balance(*words, "--csv", "late.csv", "--seed", 4, fights=3)
        self.assertEqual(self.json("balance", "--merge", "late.csv,early.csv", "--csv", "both.csv", "--html", "both.html"), whole)
        self.assertEqual((self.text("both.csv"), self.text("both.html")), (self.text("one.csv"), self.text("one.html")))

    def test_fights_of_other_content_do_not_merge(self):
        self.balance("duel", "--csv", "a.csv", fights=1)
        self.balance("duel", "--csv", "b.csv", "--seed", 9, "--set", "actors.ninja.health=3", fights=1)
        self.assertIn("b.csv:2: these fights of 'duel' had other content", self.tobi("balance", "--merge", "a.csv,b.csv", status=1).stderr)

    def test_a_file_that_a_spreadsheet_saved_merges(self):
        wanted = self.balance("duel", "--csv", "a.csv", fights=2)
        quoted = [",".join(f'"{cell}"' for cell in line.split(",")) for line in self.text("a.csv").splitlines()]
        self.write("b.csv", "\ufeff" + "\r\n".join(quoted) + "\r\n,,,\r\n")
        self.assertEqual(self.json("balance", "--merge", "b.csv"), wanted)
        for text, cause in (("", "empty"), ("a;b\n", "'encounter' is missing"), (self.text("a.csv")[:-30], "cells"),
                            (self.text("a.csv").replace(",won,", ",drawn,"), "won, lost or open")):
            self.assertIn(cause, self.tobi("balance", "--merge", self.write("c.csv", text), status=1).stderr)

    def test_a_sweep_sets_the_value(self):
        groups = self.balance("duel", "--player", "expert", "--sweep", "actors.ninja.health=10..40", fights=3)
        self.assertEqual([group["value"] for group in groups], [str(value) for value in range(10, 41, 6)])
        self.assertLess(groups[0]["time_to_kill"], groups[-1]["time_to_kill"])
        groups = self.balance("duel", "--player", "idle", "--sweep", "skills.shuriken.cooldown=1..0.5:0.2", "--seconds", 1, fights=1)
        self.assertEqual([(group["value"], group["open"]) for group in groups], [("1", 1), ("0.8", 1), ("0.6", 1), ("0.5", 1)])

    def test_better_bots_and_fewer_enemies_cost_less_health(self):
        lost = {(g["encounter"], g["bot"]): sum(g["taken"].values()) for g in self.balance("duel,trio", "--player", "novice,expert", fights=20)}
        self.assertLess(lost["duel", "expert"], lost["duel", "novice"])
        self.assertLess(lost["trio", "expert"], lost["trio", "novice"])
        self.assertLess(lost["duel", "novice"], lost["trio", "novice"])

    def test_a_bot_does_nothing_within_its_reaction_time(self):
        level = self.write("near.txt", "....\nP.N.\n####")
        for reaction in 0.25, 1:
            events = self.json("sim", level, "--player", "expert", "--set", f"bots.expert.reaction={reaction}", "--seconds", 2)
            self.assertTrue(reaction <= of(events, "skill", id=1)[0]["tick"] / 60 < reaction + 0.5)

    def test_a_bots_habits_come_from_its_file(self):
        def end(*words):
            return self.json("sim", "--encounter", "trio", "--player", "expert", *words)[-1]
        usual = end()
        for key in "glance", "patience", "dodge_time", "weapon_time":
            self.assertNotEqual(end("--set", f"bots.expert.{key}=0.05"), usual, key)

    def test_a_bots_buttons_replay(self):
        events = self.json("sim", "arena.txt", "--player", "expert", "--seconds", 5, "--record", "run.replay")
        self.assertTrue(of(events, "skill", id=of(events, "spawn", kind="player")[0]["id"]))
        self.assertEqual(self.json("replay", "run.replay", "--verify"), events[-1:])

    def test_the_page_stands_alone_and_names_stay_text(self):
        mod = self.mod({"content/encounters/=<b>.yaml": "extends: trio"})
        [group] = self.balance("=<b>", "--mod", mod, "--player", "idle", "--html", "page.html", "--csv", "fights.csv")
        page = self.text("page.html")
        self.assertEqual((page.count("class='death'"), group["lost"]), (6, 6))
        self.assertFalse(re.search("<b>|<script|src=|href=|url\\(", page))
        self.assertEqual(self.rows("fights.csv")[0]["encounter"], "'=<b>")
        self.assertEqual(self.json("balance", "--merge", "fights.csv"), [group])

    def test_mistakes_are_named(self):
        for words, status, cause in (
            (["dule"], 1, "did you mean 'duel'"), ([], 2, "ENCOUNTER"), (["duel", "--player", "nobody"], 1, "bots/nobody"),
            (["duel", "--sweep", "actors.ninja.helth=1..3"], 1, "did you mean 'health'"), (["duel", "--sweep", "health"], 2, "KEY=A..B"),
            (["duel", "--sweep", "actors.ninja.health=5,-1"], 1, "not -1"), (["duel", "--sweep", "a.b=1..1e9:1"], 2, "100 values"),
            (["duel", "--fights", 900000], 2, "limit"),
        ):
            self.assertIn(cause, self.tobi("balance", *words, "--level", "arena.txt", status=status).stderr)

    def test_a_scripts_error_names_its_seed(self):
        mod = self.mod({"scripts/init.lua": "wait(0.5) error('oh no')"})
        said = self.tobi("balance", "duel", "--level", "arena.txt", "--mod", mod, "--jobs", 1, "--seed", 7, status=1).stderr
        self.assertRegex(said, r"(?s)init.lua:1: oh no.*--seed 7")

    def test_a_terminal_gets_a_progress_bar(self):
        ours, theirs = pty.openpty()
        subprocess.run([TOBI, "balance", "duel", "--level", "arena.txt", "--fights", "2"], cwd=self.folder, stderr=theirs,
                       stdout=subprocess.DEVNULL, check=True)
        os.close(theirs)
        with os.fdopen(ours, "rb", buffering=0) as terminal:
            self.assertIn(b"3 of 6 fights", terminal.read(4096))


if __name__ == "__main__":
    unittest.main()
