"""`tobi level`: its report, packed cells, the Tiled project, and files that are past the limits."""
import base64
import gzip
import json
import re
import struct
import unittest
import zlib
from xml.etree import ElementTree

from harness import ROOT, Case
from maps import ldtk, thing, tiled

SAMPLES = ROOT / "tests/levels"
TILESET = '<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="4"/>'


def zstd(blocks):
    """A Zstandard frame. Each block is bytes, or a count of zero bytes."""
    frame = b"\x28\xb5\x2f\xfd\x00\x38"
    for index, block in enumerate(blocks):
        repeated = isinstance(block, int)
        header = (block if repeated else len(block)) << 3 | repeated << 1 | (index == len(blocks) - 1)
        frame += header.to_bytes(3, "little") + (b"\0" if repeated else block)
    return frame


def packed_layer(data, compression):
    text = base64.b64encode(data).decode()
    return f'<layer name="Solid"><data encoding="base64" compression="{compression}">\n {text}\n</data></layer>'


class LevelCase(Case):
    def tmx(self, body, width=3, height=1):
        size = f'width="{width}" height="{height}" tilewidth="16" tileheight="16"'
        return self.write("map.tmx", f"<map {size}>{TILESET}\n{body}</map>")

    def last_row(self, *words):
        return self.tobi("level", *words, "--picture").stdout.splitlines()[-1]

    def assert_refused(self, path, cause):
        self.assertRegex(self.tobi("level", path, status=1).stderr, f"{path.name}.*{cause}")


class Report(LevelCase):
    def test_names_in_a_map_do_not_steer_the_terminal(self):
        text = tiled(["..", "##"], thing("odd\x1b[2J", 0, 0)).replace("Ground", "Ground\\u001b[2J")
        said = self.tobi("level", self.write("level.tmj", text)).stdout
        self.assertEqual((said.count("[2J"), said.count("\x1b")), (2, 0))

    def test_it_says_what_is_solid_and_why(self):
        said = self.tobi("level", SAMPLES / "sampler.tmx").stdout
        self.assertIn("5 solid from layer 'Rocks', because the layer is marked so", said)
        self.assertIn("none from layer 'Far'", said)
        self.assertIn("player at 2.5, 3.0, from line 26", said)

    def test_json_has_the_counts(self):
        [level] = self.json("level", SAMPLES / "sampler.tmj")
        counts = {key: level[key] for key in ("width", "height", "tiles", "objects", "solid", "ladder")}
        self.assertEqual(counts, {"width": 8, "height": 4, "tiles": 16, "objects": 6, "solid": 8, "ladder": 2})

    def test_a_name_that_is_not_utf8_is_refused_with_its_place(self):
        text = (SAMPLES / "sampler.ldtk").read_bytes().replace(b'"Map"', b'"H\xf6hle"')
        ran = self.tobi("level", self.write("old.ldtk", text), "--json", status=1)
        self.assertRegex(ran.stderr, r"old.ldtk:\d+:\d+: .*0xf6")

    def test_the_picture_of_a_text_level_is_that_level(self):
        rows = "x.$.%\nP/=\\N\n#^HS#\n"
        self.assertTrue(self.tobi("level", self.write("a.txt", rows), "--picture").stdout.endswith(rows))

    def test_the_stock_levels_load_by_name_without_a_warning(self):
        for path in (ROOT / "content/levels").glob("*.tmx"):
            self.assertEqual(self.tobi("level", path.stem).stderr, "")

    def test_a_mod_adds_levels_letters_and_markings(self):
        mod = self.mod({
            "content/levels/pond.txt": "~#~\n",
            "content/legend.yaml": '"~": {cell: [hazard]}\n',
            "content/markings.yaml": "names: {ladder: [liana]}\n",
        })
        self.assertEqual(self.last_row("pond", "--mod", mod), "^#^")
        self.assertEqual(self.last_row(self.tmx('<layer name="Lianas"><data>0,1,0</data></layer>'), "--mod", mod), ".H.")

    def test_an_object_can_name_its_actor(self):
        mod = self.mod({"content/actors/bandit.yaml": "health: 1\n"})
        kind = '<properties><property name="kind" value="bandit"/></properties>'
        path = self.tmx(f'<objectgroup><object class="Bandit"/><object class="enemy">{kind}</object></objectgroup>')
        [level] = self.json("level", path, "--mod", mod)
        self.assertEqual([mark["kind"] for mark in level["marks"]], ["bandit", "bandit"])

    def test_a_misspelt_kind_is_pointed_out(self):
        mod = self.mod({"content/actors/bandit.yaml": "health: 1\n"})
        kind = '<properties><property name="kind" value="bandti"/></properties>'
        path = self.tmx(f'<objectgroup><object class="enemy">{kind}</object></objectgroup>')
        self.assertRegex(self.tobi("level", path, "--mod", mod).stderr, "map.tmx:2:.*did you mean 'bandit'")


