"""What a designer does with the installed Flatpak, where every file comes through a portal."""

import json
import re
import zipfile
from pathlib import Path

from maps import TILESET, draw_sheet, tmx
from portals import APP_HOME, SandboxedStudio, lathe, portals

WORK = Path.home() / "My levels"
PROJECT = WORK / "room.lathe"
DRAFTS = APP_HOME / "data/puzzle-lathe/drafts"
SEEING_WORK = [f"--filesystem={WORK}"]


def write_project():
    level = {"id": "one", "title": "Room", "rules": "maze", "terrain": ["...", "...", "..."],
             "objects": [{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 2, "y": 0}]}
    WORK.mkdir()
    PROJECT.write_text(json.dumps({"format": "puzzle-lathe", "version": 1, "levels": [level]}))


def solution_length(path):
    done = lathe("check", "--json", path, options=SEEING_WORK)
    assert done.returncode == 0, done
    return len(json.loads(done.stdout)["solution"])


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def use_the_command_line():
    unseen = lathe("check", PROJECT)
    assert unseen.returncode == 2 and PROJECT.name in unseen.stderr, unseen
    assert solution_length(PROJECT) == 2
    forwarded = lathe("check", "@@", PROJECT, "@@", options=["--file-forwarding"])
    assert forwarded.returncode == 0, forwarded


def open_paint_and_save(studio):
    studio.key("ctrl+o")
    studio.choose_file(PROJECT)
    studio.find("Solvable in 2 moves")
    studio.click("Wall")
    studio.click_cell(1, 0)
    studio.find("Solvable in 4 moves")

    before = PROJECT.read_bytes()
    with PROJECT.open("rb") as old:
        studio.key("ctrl+s")
        studio.wait_title(f"^{PROJECT.name}$")
        assert old.read() == before, "the file was written in place"
    assert names_in(WORK) == [PROJECT.name]
    assert solution_length(PROJECT) == 4


def export(studio, format_name, place):
    studio.action("export")
    studio.click(format_name, "check box")
    studio.activate("Export", "button")
    studio.choose_file(place)


def export_for_players(studio):
    pack, page = WORK / "room.lathepack", WORK / "room.html"
    export(studio, "Puzzle Lathe Pack", pack)
    studio.find(f"Exported “{pack.name}”")
    assert solution_length(pack) == 4

    export(studio, "Web Page", page)
    studio.activate("Close", "button", within=f"Exported “{page.name}”")
    studio.wait_gone("Copy HTML")
    assert "WebAssembly" in page.read_text() and zipfile.is_zipfile(pack)
    assert names_in(WORK) == [page.name, PROJECT.name, pack.name]


def crash_with_unsaved_work(studio):
    studio.click_cell(1, 1)
    studio.find("Solvable in 6 moves")
    studio.wait(lambda: list(DRAFTS.glob("[!.]*.lathe")), "the draft")
    studio.kill()
    assert solution_length(PROJECT) == 4


def recover_and_save(studio):
    """The portal still grants the file, so saving asks for no name."""
    studio.activate("Restore", "button")
    studio.find("Solvable in 6 moves")
    studio.key("ctrl+s")
    studio.wait_title(f"^{PROJECT.name}$")
    assert solution_length(PROJECT) == 6
    studio.wait(lambda: not names_in(DRAFTS), "the draft to go")


def reopen_from_the_recent_files(studio):
    studio.key("ctrl+w")
    studio.click(PROJECT.name, within="Recent Files")
    studio.find("Solvable in 6 moves")


def open_a_dropped_file(studio):
    dropped = WORK / "dropped.xsb"
    dropped.write_text("#####\n#@$.#\n#####\n")
    studio.drop_file(dropped)
    studio.find("Solvable in 1 move")


def write_map():
    """Laid out as games often are: the map reaches its tileset and image through ".."."""
    path = WORK / "game/maps/cave.tmx"
    draw_sheet(WORK / "game/art/cave.png")
    (WORK / "game/art/cave.tsx").write_text(TILESET.format(first="", image="cave.png"))
    path.parent.mkdir()
    path.write_text(tmx(tileset='<tileset firstgid="1" source="../art/cave.tsx"/>'))
    return path


def import_with_images(studio):
    studio.activate("Choose Folder…", "button")
    studio.choose_file(WORK / "game")
    studio.click("Apply")
    studio.find("Solvable in 2 moves")

    saved = WORK / "cave.lathe"
    studio.key("ctrl+s")
    studio.choose_file(saved)
    studio.wait_title(f"^{saved.name}$")
    assert solution_length(saved) == 2


def export_several_files(studio):
    folder = WORK / "out"
    folder.mkdir()
    export(studio, "Tiled Map", folder)
    studio.find("Exported “cave.tmx”")

    images = re.findall(r'<image source="([^"]+)"', (folder / "cave.tmx").read_text())
    assert names_in(folder) == sorted({"cave.tmx", *images})
    sheet = (WORK / "game/art/cave.png").read_bytes()
    assert sheet in [(folder / name).read_bytes() for name in images], "the map's image was lost"
    assert solution_length(folder / "cave.tmx") == 2


def quit_studio(studio):
    studio.action("quit")
    studio.wait_exit()


def visit(steps, *paths):
    with SandboxedStudio(*paths) as studio:
        for step in steps:
            print(step.__name__.replace("_", " "), flush=True)
            step(studio)


with portals():
    write_project()
    use_the_command_line()
    visit([open_paint_and_save, export_for_players, crash_with_unsaved_work])
    visit([recover_and_save, reopen_from_the_recent_files, open_a_dropped_file, quit_studio])
    visit([import_with_images, export_several_files, quit_studio], write_map())
