"""Skills, projectiles, blows and props."""
import math
import unittest

from harness import Case, of, room, track

TOUGH = ("--set", "actors.player.health=1000000")
OPEN = room(".P" + "." * 38, height=20)


class Ninja(Case):
    def duel(self, skill, gap=6, *words):
        level = self.write("duel.txt", room("....P" + "." * (gap - 1) + "N" + "." * 20))
        return self.json("sim", level, "--seconds", 8, "--trace", "--set", f"actors.ninja.skills=[{skill}]", *TOUGH, *words)

    def test_it_slows_in_the_outer_ring_and_stops_in_the_inner(self):
        xs = [x - 4.5 for x, _ in track(self.duel("", 30), "ninja")]
        speeds = {x: (x - after) * 60 for x, after in zip(xs, xs[1:])}
        self.assertAlmostEqual(max(speeds.values()), 18, 3)
        self.assertLess(max(speed for x, speed in speeds.items() if x < 3.5), 12)
        self.assertAlmostEqual(xs[-1], 2.5, delta=0.4)

    def test_a_player_who_keeps_dashing_cannot_outrun_it(self):
        keys = self.write("keys", "0 right down\n" + "".join(f"{t} dash down\n{t + 1} dash up\n" for t in range(0, 1200, 24)))
        events = self.json("sim", self.write("road.txt", room("N" + "." * 12 + "P" + "." * 500)), "--input", keys,
                           "--seconds", 20, "--trace", "--set", "actors.ninja.skills=[]")
        self.assertLess(track(events, "player")[-1][0] - track(events, "ninja")[-1][0], 9)

    def test_a_wall_in_the_way_takes_it_inside_its_ring(self):
        level = self.write("wall.txt", room(".....#.......", "....P#N......"))
        x, y = track(self.json("sim", level, "--seconds", 4, "--trace", "--set", "actors.ninja.skills=[]"), "ninja")[-1]
        self.assertLess(x, 5.6)

    def test_it_does_not_turn_back_when_the_way_round_a_wall_leads_out_of_its_ring(self):
        level = self.write("pocket.txt", room("......######################........",
                                              "...........................#........",
                                              "....................N......#..P....."))
        events = self.json("sim", level, "--seconds", 6, "--trace", "--set", "actors.ninja.skills=[]",
                           "--set", "actors.ninja.chase.slow_within=8", "--set", "actors.ninja.chase.stop_within=6")
        self.assertGreater(track(events, "ninja")[-1][0], 26.8)

    def test_triple_flies_parallel_and_at_right_angles_to_a_slanting_aim(self):
        events = self.scenario(OPEN, "world.spawn('ninja', {20, 20}):use('triple', {26, 14})")
        a, b, c = of(events, "launch")
        self.assertEqual({(e["tick"], e["vx"], e["vy"]) for e in (a, b, c)}, {(a["tick"], a["vx"], a["vy"])})
        self.assertAlmostEqual((c["x"] - a["x"]) * a["vx"] + (c["y"] - a["y"]) * a["vy"], 0, 5)
        self.assertAlmostEqual(math.hypot(c["x"] - a["x"], c["y"] - a["y"]), 0.9, 5)

    def test_each_star_of_a_barrage_flies_at_where_the_player_is_then(self):
        events = self.duel("barrage", 6, "--input", self.write("keys", "275 jump down"), "--set", "projectiles.heavy_shuriken.knockback=0")
        player, made, launches = track(events, "player"), of(events, "projectile"), of(events, "launch")
        self.assertEqual((len({e["tick"] for e in made}), len({e["tick"] for e in launches})), (5, 5))
        self.assertLess(made[-1]["tick"], launches[0]["tick"])
        self.assertEqual([abs(e["x"] - track(events, "ninja")[e["tick"]][0]) > 1.3 for e in made], [0, 0, 0, 1, 1])
        self.assertGreater(len({player[e["tick"] - 1][1] for e in launches}), 3)
        for e in launches:
            x, y = player[e["tick"] - 1]
            self.assertAlmostEqual(math.atan2(e["vy"], e["vx"]), math.atan2(y - 0.7 - e["y"], x - e["x"]), 4)

    def test_a_hit_breaks_the_charge_and_the_stars_drop(self):
        events = self.scenario(OPEN, """
            local ninja = world.spawn("ninja", {30, 20})
            task.start(function() wait_for("projectile"); wait_for("projectile"); ninja:hurt(1) end)
            assert(ninja:use("barrage", world.player()) == false and ninja.skill == nil)
            ninja:go_to({35, 20})
            assert(ninja:wait_to_arrive())""")
        self.assertEqual((len(of(events, "interrupt", cause="hit")), len(of(events, "impact", cause="dropped"))), (1, 2))
        self.assertFalse(of(events, "launch"))

    def test_a_slash_is_telegraphed_and_can_be_walked_away_from(self):
        events = self.duel("slash", 1)
        self.assertEqual(of(events, "hit", cause="slash")[0]["tick"] - of(events, "skill")[0]["tick"], 24)
        self.assertFalse([e for e in of(self.duel("slash", 1, "--input", self.write("keys", "3 left down")), "hit") if e["tick"] < 40])


