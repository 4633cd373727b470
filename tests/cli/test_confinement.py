"""Levels, mods, replays and saves cannot lead the engine to other files. The kernel says whether it opened a decoy."""
import ctypes
import json
import os
import unittest
import zipfile

from harness import ROOT, Case, of, room

ROOM = room(".P" + "." * 20)
PNG = (ROOT / "tests/levels/sampler.png").read_bytes()
IN_MODIFY, IN_OPEN, IN_CREATE = 0x2, 0x20, 0x100


def tmx(body):
    return ('<map width="2" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16" '
            f'tilecount="1"/><layer name="Solid"><data encoding="csv">0,0,1,1</data></layer>{body}</map>')


def ldtk(level):
    return json.dumps({"defs": {}, "levels": [{"identifier": "a", "pxWid": 32, "pxHei": 32, **level}]})


def door(to):
    return tmx('<objectgroup name="Things"><object class="exit" width="8" height="8"><properties>'
               f'<property name="to" value="{to}"/></properties></object></objectgroup>')


DECOYS = {
    "a.txt": ROOM, "a.tmx": tmx(""), "a.json": "{}", "a.tsx": '<tileset tilewidth="16" tileheight="16"/>',
    "a.tx": "<template><object/></template>", "a.ldtkl": "{}", "a.png": PNG, "a.wav": "RIFF", "a.lua": "return 1",
    "a.yaml": "a: 1", "a.csv": "from,x,state\na,true,b\n", "key": "Q", "content/a.yaml": "a: 1",
}


