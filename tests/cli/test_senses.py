"""Noise and light as scripts use them, and what ninjas do about a noise."""
import unittest

from harness import Case, of, room, track

EAR = {"content/actors/ear.yaml": "chase: {hearing: 1}", "content/actors/friend.yaml": "extends: ear\nteam: player"}
WALLED = room(*["........#..........."] * 5, ".P......#...........")


class Senses(Case):
    def test_a_noise_reaches_the_foes_that_can_hear_it(self):
        events = self.scenario(WALLED, """
            local player = world.player()
            local ear = world.spawn("ear", {11.5, 10})
            for kind, x in pairs({ear = 14.5, dummy = 3.5, friend = 4.5}) do world.spawn(kind, {x, 10}) end
            local doomed = world.spawn("ear", {6.5, 10})
            player:make_noise("gong", 12, {speed = 20})
            doomed:kill()
            local heard = ear:wait_for("heard")
            assert(heard.by == player and heard.name == "gong" and heard.x == 1.5 and heard.distance == 10)
            wait(1)
            player:make_noise("pebble", 1, {at = {11, 9}})
            wait(1)
        """, files=EAR)
        self.assertEqual([(e["tick"], e["noise"], e["id"]) for e in of(events, "heard")], [(30, "gong", 2), (90, "pebble", 2)])

    def test_a_beam_goes_with_its_bearer_until_it_is_put_out(self):
        events = self.scenario(WALLED, """
            local player = world.player()
            local near, hidden = world.spawn("dummy", {6.5, 10}), world.spawn("dummy", {9.5, 10})
            local function lit() wait(0.05) assert(not hidden:lit_by() and not player:lit_by()) return near:lit_by() end
            player:shine({1, 0}, 4, 0.5)
            assert(not lit())
            player:place({3.5, 10})
            assert(lit() == player)
            player:shine({-1, 0}, 20, 0.5)
            assert(not lit())
            player:shine({-1, 0}, 20)
            assert(lit())
            player:shine()
            assert(not lit())
            player:shine({1, 0}, 20)
            player:kill()
            assert(not lit())
        """)
        self.assertEqual([(e["id"], e["by"]) for e in of(events, "lit")], [(2, 1), (2, 1)])

    def test_a_meeting_needs_nearness_and_sight(self):
        self.scenario(WALLED, """
            local player, guard = world.player(), world.spawn("dummy", {9.5, 10})
            player:place({7.5, 10})
            task.start(function() wait(1) player:place({12.6, 10}) wait(1) player:place({12.4, 10}) end)
            assert(guard:wait_to_meet("player", 3) == player)
            assert(math.abs(world.seconds() - 2) < 0.02)
            for _, cell in ipairs(guard:survey(5)) do assert(cell.x >= 8 and cell.distance <= 5) end
            assert(#guard:survey(5) > 20)
        """)

    def test_wrong_arguments_are_refused(self):
        self.scenario(WALLED, """
            local player = world.player()
            assert(not pcall(player.make_noise, player, "gong", 1e9))
            assert(not pcall(player.make_noise, player, "gong", 5, {speed = 0}))
            assert(not pcall(player.shine, player, {0, 0}, 5))
            assert(not pcall(player.survey, player, 0 / 0))
        """)

    def test_a_thrown_knife_lures_a_ninja_from_its_post(self):
        level = self.write("lure.txt", room(*[".........#.........."] * 5, "...P.....#.....N...."))
        keys = self.write("keys.txt", "30 throw down\n32 throw up\n")
        events = self.json("sim", level, "--encounter", "explore", "--input", keys, "--seconds", 7, "--trace")
        self.assertEqual([(e["state"], e["cause"]) for e in of(events, "state")], [
            ("wait", "spawned"), ("alert", "heard a knife"), ("search", "nobody was there"), ("wait", "it found nothing")])
        ninja = track(events, "ninja")
        self.assertLess(ninja[of(events, "state", state="search")[0]["tick"]][0], 11)
        self.assertAlmostEqual(ninja[-1][0], 15.5, delta=0.3)


if __name__ == "__main__":
    unittest.main()
