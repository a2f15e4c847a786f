"""Maps from `lathe generate` obey the rules of oil and of expedition, and pass `lathe check`.

The rules are checked here from the files alone, with no code of the generators.
"""

import itertools
import json
import os
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path

LATHE = Path(os.environ["LATHE_BUILD"]) / "src/cli/lathe"


def lathe(*arguments):
    return subprocess.run([LATHE, *map(str, arguments)], text=True, capture_output=True)


def cells_of(level, symbols):
    return {(x, y) for y, row in enumerate(level["terrain"])
            for x, symbol in enumerate(row) if symbol in symbols}


def objects_of(level, kind):
    return [(thing["x"], thing["y"]) for thing in level["objects"] if thing["type"] == kind]


def hexes_touch(a, b):
    # In half cells, neighbours are two apart in a row, or one apart in the next.
    across = abs(2 * a[0] + a[1] % 2 - 2 * b[0] - b[1] % 2)
    return (across, abs(a[1] - b[1])) in ((2, 0), (1, 1))


def kings_moves(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


class GeneratorTest(unittest.TestCase):
    def setUp(self):
        self.path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "maps.lathe"

    def run_generator(self, rules, count, settings):
        options = [f"--set={name}={value}" for name, value in settings.items()]
        return lathe("generate", rules, self.path, "--count", count, "--seed", 5, *options)

    def generate(self, rules, count, **settings):
        result = self.run_generator(rules, count, settings)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(lathe("check", self.path, "--states", 5000000).returncode, 0)
        return json.loads(self.path.read_text())["levels"]

    def assert_refused(self, rules, words, **settings):
        result = self.run_generator(rules, 1, settings)
        self.assertNotEqual(result.returncode, 0)
        self.assertIn(words, result.stderr)

    def assert_oil_rules(self, level):
        geysers, homes = cells_of(level, "*"), objects_of(level, "home")
        for a, b in itertools.combinations(geysers, 2):
            self.assertGreater(kings_moves(a, b), 1)
        for home, geyser in itertools.product(homes, geysers):
            self.assertGreater(abs(home[0] - geyser[0]) + abs(home[1] - geyser[1]), 2)
        for home, rough in itertools.product(homes, cells_of(level, "^*")):
            self.assertGreater(kings_moves(home, rough), 1)

    def test_oil_maps(self):
        levels = self.generate("oil", 200)
        self.assertEqual(len(levels), 200)
        for level in levels:
            self.assertEqual(Counter("".join(level["terrain"])), {".": 52, "^": 26, "*": 3})
            self.assertEqual(set(objects_of(level, "home")), {(4, 0), (8, 4), (4, 8), (0, 4)})
            self.assert_oil_rules(level)

    def test_oil_mountains_keep_their_share(self):
        for width, height in ((7, 7), (12, 8), (33, 33)):
            level, = self.generate("oil", 1, width=width, height=height)
            self.assertEqual(len(cells_of(level, "^")), round(width * height * 26 / 81))
            self.assert_oil_rules(level)

    def assert_expedition_rules(self, level):
        roads = cells_of(level, ".")
        near = {a: {b for b in roads if hexes_touch(a, b)} for a in roads}
        start, = objects_of(level, "start")
        reached, edge = set(), {start}
        while edge:
            reached |= edge
            edge = set().union(*(near[cell] for cell in edge)) - reached

        self.assertEqual(reached, roads)
        self.assertEqual(sum(map(len, near.values())), 2 * (len(roads) - 1))
        self.assertFalse(any(near[a] & near[b] for a in roads for b in near[a]))
        self.assertEqual(set(objects_of(level, "boss")),
                         {cell for cell in roads - {start} if len(near[cell]) == 1})

    def test_expedition_maps(self):
        levels = self.generate("expedition", 200, battles=4, events=3, fork_chance=35)
        self.assertEqual(len(levels), 200)
        for level in levels:
            self.assert_expedition_rules(level)
            self.assertEqual([len(objects_of(level, kind)) for kind in ("battle", "event")], [4, 3])

    def test_like_tiles_meet_only_when_no_other_is_left(self):
        none = dict.fromkeys(("treasures", "companions", "terrains", "events", "fork_chance"), 0)
        for level in self.generate("expedition", 10, battles=3, villages=3, **none):
            for a, b in itertools.combinations(objects_of(level, "village"), 2):
                self.assertFalse(hexes_touch(a, b))

    def test_campaign(self):
        levels = self.generate("expedition", 1, campaign="true")
        self.assertIn(len(levels), range(10, 16))
        for level, following in itertools.pairwise(levels):
            self.assert_expedition_rules(following)
            self.assertEqual(objects_of(level, "gate"), objects_of(level, "boss"))
            self.assertEqual({thing.get("to") for thing in level["objects"]},
                             {None, following["id"]})
            self.assertLess(level["settings"]["difficulty"], following["settings"]["difficulty"])

    def test_impossible_settings(self):
        self.assert_refused("expedition", "cannot fit", battles=200, size=8)
        self.assert_refused("expedition", "no room", battles=300, fork_chance=100)
        self.assert_refused("expedition", "Only a campaign", maps=12)
        self.assert_refused("oil", "do not fit", geysers=40)


unittest.main()
