# What people run.
apps_sources = []

subdir('game')
subdir('gcg')
subdir('luck')
subdir('client')
subdir('render')
subdir('match')
subdir('tune')
subdir('grade')
subdir('report')
subdir('review')
subdir('season')
subdir('play')
subdir('lexis')
subdir('words')
subdir('check')
subdir('serve')

apps = declare_dependency(
  include_directories: '.',
  link_with: static_library('apps', apps_sources, dependencies: [io, jansson, edit, zlib]),
  dependencies: [io, jansson, edit],
)

subdir('cli')
