"""In the real window: equips, wins a battle by hand, lets the bot finish, and edits a table."""

import json
import re
import tempfile
from pathlib import Path

from studio import PLAY_BOARD, Studio


def tile(kind, x, **properties):
    return {"type": kind, "x": x, "y": 0, **properties}


# Whatever the luck, the hero needs two blows for a rat, and one with the pike.
PROJECT = {
    "format": "puzzle-lathe",
    "version": 1,
    "tables": {
        "characters": [{"id": "hero", "name": "Hero", "hp": 900, "attack": 20, "skill": "poke"}],
        "enemies": [{"id": "rat", "name": "Rat", "hp": 30, "defence": 0, "attack": 2,
                     "skills": ["poke"], "gold": 5}],
        "skills": [{"id": "poke", "name": "Poke"}],
        "items": [{"id": "pike", "name": "Pike", "attack": 20}],
    },
    "levels": [{
        "id": "lane",
        "rules": "expedition",
        "settings": {"party": ["hero"]},
        "terrain": ["....."],
        "objects": [tile("start", 0), tile("treasure", 1, item="pike", rarity="common"),
                    tile("battle", 2, enemies=["rat", "rat"]),
                    tile("battle", 3, enemies=["rat"]), tile("boss", 4, enemies=["rat"] * 3)],
    }],
}


def news(studio, text):
    studio.find(re.compile(re.escape(text)))


def equip_and_fight(studio):
    # A drag pans the map, and the very next tap counts.
    studio.find("Go east", "push button")
    x, y = studio.cell_point(1, 0, PLAY_BOARD)
    studio.drag((x, y), (x, y + 10), (x, y + 30))
    studio.drag((x, y + 30))
    news(studio, "Into the bag: Pike.")
    studio.click("Pike", "push button")
    studio.activate("Hero")
    studio.wait_gone("Pike")
    studio.key("c")
    studio.activate("Take off: Pike")
    studio.key("i")
    studio.click("Pike", "push button")
    studio.activate("Hero")
    news(studio, "The bag is empty.")
    studio.click("Here", "page tab")
    studio.tab_to(PLAY_BOARD, key="shift+Tab")

    studio.click("Go east", "push button")
    news(studio, "Hero is ready")
    studio.key("Right", "1")
    news(studio, "Rat 1 uses Poke.")
    news(studio, "Hero is ready")
    # The news of the hero's blow lasted only a moment.
    studio.click("Log", "page tab")
    news(studio, "Rat 2 falls.")
    studio.click("Here", "page tab")
    studio.click("Poke", "push button")
    news(studio, "The battle is won. You get 10 gold.")
    studio.find("40 gold")


def fight_in_real_time(studio):
    studio.click("Play Menu")
    studio.activate("Battles in Real Time")
    studio.wait_gone("Battles in Real Time")
    studio.key("Right")
    news(studio, "Rat uses Poke.")
    studio.key("Escape")
    studio.click("Go On")
    studio.find("Pause", "button")

    # Another window stops time. That one is wide, so its choices are beside the map.
    studio.key("ctrl+shift+F5")
    studio.find("Go On")
    choice = studio.find("Go east", "button")
    board = next(node for node in choice.window.walk() if node.name == PLAY_BOARD)
    studio.wait(lambda: choice.extents[0] >= board.extents[0] + board.extents[2], "a deck beside")
    studio.click("Close", "button")
    studio.wait_gone("Go east")
    studio.key("b")
    studio.find("45 gold")


def edit_a_table(studio, path):
    studio.click("Tables")
    studio.set_text("Name", "Heroine")
    studio.click("Duplicate Row")
    studio.click("Duplicate Row")
    studio.action("undo")

    studio.click("Table", "combo box")
    studio.key("Down", "Return")
    studio.find("Those who are met in battles.")
    studio.activate("Change Row ID")
    studio.set_text("Change Row ID", "vole")
    studio.activate("Rename", "button")
    studio.find("Rat (vole)")
    studio.action("save")

    def read_if_saved():
        return "vole" in path.read_text() and json.loads(path.read_text())
    saved = studio.wait(read_if_saved, "the saved file")
    assert [(row["id"], row["name"]) for row in saved["tables"]["characters"]] \
        == [("hero", "Heroine"), ("hero-2", "Heroine")]
    assert saved["levels"][0]["objects"][2]["enemies"] == ["vole", "vole"]


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder) / "lane.lathe"
    path.write_text(json.dumps(PROJECT))
    with Studio(path) as studio:
        studio.find("A winning run was found")
        studio.key("F5")
        studio.find(PLAY_BOARD)
        equip_and_fight(studio)
        fight_in_real_time(studio)
        studio.key("shift+b")
        studio.find("The expedition is won!")
        edit_a_table(studio, path)
