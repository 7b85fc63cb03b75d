project('jackdaw', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'buildtype=release', 'b_ndebug=if-release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  '-DJACKDAW_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-ffp-contract=off', # compilers fuse differently, and results must not depend on which
    '-fvisibility=hidden', # the library exports only what its header marks
    '-mstringop-strategy=libcall', # gcc's own copies of a struct take several times as long
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

# For those who build with pip, and so have no scripts/run to install these.
needs = ('Jackdaw needs pkg-config and the headers of GLib, Jansson, libedit and zlib. On Debian: '
  + 'apt-get install pkgconf libglib2.0-dev libjansson-dev libedit-dev zlib1g-dev')
glib = dependency('glib-2.0', version: '>= 2.68', not_found_message: needs)
jansson = dependency('jansson', version: '>= 2.11', not_found_message: needs)
# Static where the system has it so, since loading it and its three libraries slows every start.
edit = dependency('libedit', static: true, not_found_message: needs)
zlib = dependency('zlib', not_found_message: needs)
threads = dependency('threads')
math = cc.find_library('m', required: false)

# In a wheel, datadir stands for the prefix itself.
data_folder = get_option('datadir') / (get_option('wheel') ? 'share/jackdaw' : 'jackdaw')

subdir('src')
jackdaw = executable('jackdaw', cli_sources, dependencies: apps, install: true)
subdir('lexicons')
if get_option('wheel')
  subdir('python')
  subdir_done()
endif

subdir('tests')
subdir('bench')

install_man('docs/jackdaw.1')
install_data('scripts/jackdaw.bash',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  rename: 'jackdaw',
)
manual_folder = get_option('datadir') / 'doc' / 'jackdaw'
install_data('LICENSE', 'README.md', install_dir: manual_folder)
install_subdir('docs', exclude_files: 'jackdaw.1', install_dir: manual_folder)
install_subdir('protocol', install_dir: manual_folder)
install_data('lexicons/open-english.LICENSE', install_dir: manual_folder / 'lexicons')
