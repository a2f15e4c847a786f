"""What users' files, scripts and games rely on. The fixtures may be added to, and never changed."""

import json
import subprocess
import unittest

from command import BUILD, FIXTURES, SOURCE, CommandTest


def describe_type(value):
    kinds = {bool: "boolean", int: "number", float: "number", str: "string", list: "array"}
    return kinds.get(type(value), "other")


class Promises(CommandTest):
    def test_stored_files(self):
        for name in "version-1.lathe", "version-1.lathepack":
            rows = self.rows("check", FIXTURES / name)
            lengths = [(row["level"], row["moves"]) for row in rows]
            self.assertEqual(lengths, [("beat", 5), ("hall", 4), ("flow", 2)])

    def test_a_project_is_written_as_it_was(self):
        self.lathe("convert", FIXTURES / "version-1.lathe", "a.lathe")
        self.assertEqual(
            (self.folder / "a.lathe").read_bytes(), (FIXTURES / "version-1.lathe").read_bytes()
        )

    def test_json_fields(self):
        for promise in json.loads((FIXTURES / "json-fields.json").read_bytes()):
            command, name, *rest = promise["call"]
            with self.subTest(promise["call"]):
                row = self.rows(command, FIXTURES / name, *rest, status=(0, 1))[0]
                kinds = {key: describe_type(row[key]) for key in promise["fields"] if key in row}
                self.assertEqual(kinds, promise["fields"])

    def test_exported_symbols(self):
        library = BUILD / "src/library/liblathe.so.1"
        table = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
        names = [line.split()[-1] for line in table.splitlines()]
        self.assertEqual(
            sorted(name for name in names if not name.startswith("__")),
            (FIXTURES / "liblathe-symbols.txt").read_text().split(),
        )

    def test_library_interface(self):
        options = ["-fsyntax-only", "-Werror", "-I", SOURCE / "src/library"]
        subprocess.run(["cc", *options, FIXTURES / "lathe-1.h"], check=True)


if __name__ == "__main__":
    unittest.main()
