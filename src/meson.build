# Each folder includes only those before it, and adds its files to one of these lists.
data_sources = []   # all that compiling the default data needs
engine_sources = []
source_root = include_directories('.')

subdir('base')
subdir('rules')
subdir('lexicon')
subdir('movegen')
subdir('eval')
subdir('search')
subdir('player')
subdir('lexis')
subdir('format')
subdir('protocol')
subdir('engine')
subdir('game')
subdir('match')
subdir('terminal')
subdir('check')
subdir('report')
subdir('analysis')
subdir('train')

data_library = static_library('data', data_sources,
  c_args: '-DINSTALLED_DATA="@0@"'.format(get_option('prefix') / data_folder),
  dependencies: [glib, zlib, threads, math],
)
engine_library = static_library('engine', engine_sources,
  c_args: kernel_flags,
  dependencies: [glib, jansson, edit, threads, math],
  link_with: kernels,
)
jackdaw_code = declare_dependency(
  include_directories: source_root,
  link_with: [engine_library, data_library],
  dependencies: [glib, jansson, edit, threads, math],
)

subdir('library')
subdir('cli')
subdir('serve')
