"""`tobi play`: pictures, the view's scripts, and the window."""
import json
import unittest
import zlib

from harness import ROOT, Case
from pictures import pixels, png

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
ARENA = "..............\n......==..H...\n.P..^...../.N.\n##############\n"
NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "XDG_RUNTIME_DIR": None, "SDL_VIDEODRIVER": None}
# Covers the stock picture with the level's art alone, at two pixels a tile.
ART_ALONE = """view.layer("art alone", 2000, function()
  draw.box(0, 0, 99, 99, "#000000")
  draw.space(0, 0, 2)
  scene.draw_art("back")
end)"""


class Play(Case):
    def shoot(self, *words, level=None, script=None, size="96x54", status=0):
        """Returns the picture and the messages."""
        mod = ["--mod", self.mod({"scripts/ui/init.lua": script})] if script else []
        ran = self.tobi("play", level or self.write("arena.txt", ARENA), "--screenshot", "shot.png", "--size", size,
                        *mod, *words, status=status, env=NO_DISPLAY)
        return pixels(self.folder / "shot.png"), ran.stderr

    def tiled(self, cells, image=None, **layer):
        """A map with `cells` in its top row. Tile 1 has four colours; tile 2 is white, and then turns into tile 1."""
        self.write("tiles.png", image or png([[RED, GREEN, WHITE, WHITE], [BLUE, WHITE, WHITE, WHITE]]))
        grid = {"type": "tilelayer", "width": 4, "height": 4}
        frames = [{"tileid": 1, "duration": 500}, {"tileid": 0, "duration": 5000}]
        return self.write("map.tmj", json.dumps({
            "orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 2, "tileheight": 2,
            "tilesets": [{"firstgid": 1, "image": "tiles.png", "imagewidth": 4, "imageheight": 2, "tilewidth": 2,
                          "tileheight": 2, "columns": 2, "tilecount": 2, "tiles": [{"id": 1, "animation": frames}]}],
            "layers": [{**grid, "name": "collision", "visible": False, "data": [0] * 12 + [1] * 4},
                       {**grid, "name": "decoration", "data": cells + [0] * (16 - len(cells)), **layer}],
        }))

    def test_with_no_display_it_points_to_sim(self):
        said, = self.tobi("play", self.write("a.txt", ARENA), status=1, env=NO_DISPLAY).stderr.splitlines()
        self.assertIn("tobi sim", said)

    def test_the_start_is_timed_and_saves_nothing(self):
        data = self.folder / "unused"
        ran = self.tobi("bench", "start", self.write("a.txt", ARENA), "--json", env={"XDG_DATA_HOME": str(data)})
        self.assertGreater(json.loads(ran.stdout)["processor_ms"], 1)
        self.assertEqual([path for path in data.rglob("*") if path.is_file()], [])
        self.assertIn("showed no frame", self.tobi("bench", "start", "missing.txt", status=1).stderr)

    def test_a_driver_that_shows_nothing_can_be_chosen(self):
        ran = self.tobi("play", self.write("a.txt", ARENA), "--seconds", 0.2, env={"SDL_VIDEODRIVER": "dummy"})
        self.assertEqual(ran.stdout + ran.stderr, "")

    def test_the_same_run_gives_the_same_picture(self):
        first, again, later = (self.shoot("--seconds", s, "--overlay")[0] for s in (1.5, 1.5, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, later)

    def test_any_window_shape_works(self):
        for width, height in (1, 1), (400, 9), (9, 400):
            picture, _ = self.shoot("--overlay", size=f"{width}x{height}")
            self.assertEqual((len(picture[0]), len(picture)), (width, height))
        for size in "0x9", "640", "9x9x9", "9000x9":
            self.assertIn("--size takes", self.tobi("play", "--size", size, status=2).stderr)

    def test_a_picture_that_cannot_be_saved_is_an_error(self):
        ran = self.tobi("play", self.write("a.txt", ARENA), "--screenshot", "no/such.png", "--size", "9x9", status=1)
        self.assertIn("no/such.png: cannot save", ran.stderr)

    def test_tiles_are_flipped_as_tiled_flips_them(self):
        picture, _ = self.shoot(level=self.tiled([1, 0x80000001, 0x40000001, 0xA0000001]), script=ART_ALONE)
        self.assertEqual(picture[0][:8], [RED, GREEN, GREEN, RED, BLUE, WHITE, BLUE, RED])

    def test_a_layer_has_its_offset_and_tint(self):
        picture, _ = self.shoot(level=self.tiled([1], offsetx=3, offsety=1, tintcolor="#ff8000"), script=ART_ALONE)
        self.assertEqual(picture[1][2:6], [BLACK, RED, (0, 128, 0), BLACK])

    def test_tiles_are_animated_by_game_time(self):
        corners = [self.shoot("--seconds", s, level=self.tiled([2]), script=ART_ALONE)[0][0][0] for s in (0.2, 1)]
        self.assertEqual(corners, [WHITE, RED])

    def test_a_cleared_cell_loses_its_art_but_not_the_wall_behind_it(self):
        level = self.tiled([0] * 12 + [1] * 4)
        map = json.loads(level.read_text())
        map["layers"].insert(0, {**map["layers"][1], "name": "background", "data": [2] * 16})
        level.write_text(json.dumps(map))
        self.write("mod/scripts/init.lua", "level.fill({3, 3, 4, 4}, {})")
        picture, _ = self.shoot("--seconds", 0.1, level=level, script=ART_ALONE)
        self.assertEqual(picture[6][4:8], [RED, GREEN, WHITE, WHITE])

    def test_art_that_does_not_decode_is_a_warning(self):
        huge = png([[RED]]).replace(b"IHDR\0\0\0\1\0\0\0\1", b"IHDR\0\0\x7f\0\0\0\x7f\0")
        huge = huge[:29] + zlib.crc32(huge[12:29]).to_bytes(4, "big") + huge[33:]
        for image, cause in (png([[RED]])[:40], "cannot decode"), (huge, "more than"):
            _, messages = self.shoot(level=self.tiled([1, 1], image))
            self.assertRegex(messages, f"tiles.png: warning: .*{cause}")

    def test_a_mod_adds_replaces_and_removes_layers(self):
        picture, _ = self.shoot(script="""
            local function strip(x, color) return function() draw.box(x, 0, 9 - x, 1, color) end end
            view.layer("last", 3000, strip(2, "#0000ff"))
            view.layer("hud", 2000, strip(0, "#ff0000"))
            view.layer("middle", 2500, strip(1, "#ffffff"))
            view.layer("middle", 2500, strip(1, "#00ff00"))
            view.layer("gone", 4000, strip(0, "#ffffff"))
            view.layer("gone")""")
        self.assertEqual(picture[0][:3], [RED, GREEN, BLUE])

    def test_an_error_stops_only_its_layer_and_shows_on_screen(self):
        sound = 'view.layer("b", 2, function() end)\nview.layer("c", 2000, function() draw.box(0, 0, 1, 1, "#ff0000") end)\n'
        broken = sound + 'view.layer("b", 2, function() draw.disc(1, 1, 1, "pink") end)'
        picture, messages = self.shoot(script=broken, size="320x180", status=1)
        self.assertRegex(messages, r"init.lua:3: .*'disc'.*a colour such as")
        self.assertEqual(picture[0][0], RED)
        self.assertNotEqual(picture, self.shoot(script=sound, size="320x180")[0])

    def test_wrong_arguments_are_errors_and_odd_ones_are_safe(self):
        wrong = ["draw.disc(0/0, 0, 1, c)", "draw.polygon({1, 2, 3}, c)", "draw.line({1, {}}, 1, c)",
                 "draw.box(0, 0, 1, 1, {c})", "draw.space(0, 0, 0)", "draw.show({}, 0, 0)", "view.layer('x')",
                 "draw.text('a', 0, 0, {face = 'comic'})", "draw.show(draw.picture(0, 0, 1e9, 1e9, print), 0, 0)",
                 "draw.show(draw.picture(0, 0, 9, 9, function() draw.glow(0, 0, 1, c) end), 0, 0)", "view.on('hti', print)"]
        odd = ["draw.disc(1e300, -1e300, 1e300, c)", "draw.polygon({-1e300, 0, 1e300, 1e-300, 0, 1e300}, c)",
               "draw.line({}, -1, c)", "draw.haze(5, 5, 0, -9, c, 7)", "draw.glow(0, 0, 1e300, c)",
               "draw.text('', 0, 0, {}) draw.text('\\255\\0', 1e300, 0, {size = -1, wrap = 1})",
               "scene.cell(math.maxinteger, math.mininteger) scene.reasons(-1) scene.actors(0/0, 0, 0, 0)",
               "draw.space(1e300, 0, 0.001) scene.each_bare_cell(function() end)"]
        checks = [f"assert(not pcall(function() {call} end), [[{call}]])" for call in wrong]
        self.shoot(script='view.layer("x", 0, function() local c = "#ffffff"\n' + "\n".join(checks + odd) + "\nend)")

    def test_every_function_of_the_view_is_described(self):
        text = "".join((ROOT / f"scripts/api/{name}.lua").read_text() for name in ("view", "draw", "scene"))
        names = [line.split()[1].split("(")[0] for line in text.splitlines() if line.startswith("function ") and ":" not in line]
        listing = """local names = {}
            for module, functions in pairs({view = view, draw = draw, scene = scene}) do
              for name in pairs(functions) do names[#names + 1] = module .. "." .. name end
            end
            view.on("start", function() error("<" .. table.concat(names, " ") .. ">") end)"""
        _, messages = self.shoot(script=listing, status=1)
        self.assertCountEqual(messages.split("<")[1].split(">")[0].split(), names)


if __name__ == "__main__":
    unittest.main()
