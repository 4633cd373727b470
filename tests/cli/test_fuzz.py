"""Every fuzz target gets through its seeds, and through each input that once broke it."""
import os
import resource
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
                self.assertNotRegex(self.run_target(target, inputs), "cannot load 'calls'")

    def test_the_small_game_loads_and_makes_the_calls_on_every_side(self):
        calls = "\n".join(f'call("{side}", 2, "any", function() print("{side}", get("{handle}", 0) ~= nil) end)'
                          for side, handle in {"game": "Rope", "tick": "Voice", "layer": "Picture"}.items())
        self.assertEqual(sorted(self.run_target("lua", [self.write("calls", calls)]).splitlines()[1:]),
                         ["game\ttrue", "layer\ttrue", "tick\ttrue"])
        self.assertEqual(self.run_target("content", [ROOT / "tests/fuzz/seeds/content/manifest"]).splitlines()[1:], [])

    def test_the_calls_of_tests_are_made_in_a_scenario_and_can_add_another(self):
        calls = self.write("calls", """
            call("scenario", 2, "any", function() test.press("jump") print(get("Rope", 0) ~= nil) end)
            call("file", 0, "any", function() test.scenario("more", "yard", function() print(test.actor("hero").kind) end) end)""")
        self.assertEqual(self.run_target("lua", [calls]).splitlines()[1:], ["true", "hero"])

    def test_findings(self):
        for folder in sorted((ROOT / "tests/fuzz/findings").iterdir()):
            with self.subTest(folder.name):
                self.run_target(folder.name, sorted(folder.iterdir()))
                self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, 1 << 20, "KiB at the peak")
