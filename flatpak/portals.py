"""Runs the installed Flatpak under on-desktop, with the real portals on that desktop's bus."""

import contextlib
import os
import shutil
import subprocess
import time
from pathlib import Path

from studio import APP_ID, BUILD, PATIENCE, Studio, xdotool

APP_HOME = Path.home() / ".var/app" / APP_ID
RUN = ["flatpak", "run", "--user", "--die-with-parent"]

# Each needs those before it.
SERVICES = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


@contextlib.contextmanager
def portals():
    runtime = Path("/run/user", str(os.getuid()))
    runtime.mkdir(mode=0o700)  # fails on a real session's folder
    os.environ.update(XDG_RUNTIME_DIR=str(runtime), XDG_CURRENT_DESKTOP="GNOME")
    for name in ("GTK_USE_PORTAL", "ADW_DISABLE_PORTAL", "GSETTINGS_BACKEND"):
        del os.environ[name]
    shutil.copytree(Path.home() / ".config/gtk-4.0", APP_HOME / "config/gtk-4.0")

    # Without the bridge, the studio is the only program in the accessibility tree.
    environment = {**os.environ, "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
    with contextlib.ExitStack() as started, open(BUILD / "portals.log", "w") as log:
        for program, name in SERVICES.items():
            service = started.enter_context(
                subprocess.Popen([f"/usr/libexec/{program}"], env=environment,
                                 stdin=subprocess.DEVNULL, stdout=log, stderr=log))
            started.callback(service.terminate)
            subprocess.run(["gdbus", "wait", "--session", f"--timeout={PATIENCE:.0f}", name],
                           check=True)
        yield


def lathe(*arguments, options=()):
    return subprocess.run([*RUN, *options, "--command=lathe", APP_ID, *map(str, arguments)],
                          stdin=subprocess.DEVNULL, capture_output=True, text=True)


class SandboxedStudio(Studio):
    """Started as the desktop entry starts it, which is how a double-clicked file opens."""

    def __init__(self, *paths):
        super().__init__("@@u", *(path.as_uri() for path in paths), "@@",
                         command=[*RUN, "--file-forwarding", APP_ID])

    def kill(self):
        super().kill()
        deadline = time.monotonic() + PATIENCE
        while self._x_windows():
            assert time.monotonic() < deadline, "the studio outlived its sandbox"
            time.sleep(0.1)

    def _chooser(self):
        number = self._active_window()
        owner = subprocess.run(["xprop", "-id", str(number), "WM_CLASS"], text=True,
                               capture_output=True).stdout
        return number if "xdg-desktop-portal" in owner else None

    def choose_file(self, path):
        """The portal's chooser is another program's, so only keys reach it."""
        number = self.wait(self._chooser, "the portal's file chooser")
        # Among the recent files, a typed folder cannot be chosen.
        xdotool("key", "alt+Home", "sleep", 1, "key", "ctrl+l", "ctrl+a")
        xdotool("type", "--delay", 30, "--", path)
        retry = time.monotonic() + 0.5

        # Return does nothing until the chooser has looked at what was typed. One too many would
        # land in the next dialog, so they are far apart.
        def accepted():
            nonlocal retry
            if time.monotonic() > retry and self._active_window() == number:
                xdotool("key", "Return")
                retry = time.monotonic() + 4
            return number not in self._x_windows()

        self.wait(accepted, "the portal's file chooser to close")
