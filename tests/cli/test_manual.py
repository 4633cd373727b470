"""Runs every command and example of README.md and docs/, each page in a folder of its own, and follows every link.

docs/developing.md says how an example is taken. TOBI_LIST=1 prints what became of each.
"""
import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import unittest
from pathlib import Path

import manual
from harness import ROOT, TOBI, Case, room
from pictures import png

NOT_RUN = {
    r"bash \.ci/run": "it runs all the tests, of which this is one",
    r"cmake -B": "it builds the program that is being tested",
    r"aseprite ": "Aseprite is sold, so the tests cannot install it",
    r"tools/compare-sklearn": "it measures against scikit-learn, which the tests do not install",
}
# These are run where the program has been installed, as tools/lint and tools/film do.
NEEDS = {r"tools/lint|clang-format ": "clang-format", r"stylua ": "stylua", r"tools/film": "img2webp"}
PROGRAM = r"(\w+=\S+ )*(tobi|tools/[\w-]+|build\S*/tests/\S+|(sudo|cmake|bash|aseprite|clang-format|stylua) \S.*)( |$)"

# The first that fits is added to a command. Of two values for a flag, the later counts.
SMALL = {
    r"tobi play": "--seconds 0.1 --size 160x90",
    r"tobi replay(?!.*--verify)": "--seconds 0.1 --size 160x90",
    r"tobi sim": "--seconds 2",
    r"tobi sound \w": "--seconds 0.1",
    r"tobi balance(?!.*--merge)": "--fights 1 --seconds 2 --jobs 1",
    r"tobi bench (crowd|horde)": "--chasers 20 --ticks 10",
    r"tobi bench volley": "--projectiles 100 --targets 10 --ticks 10",
    r"tobi bench draw": "--ticks 2 --quality low",
    r"tobi bench learn$": "--rows 5000",
    r"tobi bench (bake|load)$": "my/level.txt",
    r"tobi bench calls": "--only level.marks",
    r"tobi bench commands": "--only fields",
    r"tools/echo-report --bot": f"--bot 1 --tobi {shlex.quote(TOBI)}",
    r"tools/reference": "--check",
    r"tools/test(?!.*-R)": "-R test_base",
    r"tools/lint": "clang-format",
    r"tools/fuzz": "inputs",
    r"cmake --install": "--prefix local",
    r".* cpack": "-G TGZ",
}

# What the manual's words in capitals stand for, and smaller numbers for its long runs.
STAND_INS = {
    r" \[(--|[A-Z])[A-Za-z \[]*\]+(\.\.\.)?": "", r"^(tools/play|build/tobi)\b": "tobi", r"^tobi$": "tobi play",
    r"route LEVEL": "route rooftops", r"\bLEVEL\b": "my/level.tmx", r"\b(MOD|PATH)\b": "my_mod", r"\bSCENE\b": "rope",
    r"replay FILE": "replay duel.replay", r"--trips FILE": "--trips trips.txt", r"--player NAME": "--player flee",
    r"\bCOMMAND\b": "play", r"-i FILE": "-i my.c", r"stylua FILE": "stylua my.lua", r"fuzz FILE": "fuzz my.lua", r"^sudo ": "",
    r"ROUNDS=\d+": "ROUNDS=5", r"EFFORT=\d+": "EFFORT=1", r"MINUTES=\d+": "MINUTES=1 TOBI_MODE=classic",
    r"-R manual": "-R test_base",
}

# The tools run in a copy, where they install and build nothing: the build that is being tested stands in for each other.
BUILD = Path(TOBI).parent
NO_BUILDING = "install_packages() { :; }\nconfigure() { :; }\nbuild() { :; }\n"
LINKS = {
    "tests/fuzz": ROOT / "tests/fuzz", ".clang-format": ROOT / ".clang-format", "build-sanitize": "build",
    **{f"build/{name}": BUILD / name for name in ("tests", "CTestTestfile.cmake", "cmake_install.cmake", "CPackConfig.cmake")},
    **{f"build-compare/{compiler}-O{level}": BUILD for compiler in ("gcc", "clang") for level in (0, 2)},
}
WRAPPERS = {
    "bin/tobi": f'exec {shlex.quote(TOBI)} "$@"',
    "build/tobi": '[ "$1" != replay ] || set -- "$@" --seconds 0.1 --size 160x90\nexec tobi "$@"',
    "build-fuzz/tests/fuzz/fuzz": f'[ ! -d "$2" ] || set -- "$2"/*\nexec {shlex.quote(str(BUILD))}/tests/fuzz/fuzz "$@"',
}