class Encodings(LevelCase):
    def test_every_encoding_gives_the_same_cells(self):
        cells = struct.pack("<3I", 1, 0, 0x80000002)
        packings = {"": cells, "zlib": zlib.compress(cells), "gzip": gzip.compress(cells), "zstd": zstd([cells])}
        for compression, data in packings.items():
            with self.subTest(compression):
                self.assertEqual(self.last_row(self.tmx(packed_layer(data, compression))), "#.#")
                layer = {"type": "tilelayer", "encoding": "base64", "compression": compression,
                         "data": base64.b64encode(data).decode()}
                size = {"tilewidth": 8, "tileheight": 8}
                text = json.dumps({"width": 3, "height": 1, **size, "tilesets": [size], "layers": [layer]})
                self.assertEqual(self.last_row(self.write("map.tmj", text.replace("/", "\\/"))), "#.#")
                self.assert_refused(self.tmx(packed_layer(data[:-5], compression)), "damaged|fewer than the 3 cells")
        self.assertEqual(self.last_row(self.tmx('<layer><data><tile gid="1"/><tile/><tile gid="2"/></data></layer>')), "#.#")


class Bench(LevelCase):
    def test_load_reads_its_own_maps_or_a_named_one(self):
        self.assertEqual([(line["width"], line["height"]) for line in self.json("bench", "load")], [(2000, 200), (20000, 200)])
        self.assertEqual(self.json("bench", "load", self.write("level.txt", "P..\n###"))[0]["width"], 3)
        self.tobi("bench", "load", "missing.tmx", status=1)


class Project(LevelCase):
    def classes(self):
        folder = ROOT / "content/levels"
        return ElementTree.parse(folder / json.loads((folder / "tobi.tiled-project").read_text())["objectTypesFile"])

    def test_every_class_does_something(self):
        for each in self.classes().getroot():
            with self.subTest(each.get("name")):
                needed = {"to": "rooftops", "says": "hello", "skill": "bow"}
                leads = "".join(f'<property name="{name}" value="{value}"/>' for name, value in needed.items())
                leads = f"<properties>{leads}</properties>"
                body = f'<objectgroup><object class="{each.get("name")}" width="16" height="16">{leads}</object></objectgroup>'
                [level] = self.json("level", self.tmx(body))
                sought = f'level.marks("{each.get("name")}")' in (ROOT / "scripts/lib/waves.lua").read_text()
                self.assertTrue(level["findings"] or level["marks"] or level["platforms"] or sought)

    def test_its_defaults_are_those_of_the_markings(self):
        markings = dict(re.findall(r"^(\w+): ([\d.]+)", (ROOT / "content/markings.yaml").read_text(), re.M))
        defaults = {each.get("name"): each.get("default") for each in self.classes().iter("property")}
        for name, key in {"route_cost": "cost", "speed": "platform_speed", "wait": "platform_wait"}.items():
            self.assertEqual(defaults[name], markings[key])


