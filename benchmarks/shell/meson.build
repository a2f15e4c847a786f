executable('bench-open', 'bench-open.c', dependencies: studio_dep, build_by_default: false)