SHEET = png([[(200, 60, 60)] * 256] * 128)
MAP = """<map orientation="orthogonal" width="24" height="8" tilewidth="16" tileheight="16">
    <objectgroup name="Solid"><object id="1" x="0" y="112" width="384" height="16"/></objectgroup>
    <objectgroup><object id="2" type="player" x="24" y="112"/><object id="3" type="exit" x="352" y="96" width="16" height="16"/>
    </objectgroup></map>"""

# Where an example in Lua that names no file is played, and what happens round it.
STAGE = {
    "content/levels/stage.txt": room("..D" + "." * 27, "f.D.PA.....N" + "." * 18),
    "content/legend.yaml": "A: {name: arena}\nf: {name: camp}",
    "content/controls.yaml": "shop: {}\nbuy_tea: {}",
    "content/actors/ninja.yaml": "behavior: example\nchase: {hearing: 1}",
    "content/encounters/example.yaml": "title: Example",
    "scripts/behaviors/example.lua": "return function() end",
    "scripts/encounters/example.lua": 'return function() world.spawn("ninja", {11.5, 10}) end',
    "scripts/init.lua": """wait(0.2) signal("gong") world.player():place({5.5, 10})
        for _, foe in ipairs(world.actors({kind = "ninja"})) do foe:hurt(1) end
        wait(3.5)
        for _, foe in ipairs(world.actors({kind = "ninja"})) do foe:kill() end""",
}
TASK = """return function(self)
    local prey, threat, place, waypoint = world.player(), world.player(), {20, 10}, {8, 10}
    do %s end
    print("ended")
    end"""
CONSOLE = """local typed = {%s}
    view.on("tick", function() if typed[1] then view.run(table.remove(typed, 1)) end end)
    view.on("death", function()
      for _, said in ipairs(scene.transcript()) do assert(said.kind ~= "error", said.text) end
    end)"""


@functools.cache
def usage(*command):
    return subprocess.run([TOBI, *command, "--help"], capture_output=True, text=True).stdout


@functools.cache
def flags():
    return set(re.findall(r"--[\w-]+", "".join(map(usage, re.findall(r"(?m)^  (\w+)", usage())))))


@functools.cache
def functions():
    """The last names of the functions that scripts/ defines, describes or calls."""
    return set(re.findall(r"(\w+)(?:[({]| = function| fun\()", "".join(p.read_text() for p in ROOT.glob("scripts/**/*.lua"))))


def calls_in(code):
    return set(re.findall(r"[\w)][.:](\w+)[({]", re.sub("-- .*", "", code)))


def tell(piece, fate, text):
    if os.environ.get("TOBI_LIST"):
        print(piece.place, fate, text.splitlines()[0], sep="\t")


