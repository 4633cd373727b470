"""`tobi play` while it runs: saved files, the console, menus and the clock. The view's scripts report by printing."""
import json
import re
import signal
import subprocess
import unittest

from harness import ROOT, TOBI, Case, Lines
from pictures import png

ARENA = "..............\n..............\n..............\n.P............\n##############\n"
# A fight with no enemy, so that only the test changes anything.
CALM = {"content/encounters/calm.yaml": "script: calm\n", "scripts/encounters/calm.lua": "return function() end\n"}
REPORTER = """
view.on("start", function(why)
  local player = scene.player()
  print(("start %s x=%.1f health=%d width=%d"):format(why, player.x, player.health, scene.size()))
end)
local shown
view.layer("report", 5000, function()
  local first = scene.errors()[1]
  local now = first and ("%s %s:%d"):format(first.refused and "refused" or "stopped", first.file, first.line) or "none"
  if now ~= shown then print("errors " .. now) end
  shown = now
end)
"""


class Saving(Case):
    def launch(self, files, level=None):
        self.mod({**CALM, "scripts/ui/init.lua": REPORTER, **files})
        self.process = subprocess.Popen(
            [TOBI, "play", level or self.write("arena.txt", ARENA), "--mod", "mod", "--encounter", "calm", "--size", "96x54"],
            stderr=subprocess.PIPE, text=True, cwd=self.folder, env=self.environment(SDL_VIDEODRIVER="dummy"))
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.lines = Lines(self.process.stderr)

    def expect(self, beginning):
        """Waits for the next line that begins so."""
        return self.lines.wait_for(lambda line: line.startswith(beginning), beginning)

    def close(self, status=0):
        self.process.send_signal(signal.SIGTERM)
        self.assertEqual(self.process.wait(timeout=120), status)

    def test_new_rules_start_again_with_the_player_where_they_were(self):
        self.launch({"scripts/init.lua": 'wait(0.1) world.player():place({9.5, 4}) print("moved")'})
        self.expect("moved")
        self.write("mod/scripts/init.lua", 'print("second")')
        self.expect("second")
        self.assertEqual(self.expect("start"), "start reload x=9.5 health=100 width=14")
        self.write("mod/content/actors/player.yaml", "health: 7\n")
        self.assertEqual(self.expect("start"), "start reload x=9.5 health=7 width=14")
        self.write("arena.txt", ARENA.replace("\n", ".\n"))
        self.assertEqual(self.expect("start"), "start reload x=9.5 health=7 width=15")
        self.write("arena.txt", "....\n....\n.P..\n####\n")
        self.assertEqual(self.expect("start"), "start reload x=1.5 health=7 width=4")
        self.close()

    def test_a_reload_begins_a_replay_that_verifies_with_the_new_files(self):
        self.launch({"scripts/init.lua": 'wait(0.1) world.player():place({9.5, 4}) print("moved")'})
        self.expect("moved")
        self.write("mod/scripts/init.lua", 'wait(0.1) signal("here", world.player()) print("second")')
        self.expect("second")
        self.close()
        self.assertEqual([e["x"] for e in self.json("replay", "--verify", "--events") if e["event"] == "signal"], [9.5])
        first = min(self.folder.glob("data/tobi/replays/*"))
        self.assertIn("scripts/init.lua of mod has changed", self.tobi("replay", first, "--verify", status=1).stderr)

    def test_a_saved_model_is_taken_up_and_a_broken_one_refused(self):
        table = "mod/content/models/mood.csv"
        self.launch({table[4:]: "from,a,state\nx,T,calm", "scripts/init.lua": 'wait() print((decide.choose("mood", "x", {a = true})))'})
        self.expect("calm")
        self.write(table, "from,a,state\nx,T")
        self.assertEqual(self.expect("errors refused"), f"errors refused {table}:2")
        self.write(table, "from,a,state\nx,T,angry")
        self.expect("angry")
        self.close()

    def test_new_looks_leave_the_game_running(self):
        self.launch({"scripts/init.lua": 'wait(0.1) world.player():hurt(30) print("hurt")'})
        self.expect("hurt")
        self.write("mod/scripts/init.lua~", "an editor's backup")
        for path, text in [
            ("scripts/ui/init.lua", REPORTER + "--"),
            ("content/view.yaml", "camera: {shake: 0}"),
            ("content/languages/de.yaml", "name: Deutsch"),
        ]:
            self.write("mod/" + path, text)
            self.assertIn("health=70", self.expect("start reload"))
        self.close()

    def test_a_broken_save_is_refused_until_it_is_fixed(self):
        self.launch({"scripts/init.lua": 'while true do wait(0.1) print("running") end'})
        self.expect("errors none")
        for path, broken, fixed in [
            ("mod/content/actors/player.yaml", "\nhelth: 1", "health: 1"),
            ("mod/scripts/lib/unused.lua", "\nreturn return", ""),
            ("mod/scripts/encounters/calm.lua", "\nerror('no')", "return function() end"),
            ("mod/scripts/ui/init.lua", "\nview.layer('a', 0, function() error('no') end)", REPORTER),
            ("arena.txt", "..\n.?\n##\n", ARENA),
        ]:
            self.write(path, broken)
            self.assertRegex(self.expect("errors"), f"refused .*{path}:2")
            self.expect("running")
            self.write(path, fixed)
            self.assertEqual(self.expect("errors"), "errors none")
        self.close()

    def test_a_retry_does_not_meet_a_broken_save(self):
        again = 'view.on("tick", function() if scene.errors()[1] and scene.seconds() > 0.2 then view.retry() end end)'
        self.launch({"scripts/ui/init.lua": REPORTER + again, "scripts/init.lua": 'print("good")'})
        self.expect("errors none")
        self.write("mod/scripts/init.lua", "end")
        self.expect("mod/scripts/init.lua:1")
        self.expect("good")
        self.close(status=1)

    def test_a_script_error_shows_until_a_save_clears_it(self):
        for delay in "", "wait(0.1)":
            self.launch({"scripts/init.lua": delay + "\nerror('no')"})
            self.assertEqual(self.expect("errors stopped"), "errors stopped mod/scripts/init.lua:2")
            self.write("mod/scripts/init.lua", "")
            self.expect("errors none")
            self.close()

    def test_an_image_is_read_again_unless_it_is_damaged(self):
        self.write("tiles.png", png([[(255, 0, 0)]]))
        level = self.write("map.tmj", json.dumps({
            "orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 1, "tileheight": 1,
            "tilesets": [{"firstgid": 1, "image": "tiles.png", "imagewidth": 1, "imageheight": 1, "tilewidth": 1,
                          "tileheight": 1, "columns": 1, "tilecount": 1}],
            "layers": [{"type": "tilelayer", "width": 4, "height": 4, "name": "solid", "data": [0] * 12 + [1] * 4}]}))
        self.launch({}, level)
        self.expect("errors none")
        self.write("tiles.png", png([[(0, 255, 0)]])[:40])
        self.assertRegex(self.expect("errors refused"), "refused .*tiles.png")
        self.write("tiles.png", png([[(0, 255, 0)]]))
        self.expect("errors none")
        self.close()