class Skills(Case):
    def test_cooldowns_groups_and_recovery(self):
        events = self.scenario(OPEN, """
            local actor = world.spawn("dummy", {9, 20})
            actor:use("a"); signal("recovered")
            assert(not actor:try("b") and actor:ready("c"))
            actor:use("b")""", files={
            "content/actors/dummy.yaml": "skills: [a, b, c]",
            "content/skills/a.yaml": "{script: act, group: g, cooldown: 2, windup: 0.5, recovery: 0.25}",
            "content/skills/b.yaml": "{script: act, group: g}",
            "content/skills/c.yaml": "script: act",
            "scripts/skills/act.lua": "return function(_, skill) signal(skill.name); wait(0.5) end"})
        self.assertEqual([(e["signal"], e["tick"]) for e in of(events, "signal")],
                         [("a", 30), ("recovered", 75), ("b", 120), ("done", 150)])

    def test_a_timed_effect_changes_speed_until_it_ends(self):
        self.scenario(OPEN, """
            local actor = world.spawn("dummy", {3, 20})
            actor:go_to({38, 20})
            actor:start(function() actor:set_move({run_speed = 2}); wait(1) end)
            wait(0.9); assert(actor.vx == 2)
            wait(0.9); assert(actor.vx == 9)
            actor:stun(0.5); actor:hurt(0); wait(0.4); assert(actor.vx == 0)
            actor:shield(0.5); assert(not actor:hurt(1))
            wait(0.5); assert(actor:hurt(1) and actor.health == 99)""")

    def test_a_strike_hits_foes_ahead_and_not_through_walls(self):
        self.scenario(room("...#.P...."), """
            local player = world.player()
            local ahead, behind = world.spawn("dummy", {7, 10}), world.spawn("dummy", {4.4, 10})
            local walled = world.spawn("dummy", {2.5, 10})
            level.fill({3, 0, 4, 10}, {solid = true})
            local hurt = player:strike({reach = 2, damage = 5, knockback = 10})
            assert(#hurt == 1 and hurt[1] == ahead and ahead.vx == 10)
            assert(#player:blast(player, {radius = 4, damage = 1}) == 2 and walled.health == 100 and behind.health == 99)""")

    def test_the_limit_on_attackers_holds(self):
        def most_at_once(limit, before=""):
            events = self.scenario(room("." * 10 + "P" + "." * 10), f"""
                require("lib.turns").limit(world.player(), {limit})
                {before}
                for x = 2, 19, 4 do world.spawn("ninja", {{x, 10}}) end
                local most = 0
                for _ = 1, 500 do
                  local busy = 0
                  for _, ninja in ipairs(world.actors({{kind = "ninja"}})) do busy = busy + (ninja.skill and 1 or 0) end
                  most = math.max(most, busy)
                  wait()
                end
                signal("most", {{most, 0}})""", *TOUGH)
            return of(events, "signal", signal="most")[0]["x"]
        self.assertEqual((most_at_once(2), most_at_once("nil")), (2, 5))
        come_back = 'require("lib.triggers").checkpoints("player", 0.1) world.player():kill() wait(0.2)'
        self.assertEqual(most_at_once(2, come_back), 2)


