plain_tests += [
  'match/test_sequential',
  'match/test_shard',
  'match/test_statistics',
]
threaded_tests += [
  'match/test_folders',
  'match/test_match',
]
