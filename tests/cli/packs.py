"""Packs: what they hold, what they leave out, and that they open again."""

import json
import unittest
import zipfile

from command import CONFORMANCE, FIXTURES, CommandTest, make_corridor, make_project, read_answers


class Packs(CommandTest):
    def export(self, project, *options, **keywords):
        self.write("a.lathe", project)
        self.lathe("convert", "a.lathe", "a.lathepack", *options, **keywords)
        with zipfile.ZipFile(self.folder / "a.lathepack") as pack:
            self.assertIsNone(pack.testzip())
            return {name: pack.read(name) for name in pack.namelist()}

    def export_levels(self, levels, *options):
        return json.loads(self.export(make_project(*levels), *options)["manifest.json"])["levels"]

    def test_contents(self):
        translations = {"fr": {"title": "Couloir", "hint": "À droite"}}
        private = {"notes": "SECRET", "variants": [{"name": "SECRET"}], "mood": "SECRET"}
        level = make_corridor("a", title="Hall", hint="Right", translations=translations, **private)
        level["art"] = [{"items": [{"shape": "point", "name": "SECRET", "x": 0, "y": 0}]}]
        parts = self.export(make_project(level, title="Set", **private))

        self.assertEqual(json.loads(parts["manifest.json"]), {
            "format": "puzzle-lathe-pack", "version": 1, "title": "Set",
            "levels": [{
                "id": "a", "rules": "maze", "title": "Hall", "hint": "Right",
                "translations": translations, "solution": "RRR", "par": 3, "optimal": True,
                "file": "levels/0001.cbor", "thumbnail": "thumbnails/0001.png",
            }],
        })
        self.assertTrue(parts["thumbnails/0001.png"].startswith(b"\x89PNG"))
        self.assertNotIn(b"SECRET", b"".join(parts.values()))

    def test_same_bytes(self):
        source = FIXTURES / "version-1.lathe"
        self.lathe("convert", source, "a.lathepack", "--threads=1", env={"TZ": "Pacific/Apia"})
        self.lathe("convert", source, "b.lathepack", "--threads=3", env={"LANGUAGE": "fr"})
        self.assertEqual(*((self.folder / f"{name}.lathepack").read_bytes() for name in "ab"))

    def test_refusal(self):
        levels = [make_corridor("open"), make_corridor("shut", ".#.", solution="RR", optimal=True)]
        self.write("a.lathe", make_project(*levels))
        for name in "a.lathepack", "a.html", "a.zip":
            old = self.write(name, "old")
            run = self.lathe("convert", "a.lathe", name, status=1)
            self.assertIn("level 2, “shut”", run.stderr)
            self.assertEqual(old.read_text(), "old")
        forced = self.export_levels(levels, "--force")
        self.assertEqual([level.get("par") for level in forced], [3, None])

    def test_stored_solutions(self):
        def make_square(name, solution):
            level = make_corridor(name, terrain=["....", "...."], solution=solution, optimal=True)
            level["objects"][1]["y"] = 1
            return level

        stored = ["RRRD", "DRRR", "RLRRRD", "RRR"]
        levels = [make_square(str(i), solution) for i, solution in enumerate(stored)]
        exported = self.export_levels(levels)
        self.assertEqual([level["solution"] for level in exported[:2]], stored[:2])
        self.assertEqual([level["par"] for level in exported], [4] * 4)

        [level] = self.export_levels(levels[2:3], "--states=1")
        self.assertEqual((level["solution"], level["optimal"]), ("RLRRRD", False))

    def test_opens_again_with_its_art_and_types(self):
        self.lathe("convert", FIXTURES / "version-1.lathe", "a.lathepack")
        self.lathe("convert", "a.lathepack", "b.lathe")
        before = json.loads((FIXTURES / "version-1.lathe").read_bytes())
        after = json.loads((self.folder / "b.lathe").read_bytes())
        for key in "title", "translations", "object_types", "tilesets":
            self.assertEqual(after[key], before[key])
        for old, new in zip(before["levels"], after["levels"], strict=True):
            for key in "id", "title", "rules", "settings", "terrain", "heights", "objects", "art":
                self.assertEqual(new.get(key), old.get(key))

    def test_conformance_after_a_save_and_from_a_pack(self):
        for name in "tempo", "crates", "worlds", "lifts", "pipes":
            answers = read_answers(name)
            self.lathe("convert", CONFORMANCE / f"{name}.lathe", "a.lathe")
            self.lathe("convert", "a.lathe", "a.lathepack", "--force")
            for path in "a.lathe", "a.lathepack":
                rows = self.rows("check", path, "--states=5000000", status=(0, 1))
                self.assertEqual(*(
                    [(row["level"], row["verdict"], row.get("moves")) for row in table]
                    for table in (rows, answers)
                ))

            walk = answers[0]["walks"][0]
            [row] = self.rows("play", "a.lathepack", "--level", answers[0]["level"], walk["moves"])
            self.assertEqual(row["outcome"], walk["outcome"])


if __name__ == "__main__":
    unittest.main()
