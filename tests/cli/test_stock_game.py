"""The stock game: its weapons, enemies, campaign, arena, difficulties and records."""
import json
import re
import subprocess
import unittest

from harness import ROOT, TOBI, Case, of, room

CAMPAIGN = re.findall(r"\{name: (\w+)", (ROOT / "content/modes/campaign.yaml").read_text())
MAPS = re.search(r"maps: \[(.*)\]", (ROOT / "content/modes/classic.yaml").read_text())[1].split(", ")
EASY = ("--set", "difficulty.chosen=easy")
FLOOR = room("....P" + "." * 35)


class Game(Case):
    def until(self, last, *words):
        """The events of a run, up to the first for which `last` holds."""
        events = []
        with subprocess.Popen([TOBI, "sim", "--json", *map(str, words)], stdout=subprocess.PIPE, cwd=self.folder) as run:
            for line in run.stdout:
                events.append(json.loads(line))
                if last(events[-1]):
                    run.kill()
                    return events
        self.fail(f"the run ended with {events[-3:]}")


def decided(event):
    return event["event"] == "outcome" or event.get("signal") == "leave"


class Weapons(Case):
    WIELD = """
        local player = world.player()
        local function fire(swaps)
          for _ = 1, swaps do input.hold("swap") wait(0.1) end
          input.hold("throw") wait(2)
        end
        local function rank(...)
          local dummies = {}
          for i, x in ipairs({...}) do dummies[i] = world.spawn("dummy", {x, 10}) end
          return table.unpack(dummies)
        end
    """

    def test_a_kunai_stops_at_the_first_and_an_arrow_goes_through(self):
        self.scenario(FLOOR, self.WIELD + """
            local a, b, c = rank(12, 18, 26)
            fire(0) assert(a.health == 92 and b.health == 100)
            fire(3) assert(a.health == 74 and b.health == 82 and c.health == 82)""")

    def test_the_throw_button_uses_only_a_weapon_that_the_player_has(self):
        def thrown(script, *words):
            return [e["skill"] for e in of(self.scenario(FLOOR, f"{self.WIELD} {script} fire(0)", *words), "skill")]
        self.assertEqual(thrown("", "--set", "actors.player.skills=[sword, bow]"), ["bow"])
        self.assertEqual(thrown('player.data.bag = {weapons = {}} require("lib.weapons").take(player, nil)'), [])
        self.assertEqual(thrown("", "--set", "actors.player.skills=[throw]", "--set", "skills.throw.group=~"), ["throw"])

    def test_needles_fan_out_and_fall_short(self):
        events = self.scenario(FLOOR, self.WIELD + """
            local far = rank(14) fire(1) assert(far.health == 100)
            local near = rank(5.8) fire(0) assert(near.health == 75, near.health)""")
        self.assertEqual(len({round(e["vy"], 1) for e in of(events, "launch")}), 5)

    def test_a_bomb_hurts_a_group_throws_crates_and_clears_rubble(self):
        self.scenario(room("." * 14 + "%" + "." * 25, "." * 40, "....P..........B" + "." * 24), self.WIELD + """
            local a, b = rank(13.5, 14.4)
            local crate = world.props()[1]
            fire(2)
            assert(a.health == 84 and b.health == 84 and player.health == 100)
            assert(crate.x > 18 and not level.tile({14.5, 7.5}).solid, tostring(crate.x))""")

    def test_a_bomb_does_not_pass_over_a_foe_at_any_distance_in_its_range(self):
        self.scenario(FLOOR, self.WIELD + """
            for x = 7, 13 do
              local dummy = rank(x)
              fire(x == 7 and 2 or 0) assert(dummy.health == 84, x) dummy:kill()
            end""", seconds=20)

    def test_a_shield_turns_the_sword_and_light_missiles_from_the_front_alone(self):
        self.scenario(FLOOR, self.WIELD + """
            local function lost(x, facing, act)
              local bearer = rank(x)
              bearer:face({x + facing, 10})
              bearer:start(function() require("lib.guard").hold(bearer) wait(9) end)
              wait(0.1) act()
              local health = bearer.health
              bearer:kill()
              return math.floor(100 - health)
            end
            local function cut() input.hold("sword") wait(0.5) end
            local function next_weapon() fire(1) end
            local losses = table.concat({lost(6, -1, cut), lost(6, 1, cut), lost(9, -1, function() fire(0) end),
              lost(9, -1, next_weapon), lost(9, -1, next_weapon), lost(9, -1, next_weapon)}, " ")
            assert(losses == "0 10 0 0 16 18", losses)""", seconds=15)

    def test_a_bot_can_fight_with_each_weapon_alone(self):
        for weapon in ("sword", "throw", "spread", "fire_bomb", "bow"):
            events = self.json("sim", self.write("floor.txt", FLOOR), "--player", "expert", "--set", f"bots.expert.weapon={weapon}")
            self.assertEqual({e["skill"] for e in of(events, "skill", id=1)}, {weapon})
            self.assertEqual(of(events, "outcome")[0]["outcome"], "won")

    def test_a_bot_takes_a_weapon_without_a_range_to_have_the_usual_one(self):
        for weapon in "bow", "~":
            def hits(reach):
                return of(self.json("sim", self.write("floor.txt", FLOOR), "--encounter", "trio", "--player", "expert", "--seconds", 9,
                                    "--set", f"bots.expert.weapon={weapon}", "--set", f"skills.bow.range={reach}"), "hit")
            self.assertEqual(hits("~"), hits(10))
            self.assertTrue(hits(10))

    def test_skills_can_be_aimed_at_a_prop_or_a_projectile(self):
        skills = ["fire_bomb", "swoop", "barrage", "throw", "sword"]
        for target in 'world.add_prop("crate", {18, 10})', 'world.spawn("dummy", {18, 10}):throw("shuriken", {18, 0})':
            events = self.scenario(FLOOR, f"""
                for _, skill in ipairs(content.actors.user.skills) do world.spawn("user", {{6, 10}}):use(skill, {target}) end
            """, files={"content/actors/user.yaml": f"skills: {skills}"})
            self.assertEqual([event["skill"] for event in of(events, "skill")], skills)

    def test_the_sword_sends_a_star_back(self):
        self.scenario(FLOOR, self.WIELD + """
            local thrower = rank(14)
            local star = thrower:throw("shuriken", player)
            wait_until(function() return star.x < player.x + 3.5 end)
            input.hold("sword") wait(1)
            assert(player.health == 100 and thrower.health == 92)""")


