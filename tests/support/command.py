"""What scripts that run `lathe` share: the program, a folder to work in, and small projects."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["LATHE_SOURCE"])
BUILD = Path(os.environ["LATHE_BUILD"])
LATHE = BUILD / "src/cli/lathe"
CONFORMANCE = SOURCE / "tests/conformance"
FIXTURES = SOURCE / "tests/fixtures"
IS_SANITIZED = any(name in LATHE.read_bytes() for name in (b"__asan_init", b"__tsan_init"))


def make_corridor(name, row="....", **fields):
    """A maze that is won by walking from the left end of one row to the right."""
    objects = [{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": len(row) - 1, "y": 0}]
    return {"id": name, "rules": "maze", "terrain": [row], "objects": objects, **fields}


def make_project(*levels, **fields):
    return {"format": "puzzle-lathe", "version": 1, **fields, "levels": list(levels)}


def read_answers(name):
    lines = (CONFORMANCE / f"{name}.answers.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def list_conformance_names():
    return sorted(path.stem for path in CONFORMANCE.glob("*.lathe"))


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        """CONTENT is bytes, text, or anything else to be written as JSON."""
        if not isinstance(content, (bytes, str)):
            content = json.dumps(content, ensure_ascii=False)
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return self.folder / name

    def lathe(self, *arguments, status=0, env=None, **options):
        """Runs it in the test's folder. STATUS is the exit status, or a tuple of them."""
        run = subprocess.run(
            [LATHE, *arguments], cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True,
            encoding="utf-8", env={**os.environ, **(env or {})}, **options,
        )
        self.assertIn(run.returncode, status if isinstance(status, tuple) else [status], run.stderr)
        self.assertNotIn("Sanitizer", run.stderr)
        return run

    def rows(self, *arguments, **options):
        output = self.lathe(*arguments, "--json", **options).stdout
        return [json.loads(line) for line in output.splitlines()]
