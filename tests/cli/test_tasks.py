"""Tasks, events and handles, as scripts use them."""
import re
import unittest

from harness import ROOT, Case, of, room

ROOM = room(".P" + "." * 28)


class Tasks(Case):
    def holds(self, script, **more):
        return self.scenario(ROOM, script, **more)

    def test_waits_take_whole_ticks_also_past_a_turn_of_the_wheel(self):
        events = self.holds("wait() signal('a') wait(0.5) signal('b') wait(0) signal('c') wait(40)", seconds=41)
        self.assertEqual([e["tick"] for e in of(events, "signal")], [1, 31, 32, 2432])

    def test_a_child_ends_with_its_parent_and_deferred_work_runs(self):
        self.holds("""
            local count, cleaned, child = 0, false, nil
            local parent = task.start(function()
              child = task.start(function()
                task.defer(function(value) cleaned = value end, "yes")
                while true do count = count + 1; wait() end
              end)
              wait(0.1)
            end)
            parent:wait()
            assert(not child.running and not parent.running and cleaned == "yes")
            local then_ = count
            wait(1)
            assert(count == then_ and count >= 6)""")

    def test_first_gives_the_winner_and_ends_the_rest(self):
        self.holds("""
            local late = false
            local winner, a, b = task.first(function() wait(1); late = true end, function() wait(0.5); return "a", 2 end)
            assert(winner == 2 and a == "a" and b == 2 and world.seconds() == 0.5)
            task.all(function() wait(1) end, function() wait(2) end, function() end)
            assert(world.seconds() == 2.5 and not late)
            assert(wait_until(function() return world.seconds() >= 3 and "now" end) == "now")
            assert(world.seconds() == 3)""")

    def test_a_task_that_cancels_itself_goes_no_further(self):
        self.holds("""
            local went_on = false
            local outer
            outer = task.start(function()
              task.start(function() outer:cancel(); went_on = true end)
              wait(1)
              went_on = true
            end)
            wait(2)
            assert(not went_on)""")

    def test_events_are_told_apart_by_kind_name_and_actor(self):
        self.holds("""
            local a, b, heard = world.spawn("dummy", {5, 10}), world.spawn("dummy", {9, 10}), {}
            local listener = on("signal:gong", function(event) heard[#heard + 1] = event.actor end)
            task.start(function()
              signal("bell", a); signal("gong", b); a:hurt(1); b:hurt(2, {by = a, cause = "test"})
            end)
            local hit = b:wait_for("hit")
            assert(hit.actor == b and hit.by == a and hit.damage == 2 and hit.cause == "test")
            assert(#heard == 1 and heard[1] == b)
            listener:cancel()
            signal("gong", a)
            assert(wait_for("signal:gong", 1) == nil, "it heard what came before the wait")
            assert(#heard == 1 and world.seconds() == 1)""")

    def test_tasks_end_with_their_actor_but_its_death_handler_runs(self):
        events = self.holds("""
            local bomb = world.spawn("bomb", {9, 10})
            wait(0.5)
            bomb:kill()
            wait(2)""", files={
            "content/actors/bomb.yaml": "behavior: bomb",
            "scripts/behaviors/bomb.lua": """return function(self)
                self:on("death", function() wait(1.5); signal("boom", self) end)
                task.start(function() while true do wait(0.2); signal("tick") end end)
              end"""})
        self.assertEqual([e["tick"] for e in of(events, "signal", signal="tick")], [12, 24])
        self.assertEqual([(e["tick"], e["x"]) for e in of(events, "signal", signal="boom")], [(120, 9)])

    def test_a_task_that_its_actors_last_hit_wakes_ends_in_its_wait_to_see_someone(self):
        self.holds("""
            local guard, answers = world.spawn("dummy", {20, 10}), 0
            guard:start(function() guard:wait_for("hit"); guard:wait_to_see(); answers = answers + 1 end)
            guard:start(function() guard:wait_for("hit"); guard:wait_to_meet(nil, 2); answers = answers + 1 end)
            wait(0.1); guard:hurt(1000); wait(0.5)
            assert(not guard.alive and answers == 0)""")

    def test_a_handle_to_a_dead_actor_is_safe_after_its_memory_is_used_again(self):
        self.holds("""
            local old = world.spawn("ninja", {20, 10})
            old.data.note = "kept"
            task.start(function() old:kill() end)
            assert(old:wait_for("hit") == nil)
            wait(2)
            local new = world.spawn("dummy", {5, 10})
            old:chase(new); old:go_to({1, 1}); old:stand("charge"); old:heal(5); old:kill(); old:place({3, 3})
            old:set_move({run_speed = 1}); old:shove({9, 9}); old:set_state("a", "b"); new:chase(old)
            assert(not old:use("shuriken", new) and not old:hurt(1) and not old:wait_to_see())
            assert(not old:on("hit", print) and not old:start(print) and not old:plan_jump({1, 1}))
            wait(0.1)
            assert(not old.alive and old.x == 20 and old.kind == "ninja" and old.data.note == "kept")
            assert(old ~= new and new.alive and new.health == 100 and new.state == nil)""")

    def test_a_state_machine_gives_each_change_its_cause(self):
        events = self.holds("""
            local guard = world.spawn("dummy", {9, 10})
            task.start(function() wait(2); guard:hurt(1) end)
            require("lib.states").run(guard, "doze", {
              doze = function() wait(1); return "walk", "rested", 20 end,
              walk = function(self, x) assert(x == 20); self:stand(); wait(99) end,
              run = function(self) self:go_to({20, 10}); assert(self:wait_to_arrive()) end,
            }, function(self) self:wait_for("hit"); return "run", "hurt" end)""")
        self.assertEqual([(e["tick"], e["state"], e["cause"]) for e in of(events, "state")],
                         [(0, "doze", "began"), (60, "walk", "rested"), (120, "run", "hurt")])


