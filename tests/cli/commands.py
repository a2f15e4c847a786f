"""`lathe check`, `play` and `convert`, as a user's script calls them."""

import json
import subprocess
import unittest

from command import BUILD, LATHE, CommandTest, make_corridor, make_project

COMPLETION = BUILD / "src/cli/completion/lathe"
ROOM = "########\n#      #\n# $$$  #\n# @ ...#\n#      #\n########\n"


class Commands(CommandTest):
    def setUp(self):
        super().setUp()
        self.project = make_project(
            make_corridor("café"), make_corridor("1", "....."), make_corridor("shut", ".#."),
            make_corridor("odd", objects=[{"type": "chazer", "x": 0, "y": 0}]),
        )
        self.write("a.lathe", self.project)

    def test_verdicts(self):
        rows = self.rows("check", "a.lathe", status=1)
        self.assertEqual(
            [(row["index"], row["verdict"], row.get("solution"), row["optimal"]) for row in rows],
            [(1, "solvable", "RRR", True), (2, "solvable", "RRRR", True),
             (3, "unsolvable", None, False), (4, "invalid", None, False)],
        )
        self.assertIn("chazer", rows[3]["reason"])

        table = self.lathe("check", "a.lathe", status=1).stdout.splitlines()
        self.assertEqual(table[1].split()[:4], ["1", "café", "solvable", "3"])
        self.assertEqual(table[0].index("Verdict"), table[3].index("unsolvable"))
        self.assertEqual(table[-1], "Solvable levels: 2 of 4")

    def test_choosing_levels(self):
        for level, ids in ("café", ["café"]), ("1", ["1"]), ("2", ["1"]), ("1-2", ["café", "1"]):
            rows = self.rows("check", "a.lathe", "--level", level, env={"LC_ALL": "C"})
            self.assertEqual([row["level"] for row in rows], ids)

    def test_budgets(self):
        self.write("room", ROOM)
        [row] = self.rows("check", "room", "--states", "2", status=1)
        self.assertEqual(row["verdict"], "unknown")
        self.assertIn("states", row["reason"])
        [row] = self.rows("check", "room", "--any", "--time=30.5", "--memory=64", "--threads=2")
        self.assertEqual(self.rows("play", "room", row["solution"])[0]["outcome"], "won")

    def test_play(self):
        for moves, status, outcome, turns in (
            ("", 0, "playing", 0), ("r R", 0, "playing", 2), ("RRR", 0, "won", 3),
            ("RUR", 1, "illegal", 1), ("RRRL", 1, "illegal", 3),
        ):
            [row] = self.rows("play", "a.lathe", "--level=café", "--seed=7", moves, status=status)
            self.assertEqual(
                (row["outcome"], row["turns"], row["player"], row["room"]),
                (outcome, turns, [turns, 0], "café"),
            )
        self.assertIn("Won in 4 turns", self.lathe("play", "a.lathe", "--level=2", "RRRR").stdout)
        self.assertIn("chazer", self.lathe("play", "a.lathe", "--level=odd", "R", status=1).stderr)

    def test_wrong_calls(self):
        for call, cause in (
            ("", "Usage"), ("solve a.lathe", "solve"), ("check", "FILE"),
            ("check a.lathe b.lathe", "FILE"), ("check a.lathe --fast", "--fast"),
            ("check a.lathe --level 5", "1-4"), ("check a.lathe --level 0", "1-4"),
            ("check a.lathe --level 3-2", "1-4"), ("check a.lathe --time nan", "--time"),
            ("check a.lathe --time -1", "--time"), ("check a.lathe --states 1.5", "--states"),
            ("check a.lathe --threads 0", "--threads"), ("check a.lathe --mapping no", "no such"),
            ("check missing.lathe", "missing.lathe"), ("check .", "folder"),
            ("play a.lathe RR", "--level"), ("play a.lathe --level 2 RXR", "Move 2"),
            ("play a.lathe --seed x R", "--seed"), ("convert a.lathe b.doc", ".lathepack"),
            ("convert a.lathe no/b.lathe", "no/b.lathe"), ("convert a.lathe b.xsb", "exit"),
            ("convert a.lathe b.lathe --set size", "NAME=VALUE"),
        ):
            with self.subTest(call):
                run = self.lathe(*call.split(), status=2)
                self.assertIn(cause, run.stderr)
                self.assertEqual(run.stdout, "")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a.lathe"])

    def test_files_however_saved(self):
        text = json.dumps(self.project, indent=1, ensure_ascii=False)
        for name, content in (
            ("É TÉ.LATHE", text.replace("\n", "\r\n").encode("utf-8-sig")),
            ("wide.lathe", text.encode("utf-16")), ("-nameless", text), ("wrong.xsb", text),
        ):
            self.write(name, content)
            self.lathe("convert", "--", name, "OUT.LATHE")
            self.assertEqual(json.loads((self.folder / "OUT.LATHE").read_bytes()), self.project)

    def test_convert_keeps_a_world_whole(self):
        hall = make_corridor("hall")
        hall["objects"][1] = {"type": "passage", "x": 3, "y": 0, "to": "yard", "at": [0, 0]}
        yard = make_corridor("yard")
        del yard["objects"][0]
        self.write("world.lathe", make_project(yard, make_corridor("other"), hall))
        self.lathe("convert", "world.lathe", "part.lathe", "--level", "hall")
        part = json.loads((self.folder / "part.lathe").read_bytes())
        self.assertEqual(part["levels"], [yard, hall])

    def test_text_cannot_drive_the_terminal(self):
        self.write("loud.lathe", make_project(make_corridor("a\x1b[2J\nb")))
        self.assertIn("a [2J b", self.lathe("check", "loud.lathe").stdout)

    def test_full_output(self):
        with open("/dev/full", "w") as full:
            run = subprocess.run(
                [LATHE, "check", self.folder / "a.lathe"], stdout=full, stderr=subprocess.PIPE
            )
        self.assertEqual(run.returncode, 2)
        self.assertIn(b"could not be written", run.stderr)

    def test_too_large_for_the_web(self):
        self.write("b.lathe", make_project(make_corridor("vast", terrain=["." * 513] * 512)))
        self.assertIn("“vast”", self.lathe("convert", "b.lathe", "b.html", status=2).stderr)

    def test_help_manual_and_completion(self):
        manual = (BUILD / "src/cli/lathe.1").read_text(encoding="utf-8")
        for name, option in ("check", "any"), ("play", "seed"), ("convert", "force"):
            self.assertIn(f"  {name} ", self.lathe("--help").stdout)
            self.assertIn(f"--{option}", self.lathe(name, "--help").stdout)
            self.assertIn(f"\\-\\-{option}", manual.split(f'.SS "lathe {name}')[1].split(".SS")[0])

        for words, offer in ("ch", "check"), ("convert --fo", "--force"), ("play a.", "a.lathe"):
            script = f'. "$0"; COMP_WORDS=(lathe {words}); COMP_CWORD={len(words.split())}; _lathe'
            offers = subprocess.check_output(
                ["bash", "-c", script + '; echo "${COMPREPLY[*]}"', COMPLETION],
                cwd=self.folder, text=True,
            )
            self.assertEqual(offers.strip(), offer)


if __name__ == "__main__":
    unittest.main()
