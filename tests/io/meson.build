plain_tests += [
  'io/data/test_added',
  'io/data/test_catalog',
  'io/data/test_default_lexicon',
  'io/data/test_languages',
  'io/engine/test_options',
  'io/engine/test_replays',
  'io/formats/test_binary',
  'io/formats/test_tables',
  'io/formats/test_word_lists',
  'io/notation/test_notation',
  'io/protocol/test_commands',
  'io/protocol/test_reply',
  'io/protocol/test_results',
  'io/util/test_encoding',
  'io/util/test_text',
]
threaded_tests += [
  'io/engine/test_garbage',
  'io/engine/test_session',
  'io/protocol/test_transcripts',
]

subdir('library')
