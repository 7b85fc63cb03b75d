plain_tests += [
  'report/test_judge',
]
threaded_tests += [
  'report/test_report',
]
