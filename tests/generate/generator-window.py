"""A designer adds a pipes template, shuffles it, and generates levels, in the real window."""

import json
import re
import tempfile
from pathlib import Path

from studio import Studio

LEVEL = {"id": "first", "rules": "maze", "terrain": ["..."],
         "objects": [{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 2, "y": 0}]}


def save(studio, path, count):
    def saved():
        levels = json.loads(path.read_text())["levels"]
        return len(levels) == count and levels

    studio.action("save")
    return studio.wait(saved, f"{count} levels in the file")


def shuffle_a_template(studio):
    solved = re.compile("^Solvable in 0 moves")
    studio.action("add-pipes-4")
    studio.find(solved)

    studio.action("shuffle")
    studio.find("Found 6 of 6 levels")
    studio.activate("Shuffle", "push button")
    studio.find(re.compile(r"^Solvable in ([6-9]|1[0-4]) moves"))

    studio.action("undo")
    studio.find(solved)


def generate_levels(studio, path):
    studio.action("generate")
    studio.activate("Generate", "push button")
    studio.find("Found 12 of 12 levels")
    studio.click(re.compile("^Candidate 2,"))
    studio.activate("Add 11 Levels", "push button")
    studio.wait_gone("Candidates")

    lengths = [len(level["solution"].split()) for level in save(studio, path, 13)[2:]]
    assert lengths == sorted(lengths), lengths
    studio.action("undo")
    save(studio, path, 2)


def close_while_generating(studio):
    studio.action("generate")
    studio.activate("Generate", "push button")
    studio.find(re.compile("^Candidate 1,"))
    studio.activate("Cancel", "push button")
    studio.wait_gone("Candidates")


with tempfile.TemporaryDirectory() as folder:
    pack = Path(folder, "pack.lathe")
    pack.write_text(json.dumps({"format": "puzzle-lathe", "version": 1, "levels": [LEVEL]}))
    with Studio(pack) as window:
        close_while_generating(window)
        shuffle_a_template(window)
        generate_levels(window, pack)
