studio_sources += files(
  'lathe-board-cursor.c',
  'lathe-board-swing.c',
  'lathe-board-view.c',
  'lathe-board.c',
  'lathe-chunks.c',
  'lathe-overlay.c',
)
studio_resources += 'board/style.css'
