"""`lathe path` and the Moving AI reader, as a user calls them."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

LATHE = Path(os.environ["LATHE_BUILD"]) / "src/cli/lathe"
MOVING_AI = Path(os.environ["LATHE_SOURCE"]).parent / "shared/data/movingai"
MAP = "type octile\nheight 3\nwidth 4\nmap\n.G@.\nTS@.\n..W.\n"


def run(level, queries):
    return subprocess.run([LATHE, "path", level, "--queries", queries],
                          capture_output=True, text=True, check=False)


def run_on(name, content, queries, encoding="utf-8"):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(content.encode(encoding))
        Path(folder, "queries.tsv").write_bytes(queries.encode(encoding))
        return run(Path(folder, name), Path(folder, "queries.tsv"))


class PathCommand(unittest.TestCase):
    def test_map_however_it_was_saved(self):
        queries = "sx\tsy\tgx\tgy\n0\t0\t0\t2\tmore\n0 0 3 0\n\n1 1 1 1\n2 0 2 0\n0 0 9 9\n"
        for end, encoding in (("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r", "utf-16")):
            result = run_on("a.map", MAP.replace("\n", end), queries.replace("\n", end), encoding)
            self.assertEqual(result.stdout.split(), ["4", "-1", "0", "-1", "-1"], result.stderr)

    def test_heights_and_one_ways_count_and_objects_do_not(self):
        level = {"id": "a", "rules": "maze", "terrain": [".~>..", "#####", "....."],
                 "heights": ["11111", "11111", "42111"],
                 "objects": [{"type": "door", "x": 3, "y": 0}]}
        project = json.dumps({"format": "puzzle-lathe", "version": 1, "levels": [level]})
        result = run_on("a.lathe", project, "0 0 4 0\n4 0 0 0\n1 2 4 2\n4 2 1 2\n0 2 1 2\n")
        self.assertEqual(result.stdout.split(), ["4", "-1", "3", "-1", "-1"], result.stderr)

    def test_queries_from_a_spreadsheet(self):
        for queries in ('A title\n"goal_y";"goal_x";"start_y";"start_x"\n"2";"0";"0";"1"\n',
                        "1.0,0.0,0.0,2.0\n", "   1   0   0   2\n"):
            self.assertEqual(run_on("a.map", MAP, queries).stdout, "3\n", queries)

    def test_bad_input_names_its_place(self):
        for content, queries, place in (
            (MAP[:-3], "", "line 7"),
            (MAP[:-5], "", "height is 3"),
            (MAP + "....\n", "", "height is 3"),
            (MAP.replace("4", "5000"), "", "4096"),
            ("type octile\nheight 3\n", "", "width"),
            (MAP, "0 0 1 1\n0 0 1\n", "queries.tsv: line 2"),
            (MAP, "\t0\t0\t2\t4\n", "queries.tsv: line 1"),
            (MAP, "#REF!\t0\t0\t2\t4\n", "queries.tsv: line 1"),
        ):
            result = run_on("a.map", content, queries)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(place, result.stderr)

    @unittest.skipUnless(MOVING_AI.is_dir(), f"{MOVING_AI} is absent")
    def test_published_distances(self):
        for table in MOVING_AI.glob("*.dist4.tsv"):
            expected = [row.split()[4] for row in table.read_text().splitlines()[1:]]
            result = run(str(table).replace(".dist4.tsv", ".map"), table)
            self.assertEqual(result.stdout.split(), expected, table)


unittest.main()
