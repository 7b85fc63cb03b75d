soup = dependency('libsoup-3.0', required: get_option('server'))
if not soup.found()
  subdir_done()
endif

page = import('gnome').compile_resources('resources', '../../web/resources.xml',
  source_dir: '../../web',
)
server = executable('jackdaw-serve',
  '../cli/cli.c',
  '../cli/flags.c',
  'describe.c',
  'engine_pipe.c',
  'gate.c',
  'main.c',
  'page.c',
  'question.c',
  'record.c',
  'requests.c',
  'server.c',
  'sheet.c',
  'study.c',
  'tab.c',
  'tables.c',
  'upload.c',
  page,
  dependencies: [jackdaw_code, soup],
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
