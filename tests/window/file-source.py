"""Stands in for a file manager: a small window from which a file can be dragged.

It prints a line when the drag has begun.
"""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gio, GLib, GObject, Gtk, Gdk  # noqa: E402

file = GObject.Value(Gio.File, Gio.File.new_for_path(sys.argv[1]))
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_value(file))
source.connect("drag-begin", lambda *_: print("dragging", flush=True))

window = Gtk.Window(title="File Source", decorated=False, default_width=80, default_height=80)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
