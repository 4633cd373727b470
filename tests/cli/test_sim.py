"""`tobi sim`: the player, orders, a level that changes, and encounters."""
import math
import re
import subprocess
import sys
import unittest

from harness import ROOT, Case, of, room, track

ALONE = ("--set", "game.encounter=~")


class Player(Case):
    def play(self, level, keys):
        words = ("--input", self.write("keys.txt", keys), "--trace", "--seconds", 2, *ALONE)
        return track(self.json("sim", self.write("level.txt", level), *words), "player")

    def test_it_reaches_full_speed_in_a_tenth_of_a_second(self):
        xs = [x for x, _ in self.play(room("P" + "." * 40), "0 right down")]
        self.assertAlmostEqual((xs[6] - xs[5]) * 60, 11.25, 3)

    def test_a_tap_and_a_held_jump(self):
        for keys, rise in (("0 jump down\n1 jump up", 0.9), ("0 jump down", 3.3)):
            self.assertAlmostEqual(10 - min(y for _, y in self.play(room(".P."), keys)), rise, delta=0.15)

    def test_down_and_jump_drops_through_a_platform_but_jumps_on_solid_ground(self):
        keys = "0 down down\n5 jump down\n8 jump up"
        self.assertEqual(self.play(room(".P.", "===", "...", "..."), keys)[-1][1], 10)
        self.assertLess(min(y for _, y in self.play(room(".P."), keys)), 9.2)

    def test_sword_and_throw_hurt_and_the_sword_breaks_blocks(self):
        keys = self.write("keys.txt", "10 sword down\n40 throw down")
        events = self.scenario(room(".P%...."), "world.spawn('dummy', {6, 10})", "--input", keys)
        self.assertEqual([(e["x"], e["y"]) for e in of(events, "tile")], [(2, 9)])
        self.assertEqual([e["cause"] for e in of(events, "hit")], ["knife"])

    def test_a_pit_kills_and_a_hazard_hurts(self):
        keys = self.write("keys.txt", "0 right down")
        events = self.json("sim", self.write("pit.txt", ".P.^......\n######....\n"), "--input", keys, *ALONE)
        self.assertEqual([e["cause"] for e in of(events, "hit") + of(events, "death")], ["hazard", "fall"])


