"""Goes just past each limit that docs/limits.md says is refused, under a cap on memory and processor time."""
import base64
import io
import json
import os
import re
import resource
import struct
import subprocess
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path

from harness import ROOT, TOBI, Case, room
from listening import OGG, ogg_of_length
from pictures import png_file

MIB = 1 << 20
ROOM = room(".P" + "." * 20)
SANITIZED = b"__asan_init" in Path(TOBI).read_bytes()  # it reserves terabytes, and is some ten times slower
ROWS = re.findall(r"^\|[^|]*\| (.*?) \| ([\d,.]+)( MiB| million)?[^|]* \| refused", (ROOT / "docs/limits.md").read_text(), re.MULTILINE)


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (100 if SANITIZED else 10,) * 2)
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (2048 * MIB,) * 2)


def each(pattern, count, between=""):
    """`pattern`, with 0, 1, ... in place of @."""
    return between.join(pattern.replace("@", str(i)) for i in range(count))


def files(path, text, count):
    return {path.replace("@", str(i)): text for i in range(count)}


def png(width, height):
    """All black, at one bit a pixel."""
    return png_file(width, height, 1, 0, bytes(((width + 7) // 8 + 1) * height))


def wav(rate, frames):
    return (b"RIFF" + struct.pack("<I", 36 + frames) + b"WAVEfmt " + struct.pack("<IHHIIHH", 16, 1, 1, rate, rate, 1, 8)
            + b"data" + struct.pack("<I", frames) + bytes(frames))


# Each of these gives a command's words, and the files that it needs. A number stands for a file of that many zeros.

def mod(contents, command=("sim", "room.txt", "--seconds=0.1")):
    return [*command, "--mod", "mod"], {"mod/mod.yaml": "name: mod", **{f"mod/{path}": text for path, text in contents.items()}}


def zipped(names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in "mod.yaml", *names:
            archive.writestr(name, "name: mod")
    return ["sim", "--mod=a.zip"], {"a.zip": data.getvalue()}


def shown(contents, level="room.txt"):
    return mod(contents, ("play", level, "--seconds=0.02", "--size=64x36", "--screenshot=a.png"))


def yaml(text):
    return mod({"content/a.yaml": text})


def script(code, more=None):
    return mod({"scripts/init.lua": f"local me = world.player()\n{code}", **(more or {})})


def view(code):
    return shown({"scripts/ui/init.lua": code})


def layer(code):
    return view(f"view.layer('a', 1, function() {code} end)")


def patch(text):
    return shown({"content/sounds/a.yaml": text})


def scenarios(code):
    return mod({"tests/a.lua": code}, ("test", "mod"))[0][:2], mod({"tests/a.lua": code})[1]


def tmx(body, width=2, height=2):
    return (f'<map width="{width}" height="{height}" tilewidth="1" tileheight="1"><tileset firstgid="1" tilewidth="1" tileheight="1" '
            f'tilecount="1"/>{body}</map>')


def level(body, width=2, height=2, command=("level",), **more):
    return [*command, "a.tmx"], {"a.tmx": tmx(body, width, height), **more}


def world(*patterns):
    return ["level", "a.world"], {"a.world": json.dumps({"patterns": [{"regexp": pattern} for pattern in patterns]})}


def objects(text, name="Things"):
    return f'<objectgroup name="{name}">{text}</objectgroup>'


def with_property(kind, name, value):
    return f'<object class="{kind}" width="1" height="1"><properties><property name="{name}" value="{value}"/></properties></object>'


FLOOR = '<layer name="Solid"><data encoding="csv">0,0,0,0,0,0,1,1,1</data></layer>'


def pictured(images):
    layers = "".join(f'<imagelayer><image source="{name}"/></imagelayer>' for name in images)
    return shown({"content/levels/a.tmx": tmx(FLOOR + layers, 3, 3).replace('="1" tileheight="1"', '="4096" tileheight="4096"'), **{f"content/levels/{name}": data for name, data in images.items()}}, "a")


def empty_layers(count, side):
    data = base64.b64encode(zlib.compress(bytes(4 * side * side), 1)).decode()
    return f'<layer><data encoding="base64" compression="zlib">{data}</data></layer>' * count


def aseprite(frames=1, padding=0):
    return json.dumps({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}] * frames, "meta": {"image": "a.png"}}) + " " * padding


def sheet(text, name="b.yaml", image=png(64, 64), **more):
    return shown({"content/sprites/a.png": image, f"content/sprites/{name}": text, **more})


def table(*lines):
    return ["learn", "a.csv", "--target=state"], {"a.csv": "\n".join(lines)}


def balance(*words, **more):
    return ["balance", *words], more


def sounds(samples):
    channels, rate = struct.unpack_from("<BI", OGG, OGG.index(b"\x01vorbis") + 11)
    frames = 1199 * rate
    return shown(files("content/sounds/s@.ogg", ogg_of_length(frames), samples // (frames * channels) + 1))


SLOW = "local text = ('a'):rep(1e7) while true do local _ = text:upper() end"
SMALL_TABLE = "from,a,state\\nx,true,y\\n"

# For each row of the table, what goes past it: `n` is one more than its figure, in bytes for MiB.
CASES = {
    "Any file": lambda n: (["level", "a.txt"], {"a.txt": n}),
    "Mods at once": lambda n: (["sim", *each("--mod=m@", n, " ").split()], {f"m{i}/mod.yaml": f"name: m{i}" for i in range(n)}),
    "Files in a mod's `content/`": lambda n: mod(files("content/f@", "", n)),
    "Files and folders in a zip": lambda n: zipped(each("f@/a", n // 2, " ").split()),
    "A name in a zip": lambda n: zipped(["a" * n]),
    "Files that `tobi pack` packs": lambda n: (["pack", "mod"], mod(files("f@", "", n - 1))[1]),
    "A script": lambda n: mod({"scripts/init.lua": " " * n}),
    "All scripts and models": lambda n: mod(files("scripts/s@.lua", " " * 4 * MIB, n // (4 * MIB)), ("check",)),
    "Files of scripts and models": lambda n: mod(files("scripts/s@.lua", "", n), ("check",)),
    "A mod's YAML": lambda n: mod({"content/a.yaml": n}),
    "Values in a mod's YAML": lambda n: mod(files("content/f@.yaml", f"[{'1,' * 99999}]", n // 100000 + 1)),
    "Values in one file, counting each alias in full": lambda n: yaml(f"[&a [{'1,' * 999}], {'*a,' * (n // 1000 - 1)}]"),
    "All keys and texts, counting each alias and `extends` in full": lambda n: yaml(f"[&a {'x' * MIB}, {'*a,' * (n // MIB - 1)}]"),
    "Nesting in YAML": lambda n: yaml("[" * n + "1" + "]" * n),
    "Keys in one map": lambda n: yaml(each("k@: 1\n", n)),
    "A key": lambda n: yaml(f"? {'k' * n}\n: 1"),
    "Anchors in one file": lambda n: yaml(each("- &a@ 1\n", n)),
    "A chain of `extends`": lambda n: mod({f"content/a/f{i}.yaml": f"extends: f{i + 1}" if i < n else "a: 1" for i in range(n + 1)}),
    "Keys that `extends` goes through": lambda n: mod({"content/a/a.yaml": each("k@: 1\n", 1000), "content/a/b.yaml": "extends: a\n" + each("j@: 1\n", n // 1000)}),
    "Teams": lambda n: mod({f"content/actors/a{i}.yaml": f"team: t{i}" for i in range(n - 1)}),
    "An actor's skills": lambda n: mod({"content/actors/a.yaml": f"skills: [{each('s@', n, ',')}]", **files("content/skills/s@.yaml", "extends: sword", n)}),
    "Fields that a script declares": lambda n: mod({"content/actors/a.yaml": "behavior: a", "scripts/behaviors/a.lua": "return {run = print, fields = {" + each("f@ = {'any'},", n) + "}}"}),
    "A control's name": lambda n: shown({"content/controls.yaml": "a" * n + ": {keys: [B]}"}),
    "Cells along a side": lambda n: (["level", "a.txt"], {"a.txt": "." * n}),
    "Cells in a layer": lambda n: level("", 4096, n // 4096 + 1),
    "Cells over all layers": lambda n: level(empty_layers(n // 2048**2 + 1, 2048), 2048, 2048),
    "Cells under collision shapes": lambda n: level(objects('<object><polygon points="0,0 1000,0 1000,1000"/></object>' * (n // 1000**2 + 1), "Solid"), 1000, 1000),
    "Layers": lambda n: level("<objectgroup/>" * n),
    "Tilesets and templates": lambda n: level("".join(f'<tileset firstgid="{i + 2}" tilewidth="1" tileheight="1"/>' for i in range(n - 1))),
    "The files that a map names, together": lambda n: level(objects('<object template="a.tx"/>' * (n // MIB + 1)), **{"a.tx": "<template><object/></template>" + " " * MIB}),
    "Tiles over all tilesets": lambda n: level(f'<tileset firstgid="2" tilewidth="1" tileheight="1" tilecount="{n - 1}" columns="1"><image source="a.png" width="1" height="{n - 1}"/></tileset>'),
    "Objects in a map": lambda n: level(objects("<object/>" * n)),
    "Letters that place something in a text level": lambda n: (["level", "a.txt"], {"a.txt": ("*" * 1000 + "\n") * (n // 1000) + "*" + "." * 999}),
    "Objects whose properties override their kind's": lambda n: level(FLOOR + objects(with_property("ninja", "health", 1) * n), 3, 3, ("sim",)),
    "Moving platforms": lambda n: level(objects(with_property("moving_platform", "move_x", 1) * n)),
    "A moving platform's width": lambda n: level(objects(with_property("moving_platform", "move_x", 1).replace('width="1"', f'width="{n}"'))),
    "Properties in one place": lambda n: level("<properties>" + each('<property name="p@" value="1"/>', n) + "</properties>"),
    "Values besides cells; 64 bytes of inherited text count as one": lambda n: level(
        f'<tileset firstgid="2" tilewidth="1" tileheight="1" tilecount="1"><tile id="0"><properties><property name="a" value="{"x" * 64000}"/>'
        '</properties></tile></tileset>' + objects('<object gid="2"/>' * (n // 1000 + 1))),
    "A number in a map": lambda n: level(objects(f'<object x="{n}"/>')),
    "Nesting in a map": lambda n: level("<group>" * n + "</group>" * n),
    "A Tiled world's patterns": lambda n: world(*["(a)(b)"] * n),
    "A pattern's characters": lambda n: world("(a)(b)".ljust(n, "c")),
    "A pattern's groups": lambda n: world("(a)" * n),
    "A count in a pattern": lambda n: world(f"(a)(b{{{n}}})"),
    "An image of a level, in any format": lambda n: pictured({"a.svg": f'<svg xmlns="http://www.w3.org/2000/svg" width="8192" height="{4 * n // 8192}"/>'}),
    "All images of a level": lambda n: pictured(files("i@.png", png(4096, 4096), n // 4096**2 + 1)),
    "A sheet's image": lambda n: sheet("sheet: a.png", image=png(8192, 8193)),
    "The images of all sheets": lambda n: shown(files("content/sprites/i@.png", png(8192, 8192), 5)),
    "A sheet's frames": lambda n: sheet(aseprite(n), "b.json"),
    "A sheet's animations": lambda n: sheet("sheet: a.png\nanimations: {" + each("a@: 0", n, ", ") + "}"),
    "Aseprite's JSON": lambda n: sheet(aseprite(padding=n - len(aseprite())), "b.json"),
    "Frames of all sheets, counting each in every animation": lambda n: sheet("sheet: a.png\nframe: [1, 1]\nanimations: {" + each("a@: 0-4095", n // 4096, ", ") + "}"),
    "The files of all sheets, counting JSON eightfold": lambda n: sheet(aseprite(padding=2 * MIB), "b.json", **files("content/sprites/c@.yaml", "sheet: b.json", n // (16 * MIB))),
    "A patch's layers": lambda n: patch("layers: {" + each("a@: {pitch: 99}", n, ", ") + "}"),
    "A patch's params": lambda n: patch("pitch: 99\nparams: {" + each("p@: 1", n, ", ") + "}"),
    "A layer's partials": lambda n: patch(f"layers: {{a: {{partials: [{'1,' * n}]}}}}"),
    "A layer's steps": lambda n: patch(f"layers: {{a: {{notes: {'C4 ' * n}}}}}"),
    "Notes in a chord": lambda n: patch(f"layers: {{a: {{notes: {each('C4', n, '+')}}}}}"),
    "Terms of a formula": lambda n: patch(f"layers: {{a: {{pitch: {each('t', n // 2 + 1, '+')}}}}}"),
    "Nesting in a formula": lambda n: patch(f"layers: {{a: {{pitch: {'(' * n}t{')' * n}}}}}"),
    "A sound file": lambda n: shown({"content/sounds/a.wav": wav(4000, (n - 1) * 60 * 4000 + 2)}),
    "Its sample rate": lambda n: shown({"content/sounds/a.wav": wav(n, 100)}),
    "Samples in all sound files: three hours of stereo at 48 kHz": sounds,
    "A table's columns": lambda n: table(each("c@,", n - 1) + "state", "1," * (n - 1) + "a"),
    "Factors": lambda n: table(each("c@,", 5) + "state", *(f"v{i}," * 5 + "a" for i in range(n // 5))),
    "States": lambda n: table("a,state", each("true,s@\n", n)),
    "Different values in a column": lambda n: table("a,state", each("v@,s\n", n)),
    "A cell of a table": lambda n: table("a,state", "x" * n + ",s"),
    "A table for `decide.learn`": lambda n: script(f"decide.learn('a', ('x'):rep({n}))"),
    "A model": lambda n: (["decide", "a.model", "a.csv"], {"a.model": "[" + "0," * (n // 2)}),
    "Models in a game": lambda n: script(f"for i = 1, {n} do decide.learn('m' .. i, '{SMALL_TABLE}') end"),
    "Instructions between two waits; a call into the engine counts as 40 or more": lambda n: script(f"for _ = 1, {n + 2000} do end"),
    "Processor time between two waits": lambda n: script(SLOW),
    "One match of a pattern": lambda n: script("local _ = ('a'):rep(1e5):find('.-.-.-b')"),
    "Memory of all scripts": lambda n: script(f"local kept = {{}} for i = 1, {n // MIB} do kept[i] = ('x'):rep(1024):rep(1024) end"),
    "Instructions of all tasks in one tick": lambda n: script(f"for _ = 1, {n // 10**7 + 2} do task.start(function() for _ = 1, 1e7 do end end) end"),
    "Tasks": lambda n: script(f"for i = 1, {n} do on('tile', print) if i % 1e5 == 0 then wait() end end"),
    "Tasks within tasks": lambda n: script(f"local function go(left) if left > 0 then task.start(go, left - 1) end wait(1) end go({n})"),
    "A name or cause": lambda n: script(f"signal(('a'):rep({n}))"),
    "A level's name": lambda n: script(f"world.travel(('a'):rep({n}))"),
    "Values that `world.show` shows": lambda n: script(f"for i = 1, {n} do world.show('n' .. i, i) end"),
    "The name of one": lambda n: script(f"world.show(('a'):rep({n}), 1)"),
    "Its text": lambda n: script(f"world.show('a', ('a'):rep({n}))"),
    "Buttons": lambda n: script(f"for i = 1, {n} do input.hold('b' .. i - 1) end", {"content/controls.yaml": each("b@: {}\n", n)}),
    "Actors": lambda n: script(f"for _ = 2, {n} do world.spawn('a', {{5, 5}}) end", {"content/actors/a.yaml": "health: 1"}),
    "Projectiles": lambda n: script(f"local at = {{5, 5}} for _ = 1, {n} do me:throw('knife', at) end"),
    "Different sets of numbers from `set_move`": lambda n: script(f"for i = 1, {n} do me:set_move({{run_speed = i / 7}}) end"),
    "A prop's joints": lambda n: script(f"local crate = world.add_prop('crate', {{9, 5}}) for _ = 1, {n} do crate:join('rope', {{9, 1}}) end"),
    "Ropes": lambda n: script(f"for _ = 1, {n} do world.tie(me, {{3, 3}}) end"),
    "A rope's length at rest": lambda n: script(f"world.tie(me, {{3, 3}}, {{length = {n}}})"),
    "The reach of a noise, light or survey": lambda n: script(f"me:make_noise('a', {n})"),
    "A mod's store": lambda n: script(f"for i = 1, {n // 4096} do store.set('k' .. i, ('a'):rep(4096)) end"),
    "A key of the store": lambda n: script(f"store.set(('a'):rep({n}), 1)"),
    "Values in one `store.set`, or in luggage": lambda n: script(f"local list = {{}} for i = 1, {n - 1} do list[i] = 1 end store.set('a', list)"),
    "Tables within tables there": lambda n: script(f"store.set('a', {'{' * n}1{'}' * n})"),
    "A text there": lambda n: script(f"store.set('a', ('a'):rep({n}))"),
    "All its texts": lambda n: script(f"local list = {{}} for i = 0, {n // 4096} do list[i + 1] = ('a'):rep(4096) end world.travel('rooftops', list)"),
    "A line of a replay": lambda n: (["replay", "a.replay", "--verify"], {"a.replay": "[" + "0," * (n // 2)}),
    "Pictures that one run of `tobi` saves": lambda n: mod({"scripts/ui/init.lua": f"""local count = 0
        local function take() count = count + 1 return (count > {n} and view.quit or view.save_picture)("a", 1, 1) end
        view.hide_layers(-1e9, 1e9) view.on("picture", take) take()"""}, ("play", "room.txt", "--size=64x36")),
    "Layers, and listeners to one event": lambda n: view(f"for _ = 1, {n} do view.on('drag', print) end"),
    "Instructions of one call; those of its first 0.25 s may go uncounted": lambda n: layer(f"for _ = 1, {n} * 100 do end"),
    "A layer's name": lambda n: view(f"view.layer(('a'):rep({n}), 1, print)"),
    "Drawing in one frame": lambda n: layer(f"for _ = 1, {n} * 100 do draw.box(0, 0, 9999, 9999, '#ffffff') end"),
    "A shape's points": lambda n: layer(f"local points = {{}} for i = 1, {2 * n} do points[i] = i end draw.polygon(points, '#ffffff')"),
    "A swarm's particles": lambda n: view(f"draw.swarm({n})"),
    "A streamer's links": lambda n: view(f"draw.streamer({n})"),
    "A side of a saved picture or of the window": lambda n: view(f"view.save_picture('a', {n}, 1)"),
    "Texts that `view.keep` keeps": lambda n: view(f"for i = 1, {n} do view.keep('k' .. i, 'a') end"),
    "One of those": lambda n: view(f"view.keep('a', ('a'):rep({n}))"),
    "A line for the console": lambda n: view(f"view.run(('a'):rep({n}))"),
    "Inputs that `view.bind` gives a control": lambda n: view("view.bind('jump', 'keys', {" + "'A'," * n + "})"),
    "Scenarios in a file": lambda n: scenarios(f"for i = 1, {n} do test.scenario('s' .. i, 'rooftops', print) end"),
    "A scenario's settings": lambda n: scenarios("test.scenario('a', {level = 'rooftops', set = {" + "'a=1'," * n + "}}, print)"),
    "A text of a scenario": lambda n: scenarios(f"test.scenario('a', ('.'):rep({n}), print)"),
    "Presses that are waiting": lambda n: scenarios(f"test.scenario('a', 'P\\n#', function() for _ = 1, {n} do test.hold('jump') end end)"),
    "Fights in a run": lambda n: balance("duel", "--player=novice,expert", f"--fights={n // 2 + 1}"),
    "Groups of fights": lambda n: balance("duel,pair,trio,hunt", "--fights=1", f"--sweep=actors.ninja.health=1..{n // 12 + 1}:1"),
    "Values of a sweep": lambda n: balance("duel", f"--sweep=actors.ninja.health=1..{n}:1"),
    "Columns of a table of fights": lambda n: balance("--merge=a.csv", **{"a.csv": each("c@", n, ",")}),
}


class Limits(Case):
    def refusal(self, words, contents):
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            for name, text in {"room.txt": ROOM, **contents}.items():
                path = self.write(f"{folder}/{name}", "" if isinstance(text, int) else text)
                if isinstance(text, int):
                    os.truncate(path, text)
            ran = subprocess.run(
                [TOBI, *words], cwd=folder, capture_output=True, text=True, errors="replace", preexec_fn=cap, timeout=600,
                env=self.environment(XDG_DATA_HOME=folder, SDL_VIDEODRIVER="dummy"))
        said = ran.stderr[:5000] + ran.stdout[-2000:]
        self.assertIn(ran.returncode, (0, 1) if "warning: " in said else (1, 2), said[:500])
        self.assertNotIn("Sanitizer", ran.stderr)
        return said

    def test_the_table_and_the_cases_agree(self):
        self.assertEqual([what for what, _, _ in ROWS], list(CASES))

    def test_each_refusal_is_quick_and_names_its_limit(self):
        for what, figure, unit in ROWS:
            if os.environ.get("TOBI_LIMIT", "") not in what:
                continue
            figure = figure.replace(",", "")
            past = int(float(figure) * {" MiB": MIB, " million": 10**6, "": 1}[unit]) + 1
            with self.subTest(what):
                self.assertRegex(self.refusal(*CASES[what](past)),
                                 rf"(limit|most|over|already|past|to|from|than) .*(?<![\w.:]){figure}{unit}\b|: {figure} are kept")

    def test_a_flood_of_wrong_names_is_refused_quickly_too(self):
        self.assertIn("no action 'jumq'", self.refusal(["sim", "room.txt", "--input=a.txt"], {"a.txt": "1 jumq down\n" * 3000000}))
        actors = {f"content/actors/actor{i}.yaml": f"extends: author{i}" for i in range(9999)}
        self.assertIn("there is no 'author0'", self.refusal(*mod(actors)))


if __name__ == "__main__":
    unittest.main()
