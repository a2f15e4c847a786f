"""Broken, oversized and hostile maps are refused by name, within a gibibyte."""

import base64
import os
import resource
import struct
import unittest
import zlib

from PIL import Image

from maps import CSV, EMBEDDED, LATHE, TILESET, MapTest, tmx

# AddressSanitizer reserves terabytes of address space.
SANITIZED = b"__asan_init" in LATHE.read_bytes()


def cap_memory():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def packed(data, compression="zlib"):
    text = base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{compression}">{text}</data>'


def zstd_run(blocks):
    """A frame of blocks that each repeat one byte 128 KiB times."""
    def block(last):
        return (131072 << 3 | 2 | last).to_bytes(3, "little") + b"\1"

    return b"\x28\xb5\x2f\xfd\x00\x58" + block(0) * (blocks - 1) + block(1)


def png_header(width, height):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(
            ">I", zlib.crc32(kind + body))

    return (b"\x89PNG\r\n\x1a\n" +
            chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)) +
            chunk(b"IDAT", zlib.compress(bytes(64))) + chunk(b"IEND", b""))


def ldtk(level=None, **layer):
    grid = {
        "__type": "IntGrid", "__identifier": "Rock", "__cWid": 2, "__cHei": 1, "intGridCsv": [1, 0],
        **layer
    }
    return {
        "jsonVersion":
        "1.5.3", "defs": {}, "levels": [{
            "identifier": "Hall", "pxWid": 32, "pxHei": 16, "layerInstances": [grid],
            **(level or {})
        }]
    }


