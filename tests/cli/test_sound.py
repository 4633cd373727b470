"""Patches, sound files and `tobi sound`, by measuring what is rendered."""
import math
import struct
import unittest

from harness import Case
from listening import OGG, RATE, channels, level, ogg_of_length, part, peak, sharpest_step, sine, wav


class Sound(Case):
    def sounds(self, files):
        return self.mod({f"content/sounds/{name}": text for name, text in files.items()})

    def stereo(self, files, *words, name="s"):
        self.tobi("sound", name, "--mod", self.sounds(files), "--out", "out.wav", *words)
        return channels(self.folder / "out.wav")

    def layer(self, keys, *words, top=""):
        return self.stereo({"s.yaml": f"{top}\nlayers: {{a: {{gain: 0.5, {keys}}}}}"}, *words)[0]

    def steady(self, keys, *words, top=""):
        return part(self.layer(keys, "--seconds", 0.3, *words, top=top), 0.1, 0.2)

    def assert_levels(self, samples, levels, delta=0.005):
        for hertz, wanted in levels.items():
            self.assertAlmostEqual(level(samples, hertz), wanted, delta=delta, msg=f"at {hertz} Hz")


class Synthesis(Sound):
    def test_each_wave_has_its_harmonics(self):
        for wave, first, shares in (("sine", 0.5, (0, 0)), ("triangle", 4 / math.pi ** 2, (0, 1 / 9)),
                                    ("saw", 1 / math.pi, (1 / 2, 1 / 3)), ("square", 2 / math.pi, (0, 1 / 3))):
            with self.subTest(wave):
                self.assert_levels(self.steady(f"wave: {wave}, pitch: A3"),
                                   {220: first, 440: first * shares[0], 660: first * shares[1]})

    def test_a_high_saw_folds_little_back(self):
        # Its 13th harmonic would come back at 2,500 Hz, with a level of 0.024.
        self.assertLess(level(self.steady("wave: saw, pitch: 3500"), 2500), 0.001)

    def test_fm_gives_bessels_sidebands(self):
        self.assert_levels(self.steady("pitch: 1000, fm: {ratio: 0.2, depth: 1}"),
                           {1000: 0.3826, 800: 0.22, 1200: 0.22, 1400: 0.0575})

    def test_partials_die_apart_and_those_too_high_are_left_out(self):
        samples = self.layer("pitch: 1000, partials: [1, {ratio: 2.5, gain: 0.5, decay: 0.6}, 45]", "--seconds", 0.4)
        self.assert_levels(part(samples, 0.19, 0.21), {1000: 0.5, 2500: 0.025, 3000: 0})

    def test_filters(self):
        for keys, levels in (("lowpass: 1000", (0.125, 0.088, 0.002)), ("highpass: 1000", (0.002, 0.088, 0.125)),
                             ("bandpass: 1000, resonance: 8", (0.002, 0.125, 0.002))):
            with self.subTest(keys):
                samples = self.steady(f"pitch: 125, partials: [1, 8, 64], {keys}", top="gain: 0.25")
                self.assert_levels(samples, dict(zip((125, 1000, 8000), levels)), delta=0.002)

    def test_the_envelope(self):
        samples = self.layer("pitch: 4000, delay: 0.1, attack: 0.2, decay: 0.3, sustain: 0.4, length: 0.7, release: 0.3")
        for time, wanted in ((0.05, 0), (0.2, 0.25), (0.4, 0.23), (0.7, 0.2), (0.9, 0.02)):
            self.assertAlmostEqual(peak(part(samples, time, time + 0.002)), wanted, delta=0.012, msg=time)
        self.assertAlmostEqual(len(samples) / RATE, 1.1, delta=0.02)

    def test_notes_hold_rest_and_loop(self):
        samples = self.layer("notes: A4 - . | e5+A5, step: 0.5, release: 0.01", "--seconds", 1,
                             top="tempo: 300\nloop: true\ngain: 0.5")
        for step, notes in enumerate([(440,), (440,), (), (659.26, 880)] * 2):
            self.assert_levels(part(samples, step / 10 + 0.02, step / 10 + 0.1),
                               {hertz: 0.25 * (hertz in notes) for hertz in (440, 659.26, 880)})

    def test_formulas(self):
        for formula, hertz in (("110 * (1 + 1.5 * k)", 440), ("900 - 200 - 100 / 2 / 5 * k ^ k ^ 0", 680),
                               ("-k ^ 2 * -100", 400), ("curve(k, 0, 100, 1, 200, 3, 600)", 400),
                               ("curve(k, 5, 300, 6, 0)", 300), ("pick(k + 2, 100, Bb4, 300)", 466.16),
                               ("pick(-k, 100, 200, 300)", 200), ("max(min(k, 1), 0) * C#5", 554.37),
                               ("500 + 100 * sine(k / 8)", 600), ("fade(9000, 700, 0.001)", 700)):
            with self.subTest(formula):
                self.assert_levels(self.steady(f'pitch: "{formula}"', top="params: {k: 2}"), {hertz: 0.5})

    def test_params_are_set_and_swept(self):
        top = "params: {a: 0, b: {rise: 0}}"
        self.assert_levels(self.steady("pitch: a + b", "--param", "a=300", "--param", "b=200", top=top), {500: 0.5})
        swept = self.layer("pitch: 4000", "--param", "b=0..1", "--seconds", 1, top=f"{top}\ngain: b")
        self.assertAlmostEqual(peak(part(swept, 0.59, 0.6)), 0.3, delta=0.01)

    def test_nothing_clicks_at_either_end(self):
        # This sine is cut off at its crest, and the file is all crest.
        self.assertLess(sharpest_step(self.layer("pitch: 50", "--seconds", 0.105)), 0.01)
        self.assertLess(sharpest_step(self.stereo({"s.wav": wav([0.5] * 999)})[0]), 0.01)

    def test_a_sound_far_too_loud_is_turned_down_and_not_clipped(self):
        samples = self.layer("pitch: 1000", "--seconds", 0.3, top="gain: 8")
        self.assertLessEqual(peak(samples), 0.95)
        self.assert_levels(part(samples, 0.1, 0.2), {1000: 0.95, 3000: 0})

    def test_reverb_rings_on_and_ends(self):
        samples = self.layer("wave: noise, decay: 0.1", top="reverb: 1")
        self.assertGreater(peak(part(samples, 0.3, 0.4)), 0.002)
        self.assertEqual(peak(samples[-1000:]), 0)

    def test_every_stock_sound_is_heard_has_headroom_and_ends_in_silence(self):
        listed = self.json("sound")
        self.assertIn({"sound": "hum", "params": {"tension": 0}, "endless": True}, listed)
        for sound in listed:
            with self.subTest(sound["sound"]):
                params = [word for name in sound["params"] for word in ("--param", f"{name}=1")]
                left, _ = self.stereo({}, *params, name=sound["sound"])
                self.assertTrue(0.05 < peak(left) < 0.94, peak(left))
                self.assertEqual((left[0], left[-1]), (0, 0))


