"""The programs speak French and Korean, and what they write for other programs does not change."""

import re
import subprocess
import tempfile
import unittest

from command import SOURCE, CommandTest, make_corridor, make_project
from studio import Studio

LOCALES = tempfile.TemporaryDirectory()
FRENCH = {"LOCPATH": LOCALES.name, "LC_ALL": "fr_FR.UTF-8"}
KOREAN = {**FRENCH, "LC_ALL": "ko_KR.UTF-8"}
TITLES = {"fr": {"title": "Le couloir"}, "ko": {"title": "복도"}}


def setUpModule():
    """The machine may have no locale generated."""
    for locale in FRENCH, KOREAN:
        name = locale["LC_ALL"]
        subprocess.run(["localedef", "-i", name.split(".")[0], "-f", "UTF-8",
                        f"{LOCALES.name}/{name}"], check=True)


def tearDownModule():
    LOCALES.cleanup()


class Languages(CommandTest):
    def setUp(self):
        super().setUp()
        self.project = self.write("a.lathe", make_project(
            make_corridor("open", title="Hall", translations=TITLES, properties={"mass": 0.5}),
            make_corridor("odd", objects=[{"type": "chazer", "x": 0, "y": 0}]),
        ))

    def assert_same_in_every_locale(self, produce):
        expected = produce({})
        self.assertTrue(expected)
        for locale in FRENCH, KOREAN:
            self.assertEqual(produce(locale), expected, locale["LC_ALL"])

    def test_lathe_speaks(self):
        for locale, problem, tally, one, three in (
            (FRENCH, "pas un type d’objet", "1 sur 2", "après 1 tour\n", "Gagné en 3 tours\n"),
            (KOREAN, "오브젝트 유형이 없습니다", "2개 중 1개", "1턴 뒤에도", "3턴 만에 승리"),
        ):
            table = self.lathe("check", "a.lathe", status=1, env=locale).stdout
            self.assertIn(problem, table)
            self.assertIn(tally, table)
            for moves, outcome in ("R", one), ("RRR", three):
                played = self.lathe("play", "a.lathe", "--level=open", moves, env=locale)
                self.assertIn(outcome, played.stdout)

    def test_json_is_the_same(self):
        self.lathe("generate", "oil", "oil.lathe", "--seed=1")
        for call in (["check", "a.lathe", "--time=30.5"], ["check", "a.lathe", "--states=1"],
                     ["play", "a.lathe", "--level=open", "RU"], ["analyze", "a.lathe"],
                     ["simulate", "oil.lathe", "--games=3", "--seed=1"]):
            with self.subTest(call):
                self.assert_same_in_every_locale(lambda locale: [
                    {key: value for key, value in row.items() if key != "seconds"}
                    for row in self.rows(*call, status=(0, 1), env=locale)])

    def test_files_are_the_same(self):
        def write(name, *call):
            def produce(locale):
                self.lathe(*call, env=locale)
                return (self.folder / name).read_bytes()

            with self.subTest(name):
                self.assert_same_in_every_locale(produce)

        for extension in "lathe", "lathepack", "html", "tmx", "tmj", "ldtk":
            write(f"b.{extension}", "convert", "a.lathe", f"b.{extension}", "--level=open")
        write("c.lathe", "convert", SOURCE / "tests/hardening/corpus/ldtk/hall.ldtk", "c.lathe")
        write("d.lathe", "generate", "pipes", "d.lathe", "--seed=1")

    def test_window_speaks_and_saves_the_same(self):
        self.lathe("convert", "a.lathe", "expected.lathe")
        for locale, texts in ((FRENCH, ["Résoluble en 3 coups", "Mur", "Menu principal"]),
                              (KOREAN, ["3수에 풀 수 있음", "벽", "주 메뉴"])):
            with Studio(self.project, env=locale) as studio:
                for text in texts:
                    studio.find(text)
                studio.action("save")
                expected = (self.folder / "expected.lathe").read_bytes()
                studio.wait(lambda: self.project.read_bytes() == expected, "the same file")
            self.write("a.lathe", self.project.read_text(encoding="utf-8") + "\n")

    def test_right_to_left_mirrors_the_window_but_not_the_level(self):
        with Studio(self.project, env={"GTK_DEBUG": "invert-text-dir"}) as studio:
            studio.find("Solvable in 3 moves")
            self.assertGreater(studio.point("Levels", "list")[0], studio.cell_point(3, 0)[0])
            # The cell is counted rightwards on the screen, so in a mirrored level it is missed.
            studio.click("Wall")
            studio.click_cell(1, 0)
            studio.find(re.compile("^1, 0.*Wall"))
            studio.find("No solution")
            studio.action("save")
            studio.wait(lambda: '".#.."' in self.project.read_text(encoding="utf-8"), "the wall")


if __name__ == "__main__":
    unittest.main()
