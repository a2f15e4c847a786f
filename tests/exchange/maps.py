"""What the tests of Tiled and LDtk share: the programs, and small maps of our own."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops

SOURCE = Path(os.environ["LATHE_SOURCE"]).resolve()
LATHE = Path(os.environ["LATHE_BUILD"]).resolve() / "src/cli/lathe"
SHARED = SOURCE.parent / "shared/data"

TILESET = """<tileset {first} name="Cave" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="{image}" width="32" height="16"/>
 <tile id="0" type="StoneWall"/><tile id="1" class="floor"/><tile id="2" type="Box"/>
</tileset>"""
EMBEDDED = TILESET.format(first='firstgid="1"', image="cave.png")
WALL, FLOOR, BOX = 1, 2, 3
GIDS = [WALL] * 6 + [FLOOR] * 3 + [WALL] * 6
TERRAIN = ["#####", "#...#", "#####"]
CSV = '<data encoding="csv">%s</data>' % ",".join(map(str, GIDS))
OBJECTS = """<objectgroup name="Things">
 <object id="1" type="PlayerStart" x="8" y="8" width="8" height="8"/>
 <object id="2" class="goal" x="28" y="12"><point/></object>
</objectgroup>"""


def tmx(data=CSV,
        tileset=EMBEDDED,
        rest=OBJECTS,
        size=(5, 3),
        attributes='orientation="orthogonal"'):
    """By default a corridor that is solved in two moves."""
    extent = 'width="%d" height="%d"' % size
    return (f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" {attributes} {extent} '
            f'tilewidth="8" tileheight="8">\n{tileset}\n<layer id="1" name="Cave" {extent}>\n'
            f"{data}\n</layer>\n{rest}\n</map>\n")


def draw_sheet(path, size=(32, 16)):
    """No two pixels are alike, so that a wrong tile or flip shows."""
    image = Image.new("RGBA", size)
    image.putdata([(x * 5 % 256, y * 9 % 256, (x * y + 40) % 256, 255 if (x + y) % 7 else 0)
                   for y in range(size[1]) for x in range(size[0])])
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)


def placed(level):
    return [(thing["type"], thing["x"], thing["y"]) for thing in level.get("objects", [])]


class MapTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        draw_sheet(self.folder / "cave.png")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = json.dumps(content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def lathe(self, *arguments, status=(0, ), **options):
        done = subprocess.run([LATHE, *map(str, arguments)],
                              cwd=self.folder,
                              text=True,
                              capture_output=True,
                              stdin=subprocess.DEVNULL,
                              **options)
        self.assertIn(done.returncode, status, done.stderr)
        return done

    def convert(self, source, name, *options):
        target = self.folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        self.warnings = self.lathe("convert", source, target, *options).stderr
        return target

    def project(self, source, *options):
        return json.loads(self.convert(source, "read.lathe", *options).read_text())

    def level(self, source, *options):
        return self.project(source, *options)["levels"][0]

    def verdicts(self, source, states=200000):
        lines = self.lathe("check", source, "--json", "--states", states, status=(0, 1)).stdout
        rows = map(json.loads, lines.splitlines())
        return [(row["level"], row["verdict"], row.get("moves")) for row in rows]

    def run_tiled(self, program, *arguments):
        if not shutil.which(program):
            self.skipTest(f"{program} is not installed")
        private = {
            name: str(self.folder)
            for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                         "XDG_CACHE_HOME")
        }
        done = subprocess.run([program, *map(str, arguments)],
                              capture_output=True,
                              text=True,
                              env={**os.environ, **private, "QT_QPA_PLATFORM": "offscreen"})
        self.assertEqual(done.returncode, 0, done.stderr)

    def rewrite_with_tiled(self, path):
        target = path.with_name(path.stem + "-tiled.tmj")
        self.run_tiled("tiled", "--export-map", "json", path, target)
        return target

    def rasterize(self, path, *options):
        target = self.folder / "raster.png"
        self.run_tiled("tmxrasterizer", *options, path, target)
        return Image.open(target).convert("RGBA")

    def assert_same_pixels(self, one, other):
        self.assertEqual(one.size, other.size)
        if one.tobytes() != other.tobytes():
            bands = ImageChops.difference(one, other).split()
            self.fail(f"pixels differ within {[band.getbbox() for band in bands]}")

    def assert_export_looks_the_same(self, path, *formats):
        """Saves PATH as a project, and exports that where the map's own files are not."""
        original = self.rasterize(path)
        saved = self.convert(path, "away/saved.lathe")
        for extension in formats:
            exported = self.convert(saved, f"away/out.{extension}")
            self.assert_same_pixels(original, self.rasterize(exported))
        return original, saved

    def assert_png_is(self, saved, expected):
        self.assert_same_pixels(expected,
                                Image.open(self.convert(saved, "own.png")).convert("RGBA"))

    def assert_fits_ldtk_schema(self, path):
        schema = SHARED / "ldtk/JSON_SCHEMA.json"
        if not schema.exists():
            self.skipTest("LDtk's schema is in ../shared, which is absent")
        import jsonschema
        rules = json.loads(schema.read_text())
        project = json.loads(path.read_text())
        project["levels"] += [
            json.loads((path.parent / level["externalRelPath"]).read_text())
            for level in project["levels"] if level["externalRelPath"]
        ]
        jsonschema.Draft7Validator(rules).validate(project)