class Projectiles(Case):
    def shoot(self, kind, script, level=OPEN, files=None):
        return self.scenario(level, f"local player = world.player()\n{script}",
                             files={"content/projectiles/shot.yaml": kind, **(files or {})})

    def test_no_speed_tunnels_and_a_team_spares_its_own(self):
        self.shoot("{speed: 2000, damage: 3}", """
            local friend, foe = world.spawn("player", {5, 20}), world.spawn("dummy", {12, 20})
            local impact = player:throw("shot", foe):wait_for("impact")
            assert(impact.actor == foe and impact.by == player and foe.health == 97 and friend.health == 100)""")

    def test_pierce_and_bounce_are_counted(self):
        events = self.shoot("{pierce: 1, bounces: 1, lifetime: 9}", """
            local foe = world.spawn("dummy", {20, 20})
            player:throw("shot", foe)
            wait(5)""")
        self.assertEqual([e["cause"] for e in of(events, "impact")], ["actor", "wall", "actor"])

    def test_a_piercing_shot_hits_each_of_a_huddle_once(self):
        events = self.shoot("{pierce: 9, speed: 5}", """
            for _ = 1, 3 do world.spawn("dummy", {5, 20}) end
            player:throw("shot", {5, 19.3})
            wait(2)""")
        self.assertEqual(sorted(e["id"] for e in of(events, "hit")), [2, 3, 4])

    def test_a_shot_pierces_hundreds_in_a_row_once_each(self):
        events = self.shoot("{pierce: 999, speed: 3, lifetime: 20, radius: 0.05}", """
            for i = 1, 300 do world.spawn("pin", {3 + i * 0.05, 20}) end
            player:throw("shot", {30, player.centre.y})
            wait(9.8)""", files={"content/actors/pin.yaml": "{health: 100, body: {width: 0.1, height: 2}}"})
        self.assertEqual([e["id"] for e in of(events, "hit")], list(range(2, 302)))

    def test_a_skill_that_kills_its_user_ends_there(self):
        events = self.scenario(room("P...."), """
            local user = world.spawn("dummy", {3, 10})
            assert(user:use("last") == false and not user.skill)""", files={
            "content/actors/dummy.yaml": "skills: [last]", "content/skills/last.yaml": "{windup: 0.1, recovery: 1}",
            "scripts/skills/last.lua": "return function(self) self:kill() end"})
        self.assertEqual(len(of(events, "death")), 1)

    def test_a_lob_clears_a_wall_and_a_lead_meets_a_runner(self):
        self.shoot("{speed: 25, gravity: 30, lifetime: 9}", """
            local foe = world.spawn("dummy", {14, 20})
            level.fill({7, 15, 8, 20}, {solid = true})
            assert(player:throw("shot", foe):wait_for("impact").cause == "wall")
            assert(player:throw("shot", foe, {lob = true}):wait_for("impact").actor == foe)
            level.fill({7, 15, 8, 20}, {})
            foe:place({5, 20}); foe:go_to({39, 20}); wait(0.3)
            assert(player:throw("shot", foe, {lead = true}):wait_for("impact").actor == foe)""")

    def test_homing_turns_and_a_claimed_shot_changes_sides(self):
        self.shoot("{speed: 10, homing: 60, lifetime: 9}", """
            local foe = world.spawn("dummy", {14, 20})
            assert(player:throw("shot", foe, {turn = -80}):wait_for("impact").actor == foe)
            local shot = foe:throw("shot", player)
            wait(0.5)
            assert(world.projectiles()[1] == shot)
            shot:claim(player); shot:launch_at(foe)
            assert(shot:wait_for("impact").actor == foe and not shot.alive)""")

    def test_a_hit_callback_outlives_its_thrower(self):
        self.shoot("{speed: 5, lifetime: 2, damage: 0}", """
            local foe = world.spawn("dummy", {13, 20})
            foe:start(function()
              foe:throw("shot", player):on("impact", function(event) foe:blast(event, {damage = 7}) end)
              foe:kill()
            end)
            assert(player:wait_for("hit").damage == 7)""")

    def test_crates_stop_shots_and_are_knocked_and_spent_ones_lie_on_top(self):
        self.shoot("{mass: 0.5, linger: 9}", """
            local crate, foe = world.props()[1], world.spawn("dummy", {14, 10})
            assert(level.linecast(player, foe).prop == crate)
            assert(player:throw("shot", foe):wait_for("impact").prop == crate)
            wait(2)
            assert(crate.x > 6.7 and crate.resting and foe.health == 100)
            local shot = player:throw("shot", crate, {from = {crate.x, 5}})
            wait(3)
            assert(not shot.alive and math.abs(shot.y - 9) < 0.05, shot.y)
            crate:remove(); wait(1)
            assert(math.abs(shot.y - 10) < 0.05, shot.y)""", room(".P....B............."))

    def test_a_rope_holds_a_prop_until_it_is_cut(self):
        self.shoot("{}", """
            local upper, lower = world.add_prop("crate", {20, 5}), world.add_prop("crate", {20, 8})
            upper:tie({20, 1}); lower:tie(upper, 4)
            wait(2)
            assert(math.abs(upper.y - 4.5) < 0.1 and math.abs(lower.y - 8.5) < 0.1)
            upper:remove(); wait(3)
            assert(lower.y == 19.5)""")

    def test_each_joint_holds_in_its_own_way(self):
        self.shoot("{}", """
            local function crate(x) return world.add_prop("crate", {x, 8.5}) end
            local rod, sprung, hinged, slack = crate(10), crate(18), crate(24), crate(30)
            local pin, spring = rod:join("pin", {7, 8}), sprung:join("spring", {18, 5}, {frequency = 1, damping = 1})
            hinged:join("pivot", {23.5, 7.5})
            local rope = slack:join("rope", {30, 7}, {length = 5})
            for _ = 1, 180 do
              wait()
              assert(math.abs(pin.span - 3) < 0.05 and rope.span < 5.2, pin.span)
              assert(math.abs(math.sqrt((hinged.x - 23.5) ^ 2 + (hinged.y - 7.5) ^ 2) - 0.707) < 0.05)
            end
            assert(math.abs(spring.span - 3 - 50 / (2 * math.pi) ^ 2) < 0.1, spring.span)
            assert(math.abs(slack.y - 12) < 0.05)
            spring:cut(); slack:remove(); wait(2)
            assert(sprung.y == 19.5 and pin.alive and not spring.alive and not rope.alive)
            assert(not slack:join("pin", rod) and not pcall(rod.join, rod, "pin", rod))
            assert(select(2, pcall(rod.join, rod, "sprng", sprung)):find("did you mean 'spring'"))""")

    def test_joints_that_fight_each_other_stay_finite(self):
        self.shoot("{}", """
            local props, kinds = {}, {"pin", "pivot", "spring", "rope"}
            for i = 1, 12 do props[i] = world.add_prop("crate", {8 + i * 2, 8}) end
            for round = 1, 300 do
              local one, point = props[math.random(12)], {math.random() * 40, math.random() * 30 - 5}
              local made, joint = pcall(one.join, one, kinds[math.random(4)], round % 3 > 0 and props[math.random(12)] or point,
                {from = point, length = math.random() ^ 9 * 1000, frequency = 5, damping = 0})
              assert(made or joint:find("at most 8") or joint:find("itself"), joint)
              assert(math.abs(one.x) + math.abs(one.y) < 1000)
              wait()
            end""")

    def test_damage_can_be_scaled_and_a_misspelt_action_is_named(self):
        self.shoot("{}", """
            local hurt = world.spawn("dummy", {20, 20})
            hurt:scale_damage(0.5); hurt:hurt(10)
            assert(hurt.health == 95)
            for _, ask in ipairs({input.down, input.pressed, input.hold}) do
              assert(select(2, pcall(ask, "jmup")):find("no action 'jmup'; did you mean 'jump'"))
            end""")


if __name__ == "__main__":
    unittest.main()
