"""Models in a running game: the Lua API, teaching by playing, and the Shadow."""
import shutil
import unittest

from harness import ROOT, Case, of, room

SENTRY = ROOT / "docs/examples/sentry"
GUARD = {"content/models/guard.model": (ROOT / "tests/models/guard-1.model").read_text()}
FIELD = room("..P" + "." * 30)
DICE = "from,near,state\n" + "a,T,a\n" * 6 + "a,T,b\n" * 5 + "a,T,c\n"


def states(events, kind):
    return [e["state"] for e in of(events, "state", id=of(events, "spawn", kind=kind)[0]["id"])]


class Api(Case):
    def test_choose_gives_the_state_its_cause_and_the_scores(self):
        self.scenario(FIELD, """
          local state, cause, scores, threshold = decide.choose("guard", "chase", {Near = true, hurt = 1, weapon = "Bow"})
          assert(state == "flee" and cause:find("weapon is not none") and threshold == 100)
          assert(scores.flee == 100 and scores.chase > scores.patrol and scores.chase < 30)
          local seen = {near = true, hurt = true, weapon = "bow"}
          assert(decide.choose("guard", "chase", seen, {allowed = {"Chase", "patrol"}}) == "Chase")
          assert(decide.choose("guard", "patrol", seen, {allowed = {"flee"}}) == "flee")
          assert(decide.choose("guard", "patrol", seen, {allowed = {"sleep"}}) == nil)
          assert(decide.choose("guard", nil, seen) == "flee")
          decide.learn("guard", "from,near,state\\nchase,T,dance", "id3")
          assert(decide.choose("guard", "chase", seen) == "dance")
          for _, name in ipairs({"p", "q", "r", "s"}) do
            decide.learn("guard", "from," .. name .. ",state\\na,yes,x\\na,no,y\\na,unsure,z")
            assert(decide.choose("guard", "a", {[name] = false}) == "y")
          end
        """, files=GUARD, seconds=0.1)

    def test_the_threshold_adds_variety(self):
        self.scenario(FIELD, """
          for threshold, wanted in pairs({[100] = "a", [70] = "ab", [10] = "abc"}) do
            local seen, names = {}, ""
            for _ = 1, 200 do seen[decide.choose("dice", "a", {near = true}, {threshold = threshold})] = true end
            for name in pairs(seen) do names = names .. name end
            assert(names == wanted, names)
          end
        """, files={"content/models/dice.csv": DICE}, seconds=0.1)

    def test_mistakes_are_named(self):
        self.scenario(FIELD, """
          local function says(text, ...)
            local fine, message = pcall(...)
            assert(not fine and message:find(text, 1, true), message)
          end
          says("there is no gard.model or gard.csv", decide.choose, "gard", "chase", {})
          says("needs the factor 'hurt'", decide.choose, "guard", "chase", {near = true})
          says("the factor 'near' must be", decide.choose, "guard", "chase", {near = {}})
          says("mine:3: this row has 2 cells", decide.learn, "mine", "from,a,state\\nx,T,y\\nx,T")
          says("at most 1 MiB", decide.learn, "mine", ("x"):rep(2 << 20))
          says("at most 64 models", function() for i = 1, 65 do decide.learn("m" .. i, "from,a,state\\nx,T,y") end end)
          says("plain words", decide.write, "a,b", "x,=SUM(A1)")
          says("the row has 1 cells", decide.write, "a,b", "x")
          says("from 0 to 100", decide.show, world.player(), "a", "b", {a = 0 / 0})
        """, files=GUARD, seconds=0.1)

    def test_check_reads_every_model(self):
        mod = self.mod({"content/models/a.csv": "from,a,state\nx,T\n", "content/models/b.model": "{"})
        said = self.tobi("check", mod, status=1)
        self.assertRegex(said.stdout + said.stderr, r"(?s)a\.csv:2: this row has 2 cells.*b\.model:1")


