threaded_tests += [
  'search/test_endgame',
  'search/test_outlook',
  'search/test_peg',
  'search/test_sim',
  'search/test_strategies',
]
