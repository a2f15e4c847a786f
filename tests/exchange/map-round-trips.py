"""Levels go out to Tiled and LDtk, are edited there, and come back."""

import json
import re
import unittest

from PIL import Image

from maps import SOURCE, MapTest, placed, tmx

CONFORMANCE = sorted((SOURCE / "tests/conformance").glob("*.lathe"))
FORMATS = ("tmx", "tmj", "world", "ldtk")


def pack(*levels, **fields):
    return {
        "format": "puzzle-lathe", "version": 1, "title": "Pack", **fields, "levels": list(levels)
    }


def corridor(*objects, **fields):
    return {
        "id": "hall", "rules": "maze", "terrain": ["#######", "#.....#", "#######"], "objects":
        [{"type": "player", "x": 1, "y": 1}, {"type": "exit", "x": 5, "y": 1}, *objects], **fields
    }


class RoundTrips(MapTest):
    def test_conformance_levels_keep_verdict_and_length(self):
        levels = [level for path in CONFORMANCE for level in json.loads(path.read_text())["levels"]]
        answers = [
            json.loads(line) for path in CONFORMANCE
            for line in path.with_suffix(".answers.jsonl").read_text().splitlines()
        ]
        expected = [(answer["level"], answer["verdict"], answer.get("moves")) for answer in answers]
        source = self.write("all.lathe", pack(*levels))
        self.assertGreater(len(expected), 300)
        self.assertEqual(self.verdicts(self.convert(source, "all.ldtk")), expected)
        self.assertEqual(self.verdicts(self.rewrite_with_tiled(self.convert(source, "all.tmx"))),
                         expected)

    def test_what_could_not_be_opened_again_is_not_written(self):
        crowd = [{"type": "crate", "x": 2, "y": 1}] * 1500
        levels = [corridor(*crowd, id=f"crowd {number}") for number in range(120)]
        types = [{"type": f"x-{number}", "x": 2, "y": 1} for number in range(1001)]
        for name, project in (("out.tmx", pack(*levels)), ("out.ldtk", pack(corridor(*types)))):
            source = self.write("in.lathe", project)
            target = self.write(f"{name}/{name}", "old")
            message = self.lathe("convert", source, target, status=(2, )).stderr
            self.assertRegex(message, f"{name}: Nothing was written.* limit")
            self.assertEqual((list(target.parent.iterdir()), target.read_text()), ([target], "old"))

    def test_a_room_takes_its_world_along_except_into_a_picture(self):
        passage = {"type": "passage", "x": 3, "y": 1, "to": "vault", "at": [1, 1]}
        source = self.write("in.lathe", pack(corridor(passage), corridor(id="vault", objects=[])))
        self.assertEqual(len(self.project(source, "--level=vault")["levels"]), 2)
        with Image.open(self.convert(source, "a.png", "--level=vault")) as picture:
            self.assertEqual(picture.size, (7 * 48, 3 * 48))

    def test_too_many_levels_and_unknown_settings_are_refused_at_once(self):
        source = self.write("many.xsb", "#####\n#@$.#\n#####\n\n" * 10001)
        self.assertIn("10000 levels", self.lathe("convert", source, "a.ldtk", status=(2, )).stderr)
        misspelt = self.lathe("convert", source, "a.ldtk", "--set=seperate=true", status=(2, ))
        self.assertIn("separate_levels", misspelt.stderr)

    def test_a_level_without_art_shares_a_map_with_one_that_has_some(self):
        source = SOURCE / "tests/fixtures/version-1.lathe"
        self.assertEqual(self.verdicts(self.convert(source, "all.tmx")), self.verdicts(source))

    def test_one_level_is_a_plain_map(self):
        exported = self.rewrite_with_tiled(
            self.convert(self.write("in.lathe", pack(corridor())), "one.tmx"))
        self.assertEqual([layer["name"] for layer in json.loads(exported.read_text())["layers"]],
                         ["Terrain", "Heights", "Objects"])
        self.assertEqual(self.verdicts(exported), [("hall", "solvable", 4)])

    def test_everything_a_level_holds_comes_back(self):
        customs = {
            "mood": {"type": "choice", "value": "calm", "choices": ["calm", "wild"]}, "home":
            {"type": "cell", "value": [1, 2]}, "period": {"type": "int", "value": 9}, "tint":
            {"type": "color", "value": "#102030"}, "shy": {"type": "bool", "value": False}
        }
        level = corridor(
            {"type": "x-bat", "x": 3, "y": 1, "properties": customs, "unknown": [1, {"a": None}]},
            {"type": "mover", "x": 2, "y": 1, "route": "R", "width": 2},
            {"type": "x-bat", "x": 4, "y": 1, "period": 1},
            id="../é <1>",
            title='"A" <b>&amp;</b>\n]]>',
            hint="Wait.",
            solution="RRRR",
            settings={"allow_wait": True},
            heights=["1111111", "1221111", "1111111"],
            properties={"music": {"type": "text", "value": "calm.ogg"}})
        other = {
            "id": "pipes", "rules": "pipes", "terrain": ["..#"], "objects":
            [{"type": "pipe", "x": 0, "y": 0, "shape": "LU", "movable": False}]
        }
        source = self.write(
            "in.lathe",
            pack(level,
                 other,
                 author="Nobody",
                 object_types=[{"id": "x-bat", "behaves_as": "chaser", "defaults": {"period": 2}}]))
        expected = self.project(source)
        for extension in FORMATS:
            with self.subTest(extension):
                self.assertEqual(self.project(self.convert(source, f"{extension}/out.{extension}")),
                                 expected)
        self.assertEqual({path.parent.name for path in self.folder.rglob("out*")}, set(FORMATS))

    def test_the_samples_of_every_rule_set_come_back(self):
        samples = sorted((SOURCE / "data/samples").glob("*.lathe"))
        self.assertGreater(len(samples), 1)
        for path in samples:
            expected = self.verdicts(path, states=500)
            for extension in ("world", "ldtk"):
                with self.subTest((path.name, extension)):
                    exported = self.convert(path, f"out.{extension}")
                    self.assertEqual(self.verdicts(exported, states=500), expected)

    def test_invalid_levels_stay_invalid(self):
        faults = [{"type": "chasr", "x": 3, "y":
                   1}, {"type": "chaser", "x": 3, "y": 1, "period":
                        "2"}, {"type": "mover", "x": 3, "y": 1}, {"type": "crate", "x": 30, "y": 1},
                  {"type": "mover", "x": 3, "y": 1, "route": "R", "width":
                   0}, {"type": "crate", "x": 2.5, "y": 1}]
        levels = [corridor(fault, id=f"fault-{n}") for n, fault in enumerate(faults)]
        levels.append(corridor(id="symbol", terrain=["#%#####", "#.....#"]))
        source = self.write("in.lathe", pack(*levels))
        for extension in ("tmx", "ldtk"):
            self.assertEqual(self.verdicts(self.convert(source, f"out.{extension}")),
                             [(level["id"], "invalid", None) for level in levels])

    def test_art_comes_back_in_its_place(self):
        tilesets = self.project(self.write("map.tmx", tmx()))["tilesets"]
        tilesets[0]["number"] = 5
        art = [{
            "name": "Moss", "place": "under", "width": 7, "height": 3, "planes": [["5:0,1 5:1,1h"],
                                                                                  ["5:3,0"]]
        }, {
            "name": "Roof", "place": "over", "opacity": 0.5, "offset_x": 2, "width": 7, "height": 3,
            "planes": [[". 5:2,1v"]]
        }]
        auto_sets = [{
            "number": 1, "name": "Rock", "kind": "edge", "shapes": [{"mask": 0x44, "tile": "5:3,1"}]
        }]
        source = self.write(
            "in.lathe",
            pack(corridor(art=art, art_settings={"cell_width": 8, "cell_height": 8}),
                 tilesets=tilesets,
                 auto_sets=auto_sets,
                 skins={"maze": {"terrain": {"wall": "1"}}}))
        expected = self.convert(source, "expected.png").read_bytes()
        for extension in ("tmx", "ldtk"):
            exported = self.convert(source, f"out.{extension}")
            self.assertIn("Terrain art", exported.read_text())
            self.assertEqual([layer["name"] for layer in self.level(exported)["art"]],
                             ["Moss", "Roof"])
            self.assertEqual(self.convert(exported, "back.png").read_bytes(), expected)

    def test_edits_in_the_tmx_show(self):
        text = self.convert(self.write("in.lathe", pack(corridor())), "out.tmx").read_text()
        text, walls = re.subn(r"^(\d+),(\d+),\2,\2,", r"\1,\2,\1,\2,", text, flags=re.M)
        self.assertGreater(walls, 0)
        level = self.level(self.write("out.tmx", text.replace('x="160"', 'x="131.5"')))
        self.assertEqual((level["terrain"][1], placed(level)), ("#.#...#", [("player", 1, 1),
                                                                            ("exit", 4, 1)]))

    def test_edits_in_the_ldtk_show(self):
        tree = json.loads(
            self.convert(self.write("in.lathe", pack(corridor())), "out.ldtk").read_text())
        layers = {layer["__identifier"]: layer for layer in tree["levels"][0]["layerInstances"]}
        layers["Terrain"]["intGridCsv"][9] = layers["Terrain"]["intGridCsv"][0]
        layers["Objects"]["entityInstances"][1]["px"][0] -= 32
        level = self.level(self.write("out.ldtk", tree))
        self.assertEqual((level["terrain"][1], placed(level)), ("#.#...#", [("player", 1, 1),
                                                                            ("exit", 4, 1)]))

    def test_ldtk_exports_fit_the_schema(self):
        levels = [
            level for path in CONFORMANCE for level in json.loads(path.read_text())["levels"][:2]
        ]
        self.assert_fits_ldtk_schema(self.convert(self.write("in.lathe", pack(*levels)),
                                                  "out.ldtk"))
        self.assert_fits_ldtk_schema(
            self.convert(self.write("map.tmx", tmx()), "art.ldtk", "--set", "separate_levels=true"))


unittest.main()
