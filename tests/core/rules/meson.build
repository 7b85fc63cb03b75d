plain_tests += [
  'rules/test_position',
]
