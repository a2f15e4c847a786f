"""Work survives a crash, a change on disk, a failed save and a hasty close."""

import json
import resource
from pathlib import Path

from studio import Studio

HOME = Path.home()
DRAFTS = HOME / ".local/share/puzzle-lathe/drafts"
PACK = HOME / "pack.lathe"


def write_pack(title):
    level = {"id": "one", "title": title, "rules": "maze", "terrain": ["..."],
             "objects": [{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 2, "y": 0}]}
    PACK.write_text(json.dumps({"format": "puzzle-lathe", "version": 1, "levels": [level]}))


def titles(path):
    return [level["title"] for level in json.loads(path.read_text())["levels"]]


def drafted():
    return [title for path in DRAFTS.glob("[!.]*.lathe") for title in titles(path)]


def rename(studio, title):
    studio.action("rename-level")
    studio.set_text("Rename Level", title)
    studio.activate("Rename", "button")
    studio.find(title, within="Levels")


def crash_with_an_untitled_project():
    with Studio() as studio:
        studio.activate("New Project…", "button")
        studio.activate("Create", "button")
        rename(studio, "Never saved")
        studio.wait(lambda: "Never saved" in drafted(), "the draft")
        studio.kill()


def recover_it_and_crash_with_a_file():
    write_pack("On disk")
    with Studio() as studio:
        studio.activate("Restore", "button")
        studio.find("Never saved", within="Levels")

        studio.wait_title("^• Untitled Project")
        studio.key("ctrl+o")
        studio.choose_file(PACK)
        studio.activate("Discard", "button")
        studio.find("On disk", within="Levels")
        studio.wait(lambda: not drafted(), "the discarded draft to go")

        rename(studio, "Mine")
        studio.wait(lambda: "Mine" in drafted(), "the draft")
        studio.kill()
    assert titles(PACK) == ["On disk"]


def keep_both_versions(studio):
    write_pack("Theirs")
    studio.find("“pack.lathe” has changed on disk")
    studio.action("save")
    studio.find("Overwrite the Other Changes?")
    studio.activate("Cancel", "button")
    assert titles(PACK) == ["Theirs"]

    studio.activate("Reload", "button")
    studio.find("Theirs", within="Levels")
    studio.action("undo")
    studio.find("Mine", within="Levels")


def fail_to_save(studio):
    """A limit on the size of files stands in for a full disk."""
    studio.wait(lambda: "Mine" in drafted(), "the draft")
    before = resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, (64, before[1]))
    studio.action("save")
    studio.find("Could Not Save")
    resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, before)
    assert titles(PACK) == ["Theirs"]
    studio.activate("Close", "button", within="Could Not Save")
    studio.wait_gone("Could Not Save")


def close_and_save(studio):
    studio.action("quit")
    studio.activate("Save", "button", within="Save Changes?")
    studio.wait_exit()
    assert titles(PACK) == ["Mine"]
    assert not list(DRAFTS.iterdir())


crash_with_an_untitled_project()
recover_it_and_crash_with_a_file()
with Studio(PACK) as reopened:
    reopened.activate("Restore", "button")
    reopened.find("Mine", within="Levels")
    keep_both_versions(reopened)
    fail_to_save(reopened)
    close_and_save(reopened)
