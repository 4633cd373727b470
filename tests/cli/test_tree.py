"""The shape of the source tree, as docs/architecture.md describes it."""
import graphlib
import re
import unittest

from harness import ROOT

ENGINE = ROOT / "engine"
INCLUDES = {
    str(path.relative_to(ENGINE)): re.findall(r'^#include "(.*)"', path.read_text(), re.M)
    for path in ENGINE.rglob("*.[ch]")
}
LAYERS = [*re.findall(r"^tobi_layer\((\w+)", (ENGINE / "CMakeLists.txt").read_text(), re.M), "app"]


def depth(path):
    return LAYERS.index(path.split("/")[0])


class Tree(unittest.TestCase):
    def test_the_manual_lists_the_layers_in_the_order_of_the_build(self):
        listed = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/architecture.md").read_text(), re.M)
        self.assertEqual(listed, LAYERS)
        self.assertEqual({path.split("/")[0] for path in INCLUDES}, set(LAYERS))

    def test_a_layer_includes_only_those_above_it(self):
        pairs = [(path, header) for path, headers in INCLUDES.items() for header in headers]
        self.assertEqual([pair for pair in pairs if pair[1] not in INCLUDES], [], "a header is named from engine/")
        self.assertEqual([(path, header) for path, header in pairs if depth(header) > depth(path)], [])

    def test_no_header_includes_itself_by_way_of_others(self):
        self.assertCountEqual(graphlib.TopologicalSorter(INCLUDES).static_order(), INCLUDES)

    def test_every_unit_test_is_in_its_programs_list(self):
        for path in (ROOT / "tests/unit").glob("*.c"):
            text = path.read_text()
            listed = re.findall(r"cmocka_unit_test\w*\(\s*(\w+)", text)
            self.assertEqual(set(re.findall(r"^TEST\((\w+)", text, re.M)) - set(listed), set(), path.name)
