solve_sources += files(
  'lathe-live-verdicts.c',
  'lathe-scheduler.c',
  'lathe-solve-job.c',
  'lathe-verdict-cache.c',
)