class Orders(Case):
    def test_go_to_says_whether_it_arrived(self):
        self.scenario(room("..........###", "......##..#.#", "P.....##..#.#"), """
            local actor = world.spawn("dummy", {2, 10})
            actor:go_to({9, 10})
            assert(actor:wait_to_arrive() and math.abs(actor.x - 9) < 0.1 and actor:wait_to_arrive())
            assert(nav.travel_time(actor, actor, {2, 10}) > 0.7 and not nav.travel_time("dummy", actor, {11.5, 10}))
            actor:go_to({11.5, 10})
            assert(not actor:wait_to_arrive())""")

    def test_walkers_and_flyers_flee_and_chase(self):
        for move in ("{}", "{gravity: 0}"):
            self.scenario(room("." * 20 + "##" + "." * 18, "." * 14 + "P.....##" + "." * 18), """
                local actor, player = world.spawn("dummy", {17, 10}), world.player()
                actor:flee(player, 10)
                assert(actor:wait_to_arrive() and actor:distance_to(player) >= 9.5)
                actor:chase(player, 1)
                assert(actor:wait_to_arrive() and actor:distance_to(player) < 1.5)""",
                files={"content/actors/dummy.yaml": f"move: {move}"})

    def test_one_of_a_running_crowd_answers_a_new_order_afresh(self):
        self.scenario(room("." * 58 + "P.", *["." * 57 + "###"] * 7), """
            local crowd = {}
            for i = 1, 60 do crowd[i] = world.spawn("dummy", {1, 10}) crowd[i]:go_to(world.player()) end
            wait(1)
            for i = 1, 8 do
              crowd[i]:start(function() crowd[i]:go_to({5, 10}) assert(crowd[i]:wait_to_arrive()) end)
              wait()
            end
            wait(4)""")

    def test_a_new_order_in_mid_air_is_not_given_the_old_answer(self):
        self.scenario(room("." * 28 + "P.", *["." * 27 + "###"] * 6, "." * 9 + "#" + "." * 17 + "###"), """
            local actor = world.spawn("dummy", {1, 10})
            actor:go_to(world.player())
            wait_until(function() return not actor.grounded end)
            actor:go_to({15, 10})
            assert(actor:wait_to_arrive())""")

    def test_chasers_spread_round_their_target(self):
        for kind in ("ninja", "crow"):
            events = self.scenario(room("." * 20 + "P" + "." * 30), f"""
                for _ = 1, 6 do world.spawn("{kind}", {{48, 10}}):reveal(world.player()) end""",
                "--trace", "--set", f"actors.{kind}.skills=[]")
            ends = [track(events, kind, i)[-1] for i in range(6)]
            for i, (x, y) in enumerate(ends):
                self.assertLess(abs(x - 20.5), 11)
                for other_x, other_y in ends[:i]:
                    self.assertGreater(abs(x - other_x) + abs(y - other_y), 0.6, ends)

    def test_chasers_spread_on_a_slope_a_ladder_and_a_small_ledge(self):
        for rows in (["......P.......", "...../#\\......", "..../###\\.....", ".../#####\\...."],
                     ["......P.......", *["......H......."] * 6],
                     ["......P.......", ".....###......", "..............", ".............."]):
            events = self.scenario(room(*rows), """
                for _ = 1, 4 do world.spawn("ninja", {13, 10}):reveal(world.player()) end""",
                "--trace", "--set", "actors.ninja.skills=[]")
            tracks = [track(events, "ninja", i) for i in range(4)]
            for i, steps in enumerate(tracks):
                self.assertEqual(steps[-1], steps[-60], rows)
                for other in tracks[:i]:
                    self.assertGreater(math.dist(steps[-1], other[-1]), 0.6, rows)

    def test_a_chaser_leaps_at_a_target_in_the_air(self):
        self.scenario(room("P" + "." * 20), """
            local bird, actor = world.spawn("bird", {12, 6}), world.spawn("dummy", {8, 10})
            actor:chase(bird)
            wait_until(function() return actor.y < 7.5 end)""",
            files={"content/actors/bird.yaml": "move: {gravity: 0}"})

    def test_a_planned_jump_lands_where_it_said_even_if_a_skill_holds_the_actor(self):
        self.scenario(room("........######", "P.......######"), """
            local actor = world.spawn("dummy", {5, 10})
            local none, why = actor:plan_jump({9, -9})
            local jump = assert(actor:jump_to({9, 8}))
            assert((none or #why > 0) and jump.normal.y == -1 and #jump.arc > 3)
            wait(0.1); actor:stand()
            wait_until(function() return actor.grounded end)
            assert(actor.y == 8 and math.abs(actor.x - jump.landing.x) < 0.01)""")

    def test_sight_needs_nearness_and_a_clear_line(self):
        self.scenario(room("P" + "." * 39), """
            local guard, player = world.spawn("dummy", {30, 10}), world.player()
            local watch = task.start(guard.wait_to_see, guard, "player")
            wait(1); assert(watch.running)
            level.fill({25, 0, 26, 10}, {solid = true}); player:place({20, 10})
            local wall = level.linecast(guard, player)
            assert(wall.x == 26 and wall.normal.x == 1 and not guard:sees(player))
            wait(1); assert(watch.running)
            level.set_tile({25, 9}, {})
            wait(0.2); assert(not watch.running)""")

    def test_a_door_bars_the_way_until_it_is_opened(self):
        self.scenario(room("#########", "....D....", "P...D....", height=3), """
            local doors, actor = require("lib.doors"), world.spawn("dummy", {8, 3})
            actor:go_to({2, 3})
            assert(not actor:wait_to_arrive())
            doors.open("door")
            actor:wait_for("arrived")
            doors.close("door")
            assert(level.tile({4, 2}).solid and actor.x < 2.1)""")


class Encounters(Case):
    def outcome(self, *words):
        events = self.json("sim", *words, "--seconds", 120)
        return [e["outcome"] for e in of(events, "outcome")], len(of(events, "spawn")) - 1

    def test_each_can_be_won_and_lost(self):
        for name, enemies in (("duel", 1), ("trio", 3), ("night_hunt", 7)):
            with self.subTest(name):
                tough = ("--set", "actors.player.health=1000")
                self.assertEqual(self.outcome("--encounter", name, "--player", "fight", *tough), (["won"], enemies))
                self.assertEqual(self.outcome("--encounter", name, "--player", "idle")[0], ["lost"])

    def test_a_level_without_marks_gets_a_player_and_a_hunter(self):
        self.assertEqual(self.outcome(self.write("bare.txt", room("....###......", "." * 13))), (["lost"], 1))
        self.assertRegex(self.tobi("sim", self.write("void.txt", "...\n"), status=1).stderr, r"^.*nowhere for the player.*\n$")

    def test_marked_enemies_hunt_from_the_start_at_any_distance(self):
        self.assertEqual(self.outcome(self.write("far.txt", room("P" + "." * 99 + "#N.C"))), (["lost"], 2))

    def test_triggers_and_checkpoints(self):
        self.scenario(room("P.....F......"), """
            local triggers, first = require("lib.triggers"), world.player()
            triggers.checkpoints("flag", 1)
            first:go_to({12, 10})
            assert(triggers.wait_for("flag").x == 6.5 and first.x > 5.5)
            first:wait_to_arrive(); first:kill(); wait(1.2)
            assert(world.player() ~= first and world.player().x == 6.5)""", files={"content/legend.yaml": "F: {name: flag}"})