class Brains(Case):
    def setUp(self):
        super().setUp()
        self.sentry = shutil.copytree(SENTRY, self.folder / "sentry")
        self.words = (self.write("level.txt", FIELD), "--mod", self.sentry, "--set", "encounters.hunt.enemy=sentry")

    def test_the_example_follows_its_table(self):
        self.write("sentry/scripts/init.lua", """wait(1)
            local sentry = world.player():nearest("enemy", 99)
            world.player():place({sentry.x - 4, sentry.y})
            wait(2)
            sentry:set_health(1)""")
        events = self.json("sim", *self.words, "--seconds", 6)
        self.assertEqual(states(events, "sentry")[:3], ["watch", "attack", "hide"])
        self.assertIn("hurt", of(events, "state", state="hide")[0]["cause"])

    def test_rules_in_lua_keep_to_the_mask(self):
        script = self.sentry / "scripts/behaviors/sentry.lua"
        rules = 'rules = function(_, current) return current == "watch" and "hide" or "attack" end, first ='
        script.write_text(script.read_text().replace("first =", rules))
        events = self.json("sim", *self.words, "--set", "actors.sentry.model=~", "--seconds", 3)
        self.assertEqual(states(events, "sentry"), ["watch", "hide"])

    def test_a_wrong_mask_is_named(self):
        ran = self.tobi("sim", *self.words, "--set", "actors.sentry.follows.hide=[run]", status=1)
        self.assertIn("sentry: 'follows' names 'run', which is not a state", ran.stderr)

    def test_a_replay_names_a_changed_model(self):
        self.tobi("sim", *self.words, "--player", "fight", "--seconds", 3, "--record", "run.replay")
        (self.sentry / "content/models/sentry.csv").write_text("from,range,hurt,state\nwatch,far,no,hide\n")
        ran = self.tobi("replay", "run.replay", "--verify", status=1)
        self.assertIn("content/models/sentry.csv of sentry has changed", ran.stderr)

    def test_what_is_taught_with_the_keys_is_learned(self):
        presses = self.write("keys.txt", "60 state_1 down\n62 state_1 up\n240 state_2 down\n242 state_2 up\n300 state_1 down")
        words = ("sim", *self.words, "--encounter", "teach", "--set", "encounters.teach.player=sentry",
                 "--set", "actors.sentry.health=1000", "--input", presses, "--seconds", 7, "--rows", "rows.csv")
        self.assertEqual(states(self.json(*words), "sentry"), ["watch", "attack", "hide"])
        lines = (self.folder / "rows.csv").read_text().splitlines()
        self.assertEqual(lines[0], "from,hurt,range,state")
        self.assertRegex(lines[1], "^watch,F,(near|far),attack$")
        self.assertRegex(lines[-1], "^hide,F,(near|far),hide$")
        self.write("rows.csv", "\r\n".join(lines))
        self.tobi(*words)
        self.assertEqual(self.json("learn", "rows.csv", "--target", "state")[0]["rows"], 2 * (len(lines) - 1))

    def test_a_pupil_that_dies_comes_back(self):
        events = self.json("sim", self.words[0], "--encounter", "teach", "--set", "actors.shadow.health=5", "--seconds", 12)
        self.assertGreater(len(of(events, "spawn", kind="shadow")), 1)
        self.assertEqual({e["state"] for e in of(events, "state")} - {"hunt"}, {"wait"})

    def test_rows_are_not_added_to_another_table(self):
        other = self.write("other.csv", "name,price")
        ran = self.tobi("sim", "--player", "fight", "--seconds", 5, "--rows", other, status=1)
        self.assertIn("other.csv:1: no row is added", ran.stderr)
        self.assertEqual(other.read_text(), "name,price")


