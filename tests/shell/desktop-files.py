"""The desktop entry and the AppStream data are valid."""

import os
import subprocess
from pathlib import Path

STEM = Path(os.environ["LATHE_BUILD"]) / "data/io.github.puzzlelathe.PuzzleLathe"

subprocess.run(["desktop-file-validate", f"{STEM}.desktop"], check=True)
subprocess.run(["appstreamcli", "validate", "--no-net", f"{STEM}.metainfo.xml"], check=True)
