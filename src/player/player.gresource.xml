<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/player">
    <file>page.html</file>
    <file>page.css</file>
    <file>player.js</file>
    <file>player.wasm.gz</file>
    <file>catalogues.json</file>
  </gresource>
</gresources>
