"""Plays in the real window: by swipe, click-to-walk, a programmed list and keys; and pipes."""

import json
import re
import tempfile
from pathlib import Path

from studio import Studio

BOARD = "Play Board"


def thing(kind, x, y, **properties):
    return {"type": kind, "x": x, "y": y, **properties}


LEVELS = [
    {
        "id": "beat",
        "rules": "maze",
        "settings": {"allow_wait": True},
        "terrain": ["#######", "#.....#", "#######"],
        "objects": [thing("player", 1, 1), thing("tempo", 3, 1, pattern="0011"),
                    thing("exit", 5, 1)],
    },
    {
        "id": "pipes",
        "rules": "pipes",
        "terrain": ["....", "...."],
        "objects": [thing("source", 0, 0, opening="R"), thing("pipe", 1, 1, shape="LR"),
                    thing("pipe", 2, 0, shape="UD", movable=False, rotatable=True),
                    thing("sink", 3, 0, opening="L")],
    },
]


def restart(studio):
    studio.key("r")
    studio.find("0 moves")


def play_maze(studio):
    studio.find("shortest 5")
    rightwards = [studio.cell_point(x, 1, BOARD) for x in (2, 5)]
    studio.drag(*rightwards)
    studio.click("Wait a Turn")
    for _ in range(3):
        studio.drag(*rightwards)
    studio.find("Solved in 5 moves")

    # A click on the exit. The straight way is shut just now, so the walk has to wait for the tile.
    restart(studio)
    studio.drag(rightwards[1])
    studio.find("Solved in 5 moves")

    restart(studio)
    studio.key("p", "Right", "space", "Right", "Right", "Right")
    studio.find("The list wins at move 5.")
    studio.key("n")
    studio.find("1 move")
    studio.key("Return")
    studio.find("Solved in 5 moves")


def play_pipes(studio):
    studio.find("shortest 2")
    studio.drag_cells((1, 1), (1, 0), board=BOARD)
    studio.find("1 move")
    studio.click_cell(2, 0, board=BOARD)
    studio.find("Solved in 2 moves")

    # The cursor is on the piece that was last touched.
    restart(studio)
    studio.key("c", "w")
    studio.find("Solved in 2 moves")


with tempfile.TemporaryDirectory() as folder:
    pack = Path(folder) / "pack.lathe"
    pack.write_text(json.dumps({"format": "puzzle-lathe", "version": 1, "levels": LEVELS}))
    with Studio(pack) as studio:
        studio.find(re.compile("^Solvable"))
        studio.key("F5")
        play_maze(studio)
        studio.click("Play the Next")
        play_pipes(studio)
