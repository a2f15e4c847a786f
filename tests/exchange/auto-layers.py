"""LDtk's auto-layers follow the terrain that is painted here, and our sets go out as rules."""

import json
import unittest

from PIL import Image

from maps import SOURCE, MapTest

FILLED = 1000001
ROWS = ["......", ".#..#.", "......", "......"]
WIDTH = len(ROWS[0])
ABOVE_WALL = [0, 0, 0, 0, -1, 0, 0, 1, 0]


def rule(uid, pattern, *tiles, **members):
    return {"uid": uid, "pattern": pattern, "tileRectsIds": list(tiles), **members}


def chosen(uid, x, y, tile, shift=0, alpha=1):
    return {
        "px": [x * 8 + shift, y * 8], "src": [tile % 4 * 8, tile // 4 * 8], "f": 0, "t": tile,
        "d": [uid, y * WIDTH + x], "a": alpha
    }


def project(groups, tiles=(), definition=None, fields=(), **instance):
    """An IntGrid of walls and ice, and over it an auto-layer."""
    size = {"__cWid": WIDTH, "__cHei": len(ROWS), "__gridSize": 8}
    values = [{"value": 1, "identifier": "wall", "groupUid": 3},
              {"value": 2, "identifier": "ice", "groupUid": 3}]
    layers = [{
        "layerDefUid": 2, "__identifier": "Moss", "__type": "AutoLayer", "__tilesetDefUid": 9,
        "autoLayerTiles": list(tiles), **size, **instance
    }, {
        "layerDefUid": 1, "__identifier": "Rock", "__type": "IntGrid",
        "intGridCsv": [int(symbol == "#") for row in ROWS for symbol in row], **size
    }]
    definitions = [{
        "uid": 2, "identifier": "Moss", "type": "AutoLayer", "gridSize": 8, "tilesetDefUid": 9,
        "autoSourceLayerDefUid": 1, "autoRuleGroups": groups, **(definition or {})
    }, {"uid": 1, "identifier": "Rock", "type": "IntGrid", "gridSize": 8, "intGridValues": values}]
    sheet = {"uid": 9, "identifier": "Cave", "relPath": "cave.png", "tileGridSize": 8, "__cWid": 4}
    level = {
        "uid": 0, "identifier": "Hall", "pxWid": 48, "pxHei": 32, "layerInstances": layers,
        "fieldInstances": list(fields)
    }
    return {
        "jsonVersion": "1.5.3", "nextUid": 50, "levels": [level],
        "defs": {"layers": definitions, "tilesets": [sheet]}
    }


def run_as_ldtk(definition, grid):
    """The tile id in each cell, by rules that leave nothing to chance."""
    width, height, values = grid["__cWid"], grid["__cHei"], grid["intGridCsv"]

    def holds(test, x, y):
        if not (0 <= x < width and 0 <= y < height):
            return False
        value = values[y * width + x]
        return (value != 0 if abs(test) == FILLED else value == abs(test)) == (test > 0)

    def fits(one, x, y):
        side = one["size"]
        return all(holds(test, x + i % side - side // 2, y + i // side - side // 2)
                   for i, test in enumerate(one["pattern"]) if test)

    rules = [one for group in definition["autoRuleGroups"] for one in group["rules"]]
    return {(x, y): one["tileRectsIds"][0][0] for y in range(height) for x in range(width)
            for one in reversed(rules) if fits(one, x, y)}


class AutoLayers(MapTest):
    def paint(self, tree, *cells):
        read = self.project(self.write("in.ldtk", tree))
        rows = read["levels"][0]["terrain"]
        for x, y, symbol in cells:
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1:]
        return read

    def export(self, read):
        self.exported = self.convert(self.write("edited.lathe", read), "out/out.ldtk")
        return json.loads(self.exported.read_text())

    def tiles(self, read):
        layers = self.export(read)["levels"][0]["layerInstances"]
        return next(layer for layer in layers if layer["__identifier"] == "Moss")["autoLayerTiles"]

    def choose_afresh(self, tree, *cells):
        """Gives x, y, tile and flips."""
        read = self.paint(tree, *cells)
        del read["levels"][0]["art"][1]["looks"]
        return [(*tile["px"], tile["t"], tile["f"]) for tile in self.tiles(read)]

    def test_painting_changes_only_the_tiles_that_it_must(self):
        groups = [{"rules": [rule(30, ABOVE_WALL, [4], chance=0.0001), rule(31, [1], [0])]}]
        # No run of the rules gives the tiles 7 and 6, so they can only be LDtk's.
        tree = project(groups, [chosen(31, 1, 1, 7), chosen(31, 4, 1, 6), chosen(30, 1, 0, 4),
                                chosen(30, 4, 0, 4)])
        self.assertEqual(self.tiles(self.paint(tree)),
                         tree["levels"][0]["layerInstances"][0]["autoLayerTiles"])
        self.assertEqual(self.tiles(self.paint(tree, (4, 1, "."), (2, 1, "#"))),
                         [chosen(31, 1, 1, 7), chosen(31, 2, 1, 0), chosen(30, 1, 0, 4)])

    def test_a_stored_project_still_shows_ldtks_choice(self):
        stored = json.loads((SOURCE / "tests/fixtures/version-1-auto-layer.lathe").read_text())
        self.assertEqual(self.tiles(stored), [chosen(31, 1, 1, 7)])

    def test_the_mapping_says_what_painting_means(self):
        tree = project([{"rules": [rule(31, [1], [0])]}])
        read = self.project(self.write("in.ldtk", tree), "--mapping",
                            self.write("map.json", {"tiles": {"Rock:1": "void"}}))
        read["levels"][0]["terrain"][3] = " #...."
        self.assertEqual(self.tiles(read), [chosen(31, 0, 3, 0)])

    def test_every_kind_of_rule_runs(self):
        def run(*rules, cells=()):
            return self.choose_afresh(project([{"rules": list(rules)}]), *cells)

        self.assertEqual(run(rule(30, [1], [1, 2], tileMode="Stamp", pivotX=1)),
                         [(0, 8, 1, 0), (8, 8, 2, 0), (24, 8, 1, 0), (32, 8, 2, 0)])
        self.assertEqual(run(rule(30, [4000], [3]), cells=[(4, 1, "."), (0, 3, "~")]),
                         [(8, 8, 3, 0), (0, 24, 3, 0)])
        self.assertEqual(run(rule(30, [0], [3], xModulo=5, yModulo=2, checker="Horizontal")),
                         [(0, 0, 3, 0), (40, 0, 3, 0), (32, 16, 3, 0)])
        beside = rule(30, [0, 0, 0, 1, 0, 0, 0, 0, 0], [3], flipX=True, breakOnMatch=False,
                      tileXOffset=2, xModulo=6, xOffset=2)
        self.assertEqual(run(beside, cells=[(3, 1, "#")]), [(18, 8, 3, 0), (14, 8, 3, 1)])
        scattered = run(rule(30, [0], [3], tileRandomXMin=1, tileRandomXMax=3))
        self.assertEqual({x % 8 for x, *_ in scattered}, {1, 2, 3})
        patches = run(rule(30, [0], [3], perlinActive=True, perlinScale=0.9))
        self.assertIn(len(patches), range(1, 24))

    def test_a_level_chooses_its_groups(self):
        groups = [{"uid": 20, "isOptional": True, "rules": [rule(30, [1], [1])]},
                  {"uid": 21, "requiredBiomeValues": ["Snow"], "rules": [rule(31, [1], [2])]},
                  {"uid": 22, "rules": [rule(32, [1], [3])]}]
        snow = {"fields": [{"defUid": 7, "__identifier": "biome", "__value": ["Snow"]}]}
        for choice, tile in (({"optionalRules": [20]}, 1), (snow, 2), ({}, 3)):
            tree = project(groups, definition={"biomeFieldUid": 7}, **choice)
            self.assertEqual(self.choose_afresh(tree), [(8, 8, tile, 0), (32, 8, tile, 0)])

    def test_edited_rules_choose_again_and_go_back(self):
        groups = [{"uid": 20, "active": False, "rules": [rule(30, [1], [1])]},
                  {"uid": 21, "rules": [rule(31, [1], [2], perlinSeed=77)]}]
        read = self.paint(project(groups, [chosen(31, 1, 1, 2), chosen(31, 4, 1, 2)]))
        read["auto_sets"][0]["rules"][1]["tiles"] = [{"tile": "1:1,1"}]
        self.assertEqual(self.tiles(read), [chosen(31, 1, 1, 5), chosen(31, 4, 1, 5)])
        written = json.loads(self.exported.read_text())["defs"]["layers"][0]["autoRuleGroups"]
        self.assertEqual([[(one["uid"], one["active"], one["tileRectsIds"], one["perlinSeed"])
                           for one in group["rules"]] for group in written],
                         [[(30, True, [[1]], 0)], [(31, True, [[5]], 77)]])

    def test_a_shifted_tile_lies_over_those_of_later_rules(self):
        groups = [{"rules": [rule(30, [1], [1], tileXOffset=4), rule(31, [0], [2])]}]
        read = self.paint(project(groups, [chosen(31, 2, 1, 2), chosen(30, 1, 1, 1, shift=4)]))
        sheet = Image.open(self.folder / "cave.png")
        expected = Image.new("RGBA", (48, 32))
        expected.alpha_composite(sheet, (16, 8), (16, 0, 24, 8))
        expected.alpha_composite(sheet, (12, 8), (8, 0, 16, 8))
        saved = self.write("saved.lathe", read)
        self.assert_png_is(saved, expected)
        self.assert_same_pixels(expected, self.rasterize(self.convert(saved, "out.tmx"),
                                                         "--show-layer=Moss"))

    def test_our_own_sets_become_rules_that_choose_the_same(self):
        read = self.paint(project([]))
        level = {
            "id": "own", "rules": "maze", "terrain": ["####.#", "###...", "##~.##", " #..##"],
            "art_settings": {"cell_width": 8, "cell_height": 8},
            "art": [{"name": "Shade", "auto_set": 2}]
        }
        masks = (0, 0xff, 0x1c, 0x70, 0xc1)
        shapes = [{"mask": mask, "tile": f"1:{n % 4},{n // 4}"} for n, mask in enumerate(masks)]
        shade = {"pattern": [0, ord("#"), 0, 0, FILLED, -1000002, 0, 0, 0], "outside": -1,
                 "tiles": [{"tile": "1:3,1"}]}
        for kind in ("edge", "corner", "blob"):
            read.update(levels=[level], exchange={},
                        skins={"maze": {"terrain": {"wall": "1", "floor": "1:0,0"}}},
                        auto_sets=[{"number": 1, "kind": kind, "shapes": shapes},
                                   {"number": 2, "kind": "rules", "rules": [shade]}])
            tree = self.export(read)
            layers = {one["layerDefUid"]: one for one in tree["levels"][0]["layerInstances"]}
            ruled = [one for one in tree["defs"]["layers"] if one["type"] == "AutoLayer"]
            self.assertEqual([one["identifier"] for one in ruled], ["Shade", "Terrain_art"])
            for definition in ruled:
                shown = {(tile["px"][0] // 8, tile["px"][1] // 8): tile["t"]
                         for tile in layers[definition["uid"]]["autoLayerTiles"]}
                self.assertTrue(shown)
                self.assertEqual(
                    run_as_ldtk(definition, layers[definition["autoSourceLayerDefUid"]]), shown)

        back = self.level(self.exported)
        self.assertEqual((back["terrain"], [layer["name"] for layer in back["art"]]),
                         (level["terrain"], ["Shade"]))
        self.assertIn("#", back["art"][0]["follows"].values())
        self.assert_fits_ldtk_schema(self.exported)


unittest.main()
