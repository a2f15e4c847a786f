"""Reads an LDtk project of our own making, and sends it back."""

import json
import unittest

from maps import TERRAIN, MapTest, placed

WALLS = [int(symbol == "#") for row in TERRAIN for symbol in row]
RULES = [{
    "uid": 30, "size": 3, "pattern": [0, -1, 0, 0, 1, 0, 0, 0, 0], "tileRectsIds": [[5], [6]],
    "flipY": True, "chance": 0.5, "breakOnMatch": True, "outOfBoundsValue": 1
}, {"uid": 31, "size": 1, "pattern": [1], "tileRectsIds": [[1, 2]]}]


def instance(uid, name, kind, **members):
    return {
        "layerDefUid": uid, "__identifier": name, "__type": kind, "__cWid": 5, "__cHei": 3,
        "__gridSize": 8, "__tilesetDefUid": 9, **members
    }


def tile(x, y, source, flips=0):
    return {
        "px": [x, y], "src": source, "f": flips, "t": source[0] // 8 + source[1] // 2, "d": [30, 0],
        "a": 1
    }


def entity(uid, name, place, pivot, *fields):
    return {
        "defUid": uid, "__identifier": name, "px": place, "__pivot": pivot, "width": 8, "height": 8,
        "fieldInstances": list(fields)
    }


def project():
    route = {
        "defUid": 21, "__identifier": "patrol", "__type": "Array<Point>", "__value":
        [{"cx": 1, "cy": 2}]
    }
    color = {"defUid": 20, "__identifier": "color", "__type": "LocalEnum.Color", "__value": "red"}
    fields = [{
        "uid": field["defUid"], "identifier": field["__identifier"], "__type": field["__type"]
    } for field in (color, route)]
    layers = [
        instance(1,
                 "Things",
                 "Entities",
                 entityInstances=[
                     entity(10, "Hero", [12, 16], [0.5, 1]),
                     entity(11, "Key", [16, 8], [0, 0], color, route),
                     entity(12, "Exit", [28, 12], [0.5, 0.5]),
                     entity(13, "Lamp", [0, 0], [0, 0])
                 ]),
        instance(2, "Decor", "Tiles", gridTiles=[tile(8, 8, [24, 0]),
                                                 tile(8, 8, [0, 8], 3)]),
        instance(3, "Rock", "IntGrid", intGridCsv=WALLS, autoLayerTiles=[tile(0, 0, [8, 8], 2)])
    ]
    definitions = [{
        "uid": layer["layerDefUid"], "identifier": layer["__identifier"], "type": layer["__type"],
        "gridSize": 8, "tilesetDefUid": 9
    } for layer in layers]
    definitions[2].update(intGridValues=[{"value": 1, "identifier": "walls"}],
                          autoRuleGroups=[{"rules": RULES}])
    return {
        "jsonVersion": "1.5.3", "nextUid": 50, "defaultGridSize": 8, "defs": {
            "layers":
            definitions,
            "entities": [{"uid": 10, "identifier": "Hero", "pivotX": 0.5, "pivotY": 1},
                         {"uid": 11, "identifier": "Key", "fieldDefs":
                          fields}, {"uid": 12, "identifier": "Exit", "pivotX": 0.5, "pivotY":
                                    0.5}, {"uid": 13, "identifier": "Lamp"}], "tilesets": [{
                                        "uid":
                                        9, "identifier":
                                        "Cave", "relPath":
                                        "cave.png", "tileGridSize":
                                        8, "__cWid":
                                        4
                                    }]
        }, "levels":
        [{"uid": 0, "identifier": "Hall", "pxWid": 40, "pxHei": 24, "layerInstances": layers}]
    }


