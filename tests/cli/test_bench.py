"""`tobi bench calls` and `tobi bench commands` leave nothing out. No test here looks at how long anything took."""
import re

from harness import ROOT, Case

# The view has a Lua state of its own, which `tobi bench draw` times; `test` is only in a mod's tests.
OTHER_STATES = {"view", "draw", "scene", "sound", "test"}

NOT_OF_THE_WORLD = {
    "store.get", "store.set", "decide.choose", "decide.learn", "decide.write",
    "task.start", "task.first", "task.all", "task.defer", "task.current", "Task:cancel", "Task:wait",
    "world.travel",  # only notes a name; the next tick loads that level, as `tobi sim` does
}


class Coverage(Case):
    def test_every_function_that_touches_the_world_is_timed(self):
        described = {name for path in (ROOT / "scripts/api").glob("*.lua") if path.stem not in OTHER_STATES
                     for name in re.findall(r"^function ([\w.:]+)", path.read_text(), re.MULTILINE)}
        lines = self.json("bench", "calls")
        timed = {line["name"] for line in lines}
        self.assertEqual(described - timed, NOT_OF_THE_WORLD, "add a case to scripts/bench/calls, or list it here")
        for line in lines:
            self.assertAlmostEqual(line["ratio"], line["large_us"] / line["us"])

    def test_every_command_is_timed_and_leaves_no_file_behind(self):
        commands = set(re.findall(r"^  (\w+) ", self.tobi("--help").stdout, re.MULTILINE))
        temporary = self.write("tmp/keep", "").parent
        ran = self.tobi("bench", "commands", env={"TMPDIR": str(temporary)})
        self.assertEqual(set(re.findall(r" tobi (\w+)", ran.stdout)), commands - {"bench"})
        self.assertEqual([path.name for path in self.folder.rglob("*")], ["tmp", "keep"])

    def test_only_picks_by_name(self):
        [line] = self.json("bench", "commands", "--only", "decide")
        self.assertEqual(line["words"], "decide table.model table.csv")
        self.assertGreater(line["large_mb"], 0)
        self.assertIn("nothing", self.tobi("bench", "commands", "--only", "dance", status=2).stderr)
