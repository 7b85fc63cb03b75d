plain_tests += [
  'format/test_added',
  'format/test_binary',
  'format/test_catalog',
  'format/test_languages',
  'format/test_notation',
  'format/test_tables',
]