def examples(page):
    return re.findall(r"```lua\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)


class Steering(Case):
    def printed(self, script, *words, game="", encounter="calm", seconds=0.5):
        mod = self.mod({**CALM, "scripts/ui/init.lua": script, "scripts/init.lua": game,
                        "content/controls.yaml": "buy: {}\nbuy_tea: {}"})
        ran = self.tobi("play", self.write("arena.txt", ARENA), "--mod", mod, "--encounter", encounter, "--size", "320x180",
                        "--seconds", seconds, *words, env={"SDL_VIDEODRIVER": "dummy"})
        return ran.stderr.splitlines()

    def test_the_console_shows_results_and_errors_and_keeps_its_own_variables(self):
        answers = {
            "a = 20": None, "a + 1, 'b'": "output 21, b", "{1, {x = true}}": "output {1, {x = true}}",
            "treasure": "error console:1: there is no variable 'treasure'", "1 +": "error console:1: unexpected symbol near '1'",
            "world.player():hurt(5)": "output true", "wait(0) return world.player().health == 95": "output true",
        }
        lines = self.printed("""local lines, n = {%s}, 0
            view.keep("console", "on")
            view.on("tick", function()
              n = n + 1
              if lines[n] then view.run(lines[n]) end
              for _, said in ipairs(n == 20 and scene.transcript() or {}) do print(said.kind .. " " .. said.text) end
            end)""" % ", ".join(map(json.dumps, answers)), game="treasure = 1")
        self.assertEqual(lines, [x for line, answer in answers.items() for x in ("input " + line, answer) if x])

    def test_a_step_is_one_tick(self):
        lines = self.printed("""local frames, ticks = 0, 0
            view.on("start", function() view.pause(true) end)
            view.on("tick", function() ticks = ticks + 1 end)
            view.layer("a", 0, function()
              frames = frames + 1
              if frames == 3 or frames == 6 then view.step() end
              if frames == 10 then print(ticks, view.paused()) view.quit() end
            end)""")
        self.assertEqual(lines, ["2\ttrue"])

    def test_after_a_defeat_the_menu_retries_and_starts_another_fight(self):
        lines = self.printed("""local menu = view.require("ui.menu")
            view.on("start", function() print(scene.notice("title")) end)
            view.on("tick", function()
              if not menu.current() then return end
              print(menu.current().title)
              for _, control in ipairs(view.kept("retried") and {"down", "confirm", "down", "down"} or {}) do menu.press(control) end
              view.keep("retried", "yes")
              menu.press("confirm")
            end)""", "--screenshot", "a.png", game="wait(0.1) world.player():kill()", encounter="duel", seconds=1.8)
        self.assertEqual([line.split("\t")[0] for line in lines], ["The duel", "Defeat", "The duel", "Defeat", "Three at once"])

    def test_a_menu_of_a_mod_reaches_the_game(self):
        lines = self.printed("""local menu = view.require("ui.menu")
            view.on("signal", function(event)
              menu.open({title = event.name, items = {{label = "Buy", choose = function() view.tap("buy") menu.close() end}}})
              menu.press("confirm")
            end)""", game='wait(0.1) signal("shop") while true do wait() if input.down("buy") then print("bought") end end')
        self.assertEqual(lines, ["bought"])

    def test_the_examples_in_the_docs_work(self):
        typed = ", ".join(map(json.dumps, examples("working-loop.md")[0].splitlines()))
        driver = """local typed = {%s}
            view.on("tick", function() if typed[1] then view.run(table.remove(typed, 1)) end end)
            view.on("death", function(event)
              print(scene.actor(event.id).kind)
              for _, said in ipairs(scene.transcript()) do assert(said.kind ~= "error", said.text) end
              open_shop()
              menu.press("confirm")
            end)""" % typed
        lines = self.printed("".join(examples("view.md")) + driver, "--screenshot", "a.png", seconds=1.5,
                             game='wait_until(function() return input.pressed("buy_tea") end) print("tea")')
        self.assertEqual(lines, ["crow", "tea"])

    def test_a_script_cannot_play_a_file_outside_the_content(self):
        lines = self.printed('print(pcall(view.play, "arena.txt")) print(pcall(view.play, "../../mod.yaml"))', seconds=0)
        self.assertEqual([line.split("\t")[0] for line in lines], ["false", "false"])

    def test_tasks_and_times_are_told_by_script(self):
        lines = self.printed("""scene.profile(true)
            view.keep("profile", "on")
            view.on("tick", function()
              view.keep("inspected", tostring(scene.player().id))
              if scene.seconds() < 0.49 then return end
              for _, task in ipairs(scene.tasks(scene.player().id)) do print(task.file, task.line, task.waits_in) end
              for _, cost in ipairs(scene.profile(false)) do print(cost.side, cost.name, cost.seconds > 0) end
            end)""", "--screenshot", "a.png", game="world.player():start(function()\n  wait_for('signal') end)")
        self.assertIn(f"{self.folder}/mod/scripts/init.lua\t2\twait_for", lines)
        self.assertIn("game\tscripts/behaviors/player.lua\ttrue", lines)
        self.assertIn("view\tscripts/ui/camera.lua\ttrue", lines)


if __name__ == "__main__":
    unittest.main()
