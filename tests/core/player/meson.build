plain_tests += [
  'player/test_player',
]
