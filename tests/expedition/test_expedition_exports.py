"""The sample campaign, with its tables and its hexes, in every format that can carry it."""

import json
import unittest

from command import SOURCE, CommandTest

SAMPLE = SOURCE / "data/samples/the-long-road-north.lathe"


class Exports(CommandTest):
    def test_a_pack_plays_the_stored_run(self):
        sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
        self.lathe("convert", SAMPLE, "road.lathepack")
        self.lathe("convert", "road.lathepack", "back.lathe")
        back = json.loads((self.folder / "back.lathe").read_text(encoding="utf-8"))
        self.assertEqual(back["tables"], sample["tables"])
        self.assertEqual([level["terrain"] for level in back["levels"]],
                         [level["terrain"] for level in sample["levels"]])
        self.assertEqual([row["verdict"] for row in self.rows("check", "road.lathepack")],
                         ["solvable"])

    def test_the_web_player_refuses_by_name(self):
        run = self.lathe("convert", SAMPLE, "road.html", status=(1, 2))
        self.assertIn("the-forest-gate (expedition)", run.stderr)
        self.assertFalse((self.folder / "road.html").exists())

    def test_a_generated_campaign_numbers_its_maps(self):
        self.lathe("generate", "expedition", "new.lathe", "--set", "campaign=true",
                   "--set", "maps=10")
        levels = json.loads((self.folder / "new.lathe").read_text(encoding="utf-8"))["levels"]
        self.assertEqual([level["id"] for level in levels], [f"map-{n}" for n in range(1, 11)])


if __name__ == "__main__":
    unittest.main()
