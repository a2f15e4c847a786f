"""A seeded monkey clicks, drags, types and fires actions in the real window.

    tests/window/on-desktop /usr/bin/python3 tests/hardening/monkey.py [ACTIONS [SEED]]

It fails on a crash, a hang, a sanitizer's report or a warning. Set LATHE_BUILD to a sanitized
build. It never types a slash, so whatever it saves stays in the desktop's own home folder.
"""

import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

from studio import SOURCE, Studio, xdotool

ACTIONS_PER_START = 250
KEYS = ("Up Down Left Right Up Down Left Right Return space Escape Escape Tab Delete F5 F6 "
        "b e r f l s w x y z h p 1 2 ctrl+z ctrl+z ctrl+y ctrl+a ctrl+c ctrl+v ctrl+x").split()
# A file chooser could lead anywhere, and these would leave the studio.
AVOIDED = ("open", "save", "export", "import", "help", "about", "quit")
CHOOSER = re.compile("Open|Save|Export To|Choose|Import|Reload")


class Monkey:
    def __init__(self, studio, chance):
        self.studio = studio
        self.chance = chance

    def point(self):
        # Below the title bar, whose buttons would hide the window.
        return self.chance.randrange(70, 1330), self.chance.randrange(120, 830)

    def click(self):
        xdotool("mousemove", *self.point(), "click", self.chance.choice("1111345"))

    def drag(self):
        xdotool("mousemove", *self.point(), "mousedown", 1, "sleep", 0.02,
                "mousemove", *self.point(), "sleep", 0.02, "mouseup", 1)

    def press(self):
        xdotool("key", self.chance.choice(KEYS))

    def fire(self):
        names = sorted(name for name in self.studio.list_actions() if not name.startswith(AVOIDED))
        if names:
            self.studio.try_action(self.chance.choice(names))

    def act(self):
        if CHOOSER.match(xdotool("getactivewindow", "getwindowname")):
            xdotool("key", "Escape")
        self.chance.choices((self.click, self.drag, self.press, self.fire), (3, 2, 4, 2))[0]()


def run(sample, count, chance):
    copy = Path(shutil.copy(sample, Path.home()))
    with Studio(copy) as studio:
        monkey = Monkey(studio, chance)
        for done in range(count):
            if studio.process.poll() is not None:
                return done + 1
            try:
                monkey.act()
            except subprocess.CalledProcessError:
                pass  # xdotool asked about a window that has just closed.
            if done % 10 == 0 and studio.process.poll() is None:
                studio.sync()
    return count


def disarm_links():
    """So that a click on a link starts no browser."""
    folder = Path.home() / ".local/share/applications"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "nothing.desktop").write_text(
        "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
    (folder / "mimeapps.list").write_text(
        "[Default Applications]\n"
        "x-scheme-handler/http=nothing.desktop\nx-scheme-handler/https=nothing.desktop\n")


def main(total=10000, seed=1):
    disarm_links()
    chance = random.Random(seed)
    samples = sorted((SOURCE / "data/samples").glob("*.lathe"))
    done = 0
    while done < total:
        sample = chance.choice(samples)
        done += run(sample, min(ACTIONS_PER_START, total - done), chance)
        print(f"{done} actions; the last on {sample.name}", flush=True)


main(*map(int, sys.argv[1:]))