class Ldtk(MapTest):
    def assert_hall(self, path):
        level = self.level(path)
        self.assertEqual((level["terrain"], placed(level)), (TERRAIN, [("player", 1, 1),
                                                                       ("key", 2, 1),
                                                                       ("exit", 3, 1)]))
        return level

    def test_layers_entities_and_fields(self):
        level = self.assert_hall(self.write("in.ldtk", project()))
        key = level["objects"][1]
        self.assertEqual((key["color"], key["properties"]["patrol"]["value"][0]["value"]),
                         ("red", "1,2"))
        art = {layer["name"]: layer for layer in level["art"]}
        self.assertEqual([plane[1] for plane in art["Decor"]["planes"]], [". 1:3,0", ". 1:0,1hv"])
        self.assertEqual(art["Rock"]["looks"], [["1:1,1v", 1, 0, 0, 1]])
        self.assertEqual([item["exchange"]["type"] for item in art["Things"]["items"]], ["Lamp"])

    def test_a_picture_of_several_tiles_is_listed(self):
        tree = project()
        lamp = tree["levels"][0]["layerInstances"][0]["entityInstances"][3]
        lamp["__tile"] = {"tilesetUid": 9, "x": 0, "y": 0, "w": 16, "h": 8}
        self.assert_hall(self.write("in.ldtk", tree))
        self.assertIn("“Lamp” is not one tile", self.warnings)

    def test_rules_become_an_auto_tile_set(self):
        read = self.project(self.write("in.ldtk", project()))
        first, stamp = read["auto_sets"][0]["rules"]
        self.assertEqual(
            (first["pattern"], first["flip_y"], first["chance"], first["outside"], first["off"]),
            (RULES[0]["pattern"], True, 0.5, 1, False))
        self.assertEqual([choice["tile"] for choice in first["tiles"]], ["1:1,1", "1:2,1"])
        self.assertEqual(stamp["tiles"], [{
            "tile": "1:1,0", "offset_x": 0, "offset_y": 0, "with":
            [{"tile": "1:2,0", "offset_x": 8, "offset_y": 0}]
        }])
        self.assertEqual(read["levels"][0]["art"][1]["auto_set"], 1)

    def test_separate_level_files_and_worlds(self):
        tree = project()
        self.write("levels é/Hall.ldtkl", json.dumps(tree["levels"][0]).encode("utf-16"))
        tree["levels"][0].update(layerInstances=None, externalRelPath="levels é\\Hall.ldtkl")
        tree.update(externalLevels=True, worlds=[{"levels": tree["levels"]}], levels=[])
        exported = self.convert(self.write("IN.LDTK", b"\xef\xbb\xbf" + json.dumps(tree).encode()),
                                "out/out.ldtk")
        self.assertEqual(len(list(exported.parent.glob("*.ldtkl"))), 1)
        self.assert_hall(exported)

    def test_edits_go_back_into_its_own_layers(self):
        read = self.project(self.write("in.ldtk", project()))
        read["levels"][0]["terrain"][0] = "#.###"
        read["levels"][0]["objects"][1].update(x=1, y=0, color="blue")
        tree = json.loads(
            self.convert(self.write("edited.lathe", read), "out/out.ldtk").read_text())
        things, decor, rock = tree["levels"][0]["layerInstances"]
        before = project()["levels"][0]["layerInstances"]
        self.assertEqual(rock["intGridCsv"], [1, 0] + WALLS[2:])
        self.assertIn(before[2]["autoLayerTiles"][0], rock["autoLayerTiles"])
        self.assertEqual(tree["defs"]["layers"][2]["autoRuleGroups"][0]["rules"],
                         [{**rule, "invalidated": True} for rule in RULES])
        self.assertEqual([(one["src"], one["f"]) for one in decor["gridTiles"]], [([24, 0], 0),
                                                                                  ([0, 8], 3)])
        self.assertEqual([one["px"] for one in things["entityInstances"]],
                         [[12, 16], [8, 0], [28, 12], [0, 0]])
        self.assertEqual(
            [field["__value"] for field in things["entityInstances"][1]["fieldInstances"]],
            ["blue", [{"cx": 1, "cy": 2}]])

    def test_it_keeps_its_verdict_in_tiled(self):
        exported = self.convert(self.write("in.ldtk", project()), "out.tmx")
        self.assertEqual(self.verdicts(self.rewrite_with_tiled(exported)),
                         [("Hall", "solvable", 2)])


unittest.main()
