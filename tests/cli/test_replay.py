"""Recording with sim and play, and tobi replay."""
import json
import shutil
import os
import resource
import signal
import subprocess
import unittest

from harness import TOBI, Case, of

ROOM = "..............\n" * 5 + ".P.........N..\n##############\n"
# In tick 40 a press begins and ends, and in tick 70 a button that is held is pressed again.
INPUT = "5 right down\n20 right up\n40 jump down\n40 jump up\n60 throw down\n70 throw up\n70 throw down\n"
LISTENER = """
while true do
  if input.pressed("throw") or input.pressed("jump") then signal("heard") end
  wait()
end
"""
NO_WINDOW = {"SDL_VIDEODRIVER": "dummy"}


class Replays(Case):
    def record(self, *words):
        self.write("room.txt", ROOM)
        self.write("keys.txt", INPUT)
        return self.json("sim", "room.txt", "--input", "keys.txt", "--seconds", 4, "--record", "a.replay", *words)

    def lines(self):
        return (self.folder / "a.replay").read_text().splitlines()

    def verify(self, *words, status=0):
        return self.tobi("replay", "a.replay", "--verify", *words, status=status).stderr

    def test_a_replay_has_the_events_of_its_run(self):
        self.mod({"scripts/init.lua": LISTENER})
        events = self.record("--mod", "mod", "--seed", 2**64 - 1, "--set", "actors.ninja.move.run_speed=5")
        self.assertEqual([e["tick"] for e in of(events, "signal")], [40, 60, 70])
        self.assertEqual(self.json("replay", "a.replay", "--verify", "--events"), events)
        self.assertEqual(self.json("replay", "a.replay", "--verify"), events[-1:])
        self.assertEqual(self.verify(), "")

    def test_a_bot_and_the_stock_level_are_recorded(self):
        end = self.json("sim", "--player", "fight", "--encounter", "trio", "--seconds", 5, "--record", "a.replay")[-1]
        self.assertEqual(self.json("replay", "a.replay", "--verify"), [end])

    def test_it_names_what_changed_and_the_first_tick_that_differs(self):
        self.mod({"scripts/init.lua": "wait(1.5)"})
        self.record("--mod", "mod")
        self.write("mod/scripts/init.lua", "wait(1.5) world.player():shove({ 9, 0 })")
        self.write("mod/content/actors/crow.yaml", "health: 9")
        said = self.verify(status=1)
        self.assertRegex(said, r"actors.crow.health was \d+, and is now 9")
        self.assertIn("scripts/init.lua of mod has changed", said)
        self.assertIn("in tick 90, at 1.50 s", said)

    def test_a_change_that_does_not_matter_only_warns(self):
        self.record()
        self.assertIn("warning: actors.crow.skills was [swoop], and is now []", self.verify("--set", "actors.crow.skills=[]"))

    def test_a_changed_level_is_named_even_where_nobody_went(self):
        self.record()
        self.write("room.txt", ROOM.replace("..............\n", ".............x\n", 1))
        said = self.verify(status=1)
        self.assertIn("the level has changed", said)
        self.assertIn("the state at the end differs", said)

    def test_a_replay_finds_its_level_and_mod_beside_itself(self):
        self.mod({"content/actors/ninja.yaml": "move: {run_speed: 3}"})
        self.record("--mod", "mod/")
        (self.folder / "sent").mkdir()
        for name in ("a.replay", "room.txt", "mod"):
            shutil.move(self.folder / name, self.folder / "sent")
        self.tobi("replay", "sent/a.replay", "--verify")
        shutil.move(self.folder / "sent/mod", self.folder / "elsewhere")
        self.assertIn("the mod mod is gone", self.tobi("replay", "sent/a.replay", "--verify", status=1).stderr)
        self.tobi("replay", "sent/a.replay", "--verify", "--mod", "elsewhere")

    def test_console_lines_and_placements_are_inputs(self):
        self.record()
        header, made_with, *rest = self.lines()
        added = ['{"tick":0,"place":[4.5,6]}', '{"tick":1,"console":"signal(\'here\', world.player())"}']
        self.write("a.replay", "\n".join([header, made_with, *added, *rest]))
        ran = self.tobi("replay", "a.replay", "--verify", "--events", "--json", status=1)
        (here,) = of(map(json.loads, ran.stdout.splitlines()), "signal", signal="here")
        self.assertEqual((here["tick"], here["x"]), (1, 4.5))

    def test_one_that_was_cut_short_plays_as_far_as_it_goes(self):
        self.record()
        self.write("a.replay", "\n".join(self.lines()[:-1])[:-100])
        self.assertIn("cut short after 180 ticks", self.verify())

    def test_a_damaged_one_is_refused_with_its_line(self):
        self.record()
        header, made_with, *rest = self.lines()
        for lines, message in [
            ([ROOM], "a.replay:1: this is not a replay"),
            ([], "this is not a replay"),
            ([header.replace('"version":1', '"version":2')], "version 2, and this tobi reads up to 1"),
            ([header.replace('"level"', '"lvl"')], "a.replay:1: the replay is damaged"),
            ([header, made_with], "cut short before its first tick"),
            ([header, "{", *rest], "a.replay:2: the replay is damaged"),
            ([header, '{"hashes":"12345"}', *rest], "eight hex digits"),
            ([header, '{"tick":9,"console":""}', *rest], "out of order"),
            ([header, '{"tick":0,"wish":1}', *rest], "no known kind"),
            ([header, *rest, *rest], "after its end"),
        ]:
            with self.subTest(message):
                self.write("a.replay", "\n".join(lines))
                self.assertIn(message, self.verify(status=1))

    def test_a_replay_that_cannot_be_written_is_an_error(self):
        for path in ("missing/a.replay", "/dev/full"):
            self.assertIn("cannot write the replay", self.tobi("sim", "--seconds", 1, "--record", path, status=1).stderr)

    def test_every_run_in_a_window_is_kept_and_the_oldest_go(self):
        self.assertIn("no run has been recorded yet", self.tobi("replay", "--verify", status=1).stderr)
        old = [self.write(f"data/tobi/replays/2020-01-01-000000-0000001-{i:04}.replay", "") for i in range(100)]
        renamed = self.write("data/tobi/replays/2019 best.replay", "")
        self.tobi("play", self.write("room.txt", ROOM), "--seconds", 0.5, "--size", "160x90", env=NO_WINDOW)
        self.assertEqual(self.json("replay", "--verify")[0]["tick"], 30)
        self.assertEqual([path.exists() for path in (old[0], old[1], renamed)], [False, True, True])

    def test_a_retry_begins_a_new_replay_and_menus_and_the_console_go_into_them(self):
        self.mod({"scripts/init.lua": LISTENER, "scripts/ui/init.lua": """
            local ticks = 0
            view.on("tick", function()
              ticks = ticks + 1
              if ticks == 5 then view.tap("jump") end
              if ticks == 6 then view.run("world.spawn('crow', { 5, 2 })") end
              if ticks == 20 then view.retry() end
            end)
        """})
        self.write("room.txt", ROOM)
        self.tobi("play", "room.txt", "--mod", "mod", "--seconds", 0.5, "--screenshot", "a.png", "--record", "a.replay")
        first, second = (self.json("replay", name, "--verify", "--events") for name in ("a.replay", "a-2.replay"))
        self.assertEqual((first[-1]["tick"], second[-1]["tick"]), (20, 10))
        self.assertEqual([len(of(run, "signal") + of(run, "spawn", kind="crow")) for run in (first, second)], [2, 0])

    def test_seeking_back_and_forth_keeps_to_the_recording(self):
        self.record()
        self.mod({"scripts/ui/init.lua": """
            local stops = { 0.5, 3.9 }
            view.layer("seeker", 0, function()
              print(("%.1f"):format(scene.seconds()), view.replay())
              view.run("world.player():kill()")
              if #stops == 0 then view.quit() else view.seek(table.remove(stops, 1)) end
            end)
            view.on("start", function() view.pause(true) end)
        """})
        said = self.tobi("replay", "a.replay", "--at", 3, "--mod", "mod", "--size", "160x90", env=NO_WINDOW).stderr
        self.assertEqual([line.split() for line in said.splitlines()[-3:]], [[t, "4.0"] for t in ("3.0", "0.5", "3.9")])

    def test_a_long_seek_shows_frames_on_its_way_and_a_new_goal_does_not_start_it_again(self):
        self.mod({"scripts/init.lua": "while true do for _ = 1, 4e5 do end wait() end", "scripts/ui/init.lua": """
            local stops, times = { view.replay() - 1, view.replay() - 2 }, {}
            view.layer("seeker", 5000, function()
              times[#times + 1] = scene.seconds()
              if stops[1] then
                view.seek(table.remove(stops, 1))
              elseif not view.seeking() then
                print(table.concat(times, " "))
                view.quit()
              end
            end)
            view.on("start", function() view.pause(true) end)
        """})
        seconds, took = 8, 0
        while took < 1:  # of processor time, so that the way is long on any machine
            seconds, began = seconds * 2, os.times().children_user
            self.tobi("sim", self.write("a.txt", ROOM.replace("N", ".")), "--mod", "mod", "--encounter", "explore",
                      "--seconds", seconds, "--record", "a.replay")
            took = os.times().children_user - began
        said = self.tobi("replay", "a.replay", "--size", "160x90", env=NO_WINDOW).stderr
        times = [float(word) for word in said.splitlines()[-1].split()]
        self.assertEqual(times, sorted(times))
        self.assertGreater(len(times), 3)
        self.assertAlmostEqual(times[-1], seconds - 2, delta=0.02)


