"""Makes, plays and saves a level with the keyboard alone, by following the guided first level.

Each control is found by its accessible name, and reached with Tab, F6 or the arrow keys.
"""

import json
import re
import subprocess
from pathlib import Path

from studio import BUILD, CANVAS, CELL_NAME, PLAY_BOARD, Studio

PROJECT = Path.home() / "by keyboard.lathe"
STEPS = ["Wall", "Door", "Key", "Play", "Save"]


def expect_steps_done(studio, count):
    marks = {f"✓ {name}" if i < count else f"{i + 1}. {name}" for i, name in enumerate(STEPS)}
    studio.wait(lambda: marks <= {node.name for node in studio.find_all(re.compile(r"^(✓|\d\.) "))},
                f"{count} steps to be ticked off")


def go_round_the_panes(studio):
    studio.find(CANVAS, state="focused")
    for name in ("Wall", re.compile("^1. My First Level")):
        studio.key("shift+F6")
        studio.find(name, state="focused")
    studio.key("F6", "Right")
    studio.find("Floor", state="focused")
    studio.key("Left")


def pick_in_palette(studio, brush):
    """From the brush that has the focus, which is the first."""
    palette = studio.find("Terrain", "table").parent
    names = [button.name for group in palette.children for cell in group.children
             for button in cell.children]
    studio.key(*["Right"] * names.index(brush))
    studio.find(brush, state="focused")
    studio.key("space", "F6")


def pick_in_guide(studio, brush):
    studio.tab_to(f"Pick “{brush}”", "button", key="shift+Tab")
    studio.key("Return")


def paint(studio, brush, x, y):
    studio.find(CANVAS, state="focused")
    cursor = studio.find(CELL_NAME, "table cell", within=CANVAS)
    from_x, from_y = map(int, CELL_NAME.search(cursor.name).groups())
    studio.key(*["Right"] * (x - from_x), *["Left"] * (from_x - x),
               *["Down"] * (y - from_y), *["Up"] * (from_y - y), "space")
    studio.find(re.compile(f"^{x}, {y}: .*{brush}$"), within=CANVAS)


with Studio() as window:
    window.tab_to("Guided First Level", "button")
    window.key("Return")
    window.find("Solvable in 6 moves")
    expect_steps_done(window, 0)

    go_round_the_panes(window)
    pick_in_palette(window, "Wall")
    paint(window, "Wall", 5, 4)
    window.find("No solution")
    expect_steps_done(window, 1)

    window.key("alt+b")
    pick_in_palette(window, "Door")
    paint(window, "Door", 5, 4)
    expect_steps_done(window, 2)

    pick_in_guide(window, "Key")
    paint(window, "Key", 3, 3)
    window.find("Solvable in 8 moves")
    expect_steps_done(window, 3)

    window.key("F5")
    window.find(PLAY_BOARD, state="focused")
    window.key("Up", "Right", "Down", *["Right"] * 5)
    window.find("Solved in 8 moves")
    expect_steps_done(window, 4)

    window.key("ctrl+s")
    window.choose_file(PROJECT)
    window.wait_title(f"^{PROJECT.name}$")
    expect_steps_done(window, 5)

    window.key("alt+c")
    window.tab_to("Close the Guide", "button", key="shift+Tab")
    window.key("Return")
    window.wait_gone("Close the Guide")
    window.find(CANVAS, state="focused")

verdict = json.loads(subprocess.check_output([BUILD / "src/cli/lathe", "check", "--json", PROJECT]))
assert len(verdict["solution"]) == 8, verdict
