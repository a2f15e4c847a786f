executable('bench-what-if', 'bench-what-if.c', dependencies: formats_dep, build_by_default: false)
