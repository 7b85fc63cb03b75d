study_library = static_library('study', 'study.c', 'trial.c',
  c_args: '-DBUILT_DATA="@0@"'.format(meson.project_build_root() / 'lexicons'),
  dependencies: apps,
)
foreach name : ['calibration', 'endgames', 'exactness', 'preendgames', 'variations']
  executable(name, name + '.c', link_with: study_library, dependencies: apps)
endforeach
