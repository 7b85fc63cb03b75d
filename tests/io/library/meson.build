threaded_tests += [
  'io/library/test_library',
]
c_example = executable('best_move', '../../../docs/examples/best_move.c',
  dependencies: jackdaw_library,
)
extras += {'io/library/test_library': declare_dependency(
  compile_args: [
    '-DLIBRARY="@0@"'.format(libjackdaw.full_path()),
    '-DC_EXAMPLE="@0@"'.format(c_example.full_path()),
  ],
  dependencies: jackdaw_library,
)}