class Files(Sound):
    def test_a_wav_of_any_usual_form_needs_no_yaml(self):
        for rate, bits in ((8000, 8), (22050, 16), (44100, 24), (96000, 32)):
            with self.subTest(rate=rate, bits=bits):
                left, right = self.stereo({"s.WAV": wav(sine(440, 0.2, rate), rate, bits)})
                self.assertAlmostEqual(len(left) / RATE, 0.2, delta=0.01)
                self.assert_levels(part(left, 0.05, 0.15), {440: 0.5}, delta=0.01)
                self.assertEqual(left, right)

    def test_a_wav_from_a_pipe_states_no_length(self):
        whole = wav(sine(440, 0.2))
        piped = whole[:4] + b"\xff" * 4 + whole[8:40] + b"\xff" * 4 + whole[44:]
        self.assertEqual(self.stereo({"s.wav": piped}), self.stereo({"s.wav": whole}))

    def test_an_ogg_keeps_its_sides_and_loops(self):
        left, right = self.stereo({"s.ogg": OGG, "s.yaml": "{loop: true, gain: 0.5}"}, "--seconds", 1.2)
        for start in (0.1, 0.45, 1):
            self.assert_levels(part(left, start, start + 0.1), {440: 0.25, 660: 0}, delta=0.02)
            self.assert_levels(part(right, start, start + 0.1), {440: 0, 660: 0.25}, delta=0.02)

    def test_a_loop_has_no_seam(self):
        left, _ = self.stereo({"s.wav": wav(sine(100, 0.05, 8000), 8000), "s.yaml": "loop: true"}, "--seconds", 0.5)
        self.assertLess(sharpest_step(part(left, 0, 0.5)), 0.012)
        self.assert_levels(part(left, 0.1, 0.4), {100: 0.5})

    def test_a_file_is_an_instrument(self):
        files = {"kit/a.wav": wav(sine(500, 0.4)), "s.yaml": "layers: {a: {file: kit/a.wav, notes: . A5, speed: 1.5}}"}
        self.assert_levels(part(self.stereo(files)[0], 0.51, 0.61), {1500: 0.5})

    def test_a_mods_file_replaces_a_stock_patch(self):
        self.assert_levels(part(self.stereo({"land.wav": wav(sine(900, 0.2))}, "--set", "sounds.land.vary=0",
                                            name="land")[0], 0.05, 0.15), {900: 0.5})


