executable('bench-solver', 'bench-solver.c', dependencies: formats_dep, build_by_default: false)
