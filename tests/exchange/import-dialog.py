"""Opens a Tiled map in the real window, maps it to the game, and finds the choice remembered."""

import re
import tempfile
from pathlib import Path

from maps import OBJECTS, SOURCE, draw_sheet, tmx
from studio import Studio

SOLVED = re.compile("Solvable in 2 moves")

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    draw_sheet(folder / "cave.png")
    path = folder / "cave.tmx"
    path.write_text(
        tmx(rest=OBJECTS.replace("PlayerStart", "Miner") +
            '<imagelayer name="Sky" parallaxx="2"/>'))
    private = {"XDG_DATA_HOME": str(folder / "data"), "XDG_STATE_HOME": str(folder / "first")}

    with Studio(path, env=private) as studio:
        studio.find(re.compile("parallax of the layer “Sky”"))
        studio.find("The game, with 1 object")
        studio.click("Miner", "combo box")
        studio.find("Art Only")
        studio.key(*["Down"] * 10, "Return")
        studio.find("The game, with 2 objects")
        studio.click("Apply")
        studio.find(SOLVED)

        studio.action("undo")
        studio.wait_gone(SOLVED)

        # Without a mapping of its own, the project starts from the last choices.
        studio.action("edit-mapping")
        studio.find("The game, with 2 objects")
        studio.click("Apply")
        studio.find(SOLVED)

        studio.action("export")
        studio.click("Web Page")
        studio.click("Export", "button")
        studio.choose_file(folder / "my cave.html")
        studio.find(re.compile('<iframe src="my%20cave.html"'))

    assert '"Miner": "player"' in (folder / "data/puzzle-lathe/mappings.json").read_text()

    # Rules from LDtk are about an IntGrid's numbers, which the editor shows as their terrain.
    with Studio(SOURCE / "tests/fixtures/version-1-auto-layer.lathe", env=private) as studio:
        studio.click("Art")
        studio.activate("Edit Auto-Tile Set")
        studio.click("Pattern Rules", "page tab")
        studio.find("Column 3, row 3: must be “Wall”")
