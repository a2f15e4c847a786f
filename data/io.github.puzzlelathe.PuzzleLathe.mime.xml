<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puzzle-lathe">
    <comment>Puzzle Lathe project</comment>
    <comment xml:lang="fr">Projet Puzzle Lathe</comment>
    <comment xml:lang="ko">Puzzle Lathe 프로젝트</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.puzzlelathe.PuzzleLathe"/>
    <glob pattern="*.lathe"/>
  </mime-type>
  <mime-type type="application/x-puzzle-lathe-pack">
    <comment>Puzzle Lathe level pack</comment>
    <comment xml:lang="fr">Pack de niveaux Puzzle Lathe</comment>
    <comment xml:lang="ko">Puzzle Lathe 레벨 팩</comment>
    <sub-class-of type="application/zip"/>
    <icon name="io.github.puzzlelathe.PuzzleLathe"/>
    <glob pattern="*.lathepack"/>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban level collection</comment>
    <comment xml:lang="fr">Collection de niveaux Sokoban</comment>
    <comment xml:lang="ko">소코반 레벨 모음</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
  </mime-type>
</mime-info>