class Examples(Case):
    """Has a test for each page."""

    def lay_out(self):
        """The files that the manual takes a reader to have."""
        self.top = self.folder
        for name in "content", "docs", "scripts", "tools":
            shutil.copytree(ROOT / name, self.folder / name)
        self.write("tools/common.sh", (ROOT / "tools/common.sh").read_text() + NO_BUILDING)
        for name, body in WRAPPERS.items():
            self.write(name, f"#!/bin/sh\n{body}\n").chmod(0o755)
        for name, target in LINKS.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).symlink_to(target)
        self.write("my.c", "int one;\n")
        self.write("my.lua", "print(1)\n")
        copies = {
            "docs/examples/sentry/content/models/sentry.csv": ["situations.csv", "TABLE.csv"],
            "content/levels/tether/spark.txt": ["my.txt"],
            "tests/levels/sampler.png": ["my/sampler.png"],
            "tests/formats/stored-1.json": ["a.json", "b.json", "data/tobi/stored.json"],
        }
        for source, names in copies.items():
            for name in names:
                self.write(name, (ROOT / source).read_bytes())
        for name in "my/level.tmx", "my.tmx", "cellar.tmx":
            self.write(name, MAP)
        project = json.loads((ROOT / "tests/levels/sampler.ldtk").read_text())
        project["levels"][0]["identifier"] = "Cellar"
        self.write("my/world.ldtk", json.dumps(project))
        self.write("land.world", json.dumps({"type": "world", "maps": [{"fileName": "cellar.tmx", "x": 0, "y": 0}]}))
        self.write("my/level.txt", room("P..........E.......X"))
        self.write("ninja.png", SHEET)
        self.write("trips.txt", "2 18 57 6\n")
        self.write("arena.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
        self.write("arena.map.scen", "version 1\n0\tarena.map\t3\t2\t0\t0\t2\t0\t4\n")
        self.mod({}, "my_mod")

    def shell(self, line):
        """Runs a line as typed, and returns its status and all that it printed."""
        if folder := re.fullmatch(r"cd (\S+)", line):
            self.folder /= folder[1]
            return int(not self.folder.is_dir()), ""
        env = self.environment(PATH=f"{self.top / 'bin'}:{os.environ['PATH']}", XDG_DATA_HOME=str(self.top / "data"),
                               SDL_VIDEODRIVER="dummy")
        ran = subprocess.run(["bash", "-c", line], cwd=self.folder, env=env, timeout=600, text=True,
                             stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertNotIn("Sanitizer", ran.stdout)
        return ran.returncode, ran.stdout

    def command(self, piece, line, output_is_shown=False):
        """It has to succeed, and warn of nothing, unless the page shows otherwise."""
        line = re.sub(r"\s+# .*", "", line)
        for word, stand_in in STAND_INS.items():
            line = re.sub(word, stand_in, line)
        for pattern, reason in NOT_RUN.items():
            if re.match(rf"(\w+=\S+ )*({pattern})", line):
                return tell(piece, f"not run: {reason}", line)
        for pattern, program in NEEDS.items():
            if re.match(pattern, line) and not shutil.which(program):
                return tell(piece, f"not run: {program} is not installed", line)
        # What reads a pipe is left out, as a short run may give it nothing to find.
        line = line.split(" | ")[0]
        small = next((more for pattern, more in SMALL.items() if re.match(pattern, line)), "")
        status, printed = self.shell(f"{line} {small}".strip())
        self.printed += printed
        self.assertIn(status, (0, 1) if output_is_shown else (0,), f"{line}\n{printed}")
        if not output_is_shown:
            self.assertEqual("".join(re.findall("warning: (.*)", printed)), piece.notes.get("warns", ""), line)
        tell(piece, "command", line)

    def span(self, piece):
        text = piece.text
        if piece.kind == "span" and re.fullmatch(r"tobi( [a-z]+)?( --[\w-]+)*", text) or text == "tobi bench":
            words = text.split()[1:]
            self.assertIn(f"usage: tobi {''.join(words[:1])}", usage(*words[:1]))
            self.assertEqual(set(words[1:]) - set(usage(*words[:1]).split()), set())
            tell(piece, "name", text)
        elif re.match(PROGRAM, text) and not (ROOT / text).is_dir() and not (piece.kind == "span" and text == "tools/play"):
            self.command(piece, text)
        elif re.match(r"--set [a-z]", text):
            self.command(piece, f"tobi sim {text}")
        elif text.startswith("--"):
            self.assertEqual(set(re.findall(r"--[\w-]+", text)) - flags() - {"--help", "--sanitize"}, set())
            tell(piece, "name", text)
        elif calls := calls_in(text):
            self.assertEqual(calls - functions(), set())
            tell(piece, "name", text)
        if path := re.match(r"(docs|engine(?!/lib$)|tests|tools)/[a-z_./-]+( |$)", text):
            self.assertTrue((ROOT / path[0].strip()).exists(), "there is no such file")
        if text.startswith("docs/examples/"):
            self.quoted = ROOT / text

    def file(self, piece, path):
        """Saves it in the mod that it names, the one that the reader is in, or else the page's own.

        After a mod of docs/examples has been named, it has to be as that mod has it.
        """
        for mod, inside in ((self.folder / path.split("/")[0], path.partition("/")[2]), (self.folder, path)):
            if (mod / "mod.yaml").exists():
                break
        else:
            mod, inside = self.folder / "example", path
            if not mod.exists():
                self.mod({}, "example")
        if self.quoted and (self.quoted / path).exists():
            self.assertIn((self.quoted / path).read_text(), piece.text, f"it differs from the file in {self.quoted}")
        self.write(mod / inside, piece.text)
        self.mods.add(mod)
        tell(piece, "file", path)

    def script(self, piece):
        code, ends = piece.text, ""
        if "console" in piece.notes:
            path, code = "ui/init", CONSOLE % ", ".join(map(json.dumps, code.splitlines()))
        elif re.search(r"\b(view|draw)\.", code):
            path = "ui/init"
        elif "function(encounter)" in code:
            path = "encounters/example"
        else:
            path = "behaviors/example"
            if not re.search(r"(?m)^return ", code):
                code, ends = TASK % code, "ended\n"
        mod = self.mod({**STAGE, f"scripts/{path}.lua": code}, "stage")
        ran = self.tobi("play", "stage", "--mod", mod, "--encounter", "example", "--set", "actors.player.health=1000",
                        "--seconds", 4, "--screenshot", "stage.png", "--size", "160x90")
        shutil.rmtree(mod)
        self.assertEqual(ran.stderr, ends)
        tell(piece, "script", piece.text)

    def take(self, piece, output_is_shown):
        named = re.match(r"(?:#|--) (\S+\.\w+)\n", piece.text)
        if piece.kind == "lua":  # A run may not come to every line.
            self.assertEqual(calls_in(piece.text) - functions(), set())
        if "not run" in piece.notes:
            self.assertTrue(piece.notes["not run"], "say why it is not run")
            tell(piece, f"not run: {piece.notes['not run']}", piece.text)
        elif piece.kind in ("span", "cell"):
            self.span(piece)
        elif piece.kind == "do":
            status, self.printed = self.shell(piece.text)
            self.assertEqual(status, 0, self.printed)
        elif piece.kind == "sh":
            self.printed = ""
            for line in piece.text.replace("\\\n", "").splitlines():
                self.command(piece, line, output_is_shown)
        elif piece.kind == "output":
            lines = map(str.strip, self.printed.splitlines())
            for line in piece.text.splitlines():
                self.assertTrue(line.strip() in lines, f"'{line}' does not come next in:\n{self.printed}")
            tell(piece, "output", piece.text)
        elif named or "file" in piece.notes:
            self.file(piece, named[1] if named else piece.notes["file"])
        elif piece.kind == "lua":
            self.script(piece)
        else:
            self.fail("nothing runs this block; docs/developing.md says how to mark it")

    def follow(self, page):
        self.lay_out()
        self.printed, self.mods, self.quoted = "", set(), None
        pieces = list(manual.pieces(page))
        for number, piece in enumerate(pieces):
            next_block = next((p.kind for p in pieces[number + 1:] if p.kind not in ("span", "cell")), None)
            with self.subTest(piece.place):
                self.take(piece, next_block == "output")
        for mod in self.mods:
            self.assertEqual(self.tobi("check", mod).stderr, "")


for each in manual.PAGES:
    setattr(Examples, "test_" + each.stem.replace("-", "_").lower(), lambda self, page=each: self.follow(page))


class Links(unittest.TestCase):
    def test_each_leads_somewhere_and_each_page_and_picture_is_led_to(self):
        reached = {ROOT / "README.md"}
        for page in manual.PAGES:
            for link in manual.links(page):
                if link.startswith("https://"):
                    continue
                with self.subTest(page=page.name, link=link):
                    path, _, anchor = link.partition("#")
                    target = (page.parent / path).resolve() if path else page
                    self.assertTrue(target.exists(), "there is no such file")
                    self.assertTrue(not anchor or anchor in manual.anchors(target), "there is no such heading")
                    reached.add(target)
        self.assertEqual({*manual.PAGES, *ROOT.glob("docs/images/*")} - reached, set())


if __name__ == "__main__":
    unittest.main()
