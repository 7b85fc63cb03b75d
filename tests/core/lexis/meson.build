plain_tests += [
  'lexis/test_solver',
]