class Limits(LevelCase):
    def test_a_decompression_bomb(self):
        bombs = {"zlib": zlib.compress(bytes(32 << 20), 1), "zstd": zstd([128 << 10] * 80000)}
        for compression, data in bombs.items():
            self.assert_refused(self.tmx(packed_layer(data, compression)), "unpacks to more than the 3 cells")

    def test_an_entity_bomb(self):
        entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
        path = self.write("map.tmx", f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]><map class="&e12;"/>')
        self.assert_refused(path, "may not declare XML entities")

    def test_a_template_that_multiplies_its_properties(self):
        properties = "".join(f'<property name="p{i}" value="1"/>' for i in range(500))
        self.write("t.tx", f"<template><object><properties>{properties}</properties></object></template>")
        objects = '<object template="t.tx"/>' * 5000
        self.assert_refused(self.tmx(f"<objectgroup>{objects}</objectgroup>"), "limit of 2000000 values")
        self.write("t.tx", f'<template><object><polygon points="0,0{" " * 100000}1,1"/></object></template>')
        self.assert_refused(self.tmx(f"<objectgroup>{objects}</objectgroup>"), "counting a template at each use")

    def test_deep_nesting(self):
        self.assert_refused(self.tmx("<group>" * 100000), "nested deeper than the limit of 64")
        self.assert_refused(self.write("a.ldtk", "[" * 100000), "nested deeper than the limit of 64")

    def test_sizes(self):
        self.assert_refused(self.tmx("", 32769, 1), "32769 x 1 tiles is past the limit of 32768 a side")
        self.assert_refused(self.tmx("", 5000, 5000), "16777216 in all")
        self.assert_refused(self.write("wide.txt", "#" * 32769), "past the limit of 32768 a side")
        self.assert_refused(self.write("tall.txt", "#\n" * 40000), "past the limit of 32768 a side")
        chunks = "".join(f'<chunk x="{x}" width="1" height="1">1</chunk>' for x in (-9000000, 9000000))
        self.assert_refused(self.tmx(f"<layer><data>{chunks}</data></layer>"), "past the limit of 32768 a side")

    def test_counts(self):
        def objects(attributes, count):
            return f"<objectgroup>{f'<object {attributes}/>' * count}</objectgroup>"

        self.assert_refused(self.tmx("<objectgroup/>" * 4097), "limit of 4096 layers")
        self.assert_refused(self.tmx(objects("", 100001)), "limit of 100000 objects")
        self.assert_refused(self.tmx(objects('class="lift" width="8"', 1001)), "moving platforms than the limit of 1000")
        self.assert_refused(self.tmx(TILESET.replace('"4"', '"9999999"')), "limit of 1048576 tiles")
        covering = objects('class="solid" width="16000" height="16000"', 1000)
        self.assert_refused(self.tmx(covering, 1000, 1000), "cells under collision shapes")


class LargeMaps(Case):
    def test_an_ldtk_level_may_have_more_tiles_than_would_fit_as_values(self):
        project = json.loads(ldtk({"a": (0, 0, ["#" * 1000] * 200)}))
        project["defs"]["tilesets"] = [{"uid": 1, "tileGridSize": 16, "pxWid": 16, "pxHei": 16}]
        tiles = [{"px": [x * 16, y * 16], "src": [0, 0], "f": 0, "t": 0, "d": [1, x], "a": 1} for x in range(1000) for y in range(200)]
        layer = project["levels"][0]["layerInstances"][1]
        layer.update({"__tilesetDefUid": 1, "autoLayerTiles": tiles})
        self.assertEqual(self.json("level", self.write("a.ldtk", json.dumps(project)))[0]["solid"], 200000)
        layer["autoLayerTiles"] = [{"px": [0]}]
        self.assertIn("'px' must be a list of 2", self.tobi("level", self.write("a.ldtk", json.dumps(project)), status=1).stderr)

    def test_lines_are_counted_through_cells_and_a_comment_holds_none(self):
        head = '<map width="2" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="1"/>'
        layer = '<layer name="Ground"><data encoding="csv">\n1,0,\n1,1\n</data></layer>\n'
        self.assertEqual(self.json("level", self.write("a.tmx", f"{head}<!-- {layer} -->{layer}</map>"))[0]["solid"], 3)
        self.assertIn("a.tmx:9:", self.tobi("level", self.write("a.tmx", f"{head}{layer}{layer}<a b></map>"), status=1).stderr)


if __name__ == "__main__":
    unittest.main()
