"""Sprite sheets: PNG grids and Aseprite's JSON, down to the pixels on the screen."""
import json
import struct
import unittest

from harness import Case
from pictures import pixels, png

COLORS = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255), "y": (255, 255, 0), "m": (255, 0, 255),
          "w": (255, 255, 255)}
LETTERS = {color: letter for letter, color in COLORS.items()}
ARENA = "..........\n..........\n..........\n..P.......\n##########\n"


def image(*rows):
    return png([[(*COLORS[letter], 255) if letter in COLORS else (0, 0, 0, 0) for letter in row] for row in rows])


def frame(x, y=0, w=1, h=1, at=(0, 0), size=None, duration=100, **more):
    return {"frame": {"x": x, "y": y, "w": w, "h": h}, "rotated": False, "trimmed": bool(size),
            "spriteSourceSize": {"x": at[0], "y": at[1], "w": w, "h": h},
            "sourceSize": dict(zip("wh", size or (w, h))), "duration": duration, **more}


def aseprite(frames, tags=(), **meta):
    tags = [{"name": name, "from": first, "to": last, "direction": "forward", **dict(*more)}
            for name, first, last, *more in tags]
    return json.dumps({"frames": frames, "meta": {"image": "s.png", "frameTags": tags, **meta}}, indent=1)


class Sheets(Case):
    def sprites(self, files, other=None):
        return self.mod({**{f"content/sprites/{name}": text for name, text in files.items()}, **(other or {})})

    def shoot(self, mod, *words, size):
        """The screen as rows of letters, with a dot for any other colour."""
        self.tobi("play", self.write("a.txt", ARENA), "--mod", mod, "--screenshot", "shot.png", "--size", size,
                  "--set", "view.hud.hint_time=0", *words)
        return ["".join(LETTERS.get(pixel, ".") for pixel in row) for row in pixels(self.folder / "shot.png")]

    def drawn(self, files, calls, size):
        script = f'view.layer("test", 2000, function() draw.box(0, 0, 99, 99, "#000000") {calls} end)'
        return self.shoot(self.sprites(files, {"scripts/ui/init.lua": script}), "--seconds", 0, size=size)

    def film(self, files, *animations, style="{}"):
        """What each animation of a one-pixel sheet shows in each tenth of a second."""
        calls = " ".join(f'for i = 0, 11 do draw.frame("s", {name}, i / 10, i, {row}, {style}) end'
                         for row, name in enumerate(json.dumps(name).replace("null", "nil") for name in animations))
        return self.drawn(files, calls, f"12x{len(animations)}")

    def refused(self, files, *said, other=None):
        errors = self.tobi("check", self.sprites(files, other), status=1).stderr
        for text in said:
            self.assertIn(text, errors)


class Grids(Sheets):
    def test_cells_are_counted_along_the_rows_past_margin_and_spacing(self):
        files = {"s.png": image("wwwww", "wrwgw", "wwwww", "wbwyw", "wwwww"),
                 "s.yaml": "{frame: [1, 1], margin: 1, spacing: 1, fps: 5}"}
        self.assertEqual(self.film(files, None), ["rrggbbyyrrgg"])

    def test_each_way_of_writing_an_animation(self):
        files = {"s.png": image("rgby"), "s.yaml": """
            frame: [1, 1]
            animations:
              first: 3
              Range: 1-3
              down: 2-0
              list: [0, 2-3, 0]
              slow: {frames: range, fps: 5, repeat: 1}
              both: {frames: 0-2, direction: pingpong}"""}
        self.assertEqual(self.film(files, None, "RANGE", "down", "list", "slow", "both"),
                         ["y" * 12, "gby" * 4, "bgr" * 4, "rbyr" * 3, "ggbb" + "y" * 8, "rgbg" * 3])
        self.assertEqual(self.film(files, "range", style="{once = true}"), ["gb" + "y" * 10])

    def test_a_frame_is_placed_scaled_mirrored_and_whitened(self):
        calls = """draw.frame("s", nil, 0, 2, 0, {scale = 2, x = 1})
                   draw.frame("s", nil, 0, 7, 0, {mirrored = true})
                   draw.frame("s", nil, 0, 8, 0, {white = true})"""
        self.assertEqual(self.drawn({"s.png": image("rg", "b.")}, calls, "10x4"),
                         ["rrgg.gr.ww", "rrgg..b.w.", "bb........", "bb........"])


