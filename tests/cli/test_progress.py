"""What the campaign stores: its checkpoint, and the records of each edition."""
import json
import unittest

from harness import ROOT, Case, room


class Progress(Case):
    def play(self, script, view="", *words):
        """What half a second of a campaign of one short level prints, with the user's stored values."""
        self.mod({"scripts/init.lua": script, "scripts/ui/init.lua": view, "content/levels/lane.txt": room("..P..*..F..*..F.....X."),
                  "content/modes/campaign.yaml": "{level: lane, levels: [{name: lane, title: Lane}]}"})
        return self.tobi("play", "--mode", "campaign", "--mod", "mod", "--seconds", 0.6, "--size", "96x54", *words,
                         env={"SDL_VIDEODRIVER": "dummy"}).stderr.splitlines()

    def store(self, values):
        for name in ("stored.json", "stored.copy.json"):
            kept = json.loads((ROOT / "tests/formats/stored-1.json").read_text())
            self.write("data/tobi/" + name, json.dumps({**kept, "mods": {"stock": values}}))

    def test_values_of_the_wrong_type_in_a_save_stop_no_mode(self):
        keys = ("echo_record echo_runs echo_log shadow mods resume checkpoint.campaign finished.campaign ghost.last keys.jump "
                "setting.difficulty setting.language tether.with_bar.tries").split()
        self.mod({"scripts/init.lua": "wait(0.1) world.player():kill()"})
        for value in "text", [[]]:
            for mode in (ROOT / "content/modes").iterdir():
                self.store(dict.fromkeys(keys, value))
                self.tobi("play", "--mode", mode.stem, "--mod", "mod", "--seconds", 0.3, "--size", "96x54", env={"SDL_VIDEODRIVER": "dummy"})

    TO_LANTERN = "for _, x in ipairs({5.5, 8.5, 11.5}) do wait(0.1) world.player():place({x, 10}) end"
    WHERE = 'wait(0.05) print(world.player().x, require("lib.bag").count("coin"))'
    CHOOSE_FIRST = """view.on("tick", function()
          if view.kept("chosen") or scene.seconds() < 0.1 then return end
          view.keep("chosen", "yes")
          view.require("ui.modes").open("campaign")
          local item = view.require("ui.menu").current().items[1]
          print(item.label, type(item.value) == "function" and item.value() or item.value)
          item.choose()
        end)"""

    def test_a_checkpoint_outlasts_quitting_and_goes_when_the_level_is_finished(self):
        self.play(self.TO_LANTERN)
        self.assertEqual(self.play(self.WHERE, self.CHOOSE_FIRST), ["2.5\t0", "Continue\tLane", "8.5\t1"])
        self.play("wait(0.05) if world.player().x > 8 then world.player():place({20.5, 10}) end", self.CHOOSE_FIRST)
        self.assertNotIn("checkpoint.campaign", self.stored())
        self.assertAlmostEqual(self.stored()["record.campaign.lane.normal.2"]["seconds"], 0.35, delta=0.04)

    def test_a_checkpoint_of_a_level_that_has_changed_or_a_damaged_one_is_not_used(self):
        self.play(self.TO_LANTERN)
        saved = self.stored()["checkpoint.campaign"]
        for change in ({"layout": "3 9"}, {"attempt": {"bag": 7}}, {"version": 2}):
            self.store({"checkpoint.campaign": {**saved, **change}})
            self.assertEqual(self.play(self.WHERE, self.CHOOSE_FIRST)[-1], "2.5\t0")

    def test_a_level_that_is_taken_up_at_another_difficulty_sets_no_record(self):
        self.play(self.TO_LANTERN)
        self.store({**self.stored(), "setting.difficulty": "hard"})
        self.play("wait(0.05) if world.player().x > 8 then world.player():place({20.5, 10}) end", self.CHOOSE_FIRST)
        self.assertEqual((self.stored()["finished.campaign"], [key for key in self.stored() if "record" in key]), (1, []))

    def test_a_record_of_the_first_edition_shows_and_is_kept_but_need_not_be_beaten(self):
        old = {"seconds": 0.01, "deaths": 0}
        self.store({"record.campaign.lane.normal": old})
        self.assertEqual(self.play("wait(0.2) world.player():place({20.5, 10})", self.CHOOSE_FIRST), ["1   Lane\t0:00.0 (old)"])
        self.assertEqual(self.stored()["record.campaign.lane.normal"], old)
        self.assertEqual(self.play("", self.CHOOSE_FIRST), ["1   Lane\t0:00.3"])

    def test_the_pause_menu_goes_back_to_the_lantern_or_to_the_start_even_after_a_death(self):
        script = """local player = world.player()
            wait() print(player.x)
            if store.get("begun") then return end
            store.set("begun", true)
            player:place({8.5, 10}) wait(0.05) player:kill()"""
        view = """local wanted = {"Back to the lantern", "Start again"}
            view.on("tick", function()
              local turn = tonumber(view.kept("turn") or 1)
              if turn > 2 or scene.seconds() < 0.15 then return end
              view.keep("turn", tostring(turn + 1))
              view.require("ui.menus").open("paused")
              for _, item in ipairs(view.require("ui.menu").current().items) do
                if item.label == wanted[turn] then item.choose() end
              end
            end)"""
        self.assertEqual(self.play(script, view, "--set", "modes.campaign.retry_delay=0"), ["2.5", "8.5", "8.5", "2.5"])

    def test_the_last_level_ends_with_the_story_and_the_times(self):
        self.play(self.TO_LANTERN)
        lines = self.play("wait(0.05) if world.player().x > 8 then world.player():place({20.5, 10}) end", self.CHOOSE_FIRST + """
            view.on("outcome", function()
              view.require("ui.menus").open("won")
              local page = view.require("ui.menu").current()
              for _, fact in ipairs(page.facts) do print(fact[1], fact[2]) end
              print(page.note)
            end)""")
        self.assertRegex("\n".join(lines), r"a new record\t(0:00.[34])\nDeaths\t0\nYour best times, in all\t\1\nThe master has fallen")


if __name__ == "__main__":
    unittest.main()
