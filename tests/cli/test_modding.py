"""tobi new and tobi pack, and the tutorial of docs/modding.md."""
import json
import os
import re
import shutil
import subprocess
import unittest
import zipfile
from pathlib import Path

from harness import ROOT, TOBI, Case, of


class New(Case):
    def test_each_is_sound_and_passes_its_tests(self):
        for sort in ("mod", "game"):
            with self.subTest(sort):
                self.tobi("new", sort, f"all/null-{sort}/")
                self.assertEqual(self.tobi("check", f"all/null-{sort}").stderr, "")
                self.assertIn("2 passed, 0 failed", self.tobi("test", f"all/null-{sort}").stdout)
                (library,) = json.loads((self.folder / f"all/null-{sort}/.luarc.json").read_text())["workspace.library"]
                self.assertTrue(list(Path(library).rglob("actors.lua")))

    def test_a_new_mod_and_the_examples_change_no_stock_kind(self):
        self.tobi("new", "mod", "frost")
        for mod in self.folder / "frost", *ROOT.glob("docs/examples/*"):
            own = [path.relative_to(mod) for path in [*mod.glob("content/*/*"), *mod.glob("scripts/*/*")]]
            self.assertEqual([path for path in own if (ROOT / path).exists()], [], mod)

    def test_a_game_needs_nothing_of_the_stock_one(self):
        self.tobi("new", "game", "tower")
        self.tobi("play", "--mod", "tower", "--screenshot", "a.png", env={"TOBI_HOME": "/nowhere"})
        content = "".join(path.read_text() for path in self.folder.glob("tower/content/**/*.yaml"))
        self.assertNotRegex(content, "ninja|crow|Tobi|__NAME__")

    def test_nothing_is_overwritten_and_names_are_plain(self):
        mine = self.write("mine/mod.yaml", "mine")
        self.assertIn("not empty", self.tobi("new", "mod", "mine", status=1).stderr)
        self.tobi("new", "mod", self.write("file", ""), status=1)
        self.assertEqual(mine.read_text(), "mine")
        for words in (("mod", 'a"b'), ("mod", ""), ("mod", ".."), ("level", "a"), ("mod",)):
            self.tobi("new", *words, status=2)


class Tutorial(Case):
    def test_its_steps_work(self):
        text = (ROOT / "docs/modding.md").read_text()
        self.tobi("new", "mod", "frost")
        self.folder /= "frost"
        for path, code in re.findall(r"```\w+\n(?:#|--) (\S+)\n(.*?)```", text, re.DOTALL):
            self.write(path, code)
            self.assertEqual(self.tobi("check").stderr, "", path)
        self.assertIn("FAIL frost slows", self.tobi("test", status=1).stdout)
        witch = self.folder / "content/actors/witch.yaml"
        witch.write_text(re.sub("skills: .*", re.search("`(skills: .*?)`", text)[1], witch.read_text()))
        self.assertIn("3 passed", self.tobi("test").stdout)
        self.tobi("pack")
        events = self.json("sim", "yard", "--mod", "frost.zip", "--set", "legend.R.enemy=witch")
        self.assertTrue(of(events, "skill", skill="chill"))


class Pack(Case):
    def test_a_zip_holds_the_mod_and_no_clutter_and_repeats(self):
        kept = ["art/é.png", "content/actors/ninja.yaml", "mod.yaml"]
        clutter = [".git/config", "content/a.yaml~", "a.replay", "old/engine/tobi", "old/play-mod"]
        self.folder = self.mod({path: "health: 3" for path in kept + clutter})
        self.tobi("pack")
        first = (self.folder / "mod.zip").read_bytes()
        self.tobi("pack")
        self.assertEqual((self.folder / "mod.zip").read_bytes(), first)
        with zipfile.ZipFile(self.folder / "mod.zip") as archive:
            self.assertEqual((archive.namelist(), archive.testzip()), (kept, None))

    def test_a_faulty_mod_or_a_failed_write_leaves_things_as_they_were(self):
        earlier = self.write("mod.zip", "earlier")
        self.assertIn("unknown key", self.tobi("pack", self.mod({"content/actors/ninja.yaml": "helth: 1"}), status=1).stderr)
        self.assertIn("cannot write", self.tobi("pack", self.mod({}, "good"), "--out", "mod", status=1).stderr)
        self.assertIn("not empty", self.tobi("pack", "good", "--engine", "--out", "mod", status=1).stderr)
        self.assertEqual((earlier.read_text(), sorted(os.listdir(self.folder))), ("earlier", ["good", "mod", "mod.zip"]))

    def test_a_name_cannot_lead_elsewhere(self):
        self.write("sly/mod.yaml", "name: ../$(a b)")
        self.assertEqual(self.json("pack", "sly"), [{"path": "_____a_b_.zip"}])

    def test_a_folder_with_the_engine_runs_wherever_it_is_put(self):
        self.tobi("new", "game", "tower")
        self.mod({"scripts/init.lua": "print('base is here')"}, "base")
        self.write("extra/mod.yaml", "name: extra\nneeds: [base]")
        for name, stock, said in (("tower", False, ""), ("extra", True, "base is here\n")):
            with self.subTest(name):
                self.tobi("pack", name, "--engine")
                folder = Path(shutil.move(self.folder / f"{name}-linux", self.folder / f"a player's {name}"))
                picture = self.folder / f"{name}.png"
                ran = subprocess.run([folder / f"play-{name}", "--screenshot", picture], capture_output=True, text=True, cwd="/")
                self.assertEqual((ran.returncode, ran.stderr, picture.exists()), (0, said, True))
                self.assertEqual((folder / "engine/stock.zip").exists(), stock)
                self.assertEqual((folder / "engine/tobi").read_bytes(), (Path(TOBI).parent / "libexec/tobi").read_bytes())
                self.assertTrue(list(folder.glob("engine/lib/libphysfs*")))


if __name__ == "__main__":
    unittest.main()
