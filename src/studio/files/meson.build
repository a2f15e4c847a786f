studio_sources += files(
  'lathe-disk-banner.c',
  'lathe-draft.c',
  'lathe-export-dialog.c',
  'lathe-export.c',
  'lathe-file-job.c',
  'lathe-open-project.c',
  'lathe-read-file.c',
  'lathe-saving.c',
)