class Stored(Case):
    COUNTER = """
        store.set("runs", store.get("runs", 0) + 1)
        print("run", store.get("runs"), store.get("time"), store.get("name"), store.get("won"), store.get("gone"))
        signal("run" .. store.get("runs"))
        for key, value in pairs({ time = 0.1, name = "é", won = false, gone = 1 }) do store.set(key, value) end
        store.set("gone", nil)
    """

    def play(self, *words):
        level = self.write("room.txt", ROOM)
        said = self.tobi("play", level, "--seconds", 0.1, "--size", "96x54", *words, env=NO_WINDOW).stderr
        return [" ".join(line.split()) for line in said.splitlines()]

    def test_values_last_each_mod_has_its_own_and_replays_keep_theirs(self):
        one, two = (self.mod({"scripts/init.lua": self.COUNTER}, name) for name in ("one", "two"))
        self.assertEqual(self.play("--mod", one), ["run 1 nil nil nil nil"])
        self.assertEqual(self.play("--mod", one, "--mod", two, "--record", "a.replay"),
                         ["run 2 0.1 é false nil", "run 1 nil nil nil nil"])
        self.assertRegex(self.tobi("replay", "a.replay", "--verify").stderr, r"^run\s2")
        self.assertRegex(self.tobi("sim", "--mod", one, "--seconds", 1).stderr, r"^run\s1")
        self.assertRegex(self.play("--mod", two, "--record", "b.replay")[0], "^run 2")
        self.assertNotIn('"one"', (self.folder / "b.replay").read_text().splitlines()[0])
        self.assertRegex(self.play("--mod", one)[0], "^run 3")

    def test_a_retry_has_what_the_last_run_stored(self):
        retry = 'local ticks = 0 view.on("tick", function() ticks = ticks + 1 if ticks == 2 then view.retry() end end)'
        said = self.play("--mod", self.mod({"scripts/init.lua": self.COUNTER, "scripts/ui/init.lua": retry}))
        self.assertEqual([line[:5] for line in said], ["run 1", "run 2"])
        self.assertRegex(self.tobi("replay", "--verify").stderr, r"^run\s2")

    def test_values_go_along_to_the_next_level(self):
        mod = self.mod({"scripts/init.lua": self.COUNTER + 'if store.get("runs") == 1 then world.travel("next") end',
                        "content/levels/next.txt": ROOM})
        self.assertEqual([line[:5] for line in self.play("--mod", mod)], ["run 1", "run 2"])
        self.tobi("replay", "--verify")
        self.assertRegex(self.play("--mod", mod)[0], "^run 3")

    def test_the_view_shares_tables_with_the_game(self):
        mod = self.mod({"scripts/init.lua": 'print(store.get("best", {})[2]) store.set("seen", { by = "game" })',
                        "scripts/ui/init.lua": 'print(store.get("seen").by) store.set("best", { 1, "007" })'})
        self.assertEqual(self.play("--mod", mod), ["nil", "game"])
        self.assertEqual(self.play("--mod", mod), ["007", "game"])

    def test_damage_to_either_file_loses_nothing(self):
        mod, runs = self.mod({"scripts/init.lua": self.COUNTER}), 1
        self.play("--mod", mod)
        for text in (b'{"version": 1, "mods": {', b"", b"\0" * 99, b"[]"):
            for name in ("stored.json", "stored.copy.json"):
                self.write(f"data/tobi/{name}", text)
                runs += 1
                self.assertRegex(self.play("--mod", mod)[-1], f"^run {runs} ")
        self.assertEqual(len(list(self.folder.glob("data/tobi/stored.json.damaged*"))), 4)

    def test_a_newer_file_is_left_alone(self):
        path = self.write("data/tobi/stored.json", '{"version": 2}')
        self.assertIn("a newer tobi", self.play("--mod", self.mod({"scripts/init.lua": self.COUNTER}))[0])
        self.assertEqual(path.read_text(), '{"version": 2}')

    def test_a_save_that_is_cut_short_loses_nothing(self):
        mod = self.mod({"scripts/init.lua": self.COUNTER})
        self.play("--mod", mod)
        for on_overflow in (signal.SIG_IGN, signal.SIG_DFL):  # a write that fails, and one that kills
            def limit_files():
                signal.signal(signal.SIGXFSZ, on_overflow)
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))
            ran = subprocess.run(
                [TOBI, "play", "room.txt", "--mod", mod, "--seconds", "0.1", "--size", "96x54", "--record", os.devnull],
                cwd=self.folder, capture_output=True, text=True, preexec_fn=limit_files, restore_signals=False,
                env=self.environment(**NO_WINDOW))
            self.assertRegex(ran.stderr, r"run\s2")
            self.assertTrue("stored.json: cannot write" in ran.stderr or ran.returncode == -signal.SIGXFSZ, ran.stderr)
        self.assertRegex(self.play("--mod", mod)[0], "^run 2")

    def test_what_cannot_be_stored_is_refused(self):
        for code in ('store.set("a", {print})', 'store.set("a", {1, x = 2})', 'store.set("a", 0/0)', r'store.set("a", "\xff")', r'store.set("\xff", 1)',
                     'store.set("a", ("x"):rep(5000))', 'for i = 0, 300 do store.set("k" .. i, ("x"):rep(4000)) end'):
            said = self.tobi("sim", "--mod", self.mod({"scripts/init.lua": code}), status=1).stderr
            self.assertIn("init.lua:1: store.set: ", said)


if __name__ == "__main__":
    unittest.main()