class Aseprite(Sheets):
    def test_hash_and_array_keep_their_order_and_durations(self):
        frames = [frame(2, duration=300), frame(0), frame(1, duration=200)]
        shuffled = {f"s {i}.ase": frames[i] for i in (2, 0, 1)}
        for form in (frames, dict(zip(("walk 0", "run 2", "run 1"), frames)), shuffled):
            with self.subTest(form):
                self.assertEqual(self.film({"s.png": image("rgb"), "s.json": aseprite(form)}, None), ["bbbrgg" * 2])

    def test_directions_and_repeats(self):
        cases = [("forward", None, "rgb" * 4), ("reverse", None, "bgr" * 4), ("pingpong", None, "rgbg" * 3),
                 ("pingpong_reverse", None, "bgrg" * 3), ("forward", "2", "rgbrgbbbbbbb"),
                 ("pingpong", "1", "rgbbbbbbbbbb"), ("pingpong", "2", "rgbgrrrrrrrr"),
                 ("pingpong_reverse", "3", "bgrgbgrrrrrr")]
        tags = [(f"Tag {i}", 1, 3, {"direction": way, "repeat": times}) for i, (way, times, _) in enumerate(cases)]
        files = {"s.png": image("yrgb"), "s.json": aseprite([frame(x) for x in range(4)], tags)}
        self.assertEqual(self.film(files, *(tag[0] for tag in tags)), [shown for *_, shown in cases])

    def test_a_trimmed_or_padded_frame_lands_where_it_was_drawn(self):
        padded = {**frame(0, 1, 4, 3, size=(4, 3)), "spriteSourceSize": {"x": 1, "y": 2, "w": 2, "h": 1}}
        frames = [frame(0, 0, 2, 1, at=(1, 2), size=(4, 3)), padded]
        files = {"s.png": image("rg..", "....", ".by.", "...."), "s.json": aseprite(frames)}
        calls = """draw.frame("s", nil, 0, 0, 0, {}) draw.frame("s", nil, 0, 8, 0, {mirrored = true})
                   draw.frame("s", nil, 0.1, 8, 0, {})"""
        self.assertEqual(self.drawn(files, calls, "12x3"), ["." * 12, "." * 12, ".rg..gr..by."])

    def test_the_image_is_found_as_old_versions_and_the_command_line_name_it(self):
        for name in ("C:\\Users\\art\\s.png", "/home/art/s.png", None):
            with self.subTest(name):
                text = "\ufeff" + aseprite([frame(1)], image=name).replace("\n", "\r\n")
                self.assertEqual(self.film({"s.png": image("rg"), "s.json": text}, None), ["g" * 12])


class Looks(Sheets):
    def box(self, screen, letters):
        """The left, top, width and height of what has those colours."""
        spots = [(x, y) for y, row in enumerate(screen) for x, letter in enumerate(row) if letter in letters]
        self.assertTrue(spots, letters)
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*spots))
        return left, top, right - left + 1, bottom - top + 1

    def game(self, files, script="", seconds=0.5, other=None):
        """At 20 pixels a tile, with the level's (0, 0) at the top left."""
        camera = 'local camera = view.require("ui.camera")\ncamera.enter = function() draw.space(0, 0, 20) end\n'
        bare = "".join(f'view.layer("{name}")\n' for name in ("hud", "particles", "menu", "vignette", "glow"))
        mod = self.sprites(files, {"scripts/init.lua": script, "scripts/ui/init.lua": camera + bare, **(other or {})})
        return self.shoot(mod, "--seconds", seconds, "--encounter", "", size="200x100")

    def test_a_picture_of_an_actors_name_stands_on_its_feet_at_its_height(self):
        screen = self.game({"player.png": image("....", ".mg.", ".mg.", "....")})
        self.assertEqual(self.box(screen, "m"), (36, 52, 14, 28))
        self.assertEqual(self.box(screen, "g"), (50, 52, 14, 28))

    def test_a_sheet_takes_the_place_of_a_figure_and_its_keys(self):
        files = {"player.png": image("m"), "player.yaml": "{figure: fighter, headgear: horns}"}
        self.assertEqual(self.box(self.game(files), "m"), (36, 52, 28, 28))

    def test_scale_anchor_and_facing_can_be_given(self):
        files = {"player.png": image("mg"), "player.yaml": "{pixels_per_tile: 2, anchor: [0, 2], faces: left}"}
        screen = self.game(files)
        self.assertEqual((self.box(screen, "g"), self.box(screen, "m")), ((30, 60, 10, 10), (40, 60, 10, 10)))

    def test_a_slices_pivot_is_the_anchor(self):
        slices = [{"name": "feet", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 1, "w": 1, "h": 1},
                                             "pivot": {"x": 0, "y": 1}}]}]
        files = {"s.png": image("m"), "player.json": aseprite([frame(0)], slices=slices)}
        self.assertEqual(self.box(self.game(files), "m"), (50, 24, 28, 28))

    def test_a_pose_plays_its_tag_or_a_stand_in_or_idle(self):
        tags = [("Attack", 1, 2), ("Idle", 0, 0), ("Bow", 3, 3)]
        files = {"s.png": image("mgby"), "player.json": aseprite([frame(x) for x in range(4)], tags)}
        for pose, color in (("bow", "y"), ("slash", "b"), ("charge", "m")):
            with self.subTest(pose):
                screen = self.game(files, f'world.player():pose("{pose}") wait(9)', seconds=0.45)
                self.assertEqual(set("".join(screen)) & set("mgby"), {color})

    def test_a_prop_and_a_projectile_take_sheets_from_their_own_files(self):
        other = {"content/props/urn.yaml": "{body: {width: 1, height: 1, mass: 1}, look: {sheet: art/urn.png}}",
                 "content/projectiles/dart.yaml": "{look: arrow, speed: 4, radius: 0.5}"}
        script = 'world.add_prop("urn", {7, 4}) world.player():throw("dart", {x = 2.5, y = -9})'
        screen = self.game({"art/urn.png": image("y"), "arrow.png": image("bm")}, script, other=other)
        for found, wanted in zip(self.box(screen, "y"), (130, 60, 20, 20)):
            self.assertAlmostEqual(found, wanted, delta=1)
        tail, tip = self.box(screen, "b"), self.box(screen, "m")
        self.assertAlmostEqual(tail[0], tip[0], delta=1)
        self.assertAlmostEqual(tail[1] - tip[1], 10, delta=1)


