"""`tobi learn` and `tobi decide`."""
import itertools
import json
import math
import random
import unittest

from harness import ROOT, Case

GUARD = ROOT / "tests/models/guard.csv"
ROLES = ("--target", "state", "--current", "from")
METHODS = ("auto", "rules", "probability", "id3", "selection")


def csv(rows):
    return "".join(",".join("FT"[cell] if isinstance(cell, bool) else cell for cell in row) + "\n" for row in rows)


def situations(count):
    return list(itertools.product((False, True), repeat=count))


class Learning(Case):
    def learn(self, text, *words):
        return self.json("learn", self.write("table.csv", text), "--out", "model", *(words or ROLES))[0]

    def decide(self, text, *words):
        return self.json("decide", "model", self.write("ask.csv", text), *words)

    def refusal(self, text, *words):
        return self.tobi("learn", self.write("table.csv", text), *(words or ROLES), status=1).stderr


class Methods(Learning):
    def test_gains_are_by_column(self):
        rows = [(a, b, "xyz"[i % 3], "in" if a else "out") for i, (a, b, _) in enumerate(situations(3))]
        got = self.learn(csv([("a", "b", "kind", "state"), *rows]), "--target", "state")
        third = math.log2(3) - 2 / 3
        self.assertEqual((got["rows"], got["factors"], got["entropy"]), (8, 5, 1))
        self.assertEqual((got["gains"]["a"], got["gains"]["b"]), (1, 0))
        self.assertAlmostEqual(got["gains"]["kind"], 1 - 6 / 8 * third - 2 / 8)
        self.assertEqual(got["rules"], ["in any state:", "  if a: in (4 of 4)", "  else: out (4 of 4)"])
        self.assertEqual(tuple(got["hit_rates"]), METHODS)

    def test_a_few_examples_are_followed_to_the_letter(self):
        self.learn(GUARD.read_text())
        wanted = [line.split(",")[-1] for line in GUARD.read_text().split()[1:]]
        self.assertEqual([each["state"] for each in self.decide(GUARD.read_text())], wanted)

    def test_the_default_finds_factors_that_tell_nothing_alone(self):
        table = csv([("a", "b", "state"), *[(a, b, "odd" if a != b else "even") for a, b in situations(2)] * 5])
        self.assertEqual(self.learn(table, "--target", "state")["hit_rates"]["auto"], 1)

    def test_the_default_chooses_for_each_current_state(self):
        rng, rows = random.Random(1), [("from", *(f"f{i}" for i in range(70)), "state")]
        for _ in range(1500):
            bits, up = [rng.random() < 0.5 for _ in range(70)], rng.random() < 0.5
            rows.append(("ruled", *bits, "up" if (bits[3] and bits[68]) != (rng.random() < 0.1) else "down"))
            rows.append(("vague", *(up == (rng.random() < 0.6) for _ in range(70)), "up" if up else "down"))
        got = self.learn(csv(rows))
        self.assertEqual([line for line in got["rules"] if line[0] != " "], ["in ruled:", "in vague, by naive Bayes:"])
        self.assertEqual(got["rules"].index("in vague, by naive Bayes:"), 5, "the noise is pruned away")
        rates = got["hit_rates"]
        self.assertGreater(rates.pop("auto"), max(0.9, *rates.values()))

    def test_a_fixed_rule_is_the_one_with_most_hits(self):
        # By information gain the split is on a, which changes no answer.
        rows = [(True, False, "x")] * 10 + [(False, False, "x")] * 7 + [(False, False, "y")] * 5 + [(False, True, "y")]
        got = self.learn(csv([("a", "b", "state"), *rows]), "--target", "state", "--method", "rules")
        self.assertGreater(got["gains"]["a"], got["gains"]["b"])
        self.assertEqual(got["rules"][1:], ["  if b: y (1 of 1)", "  else: x (17 of 22)"])

    def test_purity_is_scaled_over_the_allowed_states(self):
        table = "a,b,state\nT,F,x\nT,T,x\nT,T,y\nF,T,y\nT,F,z\nT,T,z\nF,T,z\nF,F,z\n"
        self.learn(table, "--target", "state", "--method", "selection")
        # w x H is 2/3 x 1/2 for x, 1/3 x 1/2 for y, and 1/2 x 1 for z.
        self.assertEqual(self.decide("a,b\nT,F\n")[0]["scores"], {"x": 50, "y": 0, "z": 100})
        for threshold, picks in ((70, {"z"}), (40, {"x", "z"}), (0, {"x", "y", "z"})):
            got = self.decide("a,b\n" + "T,F\n" * 60, "--threshold", threshold)
            self.assertEqual(({each["pick"] for each in got}, {each["state"] for each in got}), (picks, {"z"}))

    def test_picks_follow_the_odds_and_the_seed(self):
        self.learn("a,state\n" + "T,x\n" * 3 + "T,y\n", "--target", "state", "--method", "probability")
        runs = [self.decide("a\n" + "T\n" * 2000, "--threshold", 0, "--seed", seed) for seed in (1, 1, 2)]
        self.assertAlmostEqual(sum(each["pick"] == "x" for each in runs[0]) / 2000, 0.75, delta=0.03)
        self.assertTrue(runs[0] == runs[1] != runs[2])

    def test_no_method_leaves_the_mask(self):
        for seed, method in itertools.product(range(4), METHODS):
            rng = random.Random(seed)
            masks = {state: rng.sample("abcdef", rng.randint(1, 3)) for state in "abcdef"}
            rows = [(state, *rng.choice(situations(3)), rng.choice(masks[state])) for state in "abcdef" * 10**(seed % 3)]
            self.learn(csv([("from", "p", "q", "r", "state"), *rows]), *ROLES, "--method", method)
            asked = [(state, *bits) for state in masks for bits in situations(3)]
            for row, got in zip(asked, self.decide(csv([("from", "p", "q", "r"), *asked]), "--threshold", 0), strict=True):
                self.assertLessEqual({got["state"], got["pick"], *got["scores"]}, set(masks[row[0]]))

    def test_one_row_is_enough(self):
        self.assertEqual(self.learn("from,a,state\nx,T,y\n")["hit_rates"], {})
        self.assertEqual([each["state"] for each in self.decide("from,a\nx,F\ny,F\n")], ["y", "y"])


