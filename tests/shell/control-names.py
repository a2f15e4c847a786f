"""Every control that takes the focus has an accessible name: on the welcome page, in the main
dialogs, and in the editor, the sidebar's pages and the play pane of every game with a sample."""

import json
import re

from studio import CANVAS, SOURCE, Studio

DIALOGS = ["new-level", "level-details", "resize-level", "object-types", "generate", "export",
           "preferences"]
# GTK calls these focusable, but they hand the focus on to what is in them.
CONTAINERS = {"filler", "scroll pane", "list"}

unnamed = set()
seen_pages = set()


def needs_name(node):
    # A combo row shows its choice in a list of one item, which the focus never enters.
    is_choice = node.role == "list item" and get_named_ancestor(node).role == "combo box"
    # Newer toolkits call a filler a panel.
    is_container = node.role in CONTAINERS or (node.tree.follows_aria and node.role == "panel")
    return "focusable" in node.states and not is_container and not is_choice


def get_named_ancestor(node):
    return node if node.name or node.parent is None else get_named_ancestor(node.parent)


def find_landmark(node):
    return next((other for other in node.walk() if other.name), None) or find_landmark(node.parent)


def audit(studio, screen):
    """Notes the nameless controls of the newest window."""
    nodes = list(studio.tree.read().children[-1].walk())
    nameless = [node for node in nodes if not node.name]
    assert len(nodes) - len(nameless) > 2, f"{screen} shows nothing"
    studio.tree.describe(nameless)
    unnamed.update(f"{screen}: {node.role} near {find_landmark(node)}"
                   for node in nameless if needs_name(node))


def audit_dialog(studio, action):
    def count_windows():
        return len(studio.tree.read().children)

    studio.action(action)
    studio.wait(lambda: count_windows() == 2, f"the dialog of {action}")
    audit(studio, action)
    studio.wait(lambda: count_windows() == 1 or studio.key("Escape"), "the dialog to close")


def audit_game(studio, game):
    studio.find(CANVAS)
    studio.find(re.compile(r"^1\. "), "list item")  # the rows are filled in a moment later
    audit(studio, f"{game}, editor")
    for button in studio.find("Properties", "button").parent.children[1:]:
        if button.name not in seen_pages:
            seen_pages.add(button.name)
            studio.activate(button)
            studio.find(button.name, "label")
            audit(studio, f"{game}, {button.name}")
    studio.action("play")
    studio.find("Play Menu")
    audit(studio, f"{game}, play")


def list_samples():
    """One for each game."""
    paths = {}
    for path in sorted((SOURCE / "data/samples").glob("*.lathe")):
        sample = json.loads(path.read_text(encoding="utf-8"))
        paths.setdefault(sample["levels"][0]["rules"], path)
    return paths


with Studio() as window:
    window.find("New Project…")
    audit(window, "welcome")
    window.action("guide")
    window.find("Solvable in 6 moves")
    for dialog in DIALOGS:
        audit_dialog(window, dialog)
    audit_game(window, "maze")

for rules, path in list_samples().items():
    if rules != "maze":
        with Studio(path) as window:
            audit_game(window, rules)

assert not unnamed, "\n".join(["controls without a name:", *sorted(unnamed)])
