"""`build-aux/translations check` passes here, and notices each way of forgetting a text."""

import shutil
import subprocess
import unittest

from command import SOURCE, CommandTest

SAY = 'void say (void) { printf (_ ("Level %d"), 1); }\n'


class ThisTree(unittest.TestCase):
    def test_every_text_is_translated(self):
        self.assertEqual(subprocess.run([SOURCE / "build-aux/translations", "check"]).returncode, 0)


class TinyTree(CommandTest):
    def setUp(self):
        super().setUp()
        for name in "build-aux", "data", "po", "src/studio":
            (self.folder / name).mkdir(parents=True)
        for name in "translations", "unmarked-texts":
            shutil.copy(SOURCE / "build-aux" / name, self.folder / "build-aux")
        self.header = (SOURCE / "po/fr.po").read_text(encoding="utf-8").split("\n\n")[0]
        self.write("po/LINGUAS", "fr\n")
        self.write("po/POTFILES", "src/studio/say.c\n")
        self.write("src/studio/say.c", SAY)
        self.translate("Niveau %d")

    def translate(self, text, flags="c-format"):
        self.write("po/fr.po", f'{self.header}\n\n#, {flags}\nmsgid "Level %d"\nmsgstr "{text}"\n')

    def check(self, complaint=None):
        run = subprocess.run([self.folder / "build-aux/translations", "check"], encoding="utf-8",
                             stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(run.returncode != 0, complaint is not None, run.stdout)
        self.assertIn(complaint or "", run.stdout)

    def test_whole(self):
        self.check()

    def test_catalogue(self):
        for text, flags, complaint in (("", "c-format", "untranslated"),
                                       ("Niveau %d", "fuzzy, c-format", "needs to be reviewed"),
                                       ("Niveau %s", "c-format", "format specifications")):
            self.translate(text, flags)
            self.check(complaint)

    def test_new_text(self):
        self.write("src/studio/say.c", SAY + 'const char *name = N_ ("Wall");\n')
        self.check("not defined")

    def test_new_file(self):
        self.write("src/page.js", "show(_('Hint'));\n")
        self.check("POTFILES is out of date")

    def test_unmarked_text(self):
        for name, source in (
            ("src/studio/row.c", 'void f (void) { g_object_set (row,\n "title", "Wall", NULL); }'),
            ("src/read.c", 'void f (void) { fail (error, "The file is empty"); }'),
            ("src/page.js", "show('You lost');"),
            ("src/row.ui", '<property name="label">Wall</property>'),
        ):
            path = self.write(name, source)
            self.check(name)
            path.unlink()


if __name__ == "__main__":
    unittest.main()
