"""tobi check"""
import json
import unittest
from pathlib import Path

from harness import Case, room

SKILL = 'return { fields = { power = { "number", max = 5 } }, run = function() end }'


class Check(Case):
    def faults(self, *words):
        ran = self.tobi("check", *words, "--json", status=1)
        return [(f["file"], f["line"], f["message"]) for f in map(json.loads, ran.stdout.splitlines())]

    def test_the_stock_game_is_sound(self):
        ran = self.tobi("check", "--json")
        self.assertEqual(ran.stdout + ran.stderr, "")

    def test_faults_of_every_kind_come_at_once_and_each_once(self):
        self.mod({
            "content/actors/thug.yaml": "extends: ninja\nmove: {run_sped: 3}\nskills: [zap, torn, zip]\nhelth: 2",
            "content/actors/twin.yaml": "extends: thug",
            "content/skills/zap.yaml": "power: 9",
            "content/skills/torn.yaml": "script: throw\n\tcount: 2",
            "content/levels/yard.txt": "P.\n#?",
            "content/levels/zoo.txt": "PZ\n##",
            "content/legend.yaml": "Z: {enemy: zebra}",
            "scripts/skills/zap.lua": SKILL,
            "scripts/lib/unused.lua": "\nlocal = 1",
        })
        self.assertEqual(sorted(fault[:2] for fault in self.faults("mod")), [
            ("mod/content/actors/thug.yaml", 2), ("mod/content/actors/thug.yaml", 3), ("mod/content/actors/thug.yaml", 4),
            ("mod/content/levels/yard.txt", 2), ("mod/content/levels/zoo.txt", 1), ("mod/content/skills/torn.yaml", 2),
            ("mod/content/skills/zap.yaml", 1), ("mod/scripts/lib/unused.lua", 2),
        ])

    def test_a_mod_that_is_named_twice_is_still_checked(self):
        self.mod({"scripts/lib/unused.lua": "local = 1"})
        self.assertEqual(self.faults("--mod", "mod", "--mod", "./mod")[0][0], "mod/scripts/lib/unused.lua")

    def test_files_of_the_wrong_shape_are_faults(self):
        for shelf in ("actors", "skills", "projectiles", "props", "encounters"):
            for path in (f"content/{shelf}/odd.yaml", f"content/{shelf}.yaml"):
                for text in ("[1, {a: b}]", "words"):
                    with self.subTest(path=path, text=text):
                        name = f"m{len(list(self.folder.iterdir()))}"
                        self.assertIn(f"{name}/{path}", [fault[0] for fault in self.faults(self.mod({path: text}, name).name)])

    def test_errors_that_show_only_when_the_game_runs(self):
        for path, text in [("scripts/init.lua", "wait(1)\nsped()"), ("scripts/ui/init.lua", "\nview.layer('a', 1, sped)")]:
            name = self.mod({path: text}, f"m{len(path)}").name
            self.assertEqual([fault[:2] for fault in self.faults(name)], [(f"{name}/{path}", 2)])

    def test_a_level_by_itself(self):
        self.tobi("check", self.write("good.txt", "P.\n##"))
        self.assertEqual(self.faults(self.write("bad.txt", "P.\n#?").name)[0][:2], ("bad.txt", 2))
        self.assertIn("cannot read", self.faults("missing.txt")[0][2])
        self.assertIn("cannot open this mod", self.faults("missing.zip")[0][2])

    def test_likely_slips_are_warnings(self):
        self.mod({
            "content/actor/ninja.yaml": "health: 1",
            "skills/zap.yaml": "",
            "content/languages/de.yaml": "name: Deutsch\nmenu: {quti: Beenden}",
            "content/enemies/toad.yaml": "behavior: hunter",
            "content/actors/pet.yaml": "behavior: pet",
            "scripts/behaviors/pet.lua": "return function(self)\n  self:chase(self.data.owner)\nend",
        })
        said = self.tobi("check", "mod").stderr
        self.assertIn("does not read content/actor; did you mean 'actors'?", said)
        self.assertIn("it belongs at content/skills/zap.yaml", said)
        self.assertIn("de.yaml:2:8: warning: content/text.yaml has no 'quti' to translate; did you mean 'quit'?", said)
        self.assertIn("toad.yaml: warning: the engine does not read content/enemies; does this belong in content/actors?", said)
        self.assertIn("pet.lua:2: warning: Actor:chase: argument 1 must be an Actor, not nil", said)

    def test_a_slip_in_a_sheet_that_replaces_a_stock_figure_is_an_error(self):
        picture = (Path(__file__).parents[2] / "content/levels/raft.png").read_bytes()
        self.mod({"content/sprites/ninja.png": picture, "content/sprites/ninja.yaml": "fsp: 12"})
        self.assertIn("ninja.yaml:1:1: unknown key 'fsp'; did you mean 'fps'?", self.tobi("check", "mod", status=1).stderr)

    def test_slips_in_a_behaviour_are_errors_that_say_what_was_meant(self):
        for number, (line, said) in enumerate({
            "self:chse(self)": "Actor has no 'chse'; did you mean 'chase'?",
            "self.chase(world.player())": "is a ':' missing?",
            "world.playsound('hit')": "did you mean 'world.play_sound'?",
            "print(self.content.raduis)": "'thug' has no field 'raduis'; did you mean 'radius'?",
            "os.time()": "world.seconds()",
            "draw.text('hi')": "only the view's scripts",
            "require('lib.hunt').release('ninya')": "did you mean 'ninja'?",
            "require('circle')": "in a circle",
        }.items()):
            with self.subTest(line):
                name = self.mod({
                    "content/actors/thug.yaml": "behavior: thug",
                    "scripts/circle.lua": "\nreturn require('circle')",
                    "scripts/behaviors/thug.lua": "return {fields = {radius = {'number', default = 1}}, run = function(self)\n"
                                                  f"  assert(not self.content.armour) {line}\nend}}",
                }, f"m{number}").name
                (file, at, message), = self.faults(name)
                self.assertEqual((file.split("/")[0], at), (name, 2))
                self.assertIn(said, message)

    def test_an_encounter_is_played_past_its_trigger_and_first_wave_on_the_level_that_suits_it(self):
        files = {
            "content/legend.yaml": "A: {name: arena}",
            "content/levels/a.txt": room(".P......"),
            "content/levels/b.txt": room(".P.......A.........."),
            "content/encounters/pit.yaml": "title: Pit",
        }
        script = """return function()
            local hunt = require("lib.hunt")
            require("lib.triggers").wait_for("arena")
            hunt.release("ninja")
            hunt.wait_until_clear()
            hunt.release("%s")
        end"""
        self.tobi("check", self.mod({**files, "scripts/encounters/pit.lua": script % "crow"}))
        self.mod({**files, "scripts/encounters/pit.lua": script % "corw"})
        self.assertEqual([fault[:2] for fault in self.faults("mod")], [("mod/scripts/encounters/pit.lua", 6)])

    def test_tests_are_compiled(self):
        self.mod({"tests/torn.lua": "\nx = = 1"})
        self.assertEqual([fault[:2] for fault in self.faults("mod")], [("mod/tests/torn.lua", 2)])

    def test_it_finds_the_mod_from_a_folder_inside_and_says_when_there_is_none(self):
        self.assertIn("in the stock game; there is no mod.yaml here", self.tobi("check").stdout)
        self.folder = self.mod({"scripts/lib/torn.lua": "x = = 1"}) / "scripts/lib"
        self.assertEqual([fault[:2] for fault in self.faults()], [("../../scripts/lib/torn.lua", 1)])

    def test_an_unknown_key_or_level_comes_with_what_there_is(self):
        self.assertIn("did you mean 'rooftops'?", self.faults("roftops")[0][2])
        self.mod({"content/legend.yaml": "A: {mark: arena}", "content/levels/a.txt": "P.\n##"})
        self.assertRegex(self.faults("mod")[0][2], "the keys here are cell, .*name")


if __name__ == "__main__":
    unittest.main()
