"""Builds a pack of ten levels with a tileset of its own, through the window alone."""

import re

from garden_sheet import draw_sheet

# Each starts as the starter room, with the player at 2, 4 and the exit at 8, 4. A hedge is a drag
# through its corners.
LEVELS = [
    ("The Gate", [[(5, 1), (5, 5)]], [], []),
    ("Zigzag", [[(4, 1), (4, 6)], [(6, 7), (6, 2)]], [], []),
    ("One Barrel", [[(5, 1), (5, 3)], [(5, 5), (5, 7)]], [(4, 4)], [(7, 2)]),
    ("The Orchard Wall", [[(4, 3), (4, 6), (7, 6)]], [(2, 3)], [(6, 4)]),
    ("Twin Beds", [[(3, 2), (7, 2)], [(3, 6), (7, 6)]], [(4, 4), (6, 4)], [(4, 3), (6, 5)]),
    ("The Snail", [[(9, 2), (4, 2), (4, 6), (8, 6)], [(6, 4), (7, 4), (7, 3)]], [], []),
    ("Crossroads", [[(5, 2), (5, 6)], [(4, 4), (6, 4)]], [(7, 2)], [(7, 6)]),
    ("The Nook", [[(6, 1), (6, 2), (7, 2)], [(3, 7), (3, 5), (5, 5)]], [(4, 3)], [(4, 7)]),
    ("Three Terraces", [[(1, 2), (7, 2)], [(3, 6), (9, 6)]], [(5, 4)], [(1, 7)]),
    ("The Walled Garden",
     [[(3, 1), (3, 2), (2, 2)], [(6, 3), (6, 5), (8, 5)], [(7, 3), (7, 3)], [(1, 6), (4, 6)]],
     [(3, 4), (5, 5)], [(8, 2), (2, 5)]),
]
SKINS = {"Floor": 0, "Player": 6, "Crate": 2, "Exit": 7, "Target": 8}  # columns of the last row


def point_at_tile(studio, column, within=None):
    """Leaves the sheet's cursor on a tile of its last row."""
    sheet = studio.find("Tile Sheet", within=within)
    studio.click(sheet)
    now = int(re.search(r"\d+", sheet.description)[0]) - 1
    studio.key(*["Down"] * 4, *["Left"] * (now - column), *["Right"] * (column - now))


def make_art(studio, folder, look):
    draw_sheet(folder / "garden.png")
    studio.click("Art", "button")
    studio.click("Import Tileset…", "button")
    studio.choose_file(folder / "garden.png")
    studio.click("Import", "button")

    studio.click("Add Auto-Tile Set")
    studio.wait_title("Auto-Tile Set")
    studio.type("Hedge")
    studio.click("Apply", "button")
    studio.find("Every shape has a tile.")
    look(studio, "auto-tile-set")
    studio.key("Escape")

    for wearer in ("Wall", *SKINS):
        studio.click(wearer, "button")
        studio.click("Skins for Terrain and Objects…", "button")
        studio.wait_title("Skins")
        if wearer == "Wall":
            studio.click("Hedge", "list item", within="Skins")
        else:
            point_at_tile(studio, SKINS[wearer], "Skins")
            studio.key("Return")
        studio.key("Escape")
        studio.wait_gone("Use the Built-In Art")


def paint(studio, title, hedges, barrels, targets):
    studio.click("Wall", "button")
    for hedge in hedges:
        studio.drag_cells(*hedge)
    for brush, cells in (("Crate", barrels), ("Target", targets)):
        for cell in cells:
            studio.click(brush, "button")
            studio.click_cell(*cell)

    studio.key("ctrl+Next")
    taken = {(2, 4), (8, 4), *barrels, *targets}
    for cell in {(1, 1), (2, 1), (9, 7), (9, 6 - 3 * len(barrels) % 5), (2, 7)} - taken:
        studio.click_cell(*cell)

    studio.key("F2")
    studio.find("Rename", "button")
    studio.type(f"{title}\n")
    studio.wait_gone("Rename", "button")
    studio.find(re.compile("^Solvable"))


def build(studio, folder, look):
    """`look` is called with the name of each thing that is worth a picture."""
    studio.click("New Project…")
    studio.click("Create")
    make_art(studio, folder, look)

    # The first pick adds a layer, and the random brush scatters the three flowers.
    point_at_tile(studio, 3)
    studio.key("shift+Right", "shift+Right", "Return", "d")
    for number, level in enumerate(LEVELS):
        if number > 0:
            studio.key("ctrl+shift+n")
        paint(studio, *level)

    studio.key("ctrl+s")
    studio.choose_file(folder / "garden.lathe")
    studio.wait_title("^garden.lathe")
    look(studio, "own-art")
