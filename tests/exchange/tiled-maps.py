"""Reads Tiled maps of our own making, in every form that Tiled and other tools write them."""

import base64
import gzip
import json
import struct
import unittest
import zlib

from PIL import Image

from maps import (BOX, CSV, EMBEDDED, FLOOR, GIDS, OBJECTS, TERRAIN, TILESET, WALL, MapTest,
                  draw_sheet, placed, tmx)

RAW = struct.pack("<15I", *GIDS)
# One frame that holds one block, stored as it is.
ZSTD = b"\x28\xb5\x2f\xfd\x20" + bytes([len(RAW)]) + (len(RAW) << 3 | 1).to_bytes(3, "little") + RAW
PACKINGS = {"": RAW, "gzip": gzip.compress(RAW), "zlib": zlib.compress(RAW), "zstd": ZSTD}
CORRIDOR = [("player", 1, 1), ("exit", 3, 1)]


def csv(gids):
    return '<data encoding="csv">%s</data>' % ",".join(map(str, gids))


class Reading(MapTest):
    def assert_corridor(self, content, name="map.tmx"):
        level = self.level(self.write(name, content))
        self.assertEqual((level["terrain"], placed(level)), (TERRAIN, CORRIDOR))
        self.assertEqual(self.warnings, "")

    def test_encodings(self):
        forms = [
            CSV,
            CSV.replace(",", " , "),
            CSV.replace(",", ",\r\n"),
            "<data>%s</data>" % "".join(f'<tile gid="{gid}"/>' for gid in GIDS)
        ]
        forms += [
            f'<data encoding="base64" compression="{name}">\n\t '
            f'{base64.b64encode(data).decode()} \n</data>' for name, data in PACKINGS.items()
        ]
        for data in forms:
            with self.subTest(data):
                self.assert_corridor(tmx(data))

    def test_json_with_external_tileset_and_template(self):
        self.write(
            "set.tsj", {
                "type": "tileset", "name": "Cave", "tilewidth": 8, "tileheight": 8, "image":
                "cave.png", "tiles": [{"id": 0, "class": "wall"}]
            })
        self.write("hero.tj",
                   {"type": "template", "object": {"class": "hero", "width": 8, "height": 8}})
        things = [{"template": "hero.tj", "x": 8, "y": 8}, {"name": "Exit", "x": 25.5, "y": 9}]
        for data in ({"data":
                      GIDS}, {"data": base64.b64encode(ZSTD).decode(), "compression": "zstd"}):
            layers = [{**data, "type": "tilelayer", "width": 5, "height": 3},
                      {"type": "objectgroup", "objects": things}]
            self.assert_corridor(
                {
                    "layers": layers, "type": "map", "width": 5, "height": 3, "tilewidth": 8,
                    "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "set.tsj"}]
                }, "map.json")

    def test_however_it_was_saved(self):
        text = tmx(rest=OBJECTS + "<!-- été --><objectgroup/>")
        self.assert_corridor(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
        self.assert_corridor(text.replace("UTF-8", "UTF-16").encode("utf-16"))
        self.assert_corridor(text.replace("UTF-8", "ISO-8859-1").encode("latin-1"))
        self.assert_corridor(text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'))
        self.assert_corridor(text.replace('x="28"', 'x="28,5"'), "Été à 100%.TMX")

    def test_paths_are_relative_to_the_file_that_names_them(self):
        draw_sheet(self.folder / "art é/images/the cave.png")
        self.write("art é/cave.tsx", TILESET.format(first="", image=r"images\the cave.png"))
        self.assert_corridor(tmx(tileset=r'<tileset firstgid="1" source="..\art é\cave.tsx"/>'),
                             "maps/map.tmx")

    def test_what_tiled_forgives_in_tiles(self):
        unpadded = base64.b64encode(zlib.compress(RAW, 0)).decode().rstrip("=")
        self.assertNotEqual(len(unpadded) % 4, 0)
        for data in (CSV.replace(",", ".0,"),
                     f'<data encoding="base64" compression="zlib">{unpadded}</data>',
                     f'<data encoding="base64" compression="gzip">{unpadded}</data>'):
            self.assertEqual(self.level(self.write("map.tmx", tmx(data)))["terrain"], TERRAIN)

    def test_the_encoding_that_xml_declares(self):
        text = tmx().replace("UTF-8", "Shift_JIS").replace("Things", "壁")
        level = self.level(self.write("map.tmx", text.encode("sjis")))
        self.assertEqual(level["art"][1]["name"], "壁")

    def test_paths_as_windows_and_macs_find_them(self):
        draw_sheet(self.folder / "Art/Cafe\u0301.png")
        for image in ("art\\CAFÉ.PNG", "C:\\Users\\me\\Cave.png"):
            tileset = TILESET.format(first='firstgid="1"', image=image)
            read = self.project(self.write("map.tmx", tmx(tileset=tileset)))
            self.assertIn("data", read["tilesets"][0]["image"])

    def test_a_tile_object_without_a_size_has_its_tiles(self):
        box = f'<objectgroup><object gid="{BOX}" x="16" y="16"/></objectgroup>'
        level = self.level(self.write("map.tmx", tmx(rest=box)))
        self.assertEqual(placed(level), [("crate", 2, 1)])

    def test_objects_wear_the_tile_that_they_all_came_from(self):
        things = ('<objectgroup><object gid="5" type="hero" x="8" y="16"/>'
                  '<object gid="6" type="key" x="16" y="16"/>'
                  '<object gid="7" type="key" x="24" y="16"/></objectgroup>')
        read = self.project(self.write("map.tmx", tmx(rest=things)))
        self.assertEqual(read["skins"], {"maze": {"objects": {"player": "1:0,1"}}})

    def test_terrains_and_wang_sets_of_old_versions(self):
        sheet = '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="cave.png"/>'
        terrains = ('<terraintypes><terrain name="Wall"/></terraintypes>'
                    '<tile id="0" terrain="0,0,0,0"/><tile id="4" terrain=",0,,"/>')
        wang = ('<wangsets><wangset name="Old"><wangcornercolor name="Wall" color="#ff0000"/>'
                '<wangtile tileid="0" wangid="0x10101010"/><wangtile tileid="4" wangid="0x10"/>'
                '</wangset></wangsets>')
        for old in terrains, wang:
            path = self.write("map.tmx", tmx(tileset=f"{sheet}{old}</tileset>"))
            read = self.project(path)
            self.assertEqual(read["levels"][0]["terrain"], TERRAIN)
            self.assertEqual(read["auto_sets"][0]["shapes"],
                             [{"mask": 2, "tile": "1:0,1"}, {"mask": 0xaa, "tile": "1:0,0"}])
            self.assert_export_looks_the_same(path, "tmx", "tmj")

    def test_properties_and_places_of_old_versions(self):
        sheet = {"firstgid": 1, "image": "cave.png", "tilewidth": 8, "tileheight": 8,
                 "tileproperties": {"0": {"solid": True}}}
        layers = [{"type": "tilelayer", "width": 5, "height": 3, "data": GIDS},
                  {"type": "imagelayer", "image": "cave.png", "x": 6, "y": 2}]
        level = self.level(self.write("map.json", {
            "orientation": "orthogonal", "width": 5, "height": 3, "tilewidth": 8, "tileheight": 8,
            "tilesets": [sheet], "layers": layers
        }))
        self.assertEqual((level["terrain"], level["art"][1]["offset_x"]), (TERRAIN, 6))

    def test_a_map_is_one_image_in_an_svg(self):
        picture = self.convert(self.write("map.tmx", tmx(rest="")), "map.svg").read_text()
        self.assertEqual((picture.count("<image"), picture.count("<use")), (1, 1))

    def test_empty_tiles_are_void_where_floor_is_marked(self):
        data = "<data>%s</data>" % ('<tile gid="2"/>' + "<tile/>" * 13 + '<tile gid="1"/>')
        rows = self.level(self.write("map.tmx", tmx(data)))["terrain"]
        self.assertEqual([row.rstrip() for row in rows], [".", "", "    #"])

    def test_tile_objects_stand_on_their_anchor_whatever_their_flips(self):
        crate = f"""<objectgroup><object gid="{BOX | 0xC0000000}" x="16" y="16"
          width="8" height="8"/></objectgroup>"""
        self.assertEqual(placed(self.level(self.write("a.tmx", tmx(rest=crate)))),
                         [("crate", 2, 1)])
        hung = EMBEDDED.replace("columns", 'objectalignment="topleft" columns')
        self.assertEqual(placed(self.level(self.write("b.tmx", tmx(tileset=hung, rest=crate)))),
                         [("crate", 2, 2)])

    def test_typed_properties_survive_both_formats(self):
        properties = """<properties><property name="period" type="int" value="3"/>
          <property name="speech">One &amp; two\r\n  three</property>
          <property name="speed" type="float" value="1,5"/>
          <property name="glow" type="color" value="#80102030"/>
          <property name="loot" type="list"><item type="int" value="4"/><item value="a"/></property>
          <property name="stats" type="class" propertytype="Stats"><properties>
            <property name="hp" type="int" value="7"/></properties></property></properties>"""
        enemy = f'<objectgroup><object type="Enemy" x="9" y="9">{properties}</object></objectgroup>'
        path = self.write("map.tmx", tmx(rest=enemy))
        for source in (path, self.convert(path, "out.tmx"), self.convert(path, "out.tmj")):
            chaser = self.level(source)["objects"][0]
            self.assertEqual((chaser["type"], chaser["period"]), ("chaser", 3))
            self.assertEqual(
                {name: custom["value"]
                 for name, custom in chaser["properties"].items()}, {
                     "speech": "One & two\n  three", "speed": 1.5, "glow": "#10203080", "loot": [
                         {"type": "int", "value": 4}, {"type": "string", "value": "a"}
                     ], "stats": {"hp": 7}
                 })

    def test_template_instances_stay_instances(self):
        self.write("sets/cave.tsx", TILESET.format(first="", image="../cave.png"))
        self.write(
            "sets/box.tx", '<template><tileset firstgid="1" source="cave.tsx"/>'
            '<object gid="3" width="8" height="8">'
            '<properties><property name="weight" type="int" value="1"/></properties>'
            '</object></template>')
        boxes = """<objectgroup><object template="sets/box.tx" x="8" y="16"/>
          <object template="sets/box.tx" x="16" y="16">
          <properties><property name="weight" type="int" value="5"/></properties>
          </object></objectgroup>"""
        path = self.write("map.tmx",
                          tmx(tileset='<tileset firstgid="1" source="sets/cave.tsx"/>', rest=boxes))
        for source in (path, *(self.convert(path, f"out/map.{extension}")
                               for extension in ("tmx", "tmj", "world"))):
            project = self.project(source)
            self.assertEqual(
                [(box["type"], box["x"], box["y"], box["properties"]["weight"]["value"], "template"
                  in box["exchange"]["item"]["exchange"])
                 for box in project["levels"][0]["objects"]], [("crate", 1, 1, 1, True),
                                                               ("crate", 2, 1, 5, True)])
            self.assertEqual(len(project["tilesets"]), 1)

    def test_wang_sets_become_auto_tile_sets_and_name_their_tiles(self):
        wang = """<wangsets><wangset name="Rock" type="edge"><wangcolor name="Ice" color="#ffffff"/>
          <wangtile tileid="4" wangid="1,0,1,0,1,0,1,0"/>
          <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
          </wangset></wangsets></tileset>"""
        path = self.write("map.tmx", tmx(csv([5] * 15), EMBEDDED.replace("</tileset>", wang)))
        for source in (path, self.convert(path, "out.tmx")):
            project = self.project(source)
            (auto_set, ) = project["auto_sets"]
            self.assertEqual(auto_set["kind"], "edge")
            self.assertEqual({shape["tile"]: shape["mask"]
                              for shape in auto_set["shapes"]}, {"1:0,1": 0x55, "1:1,1": 0x44})
            self.assertEqual(project["levels"][0]["terrain"][0], "~~~~~")

    def test_a_missing_image_is_named_and_its_tiles_kept(self):
        (self.folder / "cave.png").unlink()
        exported = self.convert(self.write("map.tmx", tmx()), "out.tmj")
        self.assertIn("cave.png", self.warnings)
        self.assertEqual(json.loads(exported.read_text())["layers"][0]["data"], GIDS)

    def test_what_cannot_be_shown_is_listed_and_kept(self):
        moving = """<tile id="7"><animation><frame tileid="6" duration="90"/></animation></tile>
          </tileset>"""
        text = tmx(tileset=EMBEDDED.replace("</tileset>", moving)).replace(
            'id="1" name="Cave"', 'name="Far" parallaxx="0.5"')
        exported = self.convert(self.write("map.tmx", text), "out.tmx").read_text()
        for listed, kept in (("parallax", 'parallaxx="0.5"'), ("animated", 'duration="90"')):
            self.assertIn(listed, self.warnings)
            self.assertIn(kept, exported)

    def test_worlds_list_maps_by_name_and_by_pattern(self):
        for name in ("first.tmx", "cave-2-3.tmx"):
            self.write(name, tmx())
        world = self.write(
            "all.world", {
                "type": "world", "maps": [{"fileName": "first.tmx", "x": 7, "y": 0}], "patterns":
                [{"regexp": r"cave-(\d+)-(\d+)\.tmx", "multiplierX": 40, "multiplierY": 24}]
            })
        exported = self.convert(world, "out/all.world")
        self.assertEqual(len(self.project(exported)["tilesets"]), 1)
        self.assertEqual(self.verdicts(exported), [("first", "solvable", 2),
                                                   ("cave-2-3", "solvable", 2)])
        self.assertEqual([(entry["x"], entry["y"])
                          for entry in json.loads(exported.read_text())["maps"]], [(7, 0),
                                                                                   (80, 72)])


class Mapping(MapTest):
    def test_a_mapping_overrules_guesses_and_is_remembered(self):
        path = self.write("map.tmx", tmx(csv(GIDS[:7] + [8] + GIDS[8:])))
        mapping = self.write(
            "mapping.json",
            {"tiles": {"Cave:7": "ice"}, "objects": {"goal": {"type": "chaser", "period": 2}}})
        saved = self.convert(path, "saved.lathe", "--mapping", mapping)
        for arguments in ([saved], [self.convert(saved, "out.tmx")], [path, "--mapping", saved]):
            level = self.level(*arguments)
            self.assertEqual(level["terrain"][1], "#.~.#")
            self.assertEqual((level["objects"][1]["type"], level["objects"][1]["period"]),
                             ("chaser", 2))

    def test_a_wrong_mapping_is_refused_by_name(self):
        path = self.write("map.tmx", tmx())
        for mapping, cause in (({"tiles": {"a":
                                           "wal"}}, "“wal”"), ({"tile":
                                                                {}}, "“tile”"), ({"rules":
                                                                                  "go"}, "“go”")):
            done = self.lathe("convert",
                              path,
                              "out.lathe",
                              "--mapping",
                              self.write("m.json", mapping),
                              status=(2, ))
            self.assertIn(cause, done.stderr)

    def test_edits_on_either_side_show_on_the_other(self):
        project = self.project(self.write("map.tmx", tmx(csv(GIDS[:7] + [BOX] + GIDS[8:]))))
        level = project["levels"][0]
        self.assertEqual(placed(level), [("crate", 2, 1), *CORRIDOR])
        level["terrain"] = ["#...#", "#.~.#", "#####"]
        level["objects"][2].update(x=2, y=0)
        for objects in (level["objects"],
                        level["objects"][::-1] + [{"type": "key", "x": 1, "y": 0}]):
            level["objects"] = objects
            exported = self.convert(self.write("edited.lathe", project), "out.tmj")
            back = self.level(exported)
            self.assertEqual((back["terrain"], placed(back)), (level["terrain"], placed(level)))

        tree = json.loads(exported.read_text())
        tree["layers"][0]["data"][11] = FLOOR
        self.assertEqual(self.level(self.write("out.tmj", tree))["terrain"][2], "#.###")

    def test_art_painted_after_the_import_stays_art(self):
        project = self.project(self.write("map.tmx", tmx()))
        project["levels"][0]["art"][0]["planes"][0][1] = "1:0,0 1:1,0 1:2,0 1:0,0 1:0,0"
        back = self.level(self.convert(self.write("edited.lathe", project), "out.tmx"))
        self.assertEqual((back["terrain"], placed(back)), (TERRAIN, CORRIDOR))


class Pixels(MapTest):
    FLIPPED = csv([(4 + i % 5) | (i % 8) << 29 for i in range(15)])

    def test_layers_groups_and_objects(self):
        draw_sheet(self.folder / "big.png", (43, 29))
        draw_sheet(self.folder / "tree.png", (11, 19))
        self.write(
            "tree.tsx", '<tileset name="Trees" tilewidth="11" tileheight="19" columns="0">'
            '<tile id="3"><image source="tree.png" width="11" height="19"/></tile></tileset>')
        self.write(
            "tree.tx", '<template><tileset firstgid="1" source="tree.tsx"/>'
            '<object gid="4" width="11" height="19"/></template>')
        tilesets = EMBEDDED + """<tileset firstgid="20" name="Big" tilewidth="12" tileheight="12"
          margin="1" spacing="2"><tileoffset x="-2" y="3"/>
          <image source="big.png" trans="050929"/></tileset>"""
        tiles = f"""<group name="Outer" offsetx="3" offsety="-2"><group name="Inner" offsetx="1">
          <layer name="Large" width="5" height="3">
          {csv([0, 20, 21, 0, 0, 22, 23, 0, 0, 0, 0, 0, 0, 25, 24])}</layer></group>
          <layer name="Unseen" visible="0" width="5" height="3">{CSV}</layer></group>
          <imagelayer name="Sign" offsetx="20" offsety="2">
          <image source="tree.png"/></imagelayer>"""
        objects = OBJECTS + """<objectgroup name="Shapes" color="#ff0000" opacity="0.5">
          <object template="tree.tx" x="4" y="22" rotation="15"/>
          <object gid="2147483651" x="9.5" y="20" width="8" height="8"/>
          <object x="2" y="2" width="9" height="6"><ellipse/></object>
          <object x="9" y="3"><polygon points="0,0 9,1 4.5,8"/></object>
          <object x="1" y="9" width="30" height="12">
          <text pixelsize="9" underline="1">a &lt;b&gt;</text></object></objectgroup>"""
        order = 'orientation="orthogonal" renderorder="left-up"'
        self.assert_export_looks_the_same(
            self.write("all.tmx", tmx(self.FLIPPED, tilesets, tiles + objects, attributes=order)),
            "tmx", "tmj")
        plain = self.write("tiles.tmx", tmx(self.FLIPPED, tilesets, tiles, attributes=order))
        self.assert_png_is(plain, self.rasterize(plain))

    def test_tile_objects_are_drawn_in_tileds_order(self):
        hanging = TILESET.format(first='firstgid="9" objectalignment="top"', image="cave.png")
        objects = ('<object id="1" gid="5" x="4" y="20" width="8" height="8"/>'
                   '<object id="2" gid="6" x="8" y="16" width="8" height="8"/>'
                   '<object id="3" gid="15" x="10" y="14" width="8" height="8"/>')
        for order in ("", 'draworder="index"'):
            path = self.write("map.tmx", tmx(tileset=EMBEDDED + hanging,
                                             rest=f"<objectgroup {order}>{objects}</objectgroup>"))
            original, saved = self.assert_export_looks_the_same(path, "tmx")
            self.assert_png_is(saved, original)

    def test_text_keeps_to_its_box(self):
        def find_ink(attributes, text):
            caption = (f'<objectgroup><object x="8" y="8" width="40" height="48">'
                       f'<text pixelsize="10" {attributes}>{text}</text></object></objectgroup>')
            read = self.project(self.write("map.tmx", tmx("", rest=caption, size=(12, 12))))
            read["levels"][0]["art_settings"]["terrain_shown"] = False
            return Image.open(self.convert(self.write("a.lathe", read), "a.png")).getbbox()

        self.assertEqual(find_ink('underline="1"', "Far too long for the box")[2], 48)
        left, top, right, bottom = find_ink('halign="right" valign="bottom"', "H")
        self.assertTrue(36 < left < right <= 48 and 40 < top < bottom <= 56)

    def test_hexagons(self):
        for axis, index in (("y", "odd"), ("x", "even")):
            grid = 'orientation="hexagonal" hexsidelength="4" '
            grid += f'staggeraxis="{axis}" staggerindex="{index}"'
            path = self.write("hex.tmx",
                              tmx(csv([4 + i % 5 for i in range(15)]), rest="", attributes=grid))
            original, saved = self.assert_export_looks_the_same(path, "tmx")
            self.assert_png_is(saved, original)

    def test_an_infinite_map_keeps_its_place(self):
        gids = str(WALL) + ",0" * 255
        chunks = "".join(f'<chunk x="{x}" y="{y}" width="16" height="16">{gids}</chunk>'
                         for x, y in ((-16, -32), (0, -16)))
        player = '<objectgroup><object type="player" x="-116" y="-244"/></objectgroup>'
        path = self.write(
            "map.tmx",
            tmx(f'<data encoding="csv">{chunks}</data>',
                rest=player,
                attributes='orientation="orthogonal" infinite="1"'))
        saved = self.assert_export_looks_the_same(path, "tmx", "tmj")[1]
        for source in (saved, self.folder / "away/out.tmj"):
            level = self.level(source)
            self.assertEqual((len(level["terrain"]), level["terrain"][16][16], placed(level)),
                             (32, "#", [("player", 1, 1)]))
        self.assertIn('<chunk x="-16" y="-32"', (self.folder / "away/out.tmx").read_text())


unittest.main()
