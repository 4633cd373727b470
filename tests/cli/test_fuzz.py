"""Every fuzz target gets through its seeds, and through each input that once broke it."""
import os
import subprocess
import sys
from pathlib import Path

from harness import ROOT, TOBI, Case

sys.path.append(str(ROOT / "tests/fuzz"))
import seeds  # noqa: E402


class Fuzz(Case):
    def run_target(self, target, inputs):
        ran = subprocess.run([Path(TOBI).parent / "tests/fuzz/fuzz", *inputs], capture_output=True, text=True,
                             errors="replace", env={**os.environ, "TOBI_FUZZ": target, "TOBI_FUZZ_SHOW": "1"})
        self.assertEqual(ran.returncode, 0, ran.stderr[ran.stderr.rfind("Running: "):])
        self.assertEqual(ran.stderr.count("Running: "), len(inputs))
        return ran.stderr

    def test_seeds(self):
        for target in seeds.TARGETS:
            with self.subTest(target):
                seeds.write_seeds(target, self.folder / target)
                inputs = sorted((self.folder / target).iterdir())
                self.assertTrue(inputs)
                said = self.run_target(target, inputs)
                # A game that no longer loaded, or calls that did not compile, would pass without a call made.
                self.assertNotRegex(said, r"fuzz/game/(?!content/levels)\S+:\d+(:\d+)?: |calls\.lua:\d+: \S+ expected")

    def test_findings(self):
        for folder in sorted((ROOT / "tests/fuzz/findings").iterdir()):
            with self.subTest(folder.name):
                self.run_target(folder.name, sorted(folder.iterdir()))
