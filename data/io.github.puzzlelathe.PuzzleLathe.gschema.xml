<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="puzzle-lathe">
  <schema id="io.github.puzzlelathe.PuzzleLathe" path="/io/github/puzzlelathe/PuzzleLathe/">
    <key name="window-width" type="i">
      <default>1280</default>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>"system"</default>
    </key>
    <key name="compact-level-list" type="b">
      <default>false</default>
    </key>
    <key name="solve-seconds" type="i">
      <range min="1" max="3600"/>
      <default>10</default>
    </key>
    <key name="solve-memory-mib" type="i">
      <range min="64" max="65536"/>
      <default>1024</default>
    </key>
    <key name="export-format" type="s">
      <default>"pack"</default>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
    </key>
  </schema>
</schemalist>
