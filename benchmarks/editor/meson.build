executable(
  'bench-canvas',
  'bench-canvas.c',
  dependencies: [support_dep, studio_dep],
  build_by_default: false,
)
