# The data is copied beside the executable, which finds it there, and compiled in place.
fs = import('fs')
default_data = []
subdir('boards')
subdir('tiles')
foreach name : ['open-english.txt', 'open-english.net', 'open-english.train', 'open-english.LICENSE']
  default_data += fs.copyfile(name, install: true, install_dir: data_folder)
endforeach

default_caches = custom_target('default-caches',
  output: ['open-english.txt.cache', 'open-english.train.cache'],
  command: [compile_data, '@OUTDIR@'],
  depends: default_data,
  build_by_default: true,
  install: true,
  install_dir: data_folder,
)
