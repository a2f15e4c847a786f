"""Juggles in the real window, by key and by pointer.

Nothing here depends on timing. The fruit comes to rest on a level paddle, and falls into the
basket that covers the floor whenever, and however far, the paddle is turned.
"""

import json
import re
from contextlib import contextmanager
from pathlib import Path

from command import make_project
from studio import PLAY_BOARD, Studio, xdotool

PROJECT = Path.home() / "juggle.lathe"
LEVEL = {
    "id": "ledge",
    "rules": "juggle",
    "settings": {"target": 1, "bounce": 0, "gravity": 20, "lives": 99, "turn_speed": 1},
    "terrain": ["#######"] + ["#.....#"] * 6,
    "objects": [{"type": "spawner", "x": 3, "y": 1, "spread": 0},
                {"type": "paddle", "x": 3, "y": 3, "length": 2},
                {"type": "basket", "x": 1, "y": 6, "width": 5}],
}
NO_SCORE = "Score 0 of 1"
SOME_SCORE = re.compile(r"^Score [1-9]")


@contextmanager
def holding(device, which):
    xdotool(f"{device}down", which)
    try:
        yield
    finally:
        xdotool(f"{device}up", which)


def open_play_pane(studio):
    studio.find("Level Canvas")
    studio.key("F5")
    studio.find(PLAY_BOARD, state="focused")
    studio.find(NO_SCORE)


def keep_solution(studio):
    """Ends the game, and returns its moves as they were saved."""
    def read_solution():
        return json.loads(PROJECT.read_text())["levels"][0].get("solution")

    before = read_solution()
    studio.activate("Finish Game")
    studio.activate("Keep as Solution")
    studio.wait_gone("Keep as Solution", "button")
    studio.key("ctrl+s")
    studio.wait(lambda: read_solution() != before, "the solution to be saved")
    return read_solution()


def watch(studio):
    """The search's game wins, but is not the player's best."""
    studio.activate("Watch the Solution")
    studio.find(re.compile("^Won with a score of"))
    studio.find("Best 0")
    studio.key("r")
    studio.find(NO_SCORE)


def score_by_key(studio):
    with holding("key", "Right"):
        studio.find(SOME_SCORE)
    studio.key("space")
    studio.find("Resume", "button")
    score = int(studio.find(SOME_SCORE).name.split()[1])
    studio.find(f"Best {score}")
    assert re.fullmatch("R+W*E", keep_solution(studio))
    return score


def scrub(studio, score):
    studio.tab_to("Timeline", "slider")
    studio.key("Home")
    studio.find(NO_SCORE)
    studio.key("End")
    studio.find(f"Won with a score of {score}")


def score_by_pointer(studio):
    xdotool("mousemove", *studio.cell_point(1, 3, PLAY_BOARD))
    studio.sync()
    with holding("mouse", 1):
        studio.find(SOME_SCORE)
    assert re.fullmatch("L+W*E", keep_solution(studio))


PROJECT.write_text(json.dumps(make_project(LEVEL)))
with Studio(PROJECT) as window:
    open_play_pane(window)
    watch(window)
    best = score_by_key(window)
    scrub(window, best)
    window.key("ctrl+q")
    window.wait_exit()

with Studio(PROJECT) as window:
    open_play_pane(window)
    window.find(f"Best {best}")
    score_by_pointer(window)
