"""The real window, under Xvfb, worked by keys, the mouse and a virtual gamepad. The view reports by printing."""
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import TOBI, Case, Lines, room

DRILL = {
    "content/game.yaml": "level: yard\nencounter: ~",
    "content/view.yaml": "settings: {quality: low}",
    "content/levels/yard.txt": room(".P......................"),
    "content/actors/straw.yaml": "health: 1\nbody: {width: 1, height: 2}",
    "content/encounters/drill.yaml": "title: Drill",
    "scripts/encounters/drill.lua": """return function()
      local straw = world.spawn("straw", {23.4, 10})
      wait_until(function() return world.player().x > 23 end)
      print("arrived")
      straw:wait_for("death")
      world.win()
    end""",
    "scripts/ui/init.lua": """
      local menu, shown = view.require("ui.menu"), nil
      view.layer("report", 5000, function()
        local open, now = menu.current(), view.paused() and "paused" or "playing"
        if open then
          local item = open.items[open.chosen]
          local value = type(item.value) == "function" and item.value() or item.value
          now = ("%s > %s > %s"):format(open.title, item.label, value or "")
        end
        if now ~= shown then print(now) end
        shown = now
      end)
      view.on("press", function(control) if control == "sword" then print("swung") end end)""",
}
KEYS = {"down": "Down", "left": "Left", "right": "Right", "confirm": "Return", "sword": "x", "pause": "Escape"}
BUTTONS = {"down": "dpdown", "left": "dpleft", "right": "dpright", "confirm": "a", "sword": "x", "pause": "start"}


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "it needs Xvfb and xdotool")
class Desk(Case):
    def start(self, *words, **options):
        process = subprocess.Popen(words, text=True, cwd=self.folder, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def setUp(self):
        super().setUp()
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp", "-noreset",
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        with server.stdout as number:
            display = ":" + number.readline().strip()
        self.env = {"PATH": os.environ["PATH"], "DISPLAY": display, "SDL_AUDIODRIVER": "dummy",
                    "XDG_DATA_HOME": str(self.folder / "data"), "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0"}
        os.mkfifo(self.folder / "gamepad")
        self.pipe = os.open(self.folder / "gamepad", os.O_RDWR)
        self.addCleanup(os.close, self.pipe)
        self.on_gamepad = False
        self.mod(DRILL)

    def launch(self, title="Tobi >", *command):
        gamepad = {"LD_PRELOAD": str(Path(TOBI).parent / "tests/libgamepad.so"), "TOBI_GAMEPAD": "gamepad"}
        self.game = self.start(TOBI, *command, "--mod", "mod", "--size", "640x360", stderr=subprocess.PIPE, env={**self.env, **gamepad})
        self.lines = Lines(self.game.stderr)
        self.heard = self.lines.heard
        self.expect(title)
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Tobi$", "windowfocus", "--sync")

    def expect(self, part):
        """Waits for the next line that has `part`."""
        return self.lines.wait_for(lambda line: part in line, part)

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, timeout=60, stdout=subprocess.DEVNULL)

    def gamepad(self, *lines):
        for line in lines:
            os.write(self.pipe, line.ljust(32).encode())

    def press(self, control):
        if self.on_gamepad:
            self.gamepad(BUTTONS[control] + " 1", BUTTONS[control] + " 0")
        else:
            self.xdotool("key", KEYS[control])

    def go_to(self, label):
        for _ in range(30):
            if f"> {label} >" in self.heard[-1]:
                return
            self.press("down")
            self.expect(">")
        self.fail(f"there is no item '{label}' in {self.heard}")

    def choose(self, label, leads_to):
        self.go_to(label)
        self.press("confirm")
        return self.expect(leads_to)

    def quit(self, label="Quit"):
        self.go_to(label)
        self.press("confirm")
        self.assertEqual(self.game.wait(timeout=60), 0, self.heard)


