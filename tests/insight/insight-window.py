"""A designer finds a planted shortcut, closes it, guards the level and trims it."""

import json
import re
import tempfile
from pathlib import Path

from studio import Studio

INTENDED = "DDRRRRUU"
RING = {"id": "ring", "rules": "maze",
        "terrain": ["#######", "#.....#", "#.###.#", "#.....#", "###v###", "###v###", "#######"],
        "objects": [{"type": "player", "x": 1, "y": 1}, {"type": "exit", "x": 5, "y": 1}]}
KEYS = {"U": "Up", "R": "Right", "D": "Down", "L": "Left"}


def starts(text):
    return re.compile("^" + re.escape(text))


def wait_for_mark(studio, text):
    studio.wait(lambda: studio.find("Timeline").description == text, f"the mark {text!r}")


def play_and_record(studio):
    studio.action("record-intended")
    studio.find("Play Board", state="focused")
    studio.key(*(KEYS[move] for move in "DDRRDD"))
    wait_for_mark(studio, "After move 6 the level can no longer be won")
    studio.key("z", "z", *(KEYS[move] for move in INTENDED[4:]))
    wait_for_mark(studio, "")
    studio.action("record-intended")
    studio.find("A shortcut wins in 4 moves")


def close_the_shortcut(studio):
    studio.action("play")
    studio.action("show-insight")
    studio.find("Watch the Way Round")
    studio.activate("Remove This Shortcut", "push button")
    studio.find("The intended solution works, with no shortcut")
    studio.activate(starts("Apply: Paint “Wall” at 2, 1"), "push button")
    studio.find(starts("Solvable in 8 moves"))
    studio.find("The intended solution works, in 8 moves")
    studio.find("There is no way round it")


def trim(studio):
    studio.activate("What Matters", "toggle button")
    studio.find(starts("4 objects and floor cells are struck out"))
    studio.activate("Trim", "push button")
    studio.find("Every object and floor cell matters.")
    studio.action("undo")
    studio.find(starts("4 objects and floor cells are struck out"))


def ask_what_if(studio):
    studio.activate("What If", "toggle button")
    studio.click("Floor")
    studio.hover_cell(2, 1)
    studio.find(re.compile("Shorter: 4 moves$"))


def guard(studio, path):
    studio.activate("Add Design Check", "push button")
    studio.activate("No Soft-Lock")
    studio.find("The player can be stuck after 6 moves")
    studio.activate("Watch the Counter-Example", "push button")
    wait_for_mark(studio, "After move 6 the level can no longer be won")

    studio.action("save")
    studio.wait(lambda: "checks" in path.read_text(), "the check to be saved")
    level = json.loads(path.read_text())["levels"][0]
    assert (level["intended"], level["checks"]) == (INTENDED, [{"check": "no-softlock"}]), level


def chart(studio, folder):
    studio.action("show-insight")
    studio.activate("Shape of the Puzzle", "push button")
    studio.activate(starts("Dead branch"), "push button")
    studio.wait_gone(starts("Dead branch"))

    studio.action("pack-report")
    studio.activate("Export as CSV…", "push button")
    studio.choose_file(folder / "levels.csv")
    studio.wait((folder / "levels.csv").exists, "the table")
    assert '1,"ring","ring",solvable,8,' in (folder / "levels.csv").read_text()


with tempfile.TemporaryDirectory() as name:
    pack = Path(name, "pack.lathe")
    pack.write_text(json.dumps({"format": "puzzle-lathe", "version": 1, "levels": [RING]}))
    with Studio(pack) as window:
        play_and_record(window)
        close_the_shortcut(window)
        trim(window)
        ask_what_if(window)
        guard(window, pack)
        chart(window, Path(name))
