"""What a map's objects place, how their properties override content, and the ways from level to level."""
import json
import unittest

from harness import Case, of
from maps import ldtk, thing, tiled

HALL = ["." * 30] * 5 + ["#" * 30]
START = thing("player", 1, 4)
REPORT = """
on("signal:leave", function() signal("left " .. level.name()) end)
local player, bag = world.player(), require("lib.bag")
signal(("in %s with %d health and %d coins"):format(level.name(), player.health, bag.count("coin")), player)
"""


class Objects(Case):
    def walk(self, level, presses="0 right down", seconds=4, script=REPORT, encounter="explore"):
        words = ["--encounter", encounter] if encounter is not None else []
        return self.json("sim", level, "--input", self.write("input.txt", presses), "--seconds", seconds, "--trace",
                         "--mod", self.mod({"scripts/init.lua": script}), *words)

    def hall(self, *objects, **properties):
        return self.write("hall.tmj", tiled(HALL, START, *objects, **properties))

    def signals(self, events, start=""):
        return [e["signal"] for e in of(events, "signal") if e["signal"].startswith(start)]

    def last_x(self, events):
        return of(events, "at", id=of(events, "spawn", kind="player")[-1]["id"])[-1]["x"]

    def test_an_exit_wins_by_any_of_its_names(self):
        for exit in thing("exit", 9, 4), thing("Goal", 9, 4), thing("", 9, 5, 0, 0, name="FINISH"):
            self.assertEqual(of(self.walk(self.hall(exit)), "outcome")[0]["outcome"], "won")
        self.assertFalse(of(self.walk(self.hall(thing("door", 9, 4))), "outcome"))

    def test_letters_place_objects(self):
        events = self.walk(self.write("level.txt", "......\nP.**.X\n######"))
        self.assertEqual(self.signals(events, "pickup"), ["pickup"] * 2)
        self.assertTrue(of(events, "outcome", outcome="won"))

    def test_properties_override_one_actor(self):
        level = self.hall(thing("ninja", 26, 4, Health=55, move__run_speed=3, skills="slash, triple"),
                          thing("enemy", 27, 4, move_run_speed=4), thing("ninja", 28, 4))
        events = self.walk(level, "", 0.1, """wait()
            for _, it in ipairs(world.actors({ kind = "ninja" })) do
              signal(("is %d %d %d"):format(it.health, it.content.move.run_speed, #it.content.skills))
            end""")
        stock = self.signals(events, "is")[2].split()
        self.assertEqual(self.signals(events, "is")[:2], ["is 55 3 2", f"is {stock[1]} 4 {stock[3]}"])
        self.assertNotIn(stock[1], "55")

    def test_properties_that_do_not_fit_only_warn(self):
        level = self.hall(thing("ninja", 26, 4, health="lots"), thing("ninja", 27, 4, helth=3, loot="meat"),
                          thing("heart", 5, 4, heal="much"))
        said = self.tobi("sim", level, "--seconds", 1).stderr
        self.assertRegex(said, r"hall.tmj:\d+:.*ignored: 'health' must be a number, not 'lots'")
        self.assertIn("'helth' is ignored; did you mean 'health'?", said)
        self.assertIn("'heal' must be a number", said)
        self.assertNotIn("loot", said)

    def test_the_levels_properties_override_its_encounter(self):
        events = self.walk(self.hall(encounter="duel", waves="[{enemies: [crow, crow]}]"), "", 0.1, encounter=None)
        self.assertEqual([e["kind"] for e in of(events, "spawn")], ["player", "crow", "crow"])

    def test_a_key_opens_the_way(self):
        gate = [thing("closed_door", 12, 0, 1, 5, name="gate"), thing("trigger", 9, 0, 1, 5, needs="key", opens="gate")]
        locked = self.walk(self.hall(*gate))
        self.assertLess(self.last_x(locked), 12)
        self.assertTrue(self.signals(locked, "locked"))
        self.assertGreater(self.last_x(self.walk(self.hall(*gate, thing("key", 5, 4)))), 20)

    def test_a_trigger_that_names_no_door_is_an_error_at_once(self):
        said = self.tobi("sim", self.hall(thing("trigger", 9, 0, opens="gait")), "--seconds", 0, status=1).stderr
        self.assertIn("names the door 'gait'", said)

    def test_a_placed_encounter_locks_its_doors_until_it_is_won(self):
        level = self.hall(thing("encounter", 6, 0, 1, 5, name="Boss fight", closes="gate", waves="[{enemies: [crow]}]"),
                          thing("", 15, 0, 1, 5, name="gate"))
        events = self.walk(level, script='world.player():shield(9) wait(2.5) world.player():nearest():kill()')
        self.assertEqual([e["kind"] for e in of(events, "spawn")], ["player", "crow"])
        self.assertGreater(of(events, "spawn", kind="crow")[0]["tick"], 15)
        self.assertLess(of(events, "at", id=1, tick=145)[0]["x"], 15)
        self.assertGreater(self.last_x(events), 20)
        self.assertFalse(of(events, "outcome"))
        self.assertEqual(len(of(self.walk(level, encounter=""), "spawn")), 1)

    def test_a_checkpoint_brings_the_player_back_with_the_bag(self):
        events = self.walk(self.hall(thing("coin", 3, 4), thing("checkpoint", 6, 4)), "0 right down\n60 right up", script="""
            wait(1) world.player():kill() wait(2) signal("has " .. require("lib.bag").count("coin"))""")
        self.assertEqual((self.last_x(events), self.signals(events, "has")), (6.5, ["has 1"]))
        self.assertFalse(of(events, "outcome"))

    def test_a_player_who_falls_in_a_placed_encounter_is_not_locked_out(self):
        level = self.hall(thing("checkpoint", 3, 4), thing("", 6, 0, 1, 5, name="gate"),
                          thing("encounter", 10, 0, 1, 5, closes="gate", waves="[{enemies: [azure]}]"))
        events = self.walk(level, script="wait(1.5) assert(level.tile({6.5, 4.5}).solid) world.player():kill()", seconds=5)
        self.assertGreater(self.last_x(events), 10)

    def test_a_placed_encounter_limits_attackers_only_while_it_lasts(self):
        for fight in {"waves": "[{enemies: [crow]}]"}, {"encounter": "pursuit"}:
            events = self.walk(self.hall(thing("encounter", 1, 0, 14, 5, attackers=1, **fight)), script="""
                local player = world.player()
                player:shield(9) wait(0.5) signal("limit " .. tostring(player.data.attacker_limit))
                player:nearest():kill() wait(3) signal("limit " .. tostring(player.data.attacker_limit))""")
            self.assertEqual(self.signals(events, "limit"), ["limit 1", "limit nil"])

    def test_the_weapon_in_hand_comes_back_at_a_checkpoint_and_goes_through_an_exit(self):
        self.write("cellar.tmj", tiled(HALL, START))
        level = self.hall(thing("weapon", 3, 4, skill="bow"), thing("checkpoint", 5, 4), thing("exit", 25, 4, to="cellar.tmj"))
        events = self.walk(level, seconds=6, script="""
            wait(0.6) if not world.luggage() then world.player():kill() wait(2) end
            signal("holds " .. require("lib.weapons").current(world.player()))""")
        self.assertEqual(self.signals(events, "holds"), ["holds bow"] * 2)

    def test_a_weapon_waits_for_what_it_needs(self):
        events = self.walk(self.hall(thing("weapon", 5, 4, skill="bow", needs="key")))
        self.assertEqual((self.signals(events, "locked"), self.signals(events, "pickup")), (["locked"], []))

    def test_a_mods_own_luggage_is_left_alone(self):
        events = self.walk(self.hall(), seconds=0.5, script="""
            if world.luggage() then signal("has " .. world.player().health) else world.travel("shrine", {health = 5}) end""")
        self.assertEqual(self.signals(events, "has"), ["has 100.0"])

    def test_luggage_arrives_as_it_was_sent(self):
        events = self.walk(self.hall(), seconds=0.5, script=r"""
            local sent = { "12", "true", "\127\u{85}\u{fffe}", 1.0, 7, { [("k"):rep(2000)] = false } }
            local got = world.luggage()
            if not got then return world.travel("shrine", sent) end
            for i = 1, 5 do assert(got[i] == sent[i] and math.type(got[i]) == math.type(sent[i])) end
            signal("has " .. #next(got[6]))""")
        self.assertEqual(self.signals(events, "has"), ["has 2000"])

    def two_rooms(self):
        self.write("maps/cellar.tmj", tiled(HALL, START, thing("exit", 20, 4, name="stairs", to="hall.tmj")))
        return self.write("maps/hall.tmj", tiled(HALL, START, thing("coin", 4, 4), thing("exit", 8, 4, to="cellar.tmj", at="stairs")))

    def test_health_and_bag_go_through_a_door_and_what_was_taken_stays_so(self):
        presses = "0 right down\n60 right up\n60 left down\n100 left up\n100 right down"
        events = self.walk(self.two_rooms(), presses, 3.2, REPORT + "player:hurt(10)")
        self.assertEqual(self.signals(events, "in ")[:4], [
            "in hall.tmj with 100 health and 0 coins", "in cellar.tmj with 90 health and 1 coins",
            "in hall.tmj with 80 health and 1 coins", "in cellar.tmj with 70 health and 1 coins"])
        self.assertEqual(of(events, "signal", signal=self.signals(events, "in cellar")[0])[0]["x"], 20.5)
        ids, ticks = [e["id"] for e in of(events, "spawn")], [e["tick"] for e in events]
        self.assertEqual((ids, ticks), (sorted(set(ids)), sorted(ticks)))

    def test_a_journey_replays_and_is_drawn(self):
        level, presses = self.two_rooms(), self.write("input.txt", "0 right down")
        events = self.json("sim", level, "--input", presses, "--seconds", 2, "--encounter", "explore", "--record", "run.replay")
        self.assertEqual(self.json("replay", "run.replay", "--verify"), events[-1:])
        bot = self.mod({"scripts/bots/walk.lua": "return function(self) self:go_to({ 8.5, 5 }) end"})
        self.tobi("play", level, "--mod", bot, "--player", "walk", "--seconds", 2, "--screenshot", "after.png", "--size", "160x90")
        self.assertTrue((self.folder / "after.png").stat().st_size)

    def test_a_door_waits_for_its_button(self):
        self.write("cellar.tmj", tiled(HALL, START))
        level = self.hall(thing("door", 1, 3, 1, 2, to="cellar.tmj"))
        self.assertEqual(len(self.signals(self.walk(level, ""), "in ")), 1)
        self.assertEqual(len(self.signals(self.walk(level, "20 up down"), "in ")), 2)

    def test_a_door_to_nowhere_names_the_level(self):
        level, presses = self.hall(thing("exit", 4, 4, to="attic.tmj")), self.write("input.txt", "0 right down")
        self.assertIn("no level 'attic.tmj'", self.tobi("sim", level, "--input", presses, status=1).stderr)

    def test_a_mods_level_does_not_lead_to_the_disk(self):
        outside = self.write("outside.txt", "P.\n##")
        mod = self.mod({"scripts/init.lua": f"world.travel({json.dumps(str(outside))})"})
        self.assertIn("there is no level", self.tobi("sim", "--mod", mod, status=1).stderr)

    def test_ldtk_neighbours_are_walked_and_fallen_into(self):
        level = self.write("world.ldtk", ldtk({
            "West": (0, 0, ["......", "......", "P.....", "######"]),
            "East": (6, -2, ["......#"] * 5 + ["###...#"]),
            "Below": (5, 4, ["........."] * 4 + ["#########"]),
            "Apart": (40, 0, ["P.", "##"]),
        }))
        events = self.walk(level)
        self.assertEqual([name.split()[1] for name in self.signals(events, "in ")],
                         ["world.ldtk#West", "world.ldtk#East", "world.ldtk#Below"])
        east = of(events, "signal", signal=self.signals(events, "in ")[1])[0]
        self.assertAlmostEqual(east["x"], 0.4)
        self.assertEqual(self.json("level", level)[0]["objects"], 1)

    def test_a_linear_layout_and_a_tiled_world_lead_there_and_back(self):
        room = ["......", "......", "P.....", "######"]
        self.write("row.ldtk", ldtk({"a": (-1, -1, room), "b": (-1, -1, room)}, "LinearHorizontal"))
        for name in "ab":
            self.write(f"{name}.tmj", tiled(room, thing("player", 0, 2)))
        maps = [{"fileName": f"{name}.tmj", "x": x, "y": 0, "width": 96, "height": 64} for name, x in (("a", 0), ("b", 96))]
        self.write("row.world", json.dumps({"type": "world", "maps": maps}))
        for file in "row.ldtk", "row.world":
            events = self.walk(file, "0 right down\n90 right up\n90 left down")
            self.assertEqual([name.split()[1] for name in self.signals(events, "in ")], [f"{file}#{part}" for part in "aba"])
        self.assertIn("no map called c", self.tobi("level", "row.world#c", status=1).stderr)

    def test_a_worlds_patterns_place_the_maps_beside_it(self):
        def world(regexp):
            return json.dumps({"patterns": [{"regexp": regexp, "multiplierX": 96, "multiplierY": 64, "offsetX": -5}]})
        maps = {f"land-x{x}-y{y}.tmj": tiled(["......"] * 3 + ["######"]) for x, y in (("00", "0"), ("-01", "0"), ("00", "1"), ("02", "0"))}
        mod = self.mod({f"content/levels/{name}": text for name, text in maps.items()})
        for regexp in r"land-x(-?\d+)-y(\d+)\.tmj", r"\w+\-x([\d-]{1,3})-y0*?(\d+)":
            for words in [self.write("mod/content/levels/land.world", world(regexp))], ["land.world", "--mod", mod]:
                said = self.tobi("level", f"{words[0]}#land-x00-y0", *words[1:]).stdout
                self.assertEqual([line for line in said.splitlines() if "Neighbour" in line],
                                 ["Neighbour at the left: land-x-01-y0", "Neighbour at the bottom: land-x00-y1"])
        for regexp in r"(\d+)", r"(a)(\1)", "((a{9}){9})", "(a)(b{9}{9})", "(a)(b{999})", "(a)(b", "(a)(b)\\":
            self.assertIn("cannot use the 'regexp'", self.tobi("level", self.write("a.world", world(regexp)), status=1).stderr)
        self.assertIn("no file beside it matches", self.tobi("level", self.write("a.world", world("(x)(y)")), status=1).stderr)

    def test_luggage_past_its_limit_is_refused(self):
        mod = self.mod({"scripts/init.lua": "local loop = {} loop.a, loop.b = loop, loop world.travel('rooftops', loop)"})
        self.assertIn("luggage is at most", self.tobi("sim", "--mod", mod, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
