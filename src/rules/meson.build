rules_sources = files(
  'lathe-rules.c',
)
rule_sets = []

subdir('maze')
subdir('pipes')
subdir('oil')
subdir('expedition')
subdir('juggle')

rules_sources += configure_file(
  output: 'lathe-rule-set-registry.c',
  command: [make_registry, 'LatheRuleSet', 'lathe_rule_set', rule_sets],
  capture: true,
)

rules_deps = [core_dep]
rules_dep = declare_dependency(
  link_with: static_library(
    'lathe-rules',
    rules_sources,
    include_directories: includes,
    dependencies: rules_deps,
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: includes,
  dependencies: rules_deps,
)
