insight_hints = ['maze', 'pipes']

solve_sources += files(
  'lathe-design-checks.c',
  'lathe-detour.c',
  'lathe-figures.c',
  'lathe-inquiry.c',
  'lathe-intended.c',
  'lathe-matters.c',
  'lathe-maze-hints.c',
  'lathe-pack-report.c',
  'lathe-pipes-hints.c',
  'lathe-shape.c',
  'lathe-shortest.c',
  'lathe-space.c',
  'lathe-suggest.c',
  'lathe-trials.c',
  'lathe-tweak.c',
  'lathe-twins.c',
  'lathe-what-if.c',
)
solve_sources += configure_file(
  output: 'lathe-insight-hints-registry.c',
  command: [make_registry, 'LatheInsightHints', 'lathe_insight_hints', insight_hints],
  capture: true,
)
