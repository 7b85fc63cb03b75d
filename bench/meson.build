harness_library = static_library('harness', 'harness.c', 'variation.c',
  c_args: '-DBUILT_DATA="@0@"'.format(meson.project_build_root() / 'lexicons'),
  dependencies: apps,
)
foreach name : ['calibration', 'endgames', 'exactness', 'luck', 'openings', 'preendgames', 'proofs',
                'timing', 'variations', 'work']
  executable(name, name + '.c', link_with: harness_library, dependencies: apps)
endforeach
