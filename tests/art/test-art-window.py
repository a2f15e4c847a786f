"""A designer brings in a tileset, makes an auto-tile set, paints, dresses crates and reloads."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from studio import Studio

PROJECT = {"format": "puzzle-lathe", "version": 1, "levels": [{
    "id": "yard", "rules": "maze", "terrain": ["#####", "#...#", "#...#", "#####"],
    "objects": [{"type": "player", "x": 1, "y": 1}, {"type": "exit", "x": 3, "y": 1}]}]}


def write_sheet(path, width, height):
    subprocess.run(["convert", "-size", f"{width}x{height}", "xc:green", path], check=True)


def close_dialog(studio, sign):
    studio.key("Escape")
    studio.wait_gone(sign)


def save(studio, path):
    before = path.read_bytes()
    studio.action("save")
    studio.wait(lambda: path.read_bytes() != before, "the project to be saved")
    return json.loads(path.read_text())


def make_art(studio, sheet):
    studio.action("import-tileset")
    studio.choose_file(sheet)
    studio.find("moss.png, 192 × 64 pixels")
    close_dialog(studio, "12 × 4 tiles.")

    studio.drop_file(sheet)
    studio.find("12 × 4 tiles.")
    studio.activate("Import", "button")

    studio.activate("Add Auto-Tile Set")
    studio.find(re.compile("^47 shapes have no tile"))
    studio.activate("Apply", "button")
    studio.find("Every shape has a tile.")
    studio.activate("Belongs to the Set")
    studio.find(re.compile("^1 shape has no tile"))
    studio.activate("Joins at the Bottom")
    studio.find("Every shape has a tile.")

    studio.click("Pattern Rules", "page tab")
    studio.activate("Add a Rule for the Selected Tiles")
    studio.activate("Column 3, row 2: any cell")
    studio.find("Column 3, row 2: must be “Like the Middle”")
    close_dialog(studio, "Remove Auto-Tile Set")


def use_art(studio):
    # The middle of the view is below this sheet's last row, and picks nothing.
    studio.click("Tile Sheet")
    studio.find("Tile Sheet", state="focused")
    assert not studio.find_all("Layer 1")
    studio.key("Right", "shift+Down", "Return")
    studio.find("Layer 1")
    studio.click_cell(0, 0)

    studio.click("Set 1", "list item")
    studio.drag_cells((1, 2), (3, 2))

    # A new level has the same layers, and the one in hand stays so.
    studio.action("duplicate-layer")
    studio.key("ctrl+shift+Up")
    studio.find("Over the objects")
    studio.action("add-level")
    studio.find("2 Levels")
    studio.click_cell(1, 0)
    studio.key("ctrl+Next", "ctrl+Next", "ctrl+shift+h")
    studio.click_cell(0, 0)

    studio.click("Tile Sheet")
    studio.key("ctrl+0", *["ctrl+plus"] * 9)
    studio.click("Tile Sheet")
    studio.wait(lambda: studio.find("Tile Sheet").description != "Column 2, row 2", "a larger tile")

    studio.click("Crate", "toggle button")
    studio.action("skins")
    studio.click("Set 1", "list item", within="Skins")
    studio.find("Use the Built-In Art", state="sensitive")
    close_dialog(studio, "Use the Built-In Art")


def reload(studio, sheet):
    write_sheet(sheet, 256, 96)
    whole = sheet.read_bytes()
    sheet.write_bytes(whole[:-20])
    studio.activate("Reload from File")
    studio.find(re.compile("“moss.png” cannot be read"))
    close_dialog(studio, re.compile("cannot be read"))

    sheet.write_bytes(whole)
    studio.activate("Reload from File")
    studio.find("Reloaded “moss.png”")


def main(folder):
    path, sheet = folder / "yard.lathe", folder / "moss.png"
    path.write_text(json.dumps(PROJECT))
    write_sheet(sheet, 192, 64)

    with Studio(path) as studio:
        make_art(studio, sheet)
        use_art(studio)
        reload(studio, sheet)
        saved = save(studio, path)

    assert folder.name not in path.read_text()
    assert saved["tilesets"][0]["image"]["width"] == 256
    assert len(saved["auto_sets"][0]["shapes"]) == 47
    assert saved["auto_sets"][0]["rules"][0]["pattern"][7] == 1000002
    assert saved["skins"] == {"maze": {"objects": {"crate": "1"}}}
    planes = saved["levels"][0]["art"][0]["planes"]
    assert planes == [["1:1,0", "1:1,1", ". 3*1", ""]], planes
    layers = [(layer["place"], layer.get("hidden"), layer["planes"][0][0])
              for layer in saved["levels"][1]["art"]]
    assert layers == [("over", True, ". 1"), ("ground", None, "1")], layers


with tempfile.TemporaryDirectory() as name:
    main(Path(name))
