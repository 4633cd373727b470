"""What a running game sounds like: scripts, cues, music and the device."""
import array
import math
import unittest

from harness import ROOT, Case, of
from listening import channels, level, part, peak, sharpest_step

ARENA = ("." * 40 + "\n") * 4 + "." * 20 + "P" + "." * 19 + "\n" + "#" * 40 + "\n"
TONES = {
    "content/sounds/beep.yaml": "layers: {a: {pitch: 1000, gain: 0.25, length: 0.2, release: 0.01}}",
    "content/sounds/drone.yaml": "params: {loud: {value: 1, rise: 0.2, fall: 0.05}}\n"
                                 "layers: {a: {pitch: 100, gain: 0.25 * loud}}",
    "content/sounds/tune.yaml": "params: {danger: {rise: 0, fall: 0}}\n"
                                "layers: {a: {pitch: 2000 + 1000 * clock, gain: 0.1}, b: {pitch: 500, gain: danger / 4}}",
}


def at(seconds, code):
    """A script of the view that runs `code` once."""
    return (f'do local ticks = 0 view.on("tick", function() ticks = ticks + 1\n'
            f"  if ticks == {round(seconds * 60)} then {code} end end) end\n")


class Play(Case):
    def words(self, view="", game="", audio="music: {piece: false}"):
        mod = self.mod({**TONES, "scripts/ui/init.lua": view, "scripts/init.lua": game, "content/audio.yaml": audio})
        return self.write("a.txt", ARENA), "--mod", mod, "--encounter", ""

    def hear(self, seconds=1, **scripts):
        self.tobi("play", *self.words(**scripts), "--seconds", seconds, "--wav", "out.wav")
        return channels(self.folder / "out.wav")

    def test_a_sound_pans_and_fades_with_its_place(self):
        def sides(offset):
            view = at(0.5, f'local x, y = view.require("ui.camera").middle() sound.play("beep", {{x = x + {offset}, y = y}})')
            return [level(part(side, 0.52, 0.68), 1000) for side in self.hear(view=view)]

        self.assertEqual([round(side, 2) for side in sides(0)], [0.25, 0.25])
        left, right = sides(12)
        self.assertGreater(right, 1.8 * left)
        self.assertAlmostEqual(math.hypot(left, right), math.hypot(0.25, 0.25), delta=0.01)
        self.assertAlmostEqual(sides(-12)[0], right, delta=0.005)
        self.assertTrue(0.01 < sides(32)[1] < right / 2)
        self.assertEqual(sides(90), [0, 0])

    def test_knobs_turn_smoothly_at_the_params_own_pace(self):
        view = ('local voice = sound.play("drone")\n' + at(0.5, "voice:set({loud = 0})")
                + at(1, "voice:set({loud = 1, pan = -1})") + at(2, "voice:stop()")
                + at(2.4, "assert(not voice:playing()) voice:set({gain = 1})"))
        left, right = self.hear(2.5, view=view)
        self.assertAlmostEqual(peak(part(left, 0.532, 0.54)), 0.25 / math.e, delta=0.02)
        self.assertAlmostEqual(peak(part(left, 1.18, 1.19)), 0.25 * math.sqrt(2) * (1 - 1 / math.e), delta=0.02)
        self.assertEqual((peak(part(right, 1.5, 2)), peak(part(left, 2.2, 2.5))), (0, 0))
        self.assertLess(sharpest_step(left), 0.008)

    def test_a_retry_ends_held_sounds_and_lets_the_music_go_on(self):
        for again in ("view.retry()", "view.play(nil, '')"):
            with self.subTest(again):
                view = (at(0.1, 'if not view.kept("done") then sound.play("drone") end')
                        + at(0.5, f'if not view.kept("done") then view.keep("done", "yes") {again} end'))
                left, _ = self.hear(1.2, view=view, audio="{music: {piece: tune}, volume: {music: 1}}")
                self.assertAlmostEqual(level(part(left, 0.3, 0.4), 100), 0.25, delta=0.01)
                self.assertLess(level(part(left, 0.9, 1), 100), 0.001)
                self.assertGreater(level(part(left, 0.995, 1.005), 3000), 0.09)

    def test_the_music_follows_the_fight(self):
        game = """wait(0.5) local foe = world.spawn("dummy", {23, 5}) wait(0.6) foe:kill()"""
        self.write("mod/content/actors/dummy.yaml", "body: {width: 1, height: 1}\nmove: {run_speed: 1, gravity: 9}")
        left, _ = self.hear(2, game=game, audio="{music: {piece: tune}, volume: {music: 1}}")
        heard = [round(level(part(left, time, time + 0.1), 500), 2) for time in (0.3, 0.9, 1.8)]
        self.assertEqual(heard, [0, 0.15, 0])

    def test_the_game_chooses_the_music(self):
        left, _ = self.hear(2, game='wait(0.3) world.show("music", "drone")', audio="music: {piece: tune}")
        self.assertAlmostEqual(level(part(left, 0.75, 0.85), 100), 0.25 * 0.7 / 2, delta=0.01)
        self.assertAlmostEqual(peak(part(left, 1.5, 2)), 0.25 * 0.7, delta=0.002)

    def test_a_script_of_the_game_plays_a_sound(self):
        game = 'wait(0.5) world.play_sound("beep", nil, 2)'
        self.assertAlmostEqual(level(part(self.hear(game=game)[0], 0.55, 0.65), 1000), 0.5, delta=0.01)
        self.assertEqual(len(of(self.json("sim", *self.words(game=game), "--seconds", 1), "sound", sound="beep")), 1)

    def test_cues_go_by_name_and_can_be_silenced(self):
        game = 'wait(0.5) world.player():throw("knife", {x = 40, y = 4})'
        for cue, wanted in (("knife: beep", True), ("{default: beep, knife: false}", False), ("default: beep", True)):
            with self.subTest(cue):
                left, _ = self.hear(game=game, audio=f"music: {{piece: false}}\ncues:\n  launch:\n    {cue}")
                self.assertEqual(level(part(left, 0.55, 0.65), 1000) > 0.2, wanted)

    def test_each_moment_of_the_stock_fight_has_its_sound(self):
        spy = """local cues, seen = view.require("ui.cues"), {}
                 local play = cues.play
                 function cues.play(moment, name, knobs)
                   local voice = play(moment, name, knobs)
                   if voice and not seen[moment] then seen[moment] = true print("heard " .. moment) end
                   return voice
                 end"""
        mod = self.mod({"scripts/ui/init.lua": spy, "scripts/init.lua": 'world.add_prop("crate", {world.player().x, 3})'})
        ran = self.tobi("play", "--mod", mod, "--player", "fight", "--encounter", "trio", "--seconds", 60, "--wav", "a.wav",
                        "--set", "actors.player.health=9999", "--set", "actors.player.skills=[sword, throw]",
                        "--set", "actors.ninja.health=100")
        for moment in ("jump", "land", "pose", "launch", "impact", "hit", "skill", "death", "knock", "outcome"):
            self.assertIn(f"heard {moment}", ran.stdout + ran.stderr)
        self.assertTrue(0.3 < peak(channels(self.folder / "a.wav")[0]) <= 0.95)

    def test_a_flood_of_sounds_neither_clips_nor_ends_a_held_one(self):
        view = ('local voice = sound.play("drone")\nview.on("tick", function() assert(voice:playing())\n'
                "  for name, patch in pairs(content.sounds) do\n"
                "    for _ = 1, patch.params and 0 or 20 do sound.play(name) end end end)")
        self.assertTrue(0.9 < peak(self.hear(view=view)[0]) <= 0.95)

    def test_a_wrong_argument_says_what_is_expected(self):
        for script, said in (('sound.play("bep")', "did you mean 'beep'"), ('sound.play("beep", {x = 1})', "both"),
                             ('sound.play("drone", {lood = 1})', "did you mean 'loud'"),
                             ('sound.play("beep"):set({gain = 0 / 0})', "'gain' must be a number from 0 to 8"),
                             ('sound.volume("all", 1)', "invalid option 'all'")):
            with self.subTest(script):
                self.assertRegex(self.tobi("check", *self.words(view=script)[:3], status=1).stderr, f"init.lua:1: .*{said}")
        self.assertIn("did you mean 'beep'", self.tobi("sim", *self.words(game='world.play_sound("bep")'), status=1).stderr)

    def test_every_function_is_described(self):
        script = ('for name in pairs(sound) do print("function sound." .. name .. "(") end\n'
                  'for _, name in ipairs({"set", "stop", "playing"}) do\n'
                  '  assert(sound.play("beep")[name]) print("function Voice:" .. name .. "(") end')
        ran = self.tobi("play", *self.words(view=script), "--seconds", 0, "--wav", "a.wav")
        described = (ROOT / "scripts/api/sound.lua").read_text()
        bound = (ran.stdout + ran.stderr).splitlines()
        self.assertEqual(len(bound), described.count("\nfunction "))
        for line in bound:
            self.assertIn(line[line.index("function"):], described)

    def test_with_no_device_it_runs_silent_and_says_so_once(self):
        view = at(0.1, 'assert(not sound.play("drone"):playing()) if not view.kept("k") then view.keep("k", "k") view.play() end')
        ran = self.tobi("play", *self.words(view=view), "--seconds", 0.3, "--size", "64x36",
                        env={"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none"})
        self.assertRegex(ran.stderr, r"^tobi: there is no audio device, so the game is silent[^\n]*\n$")

    def test_the_device_gets_the_mix(self):
        device = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self.folder / "raw"), "SDL_VIDEODRIVER": "dummy"}
        view = 'local voice = sound.play("beep") view.on("tick", function() if not voice:playing() then view.quit() end end)'
        self.tobi("play", *self.words(view=view), "--size", "64x36", env=device)
        left = array.array("f", (self.folder / "raw").read_bytes())[::2]
        start = next(i for i, value in enumerate(left) if value)
        self.assertAlmostEqual(level(part(left[start:], 0.02, 0.18), 1000), 0.25, delta=0.01)


if __name__ == "__main__":
    unittest.main()
