"""`lathe generate`, checked from its files alone, with none of its own code."""

import copy
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

LATHE = Path(os.environ["LATHE_BUILD"]) / "src/cli/lathe"

# What taking a mechanic away means: its object types, and its terrain.
MECHANICS = {
    "crates": ({"crate", "target"}, ""),
    "tempo": ({"tempo"}, ""),
    "lifts": ({"tempo"}, ""),
    "ice": (set(), "~"),
    "one_ways": (set(), "^>v<"),
    "crumble": ({"crumble"}, ""),
    "keys": ({"key", "door"}, ""),
    "locks": ({"plate", "lock"}, ""),
    "portals": ({"portal"}, ""),
    "platforms": ({"platform"}, " "),
    "movers": ({"mover"}, ""),
    "chasers": ({"chaser"}, ""),
    "traps": ({"trap"}, ""),
    "beam": ({"amp", "resonator"}, ""),
}


def without(level, mechanic):
    types, symbols = MECHANICS[mechanic]
    level = copy.deepcopy(level)
    level["objects"] = [thing for thing in level["objects"] if thing["type"] not in types]
    level["terrain"] = ["".join("." if symbol in symbols else symbol for symbol in row)
                        for row in level["terrain"]]
    if mechanic == "lifts":
        del level["heights"]
    return level


def pipes_likeness(level):
    """The least of a square board's eight images."""
    last = len(level["terrain"]) - 1
    pieces = [(piece["x"], piece["y"], piece["type"],
               piece.get("opening") or piece["shape"].replace("blank", ""))
              for piece in level["objects"]]
    images = []
    for step in range(8):
        if step % 4 == 0:
            pieces = [(last - x, y, kind, sides.translate(str.maketrans("LR", "RL")))
                      for x, y, kind, sides in pieces]
        pieces = [(last - y, x, kind, sides.translate(str.maketrans("URDL", "RDLU")))
                  for x, y, kind, sides in pieces]
        images.append(sorted((x, y, kind, sorted(sides)) for x, y, kind, sides in pieces))
    return str(min(images))