class Window(Desk):
    def begin_drill(self):
        self.choose("Choose a fight", "Choose a fight >")
        self.choose("Drill", "playing")

    def finish_drill(self):
        self.expect("arrived")
        self.press("sword")
        self.expect("Victory > Play again")
        self.choose("Back to the title", "Tobi > Play")
        self.quit()

    def test_keys_lead_from_the_title_through_a_fight_to_the_results(self):
        self.launch()
        self.begin_drill()
        self.press("pause")
        self.expect("Paused > Resume")
        self.choose("Resume", "playing")
        self.xdotool("keydown", "Right")
        self.finish_drill()

    def test_a_gamepad_does_too_and_pulling_it_out_pauses(self):
        self.launch()
        self.on_gamepad = True
        self.gamepad("plug")
        self.begin_drill()
        self.gamepad("unplug")
        self.expect("Paused > Resume")
        self.gamepad("plug")
        self.choose("Resume", "playing")
        self.gamepad("leftx 32767")
        self.finish_drill()

    def test_play_leads_to_the_campaign_and_its_later_levels_are_locked(self):
        self.write("mod/content/game.yaml", "{}")
        self.write("mod/scripts/init.lua", 'print(level.name(), require("lib.difficulty").name())')
        self.launch()
        self.choose("Play", "Campaign > 1 ")
        self.press("down")
        self.expect("> locked")
        self.press("confirm")
        self.choose("Difficulty", "Difficulty > Hard")
        self.choose("1   Lantern Street", "street")
        self.assertIn("hard", self.heard[-1])

    def test_the_arena_leads_to_another_map(self):
        self.write("mod/scripts/init.lua", "print(level.name())")
        self.launch("playing", "play", "--mode", "survival")
        self.press("pause")
        self.expect("Paused > Resume")
        self.choose("Choose a map", "Survival > Rooftops")
        self.choose("Back", "Paused > Choose a map")
        self.choose("Choose a map", "Survival > Rooftops")
        self.choose("Grotto", "grotto")

    def test_in_a_replay_left_and_right_work_the_options_and_do_not_seek(self):
        self.tobi("sim", "--mod", "mod", "--seconds", 600, "--record", "a.replay")
        self.launch("playing", "replay", "a.replay")
        self.press("pause")
        self.expect("Paused > Resume")
        self.choose("Options", "Options > Music > 1")
        self.press("left")
        self.assertEqual(self.expect(""), "Options > Music > 0.9")

    def test_losing_the_keyboard_pauses(self):
        self.launch()
        self.choose("Play", "playing")
        self.xdotool("search", "--maxdepth", 0, "--name", "", "windowfocus")
        self.expect("paused")

    def test_the_mouse_points_chooses_adjusts_and_goes_back(self):
        self.launch()
        self.go_to("Options")
        row = len([line for line in self.heard if line.startswith("Tobi >")]) - 1
        self.xdotool("mousemove", 60, 150, "mousemove", 60, 160)
        self.expect("Tobi > Play")
        self.xdotool("mousemove", 60, 160 + 20 * row, "click", 1)
        self.expect("Options >")
        self.xdotool("mousemove", 182, 94, "click", 1)
        self.expect("Options > Music > 0.9")
        self.xdotool("click", 5)
        self.expect("Options > Sound effects")
        self.xdotool("click", 3)
        self.expect("Tobi > Options")

    def test_the_mouse_fights_is_bound_and_opens_the_pause_menu(self):
        self.launch()
        self.choose("Play", "playing")
        self.xdotool("mousemove", 400, 200, "mousemove", 410, 200, "click", 1)
        self.expect("swung")
        self.xdotool("mousemove", 320, 18, "click", 1)
        self.expect("Paused > Resume")
        self.choose("Options", "Options >")
        self.choose("Keyboard and mouse", "Keyboard and mouse >")
        self.choose("Sword", "Press a key")
        self.xdotool("click", 4)
        self.expect("Sword > Wheel ↑,  J")
        for page in ("Options >", "Paused >", "playing"):
            self.xdotool("click", 3)
            self.expect(page)
        self.assertEqual(self.heard.count("swung"), 1, "a click in a menu reached the game")
        self.xdotool("click", 4)
        self.expect("swung")

    def test_settings_and_bindings_last(self):
        self.launch()
        self.choose("Options", "Options >")
        self.choose("Screen shake", "Screen shake > Off")
        self.choose("Keyboard and mouse", "Keyboard and mouse >")
        self.choose("Sword", "Press a key")
        self.press("pause")
        self.expect("Sword > X,  J")
        self.choose("Sword", "Press a key")
        self.xdotool("key", "c")
        self.expect("Sword > C,  J")
        self.go_to("Throw")
        self.assertIn("Throw > X,  K", self.heard[-1])
        self.choose("Back", "Options > Keyboard")
        self.choose("Language", "설정 > 언어 (Language) > 한국어")
        self.choose("뒤로", "Tobi > 설정")
        self.quit("종료")

        self.launch()
        self.choose("설정", "설정 >")
        self.go_to("화면 흔들림")
        self.assertIn("꺼짐", self.heard[-1])
        self.press("pause")
        self.expect("Tobi >")
        self.choose("시작", "playing")
        self.xdotool("key", "c")
        self.expect("swung")

    def test_a_mod_in_the_players_folder_is_turned_on_and_stays_on(self):
        self.mod({"content/text.yaml": "menu: {title: {title: Modded}}"}, "data/tobi/mods/extra")
        self.write("data/tobi/mods/extra/mod.yaml", json.dumps({"name": "Extra", "version": "2"}))
        self.mod({"content/actors/player.yaml": "helth: 1"}, "data/tobi/mods/faulty")
        self.write("data/tobi/mods/faulty/mod.yaml", "name: faulty")
        self.launch()
        self.choose("Mods", "Mods > extra > Off")
        self.choose("faulty", "unknown key 'helth'")
        self.press("down")
        self.expect(">")
        self.choose("extra", "Mods > Extra 2 > On")
        self.choose("Back", "Modded >")
        self.quit()
        self.launch("Modded >")


if __name__ == "__main__":
    unittest.main()