class Shadow(Case):
    def setUp(self):
        super().setUp()
        self.level = self.write("level.txt", FIELD)
        self.tough = ("--set", "actors.player.health=10000")

    def test_it_fights_by_the_stock_model_and_its_choices_repeat(self):
        words = ("sim", self.level, "--encounter", "shadow", *self.tough, "--seconds", 20)
        events = self.json(*words, "--record", "run.replay")
        self.assertLessEqual({"sword", "knife"}, {hit["cause"] for hit in of(events, "hit")})
        self.assertEqual(self.json("replay", "run.replay", "--verify"), events[-1:])
        self.assertNotEqual(states(self.json(*words, "--seed", 2), "shadow"), states(events, "shadow"))

    def test_it_shows_each_attack_for_a_quarter_of_a_second_first(self):
        events = self.json("sim", self.level, "--encounter", "shadow", *self.tough, "--seconds", 20)
        chosen = [max(s["tick"] for s in of(events, "state") if s["tick"] <= e["tick"]) - e["tick"] for e in of(events, "skill")]
        self.assertTrue(chosen and max(chosen) <= -15, chosen)

    def test_its_distance_bands_come_from_its_file(self):
        def bands(*words):
            self.tobi("sim", self.level, *self.tough, "--seconds", 3, "--rows", "rows.csv", *words)
            rows = self.folder / "rows.csv"
            seen = set(rows.read_text().replace("\n", ",").split(",")) & {"close", "near", "far", "distant"}
            rows.unlink()
            return seen
        bounds = ("close_within", "near_within", "far_within")
        for count, band in enumerate(("close", "near", "far", "distant")):
            settings = [f"actors.shadow.{key}={0 if i < count else 99}" for i, key in enumerate(bounds)]
            self.assertEqual(bands(*(word for setting in settings for word in ("--set", setting))), {band})

    def test_it_fights_as_the_player_did(self):
        for habit, other in (("throw", "sword"), ("sword", "throw")):
            events = self.scenario(FIELD, f"""
              local dummy = world.spawn("dummy", {{8, 10}})
              for _ = 1, 30 do input.hold("{habit}"); wait(0.7) end
              dummy:kill()
              wait(1)
              world.spawn("shadow", {{8, 10}})
            """, *self.tough, files={"content/actors/dummy.yaml": "health: 10000"}, seconds=35)
            self.assertEqual(set(states(events, "shadow")), {"wait", habit}, f"it never saw a {other}")

    def test_fights_are_remembered_between_runs_and_go_into_the_replay(self):
        window = {"SDL_VIDEODRIVER": "dummy"}
        lesson = self.mod({"scripts/init.lua": """
          local hop = store.get("hopped") == nil
          store.set("hopped", true)
          while hop do input.hold("jump", 0.1); wait(0.5) end
        """, "scripts/ui/init.lua": "view.on('start', function() view.speed(4) end)"})
        play = ("play", self.level, "--mod", lesson, *self.tough, "--size", "320x180")
        self.tobi(*play, "--set", "actors.ninja.skills=[]", "--seconds", 17, env=window)
        self.assertTrue([row for row in self.stored()["shadow"]["rows"] if row.endswith(",jump")])
        self.tobi(*play, "--encounter", "shadow", "--seconds", 3, "--record", "run.replay", env=window)
        shutil.rmtree(self.folder / "data")
        events = self.json("replay", "run.replay", "--verify", "--events")
        self.assertIn("jump", states(events, "shadow"))
        self.assertFalse(of(events, "skill"))

    def test_the_overlay_is_given_its_candidates(self):
        mod = self.mod({"scripts/ui/init.lua": """
          view.layer("spy", 1, function()
            local thought = scene.reasons(2).thought
            assert(#thought.candidates > 1 and thought.candidates[1].score == 100 and thought.threshold == 20)
            print("chose " .. thought.state .. " for " .. thought.cause)
          end)
        """})
        ran = self.tobi("play", self.level, "--encounter", "shadow", "--mod", mod, "--overlay", "--screenshot", "a.png")
        self.assertRegex(ran.stderr, r"chose \w+ for \w+")


class Bench(Case):
    def test_the_default_leads_on_the_made_tables(self):
        lines = self.json("bench", "learn", "--rows", 15000)
        self.assertEqual([(each["rows"], each["factors"]) for each in lines[:5]], [(3000 * i, 10 * i) for i in range(1, 6)])
        for rates in (lines[4]["hit_rates"], lines[9]["hit_rates"]):
            self.assertGreater(rates["truth"], rates["auto"])
            self.assertGreater(rates["auto"], max(rates[name] for name in ("rules", "probability", "id3", "selection")))


if __name__ == "__main__":
    unittest.main()