class Tables(Learning):
    def test_spreadsheets_save_it_in_many_ways(self):
        text = GUARD.read_text()
        lines, clean = text.split(), self.learn(text)
        for variant in (
            text.replace(",", ";"),
            text.replace(",", "\t"),
            "\ufeff" + text.replace("\n", "\r\n"),
            text.replace("\n", "\r").strip(),
            "\n,,,,\n" + text.replace("\n", "\n,,,,\n\n"),
            text.replace("\n", ",,\n").replace(",", " , "),
            "".join('"' + line.replace(",", '","') + '"\n' for line in lines),
            text.replace("T", "yes", 4).replace("T", "tRue", 4).replace("T", "1").replace("F", "No", 3).replace("F", "0"),
            "\n".join(lines[:12] + [line.upper() for line in lines[:1] + lines[12:]]),
        ):
            self.assertEqual(self.learn(variant), clean, variant)
        noted = text.replace("\n", ',"a, b\nc"\n').replace('"a, b\nc"', "notes", 1)
        self.assertEqual(self.learn(noted, *ROLES, "--ignore", "Notes"), clean)

    def test_a_faulty_row_is_named(self):
        head = "from,a,state\r\n\r\nx,T,y\r\n"
        for row, message in (
            ("x,T", "this row has 2 cells, but the header in line 1 has 3"),
            ("x,T,y,z", "this row has 4 cells"),
            ("x,,y", "the cell of 'a' is empty"),
            ('x,"T,y\nx,T,y', "a quotation mark in this row is never closed"),
            ('x,T"T,y', "a quotation mark is out of place"),
            ("x,T,\xe9", "a cell of this row is not UTF-8 text"),
            ("x,T," + "y" * 101, "a cell of this row has over 100 bytes"),
        ):
            self.assertIn(f"table.csv:4: {message}", self.refusal((head + row).encode("latin-1")))

    def test_a_likely_slip_is_named(self):
        ran = self.tobi("learn", self.write("t.csv", "a,state\nT,x\nF,y\nTure,x\n" + "T,chase\n" * 3 + "T,chace\n"), "--target", "state")
        self.assertIn("t.csv:4: warning: 'Ture' is neither true nor false", ran.stderr)
        self.assertIn("t.csv:8: warning: only this row has 'chace'; did you mean 'chase'?", ran.stderr)

    def test_tables_that_teach_nothing_are_refused(self):
        for text, message in (
            ("", "this table is empty"),
            ("from,a,state\n", "there are no rows"),
            ("from,state\nx,y\n", "there is no column of factors"),
            ("from,a,stat\nx,T,y\n", "no column 'state'; did you mean 'stat'?"),
            ("from,a,A,state\nx,T,T,y\n", "two columns are named 'A'"),
            ("from,a,state\n" + "".join(f"x,{i},y\n" for i in range(300)), "'a' has over 256 different values"),
            ("from,a,state\n" + "".join(f"x,T,{i}\n" for i in range(200)), "at most 128 states"),
            (",".join(map(str, range(5000))), "at most 1026 columns"),
        ):
            self.assertIn(message, self.refusal(text))

    def test_the_table_is_not_overwritten(self):
        table = self.write("t.csv", GUARD.read_text())
        self.tobi("learn", table, *ROLES, "--out", "./t.csv", status=2)
        self.assertEqual(table.read_text(), GUARD.read_text())

    def test_decide_finds_columns_by_name_and_warns_of_new_values(self):
        self.learn(GUARD.read_text())
        ask = self.write("ask.csv", "Weapon;id;hurt;near;from\naxe;;no;yes;patrol\nbow;;no;no;sleep\n")
        ran = self.tobi("decide", "model", ask)
        self.assertEqual([line.split()[0] for line in ran.stdout.splitlines()], ["chase", "patrol"])
        self.assertIn("ask.csv:2: warning: the model has no value 'axe' of 'Weapon'", ran.stderr)
        self.assertIn("ask.csv:3: warning: the model has no state 'sleep'", ran.stderr)
        self.assertIn("no column 'hurt'", self.tobi("decide", "model", self.write("a.csv", "near\nT\n"), status=1).stderr)


class Models(Learning):
    KEPT = ROOT / "tests/models/guard-1.model"

    def test_a_file_of_version_1_still_decides(self):
        got = self.json("decide", self.KEPT, self.write("ask.csv", "from,near,hurt,weapon\nchase,T,T,bow\nnew,F,F,bow\n"))
        self.assertEqual([each["state"] for each in got], ["flee", "patrol"])
        self.assertIn("hurt", got[0]["cause"])

    def test_a_later_version_is_refused(self):
        later = self.write("later", json.dumps({**json.loads(self.KEPT.read_text()), "version": 2}))
        self.assertIn("this model has version 2", self.tobi("decide", later, GUARD, status=1).stderr)
        self.assertIn("this is not a model", self.tobi("decide", GUARD, GUARD, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
