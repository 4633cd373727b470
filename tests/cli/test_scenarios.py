"""tobi test"""
import json
import unittest

from harness import Case
from maps import thing, tiled

ROOM = "[[\n  ............\n  ............\n  ............\n  ............\n  .P........N.\n  ############\n]]"


def scenario(body, name="it works", setup=ROOM):
    """With the usual setup, the body begins on line 9."""
    return f'test.scenario("{name}", {setup}, function(player)\n{body}\nend)\n'


class Scenarios(Case):
    def run_tests(self, text, *words, status=0, files=()):
        self.mod({"tests/a.lua": text, **dict(files)})
        return self.tobi("test", "mod", *words, status=status)

    def test_presses_expectations_and_a_fresh_game_for_each(self):
        ran = self.run_tests(scenario("""
            test.equal(player.x, 1.5)
            test.actor("ninja"):kill()
            test.hold("right", 0.25)
            assert(player.x > 3 and not input.down("left"))
            test.expect(function() return player.vx == 0 end, 1)
            test.press("jump")
            assert(player.vy < 0)
            test.hold("left")
            wait(1)
            test.equal(player.x, 0.35, 0.01)
            test.release("left")
            wait(0.1)
            assert(not input.down("left"))
        """) + scenario('test.equal(test.expect("hit").actor, player)', "the ninja attacks"))
        self.assertEqual(ran.stdout, "ok   it works\nok   the ninja attacks\n2 passed, 0 failed\n")

    def test_no_scenario_meets_what_an_earlier_one_left(self):
        body = """local kept = require("lib.weapons")
            assert(not kept.used and not store.get("used") and player.content.health == 100)
            kept.used = true store.set("used", true) player.content.health = 1"""
        ran = self.run_tests(scenario(body + " while true do end") + 2 * scenario(body), status=1)
        self.assertIn("2 passed, 1 failed", ran.stdout)

    def test_a_setup_chooses_level_encounter_bot_and_values(self):
        setup = '{ level = "rooftops", encounter = "duel", bot = "fight", set = { "actors.player.health=9999" } }'
        self.run_tests(scenario('test.equal(player.health, 9999) test.expect("outcome:won", 60)', setup=setup))

    def test_a_placed_enemy_has_its_properties_and_can_be_found(self):
        hall = tiled(["." * 30] * 5 + ["#" * 30], thing("player", 1, 4), thing("ninja", 28, 4, health=77))
        body = 'wait(0.1) test.equal(test.actor("ninja").health, 77)'
        self.run_tests(scenario(body, setup='{ level = "hall" }') + scenario(body, "hunt", '{ level = "hall", encounter = "hunt" }'),
                       files={"content/levels/hall.tmj": hall})

    def test_a_failure_has_its_line_and_the_rest_still_run(self):
        for body, message in [
            ("test.equal(player.health, 3)", "a.lua:9: test.equal: expected 3, but it is 100"),
            ('test.expect("signal:never", 0.5)', "a.lua:9: test.expect: there was no 'signal:never' within 0.5 s"),
            ("test.expect(function() end, 1)", "a.lua:9: test.expect: this did not come true within 1 s"),
            ('assert(false, "no")', "a.lua:9: no"),
            ('test.press("jmup")', "no action 'jmup'; did you mean 'jump'?"),
            ('test.actor("crow")', "no 'crow' is alive"),
            ('wait_for("signal:never")', "a.lua:1: it was still waiting after 60 s"),
            ("while true do end", "ran too long"),
            ('task.start(function() error("aside") end) wait(1)', "aside"),
            ('world.travel("rooftops") wait(1)', "the player has left the level"),
            ("task.current():cancel()", "still waiting"),
        ]:
            with self.subTest(body):
                ran = self.run_tests(scenario(body) + scenario("", "next"), status=1)
                self.assertIn(message, ran.stderr)
                self.assertEqual(ran.stdout, "FAIL it works\nok   next\n1 passed, 1 failed\n")

    def test_a_fault_in_the_level_has_its_line_in_the_file(self):
        text = "-- a comment\n" + scenario("").replace("N", "?")
        for saved in (text, text.replace("\n", "\r\n")):
            self.assertRegex(self.run_tests(saved, status=1).stderr, r"a\.lua:7:\d+: '\?' is not in the legend")

    def test_only_and_json(self):
        ran = self.run_tests(scenario("error()") + scenario("", "other one"), "--only", "other", "--json")
        self.assertEqual(json.loads(ran.stdout), {"file": "mod/tests/a.lua", "line": 11, "name": "other one", "passed": True})

    def test_running_nothing_is_no_success(self):
        self.assertIn("no test ran", self.run_tests("", status=1).stderr)
        self.assertIn("a.lua:1:", self.run_tests("test.scenario(", status=1, files={"tests/b.lua": scenario("")}).stderr)
        self.tobi("test", status=2)


if __name__ == "__main__":
    unittest.main()
