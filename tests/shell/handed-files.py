"""Files that the desktop hands to a running studio: dropped on it, or double-clicked."""

import subprocess
from pathlib import Path

from studio import PROGRAM, Studio

DROPPED = Path.home() / "Déposé ici.XSB"
CLICKED = Path.home() / "clicked.xsb"
DROPPED.write_text("#####\n#@$.#\n#####\n")
CLICKED.write_text("######\n#@ $.#\n######\n")

with Studio() as studio:
    studio.drop_file(DROPPED)
    studio.find("Solvable in 1 move")

    subprocess.run([PROGRAM, CLICKED], check=True)
    studio.find("Solvable in 2 moves")
    assert studio.find_all("Solvable in 1 move"), "the first project was closed"