class Faults(Sound):
    def refused(self, files, *said):
        errors = self.tobi("check", self.sounds(files), status=1).stderr
        for text in said:
            self.assertIn(text, errors)

    def test_each_fault_of_a_patch_names_its_line(self):
        for line, said in (("pich: 3", "did you mean 'pitch'"), ("pitch: 110 * tensoin", "did you mean 'tension'"),
                           ("pitch: (1 + 2", "expected ')'"), ("pitch: 2 t", "at 't'"), ("gain: 9", "from 0 to 8"),
                           ("gain: curve(t, 1)", "write it as curve("), ("wave: pulse", "one of sine"),
                           ("fm: {depth: min(t, 1)}", "needs quotes"), ("notes: A4 H4", "step 2 of 'notes' is 'H4'"),
                           ("file: gone.wav", "no file 'gone.wav'"), ("speed: 2", "does nothing without a file"),
                           ("partials: [1, two]", "'ratio' must be a number"), ("pitch: " + "(" * 9999, "deeper"),
                           ("pitch: 1" + " + t" * 9999, "limit of 200"), ("notes:" + " x" * 20000, "limit of 16384")):
            with self.subTest(said):
                self.refused({"s.yaml": f"params: {{tension: 0}}\nlayers:\n  a:\n    {line}\n"}, "s.yaml:4:", said)
        self.refused({"s.yaml": "gain: 1"}, "needs 'layers' or a 'file'")
        self.refused({"s.yaml": "params: {t: 0}"}, "cannot be called 't'")

    def test_a_bad_file_is_named(self):
        whole = wav(sine(440, 0.1))
        claims_gigabytes = whole[:40] + struct.pack("<I", 0x7E000000) + whole[44:]
        for data, said in ((whole[:-500], "cut short"), (claims_gigabytes, "cut short"), (whole[:30], "cut short"),
                           (wav([0] * 600, channels=6), "6 channels"), (wav([0] * 99, rate=1), "sample rate"),
                           (wav([]), "no sound"), (b"", "empty"), (b"ID3" * 99, "neither a WAV nor an Ogg"),
                           (OGG[:-200], "cut short"), (OGG[:-200] + b"?" + OGG[-199:], "damaged at byte"),
                           (OGG + OGG, "several streams"), (ogg_of_length(1 << 40), "limit of 20 minutes"),
                           (ogg_of_length(1 << 20), "does not decode to its end")):
            with self.subTest(said):
                self.refused({"s.wav": data}, "s.wav: ", said)

    def test_a_cue_has_to_name_a_sound(self):
        mod = self.mod({"content/audio.yaml": "cues:\n  hit: {ninja: hitt, crow: false}"})
        self.assertRegex(self.tobi("check", mod, status=1).stderr, r"^\S+audio.yaml:2:\d+: .*did you mean 'hit'\?\n$")

    def test_wrong_usage(self):
        self.assertIn("did you mean 'jump'", self.tobi("sound", "jmup", "--out", "a.wav", status=1).stderr)
        self.assertIn("did you mean 'tension'", self.tobi("sound", "hum", "--param", "tensio=1", status=2).stderr)
        self.assertIn("KEY=NUMBER", self.tobi("sound", "hum", "--param", "tension", status=2).stderr)
        self.assertIn("cannot write", self.tobi("sound", "jump", "--out", "no/a.wav", status=1).stderr)
        self.assertIn("--out", self.tobi("sound", "jump", status=1, env={"SDL_AUDIODRIVER": "none"}).stderr)


if __name__ == "__main__":
    unittest.main()
