"""Plays oil in the real window, through the cells' menus, until a point is scored. Then the
Balance panel judges the map, and an edit makes its report stale."""

import json
import re
import tempfile
from pathlib import Path

from studio import PLAY_BOARD, Studio, xdotool

# With a one-sided die every turn has one point, whatever the seed.
LEVEL = {
    "id": "well",
    "rules": "oil",
    "settings": {"die": 1, "build_geyser_cost": 1, "points_to_win": 2, "scoring": "end"},
    "terrain": ["..*  ", "     ", "  *.."],
    "objects": [{"type": "home", "x": 0, "y": 0}, {"type": "home", "x": 4, "y": 2}],
}


def choose(studio, action):
    studio.activate(f"{action}, 1 point", "button")
    studio.find("0 action points left")


def wait_for_turn(studio):
    studio.find("1 action point left")
    studio.find("End Turn", "button", "sensitive")


def play_until_a_point(studio):
    for x, action in (1, "Reveal"), (1, "Build a Pipe Left"), (1, "Move Here"):
        wait_for_turn(studio)
        studio.click_cell(x, 0, PLAY_BOARD)
        choose(studio, action)
        studio.click("End Turn")

    # A turn begins with the cursor on the driller.
    wait_for_turn(studio)
    studio.key("Right", "Return")
    studio.find("Reveal, 1 point", "button", "focused")
    assert len(studio.find_all(re.compile(r", \d+ points?$"), "button")) == 1
    studio.key("Return")
    studio.find("0 action points left")
    studio.key("e")

    # A swipe turns the board, and the menu's directions with it: the home is now above.
    wait_for_turn(studio)
    start, end = studio.cell_points((1, 0), (4, 0), board=PLAY_BOARD)
    xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)
    studio.key("Down", "Return")
    studio.find(re.compile("^2, 0: Geyser"), within=PLAY_BOARD)
    choose(studio, "Build a Pipe Up")
    studio.key("Up")
    studio.find("This pipe leads up.")
    studio.find("Player 1 has 0 of 2")
    studio.key("e")
    studio.find("Player 1 has 1 of 2")


def read_the_rules(studio):
    studio.key("p")
    studio.click("Rules")
    studio.find("If oil reaches your home at the end of your turn, you score 1.")
    studio.key("Escape")
    studio.wait_gone("The Rules of Oil")


def judge_the_map(studio):
    studio.click("Balance", "button")
    studio.click("Let the Bots Play")
    studio.find("This map is fair")
    studio.find(re.compile("^From 1000 games. These figures come from games played by bots"))
    studio.click("Mountain")
    studio.click_cell(0, 1)
    studio.find(re.compile("^Out of date"))
    studio.action("undo")
    studio.wait_gone(re.compile("^Out of date"))


with tempfile.TemporaryDirectory() as folder:
    pack = Path(folder) / "oil.lathe"
    pack.write_text(json.dumps({"format": "puzzle-lathe", "version": 1, "levels": [LEVEL]}))
    with Studio(pack) as studio:
        studio.find("Every seat can lay a pipeline (costs: 2, 2)")
        studio.key("F5")
        studio.find("Start the Game")
        studio.key("Return")
        play_until_a_point(studio)
        read_the_rules(studio)
        studio.key("F5")
        judge_the_map(studio)
