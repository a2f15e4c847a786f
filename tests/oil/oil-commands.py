"""Oil from the command line: replaying by seed, verdicts, simulation and exports."""

import unittest

from command import SOURCE, CommandTest, make_project

SAMPLE = SOURCE / "data/samples/black-gold.lathe"


def make_map(terrain=".*...", **settings):
    homes = [{"type": "home", "x": x, "y": 0} for x in (0, len(terrain) - 1)]
    return make_project({"id": "strip", "rules": "oil", "settings": settings,
                         "terrain": [terrain], "objects": homes})


class Oil(CommandTest):
    def test_a_seed_fixes_the_dice(self):
        path = self.write("a.lathe", make_map(die=20, seed="3"))

        def list_rolls(*options):
            games = [self.rows("play", path, *options, "E " * n, status=(0, 1)) for n in range(5)]
            return [row["action_points"] for [row] in games]

        self.assertEqual(list_rolls("--seed=3"), list_rolls())
        self.assertNotEqual(list_rolls("--seed=4"), list_rolls())

    def test_a_game_is_replayed(self):
        path = self.write("a.lathe", make_map(die=1, build_geyser_cost=1, points_to_win=2))
        [row] = self.rows("play", path, "--seed=9", "S1,0 E E B1,0L E E E E")
        self.assertEqual((row["outcome"], row["scores"], row["winner"]), ("won", [2, 0], 1))

    def test_the_table_gives_the_reason(self):
        table = self.lathe("check", self.write("a.lathe", make_map())).stdout
        self.assertIn("Every seat can lay a pipeline (costs: 5, 7)", table)
        self.assertNotIn("shortest", table)

    def test_each_pipeline_is_listed(self):
        [row] = self.rows("check", self.write("a.lathe", make_map()))
        self.assertEqual(row["pipelines"],
                         [{"seat": 1, "cost": 5, "cells": [[1, 0], [0, 0]]},
                          {"seat": 2, "cost": 7, "cells": [[1, 0], [2, 0], [3, 0], [4, 0]]}])

    def test_too_few_rounds_to_win(self):
        path = self.write("a.lathe", make_map(max_rounds=3))
        [row] = self.rows("check", path)
        self.assertEqual(row["verdict"], "solvable")
        self.assertFalse({"moves", "solution"} & set(row))
        self.assertIn("every game was a draw", self.lathe("simulate", path, "--games=4").stdout)

    def test_simulation_is_the_same_on_any_threads(self):
        def simulate(*options):
            [row] = self.rows("simulate", SAMPLE, "--level=first-well", "--games=48", *options)
            del row["seconds"]
            return row

        row = simulate("--seed=5", "--threads=1")
        self.assertEqual(sum(row["wins"]) + row["draws"], 48)
        self.assertEqual(row, simulate("--seed=5", "--threads=3"))
        self.assertNotEqual(row, simulate("--seed=6"))

    def test_maps_are_not_ranked_by_a_solo_game(self):
        self.lathe("generate", "oil", "a.lathe", "--count=8")
        self.lathe("generate", "oil", "b.lathe", "--count=8", "--rising")
        self.assertEqual(*((self.folder / name).read_bytes() for name in ("a.lathe", "b.lathe")))

    def test_a_sweep(self):
        call = "simulate", SAMPLE, "--level=first-well", "--games=16", "--sweep=points_to_win=1,8"
        short, long = self.rows(*call)
        self.assertEqual(short["settings"], {"points_to_win": 1})
        self.assertLess(short["mean_turns"], long["mean_turns"])
        self.assertIn("played by bots", self.lathe(*call).stdout)

    def test_html_export_refuses_it_by_name(self):
        run = self.lathe("convert", self.write("a.lathe", make_map()), "a.html", status=(1, 2))
        self.assertIn("strip (oil)", run.stderr)
        self.assertFalse((self.folder / "a.html").exists())

    def test_pack_export_goes_by_the_verdict(self):
        self.lathe("convert", self.write("a.lathe", make_map()), "a.lathepack")
        self.write("b.lathe", make_map(".* .."))
        run = self.lathe("convert", "b.lathe", "b.lathepack", status=1)
        self.assertIn("Seat 2", run.stderr)
        self.assertFalse((self.folder / "b.lathepack").exists())


if __name__ == "__main__":
    unittest.main()
