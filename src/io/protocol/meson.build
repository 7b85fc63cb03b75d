io_sources += files(
  'command.c',
  'go.c',
  'lexis.c',
  'message.c',
  'position.c',
  'reply.c',
  'results.c',
  'verdict.c',
)
