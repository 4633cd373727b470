"""The steps of docs/designing.md."""
import re
import unittest

from harness import ROOT, Case

GUIDE = (ROOT / "docs/designing.md").read_text()
DRAFT = (ROOT / "docs/examples/gatehouse.tmx").read_text()


def mended():
    ladder = '<object id="99" type="ladder" x="240" y="192" width="16" height="112"/>\n </objectgroup>'
    return DRAFT.replace("</objectgroup>", ladder, 1).replace('x="560" y="256"', 'x="176" y="288"')


class Guide(Case):
    def test_the_draft_has_the_flaws_that_it_shows(self):
        self.write("gatehouse.tmx", DRAFT)
        ran = self.tobi("check", "gatehouse.tmx", "--record", "gatehouse.replay")
        for line in (ran.stdout + ran.stderr).splitlines():
            if line != "No error was found.":
                self.assertIn(line.split("; played")[0], GUIDE)
        self.tobi("replay", "gatehouse.replay", "--verify")

    def test_its_fixes_leave_none_and_the_mod_packs(self):
        self.assertEqual(self.tobi("check", self.write("gatehouse.tmx", mended())).stderr, "")
        self.tobi("new", "mod", "gatehouse")
        (self.folder / "gatehouse.tmx").rename(self.folder / "gatehouse/content/levels/gatehouse.tmx")
        self.write("gatehouse/content/actors/ninja.yaml", "health: 28")
        self.tobi("play", "gatehouse", "--mod", "gatehouse", "--screenshot", "gatehouse.png", "--size", "160x90")
        self.tobi("pack", "gatehouse")

    def test_bots_fight_in_the_court(self):
        court = re.sub(r'(?s)<object id="\d+" type="encounter".*?</object>', "", mended()).replace('x="40" y="192"', 'x="560" y="192"')
        groups = self.json("balance", "pair", "--level", self.write("court.tmx", court), "--fights", 4)
        self.assertEqual([group["open"] for group in groups], [0, 0, 0])


if __name__ == "__main__":
    unittest.main()
