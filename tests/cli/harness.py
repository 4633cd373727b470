"""What every command-line test uses: running `tobi` on files in a folder of its own."""
import contextlib
import json
import os
import queue
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOBI = os.environ.get("TOBI", str(ROOT / "build/tobi"))


def of(events, event, **fields):
    """The events of one kind that have these values."""
    return [e for e in events if e["event"] == event and all(e.get(k) == v for k, v in fields.items())]


def room(*rows, height=10):
    """A text level: open air, then `rows`, then a floor."""
    width = len(rows[-1])
    return "\n".join(["." * width] * (height - len(rows)) + [*rows, "#" * width]) + "\n"


def track(events, kind, number=0):
    """The [x, y] of an actor at each tick of a run with --trace."""
    return [(e["x"], e["y"]) for e in of(events, "at", id=of(events, "spawn", kind=kind)[number]["id"])]


class Lines:
    """What a running program prints. `heard` has the lines that have been waited past."""

    def __init__(self, stream):
        self.coming, self.heard = queue.Queue(), []
        threading.Thread(target=self.listen, args=(stream,), daemon=True).start()

    def listen(self, stream):
        with stream:
            for line in stream:
                self.coming.put(line.strip())
        self.coming.put(None)

    def wait_for(self, fits, what):
        """The next line that fits."""
        with contextlib.suppress(queue.Empty):
            while (line := self.coming.get(timeout=120)) is not None:
                self.heard.append(line)
                if fits(line):
                    return line
        raise AssertionError(f"there was no '{what}' after {self.heard}")


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="tobi-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def mod(self, files, name="mod"):
        """Writes a mod from {path: text} and returns its folder."""
        for path, text in files.items():
            self.write(f"{name}/{path}", text)
        return self.write(f"{name}/mod.yaml", f"name: {name}\n").parent

    def environment(self, **changes):
        """With a data folder of the test's own, and no sound. A None unsets that variable."""
        merged = {**os.environ, "XDG_DATA_HOME": str(self.folder / "data"), "SDL_AUDIODRIVER": "dummy", "LANG": "C",
                  "LANGUAGE": None, **changes}
        return {name: value for name, value in merged.items() if value is not None}

    def stored(self):
        """What the stock game has saved in that folder."""
        return json.loads((self.folder / "data/tobi/stored.json").read_text())["mods"]["stock"]

    def tobi(self, *words, status=0, env=None):
        """Runs it, and fails unless it ends with `status` (None: 0 or 1). `env` changes its `environment`."""
        ran = subprocess.run(
            [TOBI, *map(str, words)], capture_output=True, text=True, errors="replace", timeout=300,
            cwd=self.folder, env=self.environment(**env or {}),
        )
        self.assertIn(ran.returncode, (0, 1) if status is None else (status,), ran.stderr)
        self.assertNotIn("Sanitizer", ran.stderr)
        return ran

    def json(self, *words):
        return [json.loads(line) for line in self.tobi(*words, "--json").stdout.splitlines()]

    def scenario(self, level, script, *words, files=None, seconds=10):
        """Runs `script` as a mod's init.lua, with no encounter, and fails unless it gets to its end."""
        mod = self.mod({
            "scripts/init.lua": f"{script}\nsignal('done')\n", "content/game.yaml": "encounter: ~",
            "content/actors/dummy.yaml": "health: 100", **(files or {}),
        })
        events = self.json("sim", self.write("level.txt", level), "--mod", mod, "--seconds", seconds, *words)
        self.assertTrue(of(events, "signal", signal="done"), "the script did not get to its end")
        return events
