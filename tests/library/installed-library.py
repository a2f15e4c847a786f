"""The example builds against the installed library with pkg-config alone, and plays a pack."""

import os
import shlex
import subprocess
import unittest

from command import BUILD, FIXTURES, IS_SANITIZED, CommandTest


class InstalledLibrary(CommandTest):
    @unittest.skipIf(IS_SANITIZED, "a sanitized library does not link with pkg-config alone")
    def test_example(self):
        root = self.folder / "root"
        subprocess.run(
            ["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir", root,
             "--tags", "runtime,devel"],
            check=True,
        )
        [description] = root.rglob("lathe.pc")
        [example] = root.rglob("lathe-terminal.c")
        environment = os.environ | {
            "PKG_CONFIG_LIBDIR": str(description.parent),
            "PKG_CONFIG_SYSROOT_DIR": str(root),
            "LD_LIBRARY_PATH": str(description.parent.parent),
            "LANG": "fr_FR.UTF-8",
        }

        flags = subprocess.check_output(
            ["pkg-config", "--cflags", "--libs", "lathe"], env=environment, text=True
        )
        game = self.folder / "game"
        subprocess.run(
            ["cc", "-std=c99", "-Wall", "-Werror", example, *shlex.split(flags), "-o", game],
            check=True,
        )

        output = subprocess.check_output(
            [game, FIXTURES / "version-1.lathepack"], env=environment, encoding="utf-8",
            input="U R undo R W hint R R R\nR R R R\n1,1U 1,0C\n",
        )
        for line in "Level 1: En rythme", "You cannot play U.", "Try: R", "#@.t.e#":
            self.assertIn(line, output)
        self.assertEqual(output.count("Won in"), 3)


if __name__ == "__main__":
    unittest.main()
