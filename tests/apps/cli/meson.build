plain_tests += [
  'cli/test_bench',
  'cli/test_manual',
]
threaded_tests += [
  'cli/test_commands',
  'cli/test_engine',
]