class Faults(Case):
    def refused(self, files, *said):
        errors = self.tobi("sim", self.write("room.txt", ROOM), "--mod", self.mod(files), "--seconds", 3, status=1).stderr
        for text in said:
            self.assertIn(text, errors)

    def test_a_wrong_argument_names_the_function_and_what_it_expected(self):
        for script, said in {
            "wait('soon')": "wait: argument 1 must be a number, not the text 'soon'",
            "wait(0/0)": "wait: argument 1 must be a number from 0",
            "world.player():chase()": "Actor:chase: argument 1 must be an Actor, not nil",
            "world.player().stop()": "Actor:stop: it must be called on an Actor, not nil; is a ':' missing?",
            "world.spawn('ninj', {1, 1})": "world.spawn: there is no actor 'ninj' in content/actors/; did you mean 'ninja'?",
            "world.spawn('ninja', {1/0, 1})": "world.spawn: argument 2 must be a point",
            "world.spawn('ninja', {99, 1})": "outside the level",
            "world.player():strike({damag = 1})": "there is no option 'damag'; did you mean 'damage'?",
            "world.player():strike({damage = 'x'})": "Actor:strike: 'damage' must be a number, not the text 'x'",
            "world.player():use('barrage')": "'barrage' is not among the skills of 'player'",
            "print(world.player().helth)": "Actor has no 'helth'; did you mean 'health'?",
            "world.player().mood = 1": "keep your own values in its 'data'",
            "wait_for('deth')": "did you mean 'death'?",
            "wait_for('gong')": "write 'signal:gong'",
            "table.sort({1, 2}, function() wait() end)": "cannot wait inside",
        }.items():
            with self.subTest(script):
                self.refused({"scripts/init.lua": f"\n{script}"}, "init.lua:2", said)

    def test_runaway_scripts_are_stopped_and_named(self):
        for script, said in {
            "wait(1) while true do end": "ran too long",
            "while true do pcall(function() while true do end end) end": "ran too long",
            "local function again() task.defer(again) end task.start(again)": "keep starting or waking",
            "on('signal', function() signal('echo') end) signal('echo')": "keep starting or waking",
            "for _ = 1, 9999 do task.start(function() wait(); (('a'):rep(300)):find('.-.-b') end) end": "too much in one tick",
            "local function deeper() task.first(deeper) end deeper()": "nested at most",
            "while true do task.start(wait, 99) end": "limit of 256 MiB",
            "while true do world.spawn('ninja', {5, 5}) end": "at most 100000 actors",
            "local t = {} for i = 1, 1e12 do t[i] = ('x'):rep(999) .. i end": "init.lua",
        }.items():
            with self.subTest(script):
                self.refused({"scripts/init.lua": script}, "init.lua:1", said)

    def test_any_call_with_any_arguments_leaves_the_engine_sound_and_repeatable(self):
        api = "".join((ROOT / f"scripts/api/{name}.lua").read_text() for name in ("tasks", "actors", "things", "world"))
        calls = ",".join(
            f"function(...) return {name}(...) end" if ":" not in name else
            f"function(_, ...) return pick(pool.{name.split(':')[0]}):{name.split(':')[1]}(...) end"
            for name in re.findall(r"^function ([\w.:]+)", api, re.MULTILINE))
        script = """
            local pool = {Actor = {world.player()}, Projectile = {}, Prop = world.props(), Task = {}}
            local function pick(list) return #list > 0 and list[math.random(#list)] or nil end
            local plain = {0, 0.1, 3, -1, 1e300, 0/0, true, "ninja", "crow", "crate", "shuriken", "barrage", "swoop", "sword",
              "hit", "death", "impact", "enemy", "\\255", {}, {solid = true}, {slope = {0, 1}}, {run_speed = 3}, {gravity = 0},
              {damage = 9, knockback = 200}, {lob = true, from = {-1e9, 1e9}}, {x = 1, jump = true}, {-1e9, -1e9}, {5, 60000}}
            local act
            local function value()
              local roll = math.random(10)
              if roll <= 4 then return pick(plain) end
              if roll <= 6 then return {math.random() * 30, math.random() * 10, math.random(30), math.random(10)} end
              if roll == 7 then return act end
              return pick(pool[pick({"Actor", "Actor", "Actor", "Projectile", "Prop", "Task"})])
            end
            local calls, made = {%s}, 0
            function act()
              if made > 60000 then return end
              made = made + 1
              local given = {value(), value(), value(), value()}
              local ok, result = pcall(pick(calls), table.unpack(given, 1, math.random(4)))
              if ok and type(result) == "userdata" then table.insert(pool[tostring(result):match("%%a+")], result) end
            end
            for _ = 1, 300 do
              table.insert(pool.Actor, world.spawn(pick({"ninja", "crow", "dummy"}), {math.random(29), 5}))
              for _ = 1, 150 do task.start(act) end
              wait()
            end""" % calls
        for seed in (1, 2, 3):
            ends = [self.scenario(room(".P..B..B" + "." * 22), script, "--seed", seed, seconds=6)[-1] for _ in range(2)]
            self.assertEqual(*ends)

    def test_scripts_cannot_reach_outside(self):
        for name in ("io", "os", "debug", "load", "dofile", "package", "coroutine"):
            with self.subTest(name):
                self.refused({"scripts/init.lua": f"return {name}"}, f"there is no variable '{name}'")

    def test_mods_do_not_share_variables(self):
        first = self.mod({"scripts/init.lua": "secret = 1; world.spawn = nil; string.rep = nil"}, "first")
        second = self.mod({"scripts/init.lua": """
            assert(world.spawn and string.rep and ("a"):rep(2) and not getmetatable(world.player()))
            print(secret)"""}, "second")
        ran = self.tobi("sim", self.write("room.txt", ROOM), "--mod", first, "--mod", second, status=1)
        self.assertIn("init.lua:3: there is no variable 'secret'", ran.stderr)

    def test_broken_content_gives_place_and_cause(self):
        for path, text, said in [
            ("actors/ninja", "\nmove: {run_sped: 3}", ":2:8: unknown key 'run_sped'; did you mean 'run_speed'?"),
            ("actors/ninja", "helth: 3", ":1:1: unknown key 'helth'; did you mean 'health'?"),
            ("actors/ninja", "behavior: huntr", ":1:11: there is no script scripts/behaviors/huntr.lua; did you mean 'hunter'?"),
            ("actors/ninja", "skills: [tripel]", ":1:10: there is no skill 'tripel'"),
            ("skills/triple", "cont: 3", ":1:1: unknown key 'cont'; did you mean 'count'?"),
            ("skills/triple", "count: 1.5", ":1:8: 'count' must be a whole number"),
            ("skills/barrage", "offsets: [[1, 2], [3]]", ":1:19: 'offsets' must be two numbers"),
            ("skills/jab", "script: melee\nreach: 1", ":1:1: 'damage' is missing"),
            ("encounters/duel", "waves: [{enemies: [ninj]}]", ":1:20: there is no actor 'ninj'"),
            ("encounters/duel", "waves: [{enemies: [], titel: a}]", ":1:23: unknown key 'titel'"),
            ("encounters/duel", "waves: 3", ":1:8: 'waves' must be a list"),
        ]:
            with self.subTest(text):
                self.setUp()
                self.refused({f"content/{path}.yaml": text}, f"{path}.yaml{said}")

    def test_a_misspelt_key_is_named_before_the_field_that_it_leaves_missing(self):
        said = self.tobi("sim", "--mod", self.mod({"content/skills/jab.yaml": "script: melee\nreach: 1\ndamge: 2"}), status=1).stderr
        self.assertIn("did you mean 'damage'?", said.splitlines()[0])

    def test_a_broken_behaviour_gives_place_and_cause(self):
        for script, said in {
            "return function(self)\n  wait(1)\n  self.nothing()\nend": "hunter.lua:3: Actor has no 'nothing'",
            "return 5": "hunter.lua: this script must return a function",
            "wait(1)": "hunter.lua:1: wait: only a task can do this",
            "return {run = function() end, fields = {a = {'numbr'}}}": "did you mean 'number'?",
        }.items():
            with self.subTest(script):
                self.refused({"scripts/behaviors/hunter.lua": script}, said)


if __name__ == "__main__":
    unittest.main()
