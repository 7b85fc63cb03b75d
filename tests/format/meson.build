plain_tests += [
  'format/test_catalog',
  'format/test_notation',
]
