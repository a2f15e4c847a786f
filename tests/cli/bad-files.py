"""A broken or over-limit file gets exit status 2 and its cause, in 1 GiB of memory."""

import io
import json
import random
import resource
import struct
import unittest
import zipfile

from command import FIXTURES, IS_SANITIZED, CommandTest, make_corridor, make_project

BOARD = "#####\n#@$.#\n#####\n\n"
MIB = 1 << 20


def cap_memory():
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))


def with_levels(text):
    return json.dumps(make_project())[:-2] + text + "]}"


def change_pack(**parts):
    """The fixture, with parts replaced, or left out if they are None."""
    pack = io.BytesIO()
    with zipfile.ZipFile(FIXTURES / "version-1.lathepack") as old:
        contents = {name: old.read(name) for name in old.namelist()} | parts
    with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in contents.items():
            if content is not None:
                new.writestr(name, content)
    return pack.getvalue()


def declare_size(pack, name, size):
    """Makes the pack lie about how large a part is, in both of its headers."""
    pack = bytearray(pack)
    struct.pack_into("<I", pack, pack.index(name.encode()) - 8, size)
    struct.pack_into("<I", pack, pack.rindex(name.encode()) - 22, size)
    return bytes(pack)


class BadFiles(CommandTest):
    def assert_refused(self, name, *cases):
        for content, cause in cases:
            with self.subTest(cause):
                if content is not None:
                    self.write(name, content)
                run = self.lathe("check", name, status=2, preexec_fn=cap_memory)
                self.assertIn(name, run.stderr)
                self.assertRegex(run.stderr, cause)
                self.assertEqual(run.stdout, "")

    def test_projects(self):
        sound = json.dumps(make_project(make_corridor("é")), indent=1, ensure_ascii=False)
        self.assert_refused(
            "a.lathe",
            ("", "empty"),
            (sound[:-20], r"line \d+, column \d+: .*cut off"),
            (sound.encode("latin-1"), "line 6, column 11: .*UTF-8"),
            (sound.encode() + bytes(9), "zero byte"),
            (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
            ([], "not a project"),
            ({"format": "other"}, "format"),
            (make_project(version=2), "newer version"),
            (make_project(version=2**64 + 1), "newer version"),
            (make_project(version="1"), "version"),
            (make_project() | {"levels": 3}, "column 52: .*must be a list"),
            (with_levels('], "levels": ['), "twice"),
        )

    def test_project_limits(self):
        stripes = [{"width": 4096, "height": 4096, "planes": [(["4096*1"] + [""] * 15) * 256]}]
        self.assert_refused(
            "a.lathe",
            (with_levels("[" * 100000), "limit of 64"),
            (with_levels("{}," * 100000 + "{}"), "limit of 100,000"),
            (make_project(make_corridor("wide", "." * 4097)), "4096×4096"),
            (make_project(make_corridor("tall", terrain=["."] * 4097)), "4096×4096"),
            (make_project(make_corridor("art", art=[{"width": 10**12, "height": 1}])), "4096×4096"),
            (make_project(*[make_corridor("art", art=stripes)] * 5), "limit of 256 MiB"),
            (with_levels("[" + "0," * 8000000 + "0]"), "limit of 8000000"),
        )

    def test_what_is_just_within_the_limits(self):
        deep = json.loads("[" * 61 + "]" * 61)
        text = json.dumps(make_project(make_corridor("wide", "." * 4096, deep=deep)))
        self.write("a.lathe", text.replace('"..', '"\\u002e.'))
        self.assertEqual(self.rows("check", "a.lathe")[0]["moves"], 4095)

        self.write("b.xsb", BOARD * 100000)
        self.assertEqual(self.rows("check", "b.xsb", "--level=100000")[0]["moves"], 1)

    def test_size(self):
        with open(self.folder / "a.lathe", "wb") as sparse:
            sparse.truncate(256 * MIB + 1)
        self.assert_refused("a.lathe", (None, "limit of 256 MiB"))

    def test_unknown_kind(self):
        self.assert_refused("notes.doc", ("Dear designer", "not in any format"))

    def test_sokoban(self):
        self.assert_refused(
            "a.xsb",
            ("; Only prose\n# and a comment\n", "no Sokoban board"),
            (BOARD + "4097#|#@$.#|5#", "line 5, column 1: .*4096×4096"),
            ("#@$.#\n" * 4097, "line 1.*4096×4096"),
            ("99999999999999999999999#|#@$.#|5#", "4096×4096"),
            ("4000(4000(4000(#)))|#@$.#|5#", "4096×4096"),
            ("4096(4096#|)#@$.#", "4096×4096"),
            ("4000(#4000*#|)#@$.#", "limit of 8000000"),
            ("#@$.4000#|4000(#|)5#\n\n" * 20, "limit of 256 MiB"),
            (BOARD * 100001, "limit of 100,000"),
        )

    def test_sokoban_xml(self):
        level = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>"
        self.write("secret.txt", "secret")
        self.assert_refused(
            "a.slc",
            (f"<SokobanLevels>\n{level}", "line 2.*cut off"),
            (f"<SokobanLevels>\n{level}\n<L></SokobanLevels>", "line 3.*XML is broken"),
            ("<SokobanLevels" + "".join(f' a{n}=""' for n in range(100000)) + "></SokobanLevels>",
             "attributes"),
            ("<SokobanLevels></SokobanLevels>", "no Sokoban board"),
            ("<SokobanLevels>" + "<a>" * 99 + "</a>" * 99 + "</SokobanLevels>", "limit of 64"),
            (f"<SokobanLevels>{level * 100001}</SokobanLevels>", "limit of 100,000"),
            ('<!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]>'
             f"<SokobanLevels><Title>&e;</Title>{level}</SokobanLevels>", "entities"),
        )

    def test_packs(self):
        level = "levels/0001.cbor"
        manifest = {"format": "puzzle-lathe-pack", "version": 2, "levels": []}
        wide = b"\xa1\x65rooms\x81\xa1\x67terrain\x81\x79\x10\x01" + b"." * 4097
        self.assert_refused(
            "a.lathepack",
            (change_pack()[:-30], "cut off"),
            (change_pack(**{"manifest.json": None}), "manifest.json: .*missing"),
            (change_pack(**{"manifest.json": "[" * 999}), "manifest.json: .*limit of 64"),
            (change_pack(**{"manifest.json": json.dumps(manifest)}), "newer version"),
            (change_pack(**{level: None}), f"{level}: .*missing"),
            (change_pack(**{level: b"\x9b" + b"\xff" * 8}), f"{level}: .*damaged"),
            (change_pack(**{level: wide}), f"{level}: .*4096×4096"),
            (declare_size(change_pack(bomb=bytes(MIB)), "bomb", 3000 * MIB), "limit of 256 MiB"),
            (declare_size(change_pack(bomb=bytes(MIB)), "bomb", 10), "bomb: .*damaged"),
        )

    def test_seeded_damage(self):
        chance = random.Random(1)
        with zipfile.ZipFile(FIXTURES / "version-1.lathepack") as pack:
            level = pack.read("levels/0001.cbor")
        for name, original, wrap in (
            ("a.lathe", (FIXTURES / "version-1.lathe").read_bytes(), bytes),
            ("a.xsb", b"; A\n2(3#|#@$.#)|5#\nSolution\n2(rl)R\n" + BOARD.encode(), bytes),
            ("a.lathepack", level, lambda part: change_pack(**{"levels/0001.cbor": bytes(part)})),
        ):
            for _ in range(10):
                damaged = bytearray(original)
                damaged[chance.randrange(len(damaged))] = chance.choice(original)
                self.write(name, wrap(damaged))
                run = self.lathe("check", name, "--states=100", status=(0, 1, 2))
                self.assertEqual(run.returncode == 2, name in run.stderr)


if __name__ == "__main__":
    unittest.main()
