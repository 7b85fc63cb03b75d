compile_data = executable('compile-data', 'compile_data.c',
  include_directories: source_root,
  link_with: data_library,
  dependencies: [glib, threads, math],
)

cli_sources = files(
  'analyze.c',
  'bench.c',
  'check.c',
  'cli.c',
  'engine.c',
  'flags.c',
  'leaves.c',
  'lexicon.c',
  'lexis.c',
  'main.c',
  'match.c',
  'play.c',
  'progress.c',
  'report.c',
  'serve.c',
  'train.c',
)
