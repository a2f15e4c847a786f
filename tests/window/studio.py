"""Drives the real studio from a test that runs under on-desktop.

    with Studio("pack.lathe") as studio:
        studio.click("Wall")
        studio.drag_cells((1, 1), (4, 1))
        studio.find(re.compile("^Solvable"))

A widget is given by its accessible name, or by a compiled pattern. Every look-up waits. Leaving
the block fails the test if the studio crashed or logged a warning; a failure prints the widgets
and leaves a screenshot in the build folder.
"""

import contextlib
import os
import re
import select
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gi.repository import GLib

from accessibility import ATSPI, Node, Tree

SOURCE = Path(os.environ["LATHE_SOURCE"]).resolve()
BUILD = Path(os.environ["LATHE_BUILD"]).resolve()
PROGRAM = os.environ.get("LATHE_STUDIO", BUILD / "src/studio/puzzle-lathe")
APP_ID = "io.github.puzzlelathe.PuzzleLathe"
APP_PATH = "/" + APP_ID.replace(".", "/")
PATIENCE = float(os.environ.get("LATHE_PATIENCE", 90))
HOLD = 0.1  # as long as a hand takes, which gives GTK a frame between events
CANVAS = "Level Canvas"
PLAY_BOARD = "Play Board"
CELL_NAME = re.compile(r"^(\d+), (\d+)")
COMPLAINT = re.compile(r"CRITICAL|WARNING|ERROR|runtime error:")


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


