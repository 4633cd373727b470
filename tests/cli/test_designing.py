"""What docs/designing.md says of its example. test_manual.py follows its steps."""
import re
import unittest

from harness import ROOT, Case


class Guide(Case):
    def test_bots_fight_in_the_court(self):
        draft = (ROOT / "docs/examples/gatehouse.tmx").read_text()
        court = re.sub(r'(?s)<object id="\d+" type="encounter".*?</object>', "", draft).replace('x="40" y="192"', 'x="560" y="192"')
        groups = self.json("balance", "pair", "--level", self.write("court.tmx", court), "--fights", 4)
        self.assertEqual([group["open"] for group in groups], [0, 0, 0])


if __name__ == "__main__":
    unittest.main()
