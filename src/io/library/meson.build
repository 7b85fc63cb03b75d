public_root = include_directories('../../../include')
libjackdaw = shared_library('jackdaw', 'jackdaw.c',
  include_directories: public_root,
  dependencies: io,
  version: meson.project_version(),
  soversion: '0',
  install: true,
)
install_headers('../../../include/jackdaw/jackdaw.h', subdir: 'jackdaw')

# Named by its flag, since the target would add the private libraries as requirements.
import('pkgconfig').generate(
  name: 'jackdaw',
  description: 'A Scrabble engine, behind its line protocol',
  libraries: ['-L${libdir}', '-ljackdaw'],
)

jackdaw_library = declare_dependency(include_directories: public_root, link_with: libjackdaw)
meson.override_dependency('jackdaw', jackdaw_library)
