threaded_tests += [
  'cli/test_commands',
  'cli/test_engine',
]