class Confinement(Case):
    def setUp(self):
        super().setUp()
        self.outside = self.folder / "outside"
        for name, text in DECOYS.items():
            self.write(f"outside/{name}", text)
        self.write("room.txt", ROOM)
        libc = ctypes.CDLL(None)
        self.watcher = libc.inotify_init1(os.O_NONBLOCK)
        self.addCleanup(os.close, self.watcher)
        for folder in self.outside, self.outside / "content":
            self.assertGreater(libc.inotify_add_watch(self.watcher, bytes(folder), IN_MODIFY | IN_OPEN | IN_CREATE), 0)

    def touched(self):
        """The decoy files that were opened, changed or made since the last call."""
        try:
            events = os.read(self.watcher, 1 << 20)
        except BlockingIOError:
            return set()
        names = set()
        while events:
            end = 16 + int.from_bytes(events[12:16], "little")
            names.add(events[16:end].rstrip(b"\0").decode())
            events = events[end:]
        return names - {"", "content"}

    def confined(self, *words, status=None):
        ran = self.tobi(*words, status=status)
        self.assertEqual(self.touched(), set(), ran.stderr)
        return ran.stderr

    def ways_out(self, depth):
        """From a folder that many levels down in a mod."""
        up = "../" * (depth + 1)
        return [f"{up}outside/", f"{self.outside}/", f"{up}outside/".replace("/", "\\"), "link/"]

    def linked_mod(self, files, name):
        mod = self.mod(files, name)
        for folder in "content/levels content/sprites content/sounds content/models scripts".split():
            (mod / folder).mkdir(parents=True, exist_ok=True)
            (mod / folder / "link").symlink_to(self.outside)
        return mod

    def test_the_watch_sees_a_level_that_is_named_on_the_command_line(self):
        self.tobi("level", self.write("map.tmx", tmx('<tileset firstgid="9" source="outside/a.tsx"/>')))
        self.assertEqual(self.touched(), {"a.tsx"})

    def test_the_levels_of_a_mod_stay_in_it(self):
        for number, way in enumerate(self.ways_out(2)):
            levels = {
                "tileset.tmx": tmx(f'<tileset firstgid="9" source="{way}a.tsx"/>'),
                "template.tmx": tmx(f'<objectgroup><object template="{way}a.tx"/></objectgroup>'),
                "image.tmx": tmx(f'<imagelayer><image source="{way}a.png"/></imagelayer>'),
                "door.tmx": door(f"{way}a.tmx"),
                "row.world": json.dumps({"maps": [{"fileName": f"{way}a.tmx"}]}),
                "split.ldtk": ldtk({"externalRelPath": f"{way}a.ldtkl"}),
                "back.ldtk": ldtk({"bgRelPath": f"{way}a.png", "layerInstances": []}),
            }
            mod = self.linked_mod({f"content/levels/{name}": text for name, text in levels.items()}, f"mod{number}")
            for name in levels:
                with self.subTest(way=way, level=name):
                    said = self.confined("check" if name == "door.tmx" else "level", name, "--mod", mod)
                    self.assertRegex(said, "cannot find the|there is no level")

    def test_its_content_and_scripts_do_too(self):
        for number, way in enumerate(self.ways_out(2)):
            sheet = {"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {"image": f"{way}a.png"}}
            with self.subTest(way):
                media = self.linked_mod({
                    "content/sprites/one.yaml": f"sheet: '{way}a.png'", "content/sprites/two.json": json.dumps(sheet),
                    "content/sounds/one.yaml": f"file: '{way}a.wav'", "content/actors/one.yaml": f"behavior: '{way}a'",
                    "content/game.yaml": f"level: '{way}a.txt'"}, f"media{number}")
                self.assertGreaterEqual(self.confined("check", media, status=1).count("there is no"), 5)
                script = self.linked_mod({"scripts/init.lua": f"""local way = [[{way}]]
                    assert(not pcall(require, way .. "a") and not pcall(decide.choose, way .. "a", nil, {{}}))
                    for _, name in ipairs({{"a.txt", "a.tmx", "a.json", "key"}}) do
                      assert(not pcall(world.travel, way .. name) and not pcall(world.travel, "outside/" .. name))
                    end""", "scripts/ui/init.lua": f"""local way = [[{way}]]
                    assert(not pcall(view.save_picture, way .. "b", 1, 1) and not pcall(view.load_mods, {{way}}))
                    store.set(way .. "b", 1)
                    assert(not pcall(view.play, way .. "a.txt"))"""}, f"script{number}")
                self.confined("play", "room.txt", "--mod", script, "--seconds", 0.05, "--screenshot", "a.png", "--size", "64x36", status=0)

    def test_links_in_a_folder_or_zip_are_not_followed(self):
        mod = self.mod({"content/own.yaml": "a: 1"})
        links = {"content/b.yaml": "a.yaml", "content/folder": ".", "content/levels": ".", "scripts": "."}
        with zipfile.ZipFile(self.folder / "mod.zip", "w") as archive:
            archive.writestr("mod.yaml", "name: mod")
            archive.writestr("../outside/b.yaml", "a: 1")
            for name, target in links.items():
                (mod / name).symlink_to(self.outside / target)
                entry = zipfile.ZipInfo(name)
                entry.create_system, entry.external_attr = 3, 0o120777 << 16
                archive.writestr(entry, str(self.outside / target))
        for each in mod, "mod.zip":
            self.assertIn("no such level", self.confined("sim", "a", "--mod", each, status=1))
        self.confined("pack", mod, "--out", "packed.zip", status=0)
        self.assertEqual(zipfile.ZipFile(self.folder / "packed.zip").namelist(), ["content/own.yaml", "mod.yaml"])

    def test_only_a_mod_is_loaded_as_one(self):
        os.mkfifo(self.folder / "pipe.zip")
        for name in "outside", "../outside", self.outside, "pipe":
            mod = self.mod({})
            self.write("mod/mod.yaml", f"name: mod\nneeds: ['{name}']")
            self.assertIn("this needs the mod", self.confined("sim", "room.txt", "--mod", mod, status=1))

    def test_a_level_on_disk_leads_to_the_levels_that_it_names(self):
        mod = self.mod({"scripts/init.lua": """if level.name() == "a.tmx" then return signal("there") end
            assert(not pcall(world.travel, "outside/a.txt")) world.travel("outside/a.tmx")"""})
        self.assertTrue(of(self.json("sim", self.write("map.tmx", door("outside/a.tmx")), "--mod", mod, "--seconds", 0.1), "signal", signal="there"))
        self.assertEqual(self.touched(), {"a.tmx"})
        self.assertIn("there is no level", self.confined("check", self.write("map.tmx", door("outside/key")), status=1))

    def test_a_script_cannot_tell_whether_a_file_is_there(self):
        said = set()
        for name in "outside/a.txt", "outside/b.txt", f"{self.outside}/key", f"{self.outside}/none":
            mod = self.mod({"content/game.yaml": f"level: {name}"})
            said.add(self.confined("sim", "--mod", mod, status=1).replace(name, ""))
        self.assertEqual(len(said), 1, said)

    def test_a_level_of_a_mod_that_is_named_like_a_path_stays_its_own_in_a_replay(self):
        mod = self.mod({"content/game.yaml": f"level: {self.outside}/a.txt", f"content/levels{self.outside}/a.txt": ROOM})
        self.confined("sim", "--mod", mod, "--seconds", 0.1, "--record", "a.replay", status=0)
        self.confined("replay", "a.replay", "--verify", status=0)

    def test_a_replay_leads_only_to_levels_and_mods(self):
        self.tobi("sim", "room.txt", "--seconds", 0.1, "--record", "a.replay")
        header, rest = (self.folder / "a.replay").read_text().split("\n", 1)
        for change, said in (({"level": f"{self.outside}/key"}, "not named as a level is"),
                             ({"mods": [str(self.outside)]}, "mod.yaml: cannot read"),
                             ({"mods": [f"{self.outside}/key"], "level": "none"}, "/key is not there"),
                             ({"bot": "../../../outside/a"}, "there is no script")):
            self.write("b.replay", json.dumps({**json.loads(header), **change}) + "\n" + rest)
            self.assertIn(said, self.confined("replay", "b.replay", "--verify", status=1))

    def test_schemas_are_not_written_through_a_link(self):
        for number, (name, target) in enumerate({".schemas": ".", ".schemas/actors.json": "a.json", ".vscode": ".",
                                                 ".vscode/settings.json": "a.json"}.items()):
            link = self.mod({}, f"mod{number}") / name
            link.parent.mkdir(exist_ok=True)
            link.symlink_to(self.outside / target)
            self.assertIn("this is a link", self.confined("schemas", f"mod{number}", status=1))


if __name__ == "__main__":
    unittest.main()
