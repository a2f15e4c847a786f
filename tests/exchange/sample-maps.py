"""Other people's Tiled and LDtk files, from ../shared/data."""

import json
import re
import unittest
import xml.etree.ElementTree as ET

from maps import SHARED, MapTest

REFUSED = {"isometric_grass_and_water.tmx": "isometric", "tiled_oblique.tmx": "oblique"}
# Tiled 1.8 cannot read its nested lists.
UNJUDGED = "tiled_object_nested_list_property.tmx"


def levels_of(path):
    return [
        json.loads((path.parent /
                    level["externalRelPath"]).read_text()) if level["externalRelPath"] else level
        for level in json.loads(path.read_text())["levels"]
    ]


def contents(path):
    def describe(entity):
        return (entity["iid"], entity["px"], entity["width"], entity["fieldInstances"])

    return [
        (level["identifier"], layer["__identifier"], layer["intGridCsv"], layer["autoLayerTiles"],
         sorted((tile["px"], tile["src"], tile["f"], tile["t"]) for tile in layer["gridTiles"]),
         [describe(entity) for entity in layer["entityInstances"]]) for level in levels_of(path)
        for layer in level["layerInstances"]
    ]


def list_cells(plane):
    runs = (re.fullmatch(r"(?:(\d+)\*)?(.*)", run).groups() for row in plane for run in row.split())
    return [tile for count, tile in runs for _ in range(int(count or 1)) if tile != "."]


def count_tiles(layer):
    if "looks" in layer:
        return sum(len(layer["looks"][int(n) - 1]) // 5 for n in list_cells(layer["planes"][1]))
    tiles = [tile for plane in layer.get("planes", []) for tile in list_cells(plane) if ":" in tile]
    return len(tiles) + len(layer.get("items", []))


@unittest.skipUnless(SHARED.exists(), "../shared is absent")
class Samples(MapTest):
    def test_tiled_maps_are_drawn_the_same(self):
        self.drawn = []
        for path in sorted((SHARED / "tiled").rglob("*.tmx")):
            with self.subTest(path.name):
                if path.name in REFUSED:
                    self.assertIn(f"“{REFUSED[path.name]}”",
                                  self.lathe("check", path, status=(2, )).stderr)
                elif path.name == UNJUDGED:
                    self.assertIn("member_2",
                                  self.convert(self.convert(path, "a.lathe"), "a.tmx").read_text())
                else:
                    self.compare(path)

    def compare(self, path):
        picture, saved = self.assert_export_looks_the_same(path, "tmx")
        root = ET.parse(path).getroot()
        hidden = [
            f"--hide-layer={group.get('name')}" for group in root.iter("objectgroup") if len(group)
        ]
        project = json.loads(saved.read_text())
        level = project["levels"][0]
        level.update(objects=[], art=[layer for layer in level["art"] if "items" not in layer])
        # Several large samples are one map in different encodings.
        drawing = [picture.size, *((one.get("planes"), one.get("image")) for one in level["art"])]
        if drawing in self.drawn:
            return
        self.drawn.append(drawing)
        self.assert_png_is(self.write("tiles.lathe", project),
                           self.rasterize(path, *hidden) if hidden else picture)

    def test_other_tiled_files_open(self):
        for pattern in ("*.world", "*.tsx", "*.tx"):
            for path in (SHARED / "tiled").rglob(pattern):
                self.assertIn("levels", self.project(path))

    def test_ldtk_projects_open_whole_and_go_back(self):
        paths = sorted((SHARED / "ldtk").glob("*.ldtk"))
        self.assertEqual(len(paths), 4)
        for path in paths:
            with self.subTest(path.name):
                levels = self.project(path)["levels"]
                self.assertEqual([level["id"] for level in levels],
                                 [level["identifier"] for level in levels_of(path)])
                for ours, theirs in zip(levels, levels_of(path)):
                    self.assertIn("#", "".join(ours["terrain"]))
                    self.assertEqual(
                        len(ours.get("objects", [])) + sum(map(count_tiles, ours["art"])),
                        sum(
                            len(layer[key]) for layer in theirs["layerInstances"]
                            for key in ("autoLayerTiles", "gridTiles", "entityInstances")))
                exported = self.convert("read.lathe", "away/out.ldtk")
                self.assertEqual(contents(exported), contents(path))
                self.assert_fits_ldtk_schema(exported)


unittest.main()
