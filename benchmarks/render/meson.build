executable('bench-render', 'bench-render.c', dependencies: render_dep, build_by_default: false)
