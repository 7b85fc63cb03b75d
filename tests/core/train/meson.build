threaded_tests += [
  'train/test_training',
]
