"""The exported page, in headless Chromium."""

import gettext
import json
import shutil
import tempfile
import unittest
import zipfile
from pathlib import Path

from browser import Browser
from command import (
    BUILD, CONFORMANCE, FIXTURES, IS_SANITIZED, CommandTest, list_conformance_names, make_corridor,
    make_project, read_answers,
)

REPLAY = Path(__file__).with_name("replay.js").read_text(encoding="utf-8")
BEAT, HALL, FLOW = range(3)


@unittest.skipUnless(shutil.which("chromium"), "Chromium is not installed")
class WebPlayer(CommandTest):
    @classmethod
    def setUpClass(cls):
        profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(profile.cleanup)
        cls.browser = Browser(profile.name)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        super().setUp()
        self.page = self.folder / "game.html"
        self.browser.resize(640, 480)

    def tearDown(self):
        self.browser.evaluate("localStorage.clear()")
        errors = self.browser.heard("Runtime.exceptionThrown")
        requests = self.browser.heard("Network.requestWillBeSent")
        addresses = {request["request"]["url"] for request in requests} - {self.page.as_uri()}
        self.browser.events.clear()
        self.assertEqual(errors, [])
        self.assertLessEqual({address.split(":")[0] for address in addresses}, {"data", "blob"})

    def load(self):
        self.browser.open(self.page)
        self.browser.wait_for("!document.getElementById('menu')?.hidden")
        self.assertTrue(self.read("pack-title"))

    def export(self, source=FIXTURES / "version-1.lathe", *options):
        self.lathe("convert", source, self.page, *options)
        self.load()

    def read(self, name, member="textContent"):
        return self.browser.evaluate(f"document.getElementById('{name}').{member}")

    def choose(self, level):
        self.read("levels", f"querySelectorAll('button')[{level}].click()")
        self.wait_for_frame()

    def wait_for_frame(self):
        self.browser.evaluate("new Promise(requestAnimationFrame)")

    def press(self, codes):
        for code in codes.split():
            self.browser.press(code)

    def assert_status(self, status, moves):
        self.assertEqual(self.read("game", "dataset.status"), status)
        self.assertIn(f"Moves: {moves} ", self.read("counter"))

    def locate(self, x, y, columns, rows):
        """The middle of a cell, in a room that is centred on the canvas."""
        box = self.read("board", "getBoundingClientRect().toJSON()")
        side = min(box["width"] / columns, box["height"] / rows, 96)
        return (box["left"] + box["width"] / 2 + (x + 0.5 - columns / 2) * side,
                box["top"] + box["height"] / 2 + (y + 0.5 - rows / 2) * side)

    def read_pixel(self, x, y):
        box = self.read("board", "getBoundingClientRect().toJSON()")
        area = f"{x - box['left']}, {y - box['top']}, 1, 1"
        return self.read("board", f"getContext('2d').getImageData({area}).data.join()")

    @unittest.skipIf(IS_SANITIZED, "the page is the same in a sanitized build")
    def test_conformance(self):
        self.browser.resize(320, 320)
        for name in list_conformance_names():
            with self.subTest(name):
                answers = read_answers(name)
                self.export(CONFORMANCE / f"{name}.lathe", "--force", "--states=1")
                solutions = json.dumps([answer.get("solution") for answer in answers])
                self.assertEqual(
                    self.browser.evaluate(f"({REPLAY.strip().rstrip(';')})({solutions})"),
                    [["won", each["moves"]] if each["verdict"] == "solvable" else None
                     for each in answers],
                )

    def test_size(self):
        self.export(CONFORMANCE / "lifts.lathe", "--level=1-25", "--force")
        self.assertEqual(self.read("levels", "children.length"), 25)
        self.assertLess(self.page.stat().st_size, 300_000)

    def test_keys_hints_and_progress(self):
        self.export()
        self.choose(BEAT)
        self.press("ArrowRight ArrowUp KeyD")
        self.assert_status("playing", 1)
        self.press("KeyZ ArrowRight KeyH")
        self.assertEqual(self.read("message"), "Wait once. Wait a turn.")

        self.press("Space")
        self.load()
        self.choose(BEAT)
        self.assert_status("playing", 2)
        self.press("ArrowRight Space")
        self.assert_status("lost", 4)
        self.press("Backspace ArrowRight ArrowRight")
        self.assert_status("won", 5)
        self.press("Enter")
        self.assertEqual(self.read("level-title"), "Level 2")

        self.load()
        self.assertIn("Solved: 1 of 3", self.read("byline"))
        self.assertIn("★ Your best: 5", self.read("levels"))

    def test_touch(self):
        self.browser.resize(360, 640, is_phone=True)
        self.export()
        self.choose(HALL)
        for _ in range(3):
            self.browser.touch((100, 300), (130, 305), (200, 310))
        self.wait_for_frame()
        self.browser.touch(self.locate(3, 0, 4, 1))
        self.assert_status("won", 4)

        self.read("onward", "click()")
        self.wait_for_frame()
        self.browser.touch(self.locate(1, 1, 3, 2), self.locate(1, 0, 3, 2))
        self.browser.touch(self.locate(1, 0, 3, 2))
        self.assert_status("won", 2)

    def test_keys_in_hand_rooms_and_the_way_back(self):
        hall = make_corridor("hall", "...")
        hall["objects"][1:] = [{"type": "key", "x": 1, "y": 0, "color": "red"},
                               {"type": "passage", "x": 2, "y": 0, "to": "vault", "at": [0, 0]}]
        vault = make_corridor("vault", "...", title="The Vault")
        del vault["objects"][0]
        self.export(self.write("a.lathe", make_project(hall, vault)))
        self.choose(0)
        self.press("ArrowRight")
        self.assertEqual(self.read("message"), "Keys: Red ×1")
        self.press("ArrowRight")
        self.assertEqual((self.read("level-title"), self.read("message")), ("1. The Vault", ""))
        self.browser.evaluate("history.back()")
        self.browser.wait_for("!document.getElementById('menu').hidden")

    def test_designers_art(self):
        self.export()
        self.choose(HALL)
        self.assertEqual(self.read_pixel(*self.locate(2, 1, 3, 2)), "255,0,255,255")
        self.assertRegex(self.read_pixel(*self.locate(1, 1, 3, 2)), r"^\d+,\d\d+,\d+,255$")

    def test_languages(self):
        self.export()
        self.browser.evaluate(
            "Object.assign(document.getElementById('language'), {value: 'fr'})"
            ".dispatchEvent(new Event('change'))"
        )
        self.load()
        self.assertEqual(self.read("pack-title"), "Premiers pas")
        self.choose(BEAT)
        self.assertEqual(self.read("level-title"), "1. En rythme")
        french = gettext.translation("puzzle-lathe", BUILD / "po", ["fr"])
        self.assertEqual(self.read("undo"), french.gettext("Undo"))

    def test_text_stays_text(self):
        title = "</title></script><img src=x onerror=alert(1)><!-- @PACK@ &amp; %d"
        level = make_corridor("__proto__", title=title)
        project = make_project(level, make_corridor("empty", ""), title=title)
        self.export(self.write("a.lathe", project), "--force")
        self.assertEqual(self.browser.evaluate("document.title"), title)
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)
        self.assertIn(title, self.read("levels"))
        self.assertIn("Not playable", self.read("levels"))

    def test_zip_for_itch(self):
        self.export()
        self.lathe("convert", FIXTURES / "version-1.lathe", "game.zip")
        with zipfile.ZipFile(self.folder / "game.zip") as archive:
            self.assertEqual(archive.namelist(), ["index.html"])
            self.assertEqual(archive.read("index.html"), self.page.read_bytes())


if __name__ == "__main__":
    unittest.main()
