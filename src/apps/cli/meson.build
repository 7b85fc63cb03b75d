compile_data = executable('compile-data', 'compile_data.c', dependencies: io)

cli_sources = files(
  'analyze.c',
  'analyze_batch.c',
  'bench.c',
  'check.c',
  'cli.c',
  'endings.c',
  'engine.c',
  'leaves.c',
  'lexicon.c',
  'lexis.c',
  'main.c',
  'match.c',
  'match_flags.c',
  'play.c',
  'progress.c',
  'report.c',
  'serve.c',
  'train.c',
  'tune.c',
  'train_network.c',
  'words.c',
)

soup = dependency('libsoup-3.0', required: get_option('server'))
if not soup.found()
  subdir_done()
endif

page = import('gnome').compile_resources('resources', '../../../web/resources.xml',
  source_dir: '../../../web',
)

server = executable('jackdaw-serve', 'cli.c', 'endings.c', 'server_main.c',
  serve_sources, page,
  dependencies: [apps, soup],
  install: true,
)

# The server, the engine and the data find each other side by side, in the build folder too.
server_beside_engine = custom_target('serve',
  input: server,
  output: 'copied',
  command: ['cp', '-f', '@INPUT@', meson.project_build_root()],
  capture: true,
  build_by_default: true,
)