class Faults(Sheets):
    def test_each_fault_in_yaml_names_its_line(self):
        for line, said in (("frame: [9, 9]", "no frame fits"), ("animations: {run: 0-4}", "has frames 0 to 0"),
                           ("animations: {run: idel}", "not a frame"), ("frmae: [1, 1]", "did you mean 'frame'"),
                           ("animations: {run: {fps: 3}}", "'frames' is missing"), ("faces: up", "right, left"),
                           ("animations: [1]", "names with their frames"), ("instead: {run: walk}", "each with a list"),
                           ("sheet: S.PNG", "did you mean 's.png'"), ("sheet: ../../mod.yaml", "there is no file")):
            with self.subTest(line):
                self.refused({"s.png": image("rg"), "s.yaml": f"# a sprite\n{line}\n"}, "s.yaml:2:", said)

    def test_each_fault_in_json_names_its_line(self):
        whole = aseprite([frame(0)], [("run", 0, 0)])
        for text, said in ((whole[:150], "cut short"), (aseprite([frame(2)]), "lies outside"),
                           (aseprite([frame(0, rotated=True)]), "without rotation"), ("{}", "no 'frames'"),
                           (aseprite([frame(0)], [("run", 0, 1)]), "'run' shows frame 1"),
                           (whole.replace("forward", "sideways"), "not 'sideways'"),
                           (aseprite([frame(0, duration=0)]), "'duration' must be"), (aseprite([{}]), "'frame' must"),
                           (aseprite([frame(0)], image="gone.png"), "no file 'gone.png'"), ("[" * 9999, "deeper"),
                           (aseprite([frame(0)] * 4097), "limit of 4096 frames")):
            with self.subTest(said):
                errors = self.tobi("check", self.sprites({"s.png": image("rg"), "s.json": text}), status=1).stderr
                self.assertRegex(errors, rf"s\.json:\d+:\d+: .*{said}")

    def test_a_bad_image_is_named(self):
        whole = image("rg" * 20)
        bomb = whole[:16] + struct.pack(">II", 60000, 60000) + whole[24:]
        for data, said in ((whole[:-15], "cut short"), (bomb, "60000x60000"), (b"GIF89a" * 9, "not a PNG"),
                           (b"", "not a PNG"), (whole[:42] + b"\xff" * 4 + whole[46:], "damaged")):
            with self.subTest(said):
                self.refused({"s.png": data}, "s.png: ", said)

    def test_a_look_that_names_no_sprite(self):
        self.refused({}, "ninja.yaml:1:", "did you mean 'ninja'", other={"content/actors/ninja.yaml": "look: nimja"})

    def test_animations_cannot_multiply_without_end(self):
        lines = "".join(f"  a{i + 1}: [{', '.join([f'a{i}'] * 9)}]\n" for i in range(30))
        self.refused({"s.png": image("r"), "s.yaml": f"animations:\n  a0: 0\n{lines}"}, "past the limit of 1048576")


if __name__ == "__main__":
    unittest.main()
