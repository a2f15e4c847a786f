"""A recorded juggling game ends in one state under gcc and clang, at -O0 and -O2."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["LATHE_SOURCE"])
CORE = ["base", "flat", "grid", "moves", "picture", "playthrough", "problems", "random",
        "rule-set", "schema", "validate", "value"]
FILES = [SOURCE / "tests/juggle/replay-juggle.c",
         *(SOURCE / "src/rules/juggle").glob("*.c"),
         *(SOURCE / f"src/core/lathe-{name}.c" for name in CORE)]

RECORDING = "R" * 8 + ("W" * 110 + "R" * 12 + "W" * 46 + "L" * 12) * 9 + "W" * 20
ENDING = "score 8, lives 9, hash e05eb43a08cea97b\n"


class ReplayTest(unittest.TestCase):
    def test_every_build_agrees(self):
        for compiler in ("gcc", "clang"):
            for level in ("-O0", "-O2"):
                with self.subTest(compiler=compiler, level=level), \
                        tempfile.TemporaryDirectory() as folder:
                    program = Path(folder) / "replay"
                    subprocess.run([compiler, level, "-I", SOURCE / "src", *FILES, "-o", program],
                                   check=True)
                    self.assertEqual(subprocess.check_output([program, RECORDING], text=True),
                                     ENDING)


unittest.main()