class Runs(Case):
    def test_a_run_repeats_and_its_hash_follows_seed_content_and_input(self):
        def end(*words):
            return self.json("sim", "--encounter", "trio", "--seconds", 5, *words)[-1]["hash"]
        others = [("--seed", 2), ("--set", "projectiles.shuriken.speed=21"), ("--input", self.write("keys", "9 left down"))]
        self.assertEqual(end(), end("--trace"))
        self.assertEqual(len({end(), *(end(*words) for words in others)}), 4)

    def test_an_input_file_as_people_save_it_and_a_faulty_one(self):
        def end(text):
            return self.json("sim", "--seconds", 1, "--input", self.write("keys", text))[-1]
        self.assertEqual(end("5 left down\n9 left up\n"), end("\ufeff# keys\r\n9 LEFT Up\r\n\r\n5\tleft\tdown"))
        for text, said in (("\n5 lft down", "keys:2: content/controls.yaml has no action 'lft'"), ("left", "keys:1: expected")):
            self.assertIn(said, self.tobi("sim", "--input", self.write("keys", text), status=1).stderr)

    def test_unknown_names_are_explained(self):
        self.assertIn("did you mean 'duel'", self.tobi("sim", "--encounter", "dual", status=1).stderr)
        self.assertIn("did you mean 'flee'", self.tobi("sim", "--player", "fle", status=1).stderr)


class Reference(Case):
    MANUAL = (ROOT / "docs/scripting.md").read_text()

    def example(self, containing):
        return next(code for code in re.findall(r"```lua\n(.*?)```", self.MANUAL, re.DOTALL) if containing in code)

    def test_the_grenadier_of_the_manual_lobs_over_a_wall(self):
        mod = ROOT / "docs/examples/grenadier"
        self.assertEqual(dict(re.findall(r"```\w+\n(?:#|--) (\S+)\n(.*?)```", self.MANUAL, re.DOTALL)),
                         {str(path.relative_to(mod)): path.read_text() for path in mod.rglob("*.*")})
        level = self.write("wall.txt", room(*["....#......"] * 4, "P...#.....N"))
        self.assertTrue(of(self.json("sim", level, "--mod", mod, "--set", "legend.N.enemy=grenadier"), "death", cause="bomb"))

    def test_the_boss_goes_through_its_phases(self):
        events = self.json("sim", "--mod", ROOT / "docs/examples/boss", "--encounter", "boss", "--player", "fight",
                           "--seconds", 90, "--set", "actors.player.health=1000")
        boss = of(events, "spawn", kind="oni")[0]["id"]
        self.assertEqual([e["state"] for e in of(events, "state", id=boss)], ["stalk", "summon", "rage"])
        self.assertEqual((len(of(events, "spawn", kind="crow")), len(of(events, "outcome", outcome="won"))), (2, 1))

    def test_the_companion_follows_fights_and_catches_up(self):
        self.scenario(room("...............###", ".......##......#.#", "P......##......#.#"), """
            wait()
            local player, friend = world.player(), world.actors({kind = "companion"})[1]
            player:go_to({12, 10}); wait(3)
            assert(friend.x > 9)
            assert(world.spawn("dummy", {14.5, 10}):wait_for("hit").by == friend)
            player:stop(); player:place({16.5, 10}); wait(4)
            assert(friend.x > 16 and friend.y == 10)""", "--mod", ROOT / "docs/examples/companion", "--set", "game.encounter=~")

    def test_the_state_machine_and_the_arena_of_the_manual(self):
        mod = self.mod({
            "scripts/behaviors/hunter.lua": self.example("lib.states"), "content/legend.yaml": "A: {name: arena}",
            "scripts/encounters/arena.lua": self.example("lib.doors"), "content/encounters/arena.yaml": "title: Arena"})
        keys = self.write("keys", "0 right down\n60 right up\n" + "".join(f"{t} sword down\n{t + 1} sword up\n" for t in range(99, 400, 9)))
        level = self.write("arena.txt", room("#" * 30, "..D" + "." * 27, "P.D...A" + "." * 23, height=3))
        events = self.json("sim", level, "--mod", mod, "--encounter", "arena", "--input", keys, "--set", "skills.sword.reach=4")
        self.assertEqual([e["signal"] for e in of(events, "signal")][:4], ["door_opened"] * 2 + ["door_closed"] * 2)
        self.assertEqual({e["state"] for e in of(events, "state")}, {"guard", "hunt", "hide"})

    def test_the_pages_are_current(self):
        subprocess.run([sys.executable, ROOT / "tools/reference", "--check"], check=True)
        self.assertIn(self.tobi("fields").stdout, (ROOT / "docs/content.md").read_text(), "paste in 'tobi fields'")


if __name__ == "__main__":
    unittest.main()