class Enemies(Game):
    def test_each_hurts_and_every_attack_is_announced(self):
        for kind in ("spearman", "warden", "brute", "archer", "bomber", "wisp", "crow", "ninja", "veteran", "viper", "heron",
                     "badger", "ox", "master"):
            with self.subTest(kind):
                events = self.json("sim", self.write("floor.txt", FLOOR), "--set", f"encounters.hunt.enemy={kind}",
                                   "--set", "actors.player.health=100000", "--seconds", 20)
                self.assertTrue(any(e["damage"] > 0 for e in of(events, "hit")))
                began = None
                for event in events:
                    if event["event"] == "skill":
                        began = event["tick"]
                    elif event["event"] == "launch" or event["event"] == "hit" and event["by"] == 2:
                        self.assertGreaterEqual(event["tick"] - began, 15, event)

    def test_every_skill_of_an_enemy_has_a_pose_and_a_quarter_of_a_second_before_it_strikes(self):
        self.scenario(FLOOR, """
            local skills = 0
            for _, actor in pairs(content.actors) do
              for _, name in ipairs(actor.team ~= "player" and actor.behavior ~= "shadow" and actor.skills or {}) do
                local skill = content.skills[name]
                local warning = skill.windup + #(skill.offsets or {}) * (skill.spawn_interval or 0)
                assert(skill.pose and warning >= 0.25, name)
                skills = skills + 1
              end
            end
            assert(skills > 20)""", seconds=0.1)

    def test_a_captain_who_is_stung_breaks_away_and_comes_back(self):
        self.scenario(room("." * 20 + "P" + "." * 59), """
            local player, captain = world.player(), world.spawn("viper", {24, 10})
            wait(0.2) captain:hurt(captain.content.flinch) wait(0.1)
            assert(captain.state == "withdraw" and not captain:hurt(1))
            wait(2.5) assert(captain:distance_to(player) > 15)
            wait_until(function() return captain:distance_to(player) < 4 end)""", seconds=15)

    def test_a_brutes_wave_hits_who_stands_and_passes_under_who_jumps(self):
        self.scenario(FLOOR, """
            local player, brute = world.player(), world.spawn("dummy", {12, 10})
            brute:use("quake", player) wait(1) assert(player.health == 90)
            player:place({4.5, 10})
            brute:start(brute.use, brute, "quake", player)
            local wave = wait_for("launch").projectile
            wait_until(function() return wave.x < 8 end)
            input.hold("jump", 0.4) wait(1.5) assert(player.health == 90)""",
                      files={"content/actors/dummy.yaml": "skills: [quake]"}, seconds=15)

    def test_a_sentry_goes_back_to_its_post(self):
        self.scenario(room("....P" + "." * 75), """
            local guard = world.spawn("spearman", {12, 10})
            wait(1.5) assert(guard.x < 9)
            world.player():place({75, 10}) wait(5)
            assert(math.abs(guard.x - 12) < 1 and guard.state == "wait")""")

    def test_the_masters_helpers_come_in_phases_and_fall_with_him(self):
        self.scenario(FLOOR, """
            local master = world.spawn("master", {30, 10}) wait(0.1)
            master:hurt(master.max_health * 0.4) wait(0.3)
            assert(master.state == "phase 2" and not master:hurt(1))
            wait(1.6) assert(world.count("enemy") == 3)
            master:hurt(1000) wait(0.1) assert(world.count("enemy") == 0)""")


