plain_tests += [
  'terminal/test_lexis',
  'terminal/test_resume',
]