class Refusals(MapTest):
    def refuse(self, content, cause, name="bad.tmx"):
        with self.subTest(cause):
            message = self.lathe("check",
                                 self.write(name, content),
                                 status=(2, ),
                                 preexec_fn=cap_memory).stderr
            self.assertIn(name, message)
            self.assertIn(cause, message)

    def test_broken_tiles(self):
        self.refuse(tmx(CSV.replace("1,", "", 1)), "too few")
        self.refuse(tmx(CSV.replace("1,", "1,1,", 1)), "more tiles")
        self.refuse(tmx(CSV.replace("2,", "-2,", 1)), "line 8: Row 2")
        self.refuse(tmx(CSV.replace("2,", "2.5,", 1)), "Row 2")
        self.refuse(tmx(CSV.replace("2,", "4294967296,", 1)), "32 bits")
        self.refuse(tmx(packed(b"not packed")), "damaged")
        self.refuse(tmx(packed(zlib.compress(bytes(60))[:-6])), "cut short")
        self.refuse(tmx(packed(b"", "lzma")), "“lzma”")

    def test_broken_files(self):
        self.refuse(tmx()[:300], "XML")
        self.refuse("", "")
        self.refuse(tmx(attributes='orientation="staggered"'), "“staggered”")
        self.refuse(tmx().replace('x="8"', 'x="left"'), "“left”")
        self.refuse(
            tmx(rest='<objectgroup><object><polygon points="1,5,2"/></object></objectgroup>'),
            "1,5,2")
        self.refuse(tmx(tileset=EMBEDDED.replace('tilewidth="8"', 'tilewidth="0"')), "tile size")
        self.refuse(tmx(tileset='<tileset firstgid="1" source="gone.tsx"/>'), "gone.tsx")
        self.refuse({"type": "map", "tilewidth": 8, "layers": [7]}, "JSON object", "bad.tmj")
        self.refuse({"type": "world", "patterns": [{"regexp": "("}]}, "regular expression",
                    "bad.world")
        self.refuse(ldtk(intGridCsv=[1]), "“Rock”", "bad.ldtk")
        self.refuse(ldtk({"layerInstances": None, "externalRelPath": "gone.ldtkl"}), "gone.ldtkl",
                    "bad.ldtk")

    def test_declared_sizes(self):
        far = '<data encoding="csv">%s</data>' % "".join(
            f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (-2e9, 2e9))
        self.refuse(tmx(size=(4097, 1)), "4096")
        self.refuse(tmx(size=(2**32 + 5, 3)), "4096")
        self.refuse(tmx(far, attributes='infinite="1"'), "4096")
        self.refuse(tmx("<data/>" * 5, size=(4096, 4096)), "256 MiB")
        self.refuse(ldtk({"pxWid": 10**12}), "4096", "bad.ldtk")
        self.refuse(ldtk(**{"__cWid": 10**6}), "4096", "bad.ldtk")
        self.write("huge.png", png_header(60000, 60000))
        self.refuse(tmx(tileset=EMBEDDED.replace("cave.png", "huge.png")), "huge.png")

    def test_bombs(self):
        self.refuse(tmx(packed(zlib.compress(bytes(1 << 24), 1))), "more tiles")
        self.refuse(tmx(packed(zstd_run(100000), "zstd")), "more tiles")
        self.refuse(tmx(rest="<group>" * 100000), "64")
        self.refuse('{"type": "map", "tilewidth": 8, "layers": ' + '[{"layers": ' * 100000, "64",
                    "bad.tmj")
        self.refuse('{"jsonVersion": "1", "defs": ' + "[" * 100000, "64", "bad.ldtk")
        self.refuse(tmx(rest="<objectgroup>" + "<object/>" * 400000 + "</objectgroup>"), "values")
        self.refuse(tmx(rest="<objectgroup/>" * 2000), "layers")
        self.refuse(tmx(tileset=EMBEDDED * 2000), "tilesets")
        self.refuse(tmx(attributes=" ".join(f'a{n}=""' for n in range(100000))), "attributes")
        walls = '<object type="wall" width="40000" height="40000"/>' * 9000
        self.refuse(tmx("", rest=f"<objectgroup>{walls}</objectgroup>", size=(4096, 4096)), "limit")

    def test_many_large_images(self):
        Image.new("1", (8192, 8192)).save(self.folder / "0.png")
        for number in range(1, 9):
            os.link(self.folder / "0.png", self.folder / f"{number}.png")
        layers = "".join(f'<imagelayer><image source="{n}.png"/></imagelayer>' for n in range(9))
        self.refuse(tmx(rest=layers), "134 million pixels")

    def test_long_lists_of_names(self):
        names = [f"p{n}" for n in range(20000)]
        properties = "".join(f'<property name="{name}"/>' for name in names)
        self.refuse(tmx(rest=f"<properties>{properties}</properties>"), "10000 properties")
        listed = {"properties": [{"name": name} for name in names]}
        for members in (dict.fromkeys(names, 1), listed):
            self.refuse({"type": "map", "tilewidth": 8, **members}, "10000 properties", "bad.tmj")
            self.refuse(ldtk(members), "10000 properties", "bad.ldtk")

    def test_loops(self):
        self.write("a.tx", '<template><object template="b.tx"/></template>')
        self.write("b.tx", '<template><object template="a.tx"/></template>')
        self.write("self.tsx", '<tileset source="self.tsx"/>')
        self.refuse(tmx(rest='<objectgroup><object template="a.tx"/></objectgroup>'), "loop")
        self.refuse(tmx(tileset='<tileset firstgid="1" source="self.tsx"/>'), "loop")
        self.refuse(tmx(tileset='<tileset firstgid="1" source="bad.tmx"/>'), "not a Tiled tileset")
        self.refuse({"type": "world", "maps": [{"fileName": "bad.world"}]}, "not a Tiled map",
                    "bad.world")
        self.write("a.ldtkl", {"identifier": "A", "externalRelPath": "a.ldtkl"})
        self.refuse(ldtk({"layerInstances": None, "externalRelPath": "a.ldtkl"}), "layerInstances",
                    "bad.ldtk")

    def test_no_entity_is_loaded(self):
        private = self.write("private.txt", "unseen")
        for declaration in (f'SYSTEM "{private.as_uri()}"', '"ha"'):
            self.refuse(
                tmx(rest="<objectgroup><object><text>&e;</text></object></objectgroup>").replace(
                    "<map", f"<!DOCTYPE map [<!ENTITY e {declaration}>]><map"), "entity")
        self.write("outside.dtd", '<!ENTITY e "unseen">')
        path = self.write(
            "map.tmx",
            tmx(rest="<objectgroup><object><text>&e;</text></object></objectgroup>").replace(
                "<map", '<!DOCTYPE map SYSTEM "outside.dtd"><map'))
        self.assertNotIn("unseen", self.convert(path, "out.lathe").read_text())

    def test_only_regular_files_are_read(self):
        os.mkfifo(self.folder / "pipe")
        for source in ("pipe", "."):
            self.refuse(tmx(tileset=f'<tileset firstgid="1" source="{source}"/>'), "regular")
        self.convert(
            self.write("map.tmx", tmx(tileset=TILESET.format(first='firstgid="1"', image="pipe"))),
            "out.lathe")
        self.assertIn("regular", self.warnings)

    def test_no_output_leaves_its_folder(self):
        project = self.project(self.write("map.tmx", tmx()))
        project["tilesets"][0]["image"]["name"] = "../../cave.png"
        project["tilesets"][0]["exchange"]['x="1"><evil'] = 1
        project["levels"][0]["id"] = "/../..\\escape"
        source = self.write("in.lathe", project)
        before = set(self.folder.rglob("*"))
        for name in ("out.world", "out.ldtk"):
            self.convert(source, f"a/b/{name}", "--set", "separate_levels=true")
        made = [path for path in set(self.folder.rglob("*")) - before if path.is_file()]
        self.assertEqual({path.parent for path in made}, {self.folder / "a/b"})
        self.assertEqual(self.verdicts("a/b/out.world"), [("/../..\\escape", "solvable", 2)])


unittest.main()
