plain_tests += [
  'protocol/test_commands',
  'protocol/test_reply',
  'protocol/test_results',
]
threaded_tests += [
  'protocol/test_transcripts',
]
