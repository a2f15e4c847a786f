<?xml version="1.0" encoding="UTF-8"?>
<!-- No bindings: openbox grabs and replays a bound button, and GTK loses some such clicks. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse/>
</openbox_config>
