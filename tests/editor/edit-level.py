"""Edits two rooms in the real window, by pointer and by keyboard, and reads the saved file."""

import json
import re
import tempfile
from pathlib import Path

from studio import CANVAS, Studio, xdotool

WALLED = ["#######", "#.....#", "#.....#", "#.....#", "#######"]
PACK = {
    "format": "puzzle-lathe",
    "version": 1,
    "levels": [
        {"id": "hall", "title": "Hall", "rules": "maze", "terrain": WALLED,
         "objects": [{"type": "player", "x": 1, "y": 1}, {"type": "tempo", "x": 5, "y": 1}]},
        {"id": "cellar", "title": "Cellar", "rules": "maze", "terrain": WALLED,
         "objects": [{"type": "exit", "x": 5, "y": 3}]},
    ],
}


def by_pointer(studio):
    # The hall has no way out yet. The keys must still work beside a pane that cannot play it.
    studio.key("F5")
    studio.find("Not Playable Yet")
    studio.key("F5")
    studio.wait_gone("Not Playable Yet")

    studio.click("Mover", "toggle button")
    studio.drag_cells((2, 3), (4, 3), (4, 2))

    # A new passage asks where it leads.
    studio.click("Passage", "toggle button")
    studio.click_cell(1, 3)
    studio.find(re.compile("^Open the room"))
    studio.key("Page_Down")
    studio.click_cell(2, 2)
    studio.find(re.compile("^Solvable in 6 moves"))

    # The arrival goes along with its cell.
    studio.key("Page_Down", "r")
    studio.drag_cells((1, 2), (2, 2))
    studio.drag_cells((2, 2), (3, 2))
    studio.find(re.compile("^Solvable in 5 moves"))
    studio.key("Escape", "Page_Up")

    # With Space held, a drag moves the view and nothing else.
    studio.hover_cell(1, 1)
    x, y = studio.cell_point(1, 1)
    xdotool("keydown", "space")
    studio.drag((x, y), (x + 40, y))
    xdotool("keyup", "space")
    studio.wait(lambda: studio.cell_point(1, 1) == (x + 40, y), "the view to follow")
    studio.drag((x + 40, y), (x, y), button=2)
    studio.wait(lambda: studio.cell_point(1, 1) == (x, y), "the view to go back")

    # The player is dragged aside, and a whole stroke is undone at once.
    studio.drag_cells((1, 1), (2, 1))
    studio.click_cell(0, 0, button=3)
    studio.drag_cells((1, 2), (3, 2), (3, 1))
    studio.key("ctrl+z")


def by_keyboard(studio):
    studio.key("ctrl+Home", "Down", "Right", "i", "space")
    studio.find("1, 1: Floor", "table cell")
    studio.key("n", "n", "Down", "shift+Right")
    studio.find("2, 2: Ice", "table cell")

    studio.key("End", "Left", "Up", "F4")
    studio.find("Beat 0", "slider")
    studio.tab_to("Beat 0", "slider")
    xdotool("type", "23")
    studio.key("Escape")
    studio.wait(lambda: studio.find_all(CANVAS, state="focused"), "the form to close")

    # A mixed selection offers each of its types. The level list lets the key through.
    studio.click(re.compile("Hall"), "list item", within="Levels")
    studio.key("ctrl+a")
    studio.click("Select Only “Mover”")
    studio.find("At 2, 3")


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder) / "rooms.lathe"
    path.write_text(json.dumps(PACK))
    with Studio(path) as studio:
        by_pointer(studio)
        by_keyboard(studio)
        studio.action("save")
        studio.wait(lambda: "mover" in path.read_text(), "the file to be saved")

    hall = json.loads(path.read_text())["levels"][0]
    assert hall["terrain"][1:3] == ["#.....#", "#~~...#"], hall["terrain"]
    assert hall["objects"] == [
        {"type": "player", "x": 2, "y": 1},
        {"type": "tempo", "x": 5, "y": 1, "pattern": "23"},
        {"type": "mover", "x": 2, "y": 3, "route": "RRU"},
        {"type": "passage", "x": 1, "y": 3, "to": "cellar", "at": [3, 2]},
    ], hall["objects"]
