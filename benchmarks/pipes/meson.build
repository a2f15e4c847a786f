executable('bench-pipes', 'bench-pipes.c', dependencies: solve_dep, build_by_default: false)
