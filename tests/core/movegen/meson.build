plain_tests += [
  'movegen/test_generator',
]
