threaded_tests += [
  'analysis/test_analyze',
]
