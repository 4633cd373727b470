"""Effects and their qualities, languages, doors, films, and `tobi bench draw`."""
import re
import unittest

from harness import ROOT, Case, room
from pictures import pixels

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
STOCK_EFFECTS_OFF = 'view.layer("glow") view.layer("post effects") view.layer("vignette")\n'


class Picture(Case):
    def shoot(self, script, *words, level=room(".P......"), game=""):
        mod = self.mod({"scripts/ui/init.lua": script, "scripts/init.lua": game, "content/game.yaml": "encounter: ~"})
        self.said = self.tobi("play", self.write("a.txt", level), "--mod", mod, "--screenshot", "a.png", "--size", "160x96",
                              *words).stderr.splitlines()
        return pixels(self.folder / "a.png")

    def drawn(self, drawing, quality):
        layer = 'view.layer("a", 2000, function() draw.box(0, 0, 160, 96, "#000000") %s end)' % drawing
        return self.shoot(STOCK_EFFECTS_OFF + layer, "--set", "view.settings.quality=" + quality, "--seconds", 0)

    def test_only_light_above_the_threshold_blooms(self):
        def beside(color, shines="true", quality="mid"):
            return self.drawn(f'draw.shine({shines}) draw.box(60, 32, 32, 32, "{color}") draw.bloom(1)', quality)[48][98]
        self.assertGreater(beside("#ff0000")[0], beside("#a00000")[0])
        self.assertGreater(beside("#a00000")[0], 0)
        self.assertEqual([beside("#666666"), beside("#ffffff", "false"), beside("#ffffff", quality="low")], [BLACK] * 3)

    def test_the_other_effects_need_high(self):
        square = 'draw.box(100, 20, 40, 56, "#ffffff") '
        plain = self.drawn(square, "high")
        for effect in "draw.shock_wave(80, 48, 26)", "draw.aberration(1)", 'draw.rays(40, 48, 40, "#ff0000")':
            self.assertEqual(self.drawn(square + effect, "mid"), plain)
            changed = self.drawn(square + effect, "high")
            self.assertNotEqual(changed, plain, effect)
            self.assertEqual((changed[48][120], changed[0][0]), (WHITE, BLACK), effect)

    def test_odd_effects_are_safe(self):
        self.drawn("""for _, n in ipairs({-1e300, -1, 0, 0.5, 300, 1e300}) do
              draw.shock_wave(n, 9, n, n) draw.rays(9, n, n, "#ffffff", n, n) draw.vignette(n) draw.bloom(n)
            end""", "high")

    def test_with_shake_and_flashes_off_a_blow_leaves_the_scenery_alone(self):
        def scenery(game, *words):
            return self.shoot('view.layer("hud")', "--seconds", 0.15, *words, level=room("." * 40 + "P" + "." * 40), game=game)[:40]
        blow, off = "wait(0.1) world.player():hurt(1)", ["--set", "view.settings.shake=false", "--set", "view.settings.flashes=false"]
        self.assertNotEqual(scenery(blow), scenery(""))
        self.assertEqual(scenery(blow, *off), scenery(""))

    def test_auto_keeps_the_best_quality_that_is_in_time(self):
        script = """local quality = view.require("ui.quality")
            repeat quality.count_frame((%s)[quality.current()], 1 / 60) until select(2, quality.current())
            print((quality.current()))"""
        for high, mid, wanted in (0.017, 0.017, "high"), (0.03, 0.017, "mid"), (0.05, 0.03, "low"):
            self.shoot(script % f"{{high = {high}, mid = {mid}}}", "--seconds", 0)
            self.assertEqual(self.said, [wanted])

    def test_a_door_does_not_look_like_a_wall(self):
        self.assertNotEqual(self.shoot("", level=room(".P..D...")), self.shoot("", level=room(".P..#...")))

    def test_korean_has_every_word_and_title(self):
        self.shoot("""local function compare(english, korean, path)
              for key, value in pairs(english) do
                if type(value) == "table" then compare(value, korean[key] or {}, path .. key .. ".")
                elseif korean[key] == nil and key ~= "keys" then print(path .. key) end
              end
            end
            content.text.labels, content.text.window, content.text.menu.title.title = nil, nil, nil
            compare(content.text, content.languages.ko, "")
            local say = view.require("ui.language").say
            local function titles(node)
              for key, value in pairs(node) do
                if type(value) == "table" then titles(value) elseif key == "title" and say(value) == value then print(value) end
              end
            end
            titles({content.modes, content.encounters})
            for name in ("SIGNS"):gmatch("[^;]+") do if say(name) == name then print(name) end end
            """.replace("SIGNS", ";".join(
                words for level in (ROOT / "content/levels").glob("*.tmx")
                for words in re.findall(r'name="(?:says|title)" value="(.*?)"', level.read_text()))),
            "--set", "view.settings.language=ko")
        self.assertEqual(self.said, [])

    def test_in_korean_no_page_of_the_menus_has_an_english_word(self):
        self.shoot("""local menu, ko = view.require("ui.menu"), content.languages.ko
            local LEADS_ON = {[ko.menu.title.resume] = true, [ko.menu.modes] = true, [ko.menu.fights] = true,
              [ko.options.title] = true, [ko.options.gamepad] = true, [ko.trials.title] = true,
              [ko.phrases.Classic] = true, [ko.phrases.Tether] = true}
            local function walk()
              local page = menu.current()
              print(page.title, page.note or "")
              for _, fact in ipairs(page.facts or {}) do print(fact[1]) end
              for _, item in ipairs(page.items) do
                print(item.label, item.note or "", type(item.value) == "function" and item.value() or item.value or "")
                if LEADS_ON[item.label] then item.choose() walk() menu.open(page) end
              end
            end
            view.on("start", function()
              for _, name in ipairs({"title", "paused", "won", "lost"}) do view.require("ui.menus").open(name) walk() end
              menu.close()
            end)""", "--set", "view.settings.language=ko")
        self.assertGreater(len(self.said), 60)
        names = {"Tobi", "Language", "HARDCORE", "ASSIST", "SWAP", "SOLO"}
        self.assertLessEqual(set(re.findall("[A-Za-z]{3,}", re.sub(r"\{\w+\}", "", " ".join(self.said)))), names)

    def test_a_phrase_keeps_its_numbers(self):
        self.shoot('local say = view.require("ui.language").say print(say("Round 2 of 15"), say("Round two"))',
                   "--set", 'text.phrases={"Round # of #": "#2 rounds, and this is #1"}')
        self.assertEqual(self.said, ["15 rounds, and this is 2\tRound two"])

    def test_a_film_has_thirty_frames_a_second_and_keeps_other_files(self):
        self.tobi("sim", self.write("a.txt", room(".P.....N")), "--seconds", 1, "--record", "a.replay")
        words = "replay", "a.replay", "--at", 0.2, "--seconds", 0.2, "--size", "96x54", "--film", "frames"
        self.tobi(*words)
        self.assertEqual(len({frame.read_bytes() for frame in self.folder.glob("frames/*.png")}), 6)
        self.assertIn("not empty", self.tobi(*words, status=1).stderr)

    def test_the_benchmark_times_each_quality(self):
        lines = self.json("bench", "draw", self.write("a.txt", room(".P.....N")), "--ticks", 3)
        self.assertEqual([line["quality"] for line in lines], ["low", "mid", "high"])
        self.assertTrue(all(0 < line["layers_ms"] < line["software_ms"] for line in lines))


if __name__ == "__main__":
    unittest.main()
