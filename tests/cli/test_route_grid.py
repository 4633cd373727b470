"""tobi route --grid"""
import unittest

from harness import Case

MAP = "type octile\nheight 4\nwidth 7\nmap\n.....@.\n..@..@.\n..T..@.\n..@..@.\n"
SCEN = "version 1\n0\tmy maps/a.map\t7\t4\t0\t3\t4\t3\t8.8\n0\ta.map\t7\t4\t1\t1\t1\t1\t0\n0\ta.map\t7\t4\t0\t0\t6\t0\t0\n"


class RouteGrid(Case):
    def words(self, grid, scen):
        self.write("a.map", grid)
        self.write("a.scen", scen)
        return "route", "--grid", "a.map", "--scen", "a.scen"

    def paths(self, grid, scen):
        return [(line["length"], line["path"]) for line in self.json(*self.words(grid, scen))]

    def test_paths_are_shortest_and_cut_no_corner(self):
        (length, path), same, walled_off = self.paths(MAP, SCEN)
        self.assertAlmostEqual(length, 6 + 2 * 2**0.5)
        self.assertEqual(path, [[0, 3], [1, 2], [1, 0], [3, 0], [4, 1], [4, 3]])
        self.assertEqual(same, (0, [[1, 1]]))
        self.assertEqual(walled_off, (None, []))

    def test_files_as_people_save_them(self):
        saved = ["\ufeff" + text.upper().replace("\t", ",").replace("\n", " \r\n\r\n") for text in (MAP, SCEN)]
        self.assertEqual(self.paths(*saved), self.paths(MAP, SCEN))

    def test_faults_have_file_line_and_cause(self):
        for grid, scen, message in [
            (MAP.replace("octile", "hex"), SCEN, "a.map:1: expected 'type octile'"),
            (MAP.replace("4", "-4"), SCEN, "a.map:2: height has to be"),
            (MAP.replace("4", "30000").replace("7", "30000"), SCEN, "a.map:4: the map has more than"),
            (MAP.replace("T", "?"), SCEN, "a.map:7:3: unknown cell"),
            (MAP.replace("T", ""), SCEN, "a.map:7: the row has 6 cells"),
            (MAP[:-8], SCEN, "a.map:7: the map has 3 rows"),
            (MAP + ".......\n", SCEN, "a.map:9: the map has more rows"),
            (MAP, SCEN + "0 a.map 7 4 0 0 7 0 1", "a.scen:5: goal x is 7, outside"),
            (MAP, SCEN + "0 a.map 8 4 0 0 1 0 1", "a.scen:5: width is 8, but the map's is 7"),
            (MAP, SCEN + "0 a.map 7 4 x 0 1 0 1", "a.scen:5: start x is 'x'"),
            (MAP, SCEN + "0 0 1 0", "a.scen:5: expected 9 columns"),
            (MAP, "version 1\n", "a.scen:1: the file holds no query"),
        ]:
            with self.subTest(message):
                self.assertIn(message, self.tobi(*self.words(grid, scen), status=1).stderr)

    def test_both_files_are_needed(self):
        self.assertIn("--scen", self.tobi("route", "--grid", "a.map", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
