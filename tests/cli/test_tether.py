"""Tether's rules, stages and sound, and ropes as a mod uses them."""
import re
import unittest

import listening
from harness import ROOT, Case, of, room, track

STAGES = re.findall(r"- \{name: (\w+)", (ROOT / "content/modes/tether.yaml").read_text())
HARDCORE = ("--set", "view.settings.hardcore=true")
FLAT = room("....P.......F" + "." * 24 + "U..")

# They walk apart, anchor, and pull.
TEAR = ["0 ember_left down", "0 azure_right down", "25 ember_anchor down", "25 azure_anchor down", "30 ember_pull down"]


def later(presses, ticks):
    return [re.sub(r"^\d+", lambda tick: str(int(tick[0]) + ticks), press) for press in presses]


class Tether(Case):
    def play(self, level, presses, *words, seconds=5):
        return self.json("sim", self.write("stage.txt", level), "--mode", "tether", "--seconds", seconds, "--trace",
                         "--input", self.write("presses.txt", "\n".join(presses)), *words)

    def solve(self, stage, *words):
        return self.json("sim", f"tether/{stage}", "--mode", "tether", "--input", ROOT / f"tests/tether/{stage}.txt",
                         "--seconds", 30, "--record", f"{stage}.replay", *words)

    def test_each_stage_has_a_solution_whose_replay_verifies(self):
        self.assertEqual(len(STAGES), 8)
        for stage in STAGES:
            with self.subTest(stage):
                events = self.solve(stage, *HARDCORE)
                self.assertTrue(of(events, "outcome", outcome="won"))
                self.assertEqual(self.json("replay", f"{stage}.replay", "--verify")[-1], events[-1])

    def test_a_strained_rope_snaps_and_both_return_to_the_checkpoint(self):
        walk = ["0 ember_right down", "0 azure_right down", "70 ember_right up", "70 azure_right up"]
        presses = walk + later(TEAR, 90) + ["180 ember_left up", "180 azure_right up"]
        events = self.play(FLAT, presses)
        snap, back = (of(events, "signal", signal=name)[0]["tick"] for name in ("snap", "return"))
        self.assertEqual([track(events, kind)[back + 1] for kind in ("ember", "azure")], [(12, 10), (13, 10)])
        slower = self.play(FLAT, presses, "--set", "modes.tether.snap_time=1")
        self.assertEqual(of(slower, "signal", signal="snap")[0]["tick"] - snap, 30)
        self.assertFalse(of(self.play(FLAT, presses + [f"{snap - 6} ember_pull up"]), "signal", signal="snap"))

    def test_hardcore_ends_at_the_first_snap_or_fall(self):
        pit = "..P......U\n####...###\n"
        for ending, level, presses in (("snap", FLAT, TEAR), ("fall", pit, ["0 ember_right down", "0 azure_right down"])):
            events = self.play(level, presses, *HARDCORE)
            self.assertEqual(of(events, "outcome", outcome="lost")[0]["tick"], of(events, "signal", signal=ending)[0]["tick"])
            self.assertFalse(of(self.play(level, presses), "outcome"))

    def test_only_a_taut_rope_on_the_knot_opens_a_gate(self):
        level = room("....P&......|..U..")
        self.assertEqual(len(of(self.play(level, TEAR), "tile")), 1)
        self.assertFalse(of(self.play(level, TEAR, "--set", "modes.tether.shortest=4.5"), "tile"))
        self.assertFalse(of(self.play(room("....P.....&.|..U.."), TEAR), "tile"))

    def test_only_jumps_at_one_time_are_together(self):
        for tick, count in ((12, 2), (30, 0)):
            events = self.play(FLAT, ["10 ember_jump down", f"{tick} azure_jump down"])
            self.assertEqual(len(of(events, "signal", signal="together")), count)

    def test_a_tap_shorter_than_a_tick_jumps(self):
        self.assertTrue(of(self.play(FLAT, ["10 ember_jump down", "10 ember_jump up"]), "signal", signal="ember_jump"))

    def test_the_arpeggio_is_heard_in_a_short_stage(self):
        seconds = of(self.solve("spark"), "outcome")[0]["tick"] / 60
        self.assertTrue(7 <= seconds <= 10, seconds)
        levels = []
        for threshold in (0.35, 1):
            self.solve("spark", "--set", f"modes.tether.arpeggio_sync={threshold}")
            self.tobi("replay", "spark.replay", "--wav", "spark.wav", "--seconds", 4.2)
            samples = listening.part(listening.channels(self.folder / "spark.wav")[0], 3.2, 4.2)
            levels.append(max(listening.level(samples, hertz) for hertz in (1046.5, 1318.5)))
        self.assertGreater(levels[0], 0.004)
        self.assertGreater(levels[0], 4 * levels[1])

    def test_a_stage_without_a_well_says_so(self):
        ran = self.tobi("sim", self.write("stage.txt", room("..P..")), "--mode", "tether", status=1)
        self.assertIn("needs a mark called 'well'", ran.stderr)

    def test_the_fastest_run_is_the_ghost_and_hardcore_has_its_own(self):
        self.scenario(room("..P......"), """
          local trials = require("lib.trials")
          local function run(seconds)
            local trial = trials.begin("race", {world.player()})
            wait(seconds)
            return select(2, trials.finish(trial))
          end
          assert(run(1) and not run(2) and run(0.55))
          local best = trials.ghost(trials.ghost_key("race", "level"))
          assert(#trials.points(best.trails[1]) == 2 * 6 and trials.points(best.trails[1])[1] == 2.5)
          assert(not best.assisted)""")
        self.scenario(room("..P......"), """
          local trials = require("lib.trials")
          trials.finish(trials.begin("race", {world.player()}))
          assert(not trials.ghost(trials.ghost_key("race", "level")))
          assert(trials.ghost(trials.ghost_key("race.hardcore", "level")).assisted)""",
                      *HARDCORE, "--set", "view.settings.assist=true")

    def test_the_warning_tone_is_advised_when_the_rates_differ_by_over_ten_points(self):
        mod = self.mod({"scripts/ui/init.lua": """
          local log = view.require("ui.tether.log")
          for _, counts in ipairs({{4, 4}, {10, 3}, {10, 4}, {10, 0}}) do
            log.count = function(bar) return table.unpack(bar and {10, 2} or counts) end
            print(log.advises_tone())
          end"""})
        ran = self.tobi("play", "--mode", "tether", "--mod", mod, "--screenshot", "a.png", "--size", "320x180")
        self.assertEqual(ran.stderr.split(), ["nil", "false", "true", "true"])

    def campaign(self, *words):
        """Runs toward the exit, and dies once on the way."""
        mod = self.mod({"scripts/init.lua": """
          local trials, records = require("lib.trials"), require("lib.records")
          if not world.luggage() then task.start(function() wait(0.5) world.player():kill() end) end
          wait_for("outcome:won")
          wait()
          local ghost, record = trials.ghost(trials.ghost_key("campaign", "road")), records.get("campaign", "road")
          assert(ghost.seconds == record.seconds and record.assisted and record.deaths == 1)
          assert(math.abs(#trials.points(ghost.trails[1]) / 20 - ghost.seconds) < 0.11)
          signal("kept")"""})
        return self.json("sim", self.write("road.txt", room(".P..F.........X.")), "--mode", "campaign", "--mod", mod,
                         "--input", self.write("presses.txt", "0 right down"), "--seconds", 5, *words)

    def test_the_campaign_keeps_a_ghost_through_a_death_and_marks_assist(self):
        self.assertTrue(of(self.campaign("--set", "view.settings.assist=true"), "signal", signal="kept"))

    def test_a_hardcore_campaign_has_no_checkpoints_and_ends_at_a_death(self):
        events = self.campaign(*HARDCORE)
        self.assertTrue(of(events, "outcome", outcome="lost"))
        self.assertFalse(of(events, "signal", signal="checkpoint"))


class Ropes(Case):
    def test_the_grappling_hook_crosses_a_chasm_that_no_jump_does(self):
        run = ["0 right down", "38 jump down"]
        for presses, outcome in ((run, "lost"), (run + ["60 hook down", "115 hook up"], "won")):
            events = self.json("sim", "--mod", ROOT / "docs/examples/grapple", "--seconds", 6,
                               "--input", self.write("presses.txt", "\n".join(presses)))
            self.assertEqual(bool(of(events, "outcome", outcome="won")), outcome == "won")

    def test_a_rope_hoists_a_crate_and_goes_with_it(self):
        self.scenario(room("..P...B...#..."), """
          local crate = world.props()[1]
          assert(not world.tie(crate, {12, 9.5}))
          assert(not pcall(world.tie, crate, crate) and not pcall(world.tie, crate, {1, 1}, {length = -1}))
          local rope = world.tie(crate, {6.5, 2})
          rope:set_length(4)
          wait(4)
          assert(math.abs(crate.y - 6.25) < 0.1 and math.abs(rope.tension - 0.25) < 0.05, crate.y)
          crate:remove()
          wait(0.1)
          assert(not rope.alive and rope.tension == 0)
          rope:cut()""")


if __name__ == "__main__":
    unittest.main()
