plain_tests += [
  'engine/test_options',
]
threaded_tests += [
  'engine/test_garbage',
  'engine/test_session',
]