class Campaign(Game):
    def test_a_bot_finishes_each_level_and_comes_to_the_next(self):
        self.assertEqual(len(CAMPAIGN) - (ROOT / "content/modes/campaign.yaml").read_text().count("interlude: true"), 6)
        for name, following in zip(CAMPAIGN, [*CAMPAIGN[1:], None]):
            with self.subTest(name):
                events = self.until(decided, name, "--player", "traveller", "--seconds", 600, *EASY)
                self.assertEqual(events[-1].get("outcome"), None if following else "won")
                self.assertTrue(of(events, "signal", signal="checkpoint"))
                self.assertTrue([e for e in events if e["event"] == "death" and e["tick"] > events[-1]["tick"] - 600], "no last fight")
                leads_to = re.findall(r'name="to" value="(\w+)"', (ROOT / f"content/levels/{name}.tmx").read_text())
                self.assertEqual(leads_to, [following] if following else [])

    def test_the_bot_leaves_a_crate_that_is_against_a_wall_and_finds_the_rubble_beyond(self):
        level = self.write("step.txt", "..........#....\n" * 9 + "..........%....\n..........%..X.\n....###########\n.P.B###########\n" + "#" * 15)
        self.assertEqual(self.until(decided, level, "--encounter", "explore", "--player", "traveller")[-1]["outcome"], "won")

    def test_a_death_brings_the_last_checkpoint_back_within_a_second(self):
        self.write("trail.txt", room("..P..*..N..F..*..N..........X."))
        mod = self.mod({"content/actors/ninja.yaml": "{behavior: ~}", "scripts/init.lua": """
            wait()
            local player, bag = world.player(), require("lib.bag")
            if world.luggage() then
              assert(player.x == 11.5 and player.health == 100 and bag.count("coin") == 1)
              assert(world.count("enemy") == 1 and #level.marks("coin") == 1)
              return signal("back")
            end
            for _, x in ipairs({5.5, 8, 11.5, 14.5, 17}) do
              player:place({x, 10}) wait(0.3)
              if player:nearest(nil, 1) then player:nearest():kill() end
            end
            assert(bag.count("coin") == 2 and world.count("enemy") == 0)
            player:kill()"""})
        events = self.json("sim", "trail.txt", "--mode", "campaign", "--mod", mod, "--seconds", 4)
        self.assertLess(of(events, "signal", signal="back")[0]["tick"] - of(events, "death")[-1]["tick"], 60)

    def test_a_level_begins_with_the_weapons_found_before_it(self):
        mod = self.mod({"scripts/init.lua": 'wait() print(table.concat(require("lib.weapons").owned(world.player()), " "))'})
        for name, weapons in (("street", "throw"), ("caves", "throw spread"), ("keep", "throw spread fire_bomb bow")):
            self.assertEqual(self.tobi("sim", name, "--mod", mod, "--seconds", 0.1).stderr.strip(), weapons)

    def test_progress_and_records_are_stored(self):
        self.write("street.txt", room("..P.X."))
        for delay in (0.2, 0.1, 0.3):
            mod = self.mod({"scripts/init.lua": f"wait({delay}) world.player():place({{4.5, 10}})"})
            self.tobi("play", "street.txt", "--mode", "campaign", "--mod", mod, "--seconds", 0.5, "--size", "96x54",
                      env={"SDL_VIDEODRIVER": "dummy"})
        stored = self.stored()
        self.assertEqual(stored["finished.campaign"], 1)
        self.assertAlmostEqual(stored["record.campaign.street.normal.2"]["seconds"], 0.1, delta=0.04)

    def test_every_sign_has_its_words_and_no_words_are_left_over(self):
        content = ROOT / "content"
        maps = "".join(path.read_text() for path in content.glob("levels/*.tmx"))
        signs = set(re.findall(r'name="says" value="(.*?)"', maps))
        self.assertEqual(signs, set(re.findall(r"^(sign\.\w+):", (content / "text/phrases.yaml").read_text(), re.M)))


