"""Files that earlier releases stored. They are never made again: each has to go on opening as it is."""
import csv
import json
import unittest

from harness import ROOT, Case, room

KEPT = ROOT / "tests/formats"


class Formats(Case):
    def test_a_replay_of_version_1_plays_to_its_end_whatever_the_content_is_now(self):
        ran = self.tobi("replay", KEPT / "duel-1.replay", "--verify", "--json", status=None)
        end = json.loads(ran.stdout.splitlines()[-1])
        self.assertEqual((end["event"], end["tick"]), ("end", 120))

    def test_stored_values_of_version_1_are_read_whole(self):
        self.write("data/tobi/stored.json", (KEPT / "stored-1.json").read_bytes())
        script = 'print(store.get("best"), store.get("name"), store.get("done"), store.get("times")[2].by)'
        mod = self.mod({"scripts/init.lua": script}, "keeper")
        ran = self.tobi("play", self.write("room.txt", room("..P..")), "--mod", mod, "--seconds", 0.1,
                        "--size", "96x54", env={"SDL_VIDEODRIVER": "dummy"})
        self.assertEqual(ran.stderr.split()[:4], ["41.5", "é", "true", "007"])

    def test_fights_of_version_1_open_and_merge_with_todays(self):
        def groups(files):
            return {line["bot"]: line for line in self.json("balance", "--merge", ",".join(map(str, files)))}
        kept = KEPT / "fights-1.csv"
        with kept.open(newline="") as file:
            rows = [row for row in csv.DictReader(file) if row["bot"] == "novice"]
        alone = groups([kept])["novice"]
        self.assertEqual((alone["fights"], alone["won"]), (len(rows), sum(row["outcome"] == "won" for row in rows)))
        self.tobi("balance", "trio", "--player", "expert", "--fights", 3, "--csv", "today.csv")
        merged = groups([kept, kept, "today.csv"])
        self.assertEqual((merged["novice"], merged["expert"]["fights"]), (alone, 3))


if __name__ == "__main__":
    unittest.main()
