"""Reads a program's widgets as a screen reader does, over AT-SPI.

The calls for one depth of the tree are sent together: waiting for each in turn, as libatspi does,
takes seconds on a busy machine.
"""

import re

from gi.repository import Gio, GLib

ATSPI = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
PATIENCE_MS = 120_000
LABELLED_BY = 2

STATES = {
    "active": 1, "checked": 4, "editable": 7, "expanded": 10, "focusable": 11, "focused": 12,
    "pressed": 20, "selected": 23, "sensitive": 24, "showing": 25,
}

# By number, since the names differ between toolkit versions. Only some tell toggle buttons apart.
ROLES = {
    2: "alert", 6: "canvas", 7: "check box", 8: "check menu item", 11: "combo box", 16: "dialog",
    20: "filler", 23: "frame", 27: "image", 29: "label", 31: "list", 32: "list item", 33: "menu",
    35: "menu item", 37: "page tab", 38: "page tab list", 39: "panel", 42: "progress bar",
    43: "button", 44: "radio button", 45: "radio menu item", 48: "scroll bar", 49: "scroll pane",
    50: "separator", 51: "slider", 52: "spin button", 54: "status bar", 55: "table",
    56: "table cell", 61: "text", 62: "button", 63: "tool bar", 69: "frame", 79: "text",
    98: "list", 99: "grouping", 130: "switch",
}


def tidy(name):
    """GTK 4.8 gives a class name for no name, and says some labels twice: "_Save Save"."""
    if re.fullmatch(r"(Gtk|Adw|Lathe)[A-Z][A-Za-z]+", name):
        return ""
    twice = re.fullmatch(r"(.+) \1", name.replace("_", ""))
    return name[-len(twice[1]):] if twice else name


class Node:
    """A widget as it was when the tree was read."""

    def __init__(self, tree, path, parent):
        self.tree, self.path, self.parent = tree, path, parent
        self.name = ""
        self.traits = None
        self.children = []

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def _get_traits(self):
        if self.traits is None:
            self.tree.describe([self])
        return self.traits

    @property
    def role(self):
        return self._get_traits()[0]

    @property
    def states(self):
        return self._get_traits()[1]

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def outline(self, depth=0):
        """The named widgets from here down, one a line."""
        line = f"{'  ' * depth}{self.role} {self.name!r}\n" if self.name else ""
        return line + "".join(child.outline(depth + bool(line)) for child in self.children)

    @property
    def window(self):
        return self if self.parent.parent is None else self.parent.window

    @property
    def text(self):
        """What an entry holds now."""
        count = self.call("org.freedesktop.DBus.Properties", "Get", "(ss)",
                          ATSPI + "Text", "CharacterCount")
        return self.call(ATSPI + "Text", "GetText", "(ii)", 0, count)

    @property
    def description(self):
        return self.call("org.freedesktop.DBus.Properties", "Get", "(ss)",
                         ATSPI + "Accessible", "Description")

    @property
    def extents(self):
        """x, y, width and height now, within its window."""
        return self.call(ATSPI + "Component", "GetExtents", "(u)", 1)

    def call(self, interface, method, signature=None, *arguments):
        return self.tree.call(self.tree.name, self.path, interface, method, signature, *arguments)


class Tree:
    """The widgets of the program with a given process id, or of the only program."""

    def __init__(self, pid=None):
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.pid = pid
        self.name = None
        self.follows_aria = False

    def call(self, name, path, interface, method, signature=None, *arguments):
        parameters = GLib.Variant(signature, arguments) if signature else None
        reply = self.bus.call_sync(name, path, interface, method, parameters, None,
                                   Gio.DBusCallFlags.NONE, PATIENCE_MS, None).unpack()
        return reply[0] if reply else None

    def connect(self):
        """Whether the program has come up."""
        for name, _ in self.call(ATSPI + "Registry", ROOT, ATSPI + "Accessible", "GetChildren"):
            try:
                pid = self.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                "GetConnectionUnixProcessID", "(s)", name)
            except GLib.Error:
                continue
            if self.pid in (None, pid):
                self.name = name
                self.follows_aria = self._ask_if_it_follows_aria()
        return self.name is not None

    def _ask_if_it_follows_aria(self):
        """From 4.12 on, GTK works out roles and names as ARIA does."""
        version = self.call(self.name, ROOT, "org.freedesktop.DBus.Properties", "Get", "(ss)",
                            ATSPI + "Application", "Version")
        return tuple(map(int, version.split("."))) >= (4, 12)

    def _ask_all(self, nodes, *questions):
        """Each node with its answers, leaving out the widgets that have gone meanwhile."""
        answers = {}

        def answered(bus, result, key):
            try:
                answers[key] = bus.call_finish(result).get_child_value(0)
            except GLib.Error:
                answers[key] = None

        for row, node in enumerate(nodes):
            for column, question in enumerate(questions):
                self.bus.call(self.name, node.path, *question, None, Gio.DBusCallFlags.NONE,
                              PATIENCE_MS, None, answered, (row, column))
        while len(answers) < len(nodes) * len(questions):
            GLib.MainContext.default().iteration(True)

        rows = [[node, *(answers[row, column] for column in range(len(questions)))]
                for row, node in enumerate(nodes)]
        return [row for row in rows if all(answer is not None for answer in row)]

    def read(self):
        """The names and the shape of the tree; describe () adds the rest."""
        name_property = GLib.Variant("(ss)", (ATSPI + "Accessible", "Name"))
        root = Node(self, ROOT, None)
        depth = [root]
        while depth:
            answers = self._ask_all(depth, (ATSPI + "Accessible", "GetChildren", None),
                                    ("org.freedesktop.DBus.Properties", "Get", name_property))
            for node, children, name in answers:
                node.name = tidy(name.get_variant().get_string())
                node.children = [
                    Node(self, children.get_child_value(i).get_child_value(1).get_string(), node)
                    for i in range(children.n_children())]
            depth = [child for node in depth for child in node.children]
        if self.follows_aria:
            self._read_labels([node for node in root.walk() if not node.name])
        return root

    def _read_labels(self, nodes):
        """A menu item then has no name, only a label that is not in the tree."""
        labels = [Node(self, targets[0][1], node) for node, relations
                  in self._ask_all(nodes, (ATSPI + "Accessible", "GetRelationSet", None))
                  for kind, targets in relations.unpack() if kind == LABELLED_BY and targets]
        whole_text = ATSPI + "Text", "GetText", GLib.Variant("(ii)", (0, -1))
        for label, text in self._ask_all(labels, whole_text):
            label.parent.name = text.get_string()

    def describe(self, nodes):
        """Fetches the role and the states of each of these."""
        for node in nodes:
            node.traits = ("", set())
        for node, role, state in self._ask_all(nodes, (ATSPI + "Accessible", "GetRole", None),
                                               (ATSPI + "Accessible", "GetState", None)):
            bits = state.get_child_value(0).get_uint32()
            node.traits = (ROLES.get(role.get_uint32(), str(role.get_uint32())),
                           {name for name, bit in STATES.items() if bits >> bit & 1})
