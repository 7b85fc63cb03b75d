# Text, files and the protocol, with GLib.
io_sources = []

subdir('util')
subdir('notation')
subdir('formats')
subdir('data')
subdir('protocol')
subdir('engine')

io = declare_dependency(
  include_directories: '.',
  link_with: static_library('io', io_sources,
    c_args: '-DINSTALLED_DATA="@0@"'.format(get_option('prefix') / data_folder),
    dependencies: [core, glib, zlib],
  ),
  dependencies: [core, glib],
)

if not get_option('wheel')
  subdir('library')
endif
