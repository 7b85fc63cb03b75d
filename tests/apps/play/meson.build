plain_tests += [
  'terminal/test_lexis',
  'terminal/test_play',
  'terminal/test_resume',
  'terminal/test_typed_move',
]
