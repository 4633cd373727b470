"""tobi check"""
import json
import unittest

from harness import Case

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
            "content/actors/thug.yaml": "extends: ninja\nbehavior: thug",
            "scripts/behaviors/thug.lua": "return function(self)\n  self:chse(self:wait_to_see())\nend",
        })
        said = self.tobi("check", "mod").stderr
        self.assertIn("does not read content/actor; did you mean 'actors'?", said)
        self.assertIn("it belongs at content/skills/zap.yaml", said)
        self.assertIn("thug.lua:2: warning: Actor has no 'chse'; did you mean 'chase'?", said)


if __name__ == "__main__":
    unittest.main()
