"""A designer's usual slips are named at their line, and other games' habits are understood."""
import json
import unittest

from harness import Case
from maps import PIXELS, ldtk, thing, tiled

HALL = ["#" * 20] + ["." * 20] * 3 + ["#" * 20] * 4
START, GATE = thing("player", 1, 3), thing("closed_door", 10, 1, 1, 3, name="gate")


def with_layers(**layers):
    level = json.loads(tiled(HALL))
    level["layers"] += [{"type": "objectgroup", "name": name, "objects": objects} for name, objects in layers.items()]
    return json.dumps(level)


class Slips(Case):
    def said(self, *objects, command="check", status=0):
        return self.tobi(command, self.write("a.tmj", tiled(HALL, *objects)), status=status).stderr

    def marks(self, level):
        return [(mark["kind"], mark["x"]) for mark in self.json("level", self.write("a.tmj", level))[0]["marks"]]

    def test_a_misspelt_class_is_named_and_a_foreign_one_is_listed(self):
        for command in "level", "check":
            said = self.said(START, thing("exti", 5, 3), thing("ninaj", 6, 3), thing("lader", 7, 3), thing("barrel", 8, 3),
                             thing("ladders", 9, 3), GATE, command=command)
            self.assertEqual([line.split("mean ")[1] for line in said.splitlines()], ["'exit'?", "'ninja'?", "'ladder'?"])
        self.assertIn("nothing: 'exti', 'ninaj', 'lader', 'barrel'\n", self.tobi("level", "a.tmj").stdout)

    def test_a_misspelt_door_item_or_property_is_named_in_the_level(self):
        self.assertRegex(self.said(START, GATE, thing("trigger", 5, 3, opens="gaet"), status=1),
                         r"^\S*a.tmj:\d+:\d+: 'opens' names 'gaet'.*did you mean 'gate'\?\n$")
        self.assertIn("gives; did you mean 'key'?", self.said(START, thing("key", 3, 3), thing("exit", 5, 3, needs="Key")))
        self.assertIn("did you mean 'needs'?", self.said(START, thing("exit", 5, 3, need="key")))

    def test_an_actor_in_a_wall_is_named_but_not_one_that_is_a_little_low(self):
        self.assertIn("the ninja at 5.5, 7.0 starts inside a wall", self.said(START, thing("enemy", 5, 6), command="level"))
        self.assertEqual(self.said(START, thing("enemy", 5, 4), command="level"), "")

    def test_doors_do_not_count_as_ground(self):
        self.assertIn("no ground is recognised", self.tobi("level", self.write("a.tmj", tiled(["." * 20] * 5, GATE))).stderr)

    def test_a_setting_without_its_folder_is_told_which(self):
        self.assertIn("did you mean 'actors.ninja'?", self.tobi("level", "rooftops", "--set", "ninja.health=3", status=1).stderr)

    def test_a_switch_may_refer_to_its_door_as_the_editor_does(self):
        self.write("a.tmj", tiled(HALL, START, GATE, thing("trigger", 5, 1, 1, 3, opens=2), thing("exit", 18, 3)))
        project = json.loads(ldtk({"a": (0, 0, [*HALL[:3], "P" + "." * 19, *HALL[4:]])}))
        opens = [{"__identifier": "opens", "__value": {"entityIid": "b-2", "layerIid": "c"}}]
        project["levels"][0]["layerInstances"][0]["entityInstances"] += [
            {"__identifier": kind, "iid": iid, "px": [x * PIXELS, PIXELS], "width": PIXELS, "height": 3 * PIXELS, "fieldInstances": fields}
            for kind, iid, x, fields in (("Switch", "b-1", 5, opens), ("Closed_door", "b-2", 10, []), ("Exit", "b-3", 18, []))]
        self.write("a.ldtk", json.dumps(project))
        for file in "a.tmj", "a.ldtk":
            self.assertIn("played to the end", self.tobi("check", file).stdout)

    def test_a_layer_speaks_for_objects_whose_own_names_say_nothing(self):
        level = with_layers(meteor_spawns=[thing("", 3, 1), thing("", 4, 1)], begin=[thing("", 1, 3)],
                            Items=[thing("", 6, 3, name="diamond")], Enemies=[thing("", 8, 3, type="static-ground")],
                            Enemy_Stopper=[thing("", 9, 3)], Objects=[thing("", 18, 3, name="flag")])
        self.assertEqual(self.marks(level), [("player", 1.5), ("coin", 6.5), ("ninja", 8.5), ("exit", 18.5)])


if __name__ == "__main__":
    unittest.main()
