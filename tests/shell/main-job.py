"""The main job in the real window: paint, see the verdict, play, save, reopen and export."""

import json
import re
import subprocess
from pathlib import Path

from studio import BUILD, Studio

PROJECT = Path.home() / "First pack.lathe"
PACK = Path.home() / "out.lathepack"
SOLUTION = "DDDDDDRRUUUUUU"
KEYS = {"U": "Up", "R": "Right", "D": "Down", "L": "Left"}


def start_from_an_empty_room(studio):
    studio.click("New Project…")
    studio.click("Template", "combo box")
    studio.find("Empty Room")
    studio.key("Down", "Return")
    studio.click("Create")
    studio.find("1. Level 1: Invalid")


def paint(studio):
    studio.click("Player")
    studio.click_cell(1, 1)
    studio.click("Exit")
    studio.click_cell(3, 1)
    studio.find("Solvable in 2 moves")

    studio.click("Wall")
    studio.drag_cells((2, 1), (2, 4), (2, 7))
    studio.find("No solution")


def refuse_to_export(studio):
    studio.key("ctrl+e")
    studio.activate("Export", "button")
    studio.find("Level 1", within="1 Level Is Not Proved Solvable")
    studio.activate("Show Level")
    studio.wait_title("Untitled Project")


def mend_and_play(studio):
    studio.click("Floor")
    studio.click_cell(2, 7)
    studio.find(f"Solvable in {len(SOLUTION)} moves")

    studio.key("F5")
    studio.find("Play Board", state="focused")
    studio.key(*(KEYS[move] for move in SOLUTION))
    studio.find(re.compile(f"^Solved in {len(SOLUTION)} moves"))


def save_and_reopen(studio):
    studio.key("ctrl+s")
    studio.choose_file(PROJECT.with_suffix(""))
    studio.wait_title(f"^{PROJECT.name}$")
    studio.key("ctrl+w")
    studio.click(PROJECT.name, within="Recent Files")
    studio.find(f"1. Level 1: {len(SOLUTION)} moves")


def export(studio):
    studio.click("Export…")
    studio.activate("Export", "button")
    studio.choose_file(PACK)
    studio.find(f"Exported “{PACK.name}”")


with Studio() as window:
    start_from_an_empty_room(window)
    paint(window)
    refuse_to_export(window)
    mend_and_play(window)
    save_and_reopen(window)
    export(window)
    window.key("ctrl+q")
    window.wait_exit()

for path in (PROJECT, PACK):
    verdict = subprocess.check_output([BUILD / "src/cli/lathe", "check", "--json", path])
    assert json.loads(verdict)["solution"] == SOLUTION, verdict
