plain_tests += [
  'game/test_game',
  'game/test_gcg',
  'game/test_gcg_dialects',
  'game/test_secrecy',
]