class Arena(Game):
    def test_a_bot_wins_both_modes_on_every_map(self):
        self.assertEqual(len(MAPS), 6)
        for name in MAPS:
            for mode, waves in (("classic", 1), ("survival", 5)):
                with self.subTest(map=name, mode=mode):
                    runs = (self.until(decided, name, "--mode", mode, "--player", "expert", "--seconds", 301, "--seed", seed, *EASY)
                            for seed in range(1, 9))
                    won = next((events for events in runs if events[-1]["outcome"] == "won"), [])
                    self.assertEqual(len(of(won, "signal", signal="wave_cleared")), waves)

    def test_the_clock_runs_out(self):
        events = self.until(decided, self.write("floor.txt", FLOOR), "--mode", "classic", "--seconds", 130,
                            "--set", "actors.player.health=1000000")
        self.assertEqual((events[-1]["outcome"], events[-1]["tick"], len(of(events, "spawn"))), ("lost", 7200, 5))

    def test_a_wave_comes_a_few_at_a_time_and_each_who_falls_heals(self):
        self.scenario(FLOOR, """
            local player = world.player()
            player:set_health(10)
            local waves = task.start(require("lib.waves").run,
              {bounty = 7, waves = {{at_once = 2, enemies = {"dummy", "dummy", "dummy", "dummy", "dummy"}}}})
            for left = 5, 1, -1 do
              wait(1.5) assert(waves.running and world.count("enemy") == math.min(left, 2))
              player:nearest():kill()
            end
            wait(0.1) assert(not waves.running and player.health == 45, player.health)""")

    def test_after_a_death_in_the_arena_a_retry_is_offered_within_a_second(self):
        mod = self.mod({"scripts/init.lua": "wait() world.player():kill()", "scripts/ui/init.lua": """
            view.on("tick", function()
              local page = view.require("ui.menu").current()
              if page then print(page.items[page.chosen].label) end
            end)"""})
        ran = self.tobi("play", "--mode", "classic", "--mod", mod, "--seconds", 0.9, "--size", "96x54", "--screenshot", "a.png")
        self.assertIn("Try again", ran.stderr)

    def test_a_harder_difficulty_hurts_more(self):
        def taken(name):
            events = self.json("sim", self.write("floor.txt", FLOOR), "--set", f"difficulty.chosen={name}",
                               "--set", "actors.player.health=100000", "--seconds", 20)
            return sum(e["damage"] for e in of(events, "hit"))
        self.assertTrue(0 < taken("easy") < taken("normal") < taken("hard"))

    def test_a_wrong_mode_is_named(self):
        self.assertIn("did you mean 'classic'", self.tobi("sim", "--mode", "clasic", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