class GenerateCommand(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.out = self.folder / "out.lathe"

    def run_generator(self, rules, *arguments, **settings):
        sets = [f"--set={name}={json.dumps(value)}" for name, value in settings.items()]
        return subprocess.run([LATHE, "generate", rules, self.out, *map(str, arguments), *sets],
                              capture_output=True, text=True, check=False)

    def generate(self, rules, *arguments, **settings):
        result = self.run_generator(rules, *arguments, **settings)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(self.out.read_text())["levels"]

    def save(self, levels):
        path = self.folder / "levels.lathe"
        path.write_text(json.dumps({"format": "puzzle-lathe", "version": 1, "levels": levels}))
        return path

    def solve(self, levels):
        """The fewest moves of each, or its verdict; without the solutions that they store."""
        bare = [{key: value for key, value in level.items() if key != "solution"}
                for level in levels]
        output = subprocess.run([LATHE, "check", self.save(bare), "--json", "--states", "5000000"],
                                capture_output=True, text=True, check=False).stdout
        rows = [json.loads(line) for line in output.splitlines()]
        self.assertEqual(len(rows), len(levels))
        self.assertTrue(all(row["optimal"] or row["verdict"] == "unsolvable" for row in rows))
        return [row.get("moves", row["verdict"]) for row in rows]

    def assert_in_range(self, levels, least, most):
        lengths = self.solve(levels)
        self.assertTrue(all(least <= moves <= most for moves in lengths), lengths)
        return lengths

    def test_pipes_differ_and_rise(self):
        levels = self.generate("pipes", "--count", 40, "--seed", 7, "--rising",
                               width=4, height=4, min_moves=6, max_moves=14)
        lengths = self.assert_in_range(levels, 6, 14)
        self.assertEqual(lengths, sorted(lengths))
        self.assertEqual(len(set(map(pipes_likeness, levels))), 40)

    def test_numbers_of_pieces(self):
        for level in self.generate("pipes", "--count", 5, gaps=2, fixed=2, rotatable=3, blanks=1):
            pipes = [piece for piece in level["objects"] if piece["type"] == "pipe"]
            self.assertEqual(len(pipes), 12)
            self.assertEqual(sum(not piece.get("movable", True) for piece in pipes), 2)
            self.assertEqual(sum(piece.get("rotatable", False) for piece in pipes), 3)
            self.assertEqual(sum(piece["shape"] == "blank" for piece in pipes), 1)

    def test_one_seed_gives_one_file(self):
        for rules, count, settings in (("pipes", 40, {}), ("maze", 4, {"ice": True})):
            files = set()
            for threads in (1, 2, 5):
                self.generate(rules, "--count", count, "--threads", threads, **settings)
                files.add(self.out.read_bytes())
            self.assertEqual(len(files), 1)
            self.generate(rules, "--count", count, "--seed", 2, **settings)
            self.assertNotIn(self.out.read_bytes(), files)

    def test_every_mechanic_matters(self):
        for chosen in [[name] for name in MECHANICS] + [["tempo", "chasers"]]:
            with self.subTest(chosen):
                levels = self.generate("maze", "--threads", 1, width=9, height=7, min_moves=10,
                                       max_moves=20, **dict.fromkeys(chosen, True))
                moves, = self.assert_in_range(levels, 10, 20)
                for mechanic in chosen:
                    self.assertNotEqual(self.solve([without(levels[0], mechanic)]), [moves])

    def test_shuffles_keep_the_pieces(self):
        board, = self.generate("pipes", fixed=1)
        board["objects"][3]["note"] = "mine"
        levels = self.generate("pipes", "--shuffle", self.save([board]), "--count", 8,
                               min_moves=4, max_moves=9)
        self.assert_in_range(levels, 4, 9)
        for level in levels:
            for piece, original in zip(level["objects"], board["objects"], strict=True):
                loose = piece["type"] == "pipe" and piece.get("movable", True)
                home = {"x": original["x"], "y": original["y"]} if loose else {}
                self.assertEqual(piece | home, original)

    def test_variations_keep_the_pins(self):
        def pinned(level, rows):
            return (level["terrain"][:rows], [o for o in level["objects"] if o["y"] < rows])

        for rules, rows, settings in (("maze", 4, {"keys": True}), ("pipes", 1, {})):
            source, = self.generate(rules, **settings)
            source["pins"] = ["x" * len(row) for row in source["terrain"][:rows]]
            levels = self.generate(rules, "--vary", self.save([source]), "--count", 3,
                                   min_moves=5, max_moves=30)
            self.assert_in_range(levels, 5, 30)
            for level in levels:
                self.assertEqual(pinned(level, rows), pinned(source, rows))
                self.assertNotEqual(pinned(level, 99), pinned(source, 99))

    def test_too_few_are_written_with_the_reason(self):
        result = self.run_generator("pipes", "--count", 500, "--states", 200000,
                                    width=2, height=2, min_moves=1, gaps=0, rotatable=1)
        self.assertEqual(result.returncode, 1)
        self.assertIn("turned or mirrored", result.stderr)
        levels = json.loads(self.out.read_text())["levels"]
        self.assertIn(f"{len(levels)} of 500", result.stderr)
        self.assertEqual(len(set(map(pipes_likeness, levels))), len(levels))

    def test_none_found_leaves_no_file(self):
        result = self.run_generator("pipes", "--states", 200000, width=3, height=2,
                                    min_moves=90, max_moves=99)
        self.assertEqual(result.returncode, 1)
        self.assertIn("fewer moves", result.stderr)
        self.assertFalse(self.out.exists())

    def test_wrong_calls(self):
        for rules, settings, cause in (
            ("chess", {}, "maze, pipes"),
            ("pipes", {"widht": 4}, "width, height"),
            ("pipes", {"width": 99}, "width"),
            ("pipes", {"width": "wide"}, "width"),
            ("pipes", {"min_moves": 9, "max_moves": 3}, "must not exceed"),
            ("pipes", {"gaps": 14}, "too small"),
            ("pipes", {"gaps": 0}, "Nothing could move"),
        ):
            result = self.run_generator(rules, **settings)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
            self.assertFalse(self.out.exists())


unittest.main()
