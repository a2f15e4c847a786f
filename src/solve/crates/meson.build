solve_sources += files(
  'lathe-crate-board.c',
  'lathe-crate-deadlocks.c',
  'lathe-crate-features.c',
  'lathe-crate-matching.c',
  'lathe-crate-moves.c',
  'lathe-crate-search.c',
  'lathe-crate-trips.c',
  'lathe-feature-tree.c',
  'lathe-push-expand.c',
  'lathe-push-search.c',
)
searches += 'crates'
