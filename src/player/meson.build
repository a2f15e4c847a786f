# The rule sets that declare LATHE_CAN_PLAY_ON_WEB. Each has its controls in controls.js.
web_rule_sets = ['maze', 'pipes']

# They share one scope, in this order.
player_scripts = files(
  'texts.js',
  'runtime.js',
  'progress.js',
  'animation.js',
  'board.js',
  'controls.js',
  'game.js',
  'menu.js',
)

wasm_exports = [
  'malloc',
  'free',
  'lathe_play_new',
  'lathe_play_free',
  'lathe_play_move',
  'lathe_play_undo',
  'lathe_play_restart',
  'lathe_play_find_hint',
  'lathe_play_get_status',
  'lathe_play_get_room',
  'lathe_play_get_text',
  'lathe_play_get_legal_move',
  'lathe_play_get_thing',
  'lathe_play_get_event',
]

wasm_sources = core_sources + play_sources
foreach source : rules_sources
  if import('fs').name(import('fs').parent(source)) in web_rule_sets
    wasm_sources += source
  endif
endforeach
wasm_sources += files('../rules/lathe-rules.c', 'libc/lathe-libc.c')
wasm_sources += configure_file(
  output: 'lathe-web-rule-set-registry.c',
  command: [make_registry, 'LatheRuleSet', 'lathe_rule_set', web_rule_sets],
  capture: true,
)

clang = find_program('clang')
wasm_args = ['--target=wasm32', '-mbulk-memory']

compile_to_wasm = generator(
  clang,
  output: '@BASENAME@.o',
  depfile: '@BASENAME@.d',
  arguments: [
    wasm_args,
    ['-std=gnu11', '-Os', '-I', meson.project_source_root() / 'src'],
    ['-ffreestanding', '-nostdlibinc', '-I', meson.current_source_dir() / 'libc'],
    ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  ],
)

# It needs nothing of clang's own runtime, which not every SDK has for WebAssembly.
wasm_link_args = ['-nostdlib', '-Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=262144']
foreach name : wasm_exports
  wasm_link_args += '-Wl,--export=' + name
endforeach

player_wasm = custom_target(
  input: compile_to_wasm.process(wasm_sources),
  output: 'player.wasm',
  command: [clang, wasm_args, '@INPUT@', wasm_link_args, '-o', '@OUTPUT@'],
)

player_parts = [
  custom_target(
    input: player_wasm,
    output: 'player.wasm.gz',
    command: ['gzip', '-9', '-n', '-c', '@INPUT@'],
    capture: true,
  ),
  custom_target(input: player_scripts, output: 'player.js', command: ['cat', '@INPUT@'], capture: true),
  custom_target(
    input: player_scripts,
    output: 'catalogues.json',
    depfile: 'catalogues.d',
    command: [
      find_program('make-catalogues'),
      meson.project_source_root() / 'po',
      '@OUTPUT@',
      '@DEPFILE@',
      '@INPUT@',
    ],
  ),
]

player_resources = gnome.compile_resources(
  'lathe-player-resources',
  'player.gresource.xml',
  source_dir: meson.current_build_dir(),
  dependencies: player_parts,
  c_name: 'lathe_player',
)
