plain_tests += [
  'check/test_check',
]