class Studio:
    def __init__(self, *arguments, env=None, command=None):
        self.log = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen([*(command or [PROGRAM]), *map(str, arguments)],
                                        env={**os.environ, **(env or {})},
                                        stdin=subprocess.DEVNULL, stdout=self.log, stderr=self.log)
        self.tree = Tree(None if command else self.process.pid)
        self.killed = False

    def __enter__(self):
        try:
            self.wait(self.tree.connect, "the studio to start")
            self.wait(self._active_window, "a window")
        except BaseException:
            self.__exit__(*sys.exc_info())
            raise
        return self

    def __exit__(self, kind, error, traceback):
        status = self.process.poll()
        try:
            if kind is not None and status is None and self.tree.name is not None:
                self.screenshot(BUILD / f"failed-{Path(sys.argv[0]).stem}.png")
                print(self.tree.read().outline(), file=sys.stderr)
        finally:
            self.process.kill()
            self.process.wait()
            self.log.seek(0)
            output = self.log.read()
            sys.stderr.write(output)
        if kind is None:
            assert not COMPLAINT.search(output), "the studio logged a warning"
            assert self.killed or status in (None, 0), f"the studio ended with status {status}"

    def kill(self):
        """Ends the studio as a crash would."""
        self.killed = True
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def wait_exit(self):
        assert self.process.wait(PATIENCE) == 0, "the studio did not end well"

    # Waiting and looking

    def wait(self, condition, what="a condition"):
        """Returns the first true value of `condition`."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert self.process.poll() is None, f"the studio ended while waiting for {what}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.1)
        return value

    def find_all(self, name=None, role=None, state=None, within=None):
        """The widgets that match now, those of the newest window first. `within` is a name."""
        def named(node, wanted):
            return wanted.search(node.name) if hasattr(wanted, "search") else node.name == wanted

        tops = self.tree.read().children[::-1]
        if within is not None:
            tops = [node for top in tops for node in top.walk() if named(node, within)]
        role = "button" if role in ("push button", "toggle button") else role
        nodes = [node for top in tops for node in top.walk() if name is None or named(node, name)]
        self.tree.describe(nodes)
        return [node for node in nodes
                if role in (None, node.role) and (state is None or state in node.states)]

    def find(self, name=None, role=None, state=None, within=None):
        """Waits for a widget. Of those with one name, it gives the innermost control."""
        if isinstance(name, Node):
            return name
        found = self.wait(lambda: self.find_all(name, role, state, within),
                          f"{state or ''} {role or 'widget'} {name!r}")
        return min(found, key=lambda node: (node.role in ("label", "panel", "filler", "frame"),
                                            any(c.name == node.name and c.role == node.role
                                                for c in node.children)))

    def wait_gone(self, name, role=None):
        self.wait(lambda: not self.find_all(name, role), f"{name!r} to go")

    def wait_title(self, pattern):
        """Waits until a window with such a title (a regular expression) has the focus."""
        def has_focus():
            title = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], text=True,
                                   capture_output=True).stdout
            return re.search(pattern, title)

        self.wait(has_focus, f"a window called {pattern!r}")

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", str(path)], check=True)

    def sync(self):
        """Returns once the studio has dealt with the input that was sent to it."""
        for _ in range(2):
            self._window_call("List")

    # Windows and places

    @staticmethod
    def _x_windows():
        """Those that are shown, oldest first."""
        listing = subprocess.run(["xprop", "-root", "_NET_CLIENT_LIST"], text=True,
                                 capture_output=True).stdout
        return [int(number, 16) for number in re.findall("0x[0-9a-f]+", listing)]

    @staticmethod
    def _active_window():
        number = subprocess.run(["xdotool", "getactivewindow"], capture_output=True).stdout
        return int(number) if number.strip() else None

    def _origin(self, window):
        """Where the content of a window is on the screen. AT-SPI's own answer is wrong."""
        def locate():
            _, _, width, height = window.extents
            for number in reversed(self._x_windows()):
                info = subprocess.run(["xwininfo", "-id", str(number)], text=True,
                                      capture_output=True)
                found = re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", info.stdout)
                if len(found) == 4:
                    x, y, outer_width, outer_height = map(int, found)
                    if 0 <= outer_width - width <= 24 and 0 <= outer_height - height <= 24:
                        return x + (outer_width - width) // 2, y + (outer_height - height) // 2
            return None

        return self.wait(locate, f"{window} to be shown")

    def point(self, name, role=None, within=None):
        """The middle of a widget, on the screen."""
        node = self.find(name, role, "sensitive", within)
        self.wait(lambda: node.extents[2] > 0, f"{node} to be laid out")
        left, top = self._origin(node.window)
        x, y, width, height = node.extents
        return left + x + width // 2, top + y + height // 2

    def cell_point(self, x, y, board=CANVAS):
        return self.cell_points((x, y), board=board)[0]

    def cell_points(self, *cells, board=CANVAS):
        """The middles of square cells on the screen, counted from the cell under the cursor."""
        def locate():
            for cursor in self.find_all(CELL_NAME, "table cell", within=board):
                box = cursor.extents
                if box[2] > 0:
                    return cursor, box
            return None

        cursor, (left, top, width, height) = self.wait(locate, f"the cursor of {board!r}")
        cursor_x, cursor_y = map(int, CELL_NAME.search(cursor.name).groups())
        origin = self._origin(cursor.window)
        return [(origin[0] + left + round((x - cursor_x + 0.5) * width),
                 origin[1] + top + round((y - cursor_y + 0.5) * height)) for x, y in cells]

    def resize(self, width, height):
        number = self._x_windows()[0]
        xdotool("windowmove", number, 0, 0, "windowsize", number, width, height)

    # Input

    def drag(self, *points, button=1):
        """Presses at the first point of the screen, and lets go at the last."""
        xdotool("mousemove", *points[0])
        self.sync()
        xdotool("sleep", HOLD, "mousedown", button, "sleep", HOLD)
        for point in points[1:]:
            xdotool("mousemove", *point, "sleep", HOLD)
            self.sync()
        xdotool("mouseup", button)
        self.sync()

    def click(self, name, role=None, within=None, button=1):
        """Clicks with the pointer. What is in a menu or scrolled away needs activate ()."""
        self.drag(self.point(name, role, within), button=button)

    def click_cell(self, x, y, board=CANVAS, button=1):
        self.drag_cells((x, y), board=board, button=button)

    def drag_cells(self, *cells, board=CANVAS, button=1):
        self.drag(*self.cell_points(*cells, board=board), button=button)

    def hover_cell(self, x, y, board=CANVAS):
        xdotool("mousemove", *self.cell_point(x, y, board))
        self.sync()

    def drop_file(self, path):
        """Drags a file from another program's window to the middle of the studio's."""
        x, y = self.point(self.find(role="frame"))
        command = [sys.executable, Path(__file__).with_name("file-source.py"), path]
        with subprocess.Popen(command, env={**os.environ, "GTK_A11Y": "none"},
                              stdout=subprocess.PIPE) as source:
            try:
                self.wait_title("^File Source$")
                number = self._active_window()
                xdotool("windowmove", number, 0, 0, "sleep", HOLD)
                xdotool("mousemove", 20, 20, "sleep", HOLD, "mousedown", 1, "sleep", HOLD)

                def pulled():
                    xdotool("mousemove", 40, 40, "sleep", HOLD, "mousemove", 60, 60)
                    return select.select([source.stdout], [], [], 0)[0]

                self.wait(pulled, "the drag to begin")
                for step in range(10):
                    xdotool("mousemove", x + step, y, "sleep", HOLD)
                    self.sync()
                xdotool("mouseup", 1)
                # The source hands the file over only now.
                self.wait(lambda: self.find_all(re.compile(re.escape(Path(path).name))), "the drop")
            finally:
                source.kill()

    def activate(self, name, role=None, within=None):
        """Presses a button or a menu item as a screen reader does."""
        node = self.find(name, role, "sensitive", within)
        assert node.call(ATSPI + "Action", "DoAction", "(i)", 0), f"{node} has no action"

    def key(self, *keys):
        """Presses keys by xdotool's names: "ctrl+s", "Return"."""
        for key in keys:
            xdotool("key", key)
            self.sync()

    def type(self, text):
        """Keep to ASCII: xdotool remaps a key for anything else, and a busy studio misses it."""
        xdotool("type", "--", text.replace("\n", "\r"))
        self.sync()

    def set_text(self, name, text, role="text"):
        node = self.find(name, role)
        node.call(ATSPI + "EditableText", "SetTextContents", "(s)", text)

    def tab_to(self, name, role=None, key="Tab"):
        """Presses Tab until the widget has the focus."""
        self.find(name, role)
        for _ in range(150):
            if self.find_all(name, role, "focused"):
                return
            self.key(key)
        raise AssertionError(f"the keyboard does not reach {name!r}")

    def _window_call(self, method, signature=None, *arguments):
        if self.process.poll() is not None:
            return None
        try:
            listing = self.tree.call(APP_ID, APP_PATH + "/window",
                                     "org.freedesktop.DBus.Introspectable", "Introspect")
            oldest = min(map(int, re.findall(r'node name="(\d+)"', listing)))
            return self.tree.call(APP_ID, f"{APP_PATH}/window/{oldest}",
                                  "org.gtk.Actions", method, signature, *arguments)
        except (GLib.Error, ValueError):
            if method == "Describe":  # the others may well have closed the window
                raise
            return None

    def action(self, name, parameter=None):
        """Fires an action of the oldest window, once it is enabled: "save" for win.save."""
        if isinstance(parameter, (str, int)):
            parameter = GLib.Variant("s" if isinstance(parameter, str) else "i", parameter)
        self.wait(lambda: self._window_call("Describe", "(s)", name)[0], f"{name} to be enabled")
        self._window_call("Activate", "(sava{sv})", name,
                          [] if parameter is None else [parameter], {})

    def list_actions(self):
        return self._window_call("List") or []

    def try_action(self, name):
        """Fires an action without waiting for it to be enabled."""
        self._window_call("Activate", "(sava{sv})", name, [], {})

    def _chooser(self):
        """The window of the file chooser, once it has the focus."""
        places = self.find_all(re.compile("^(Recent|Home)$"))
        if places:
            self.wait_title(f"^{re.escape(places[0].window.name)}$")
        return places and self._active_window()

    def choose_file(self, path):
        """Answers the file chooser that is opening."""
        number = self.wait(self._chooser, "the file chooser")
        self.key("ctrl+l", "ctrl+a")

        # Not typed: the chooser completes names under a fast typist, and can trip over itself.
        title = xdotool("getwindowname", number).strip()
        entry = self.find(role="text", state="focused", within=title)
        entry.call(ATSPI + "EditableText", "SetTextContents", "(s)", str(path))

        # The button does nothing until the chooser has looked at what was typed. Pressing it again
        # is harmless, while a second Return could land in the dialog that comes next.
        button = self.find(re.compile("^(Open|Save|Select)$"), "button", within=title)

        def accepted():
            with contextlib.suppress(GLib.Error):
                button.call(ATSPI + "Action", "DoAction", "(i)", 0)
            time.sleep(0.5)
            return number not in self._x_windows()

        self.wait(accepted, "the file chooser to close")
