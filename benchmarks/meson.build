# Benchmarks are built on request only; docs/performance.md names their commands.
subdir('solver')
subdir('path')
subdir('pipes')
subdir('files')
subdir('editor')
subdir('exchange')
subdir('insight')
subdir('simulate')
