"""`lathe analyze`, and design checks in `lathe check`."""

import json
import unittest

from command import (CONFORMANCE, SOURCE, CommandTest, list_conformance_names, make_corridor,
                     make_project, read_answers)

FIGURES = ("optimal_solutions", "softlock_moves", "positions", "winnable_positions", "choices")
RING = {
    "id": "ring", "rules": "maze", "terrain": ["...", ".#.", "..."],
    "objects": [{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 2, "y": 2},
                {"type": "key", "x": 1, "y": 0, "id": "gold"}],
}


class Analyze(CommandTest):
    def pack(self, *levels):
        return self.write("pack.lathe", make_project(*levels))

    def test_conformance(self):
        for name in list_conformance_names():
            rows = self.rows("analyze", CONFORMANCE / f"{name}.lathe", "--states", "20000000",
                             status=(0, 1))
            for row, answer in zip(rows, read_answers(name), strict=True):
                for key in ("level", "verdict", *FIGURES[:2]):
                    if key in answer:
                        self.assertEqual(row[key], answer[key], (row["level"], key))

    def test_a_small_budget_leaves_figures_out_and_never_guesses(self):
        path = CONFORMANCE / "crates.lathe"
        full = self.rows("analyze", path, "--states", "20000000", status=(0, 1))
        left_out = 0
        for states in ("20", "300"):
            for row, truth in zip(self.rows("analyze", path, "--states", states, status=(0, 1)),
                                  full, strict=True):
                for key in FIGURES[:4]:
                    left_out += key not in row
                    self.assertEqual(row.get(key, truth[key]), truth[key], (row["level"], key))
        self.assertGreater(left_out, 10)

    def test_figures_of_a_one_way_trap(self):
        level = make_corridor("trap", terrain=["....", "#v##"])
        level["terrain"].append("#v##")
        [row] = self.rows("analyze", self.pack(level))
        self.assertEqual([row[key] for key in FIGURES], [1, 3, 6, 5, 1])
        self.assertEqual(row["softlock"], "RDD")

    def test_counting_stops_at_two_to_the_53(self):
        level = {"id": "hall", "rules": "maze", "terrain": ["." * 40] * 40,
                 "objects": [{"type": "player", "x": 0, "y": 0},
                             {"type": "exit", "x": 39, "y": 39}]}
        self.assertEqual(self.rows("analyze", self.pack(level))[0]["optimal_solutions"], 2**53)

    def test_intended_solution(self):
        rows = self.rows("analyze", self.pack(
            make_corridor("long", intended="RLRRR"), make_corridor("broken", intended="RU"),
            {**RING, "intended": "RRDD"}, make_corridor("tight", intended="r r r")))
        self.assertEqual([(row["intended_works"], row.get("way_round", "-")) for row in rows],
                         [(True, "RRR"), (False, "-"), (True, "DDRR"), (True, None)])

    def test_an_intended_solution_proves_a_level_and_its_way_round_stays_unsettled(self):
        pack = self.pack(make_corridor("a", "." * 50, intended="R" * 49))
        [row] = self.rows("analyze", pack, "--states", "5")
        self.assertEqual((row["verdict"], row["intended_works"]), ("solvable", True))
        self.assertNotIn("way_round", row)

    def test_shortest_solutions_are_counted_among_too_many_positions(self):
        [row] = self.rows("analyze", SOURCE / "data/samples/pipes.lathe", "--level", "42",
                          "--states", "100000")
        self.assertNotIn("positions", row)
        self.assertGreater(row["optimal_solutions"], 0)

    def test_a_game_of_chance_has_no_figures(self):
        self.lathe("generate", "oil", "oil.lathe", "--seed", "1", "--count", "1")
        [row] = self.rows("analyze", "oil.lathe", status=(0, 1))
        self.assertEqual(row.keys(), self.rows("check", "oil.lathe", status=(0, 1))[0].keys())

    def test_a_failed_check_exits_1_with_moves_that_replay(self):
        for check in ({"check": "uses", "object": "gold"}, {"check": "passes", "cell": [0, 1]},
                      {"check": "length", "min": 5, "max": 9}, {"check": "unique"}):
            pack = self.pack({**RING, "checks": [{"check": "no-softlock"}, check]})
            [row] = self.rows("check", pack, "--any", status=1)
            self.assertEqual([item["result"] for item in row["checks"]], ["passed", "failed"])
            moves = row["checks"][1]["counter_example"]
            self.assertEqual(self.rows("play", pack, moves)[0]["outcome"], "won")
            self.assertIn("Failed check", self.lathe("check", pack, status=1).stdout)
            self.assertIn("Failed check", self.lathe("analyze", pack, status=1).stdout)

    def test_a_malformed_check_fails(self):
        for checks in ([{"check": "uniqe"}], [7], "unique", {"check": "unique"},
                       [{"check": "length", "min": 4, "max": 2}], [{"check": "passes"}],
                       [{"check": "uses", "object": "gone"}]):
            [row] = self.rows("check", self.pack(make_corridor("a", checks=checks)), status=1)
            self.assertEqual(row["checks"][0]["result"], "failed")

    def test_an_unsettled_check_does_not_pass(self):
        level = make_corridor("a", "." * 50, solution="R" * 49, checks=[{"check": "no-softlock"}])
        [row] = self.rows("check", self.pack(level), "--states", "10", status=1)
        self.assertEqual(row["checks"][0]["result"], "unknown")

    def test_every_sample_has_checks_that_pass(self):
        for name in ("first-steps", "on-the-beat", "the-hollow-keep", "pipes"):
            path = SOURCE / f"data/samples/{name}.lathe"
            self.rows("check", path, "--states", "20000000")
            for level in json.loads(path.read_text())["levels"]:
                self.assertTrue(level["checks"], level["id"])

    def test_the_intended_solutions_of_the_samples_work(self):
        for row in self.rows("analyze", SOURCE / "data/samples/first-steps.lathe"):
            self.assertTrue(row["intended_works"], row["level"])


unittest.main()
