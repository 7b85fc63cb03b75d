io_sources += files(
  'command.c',
  'go.c',
  'lexis.c',
  'message.c',
  'position.c',
  'query.c',
  'reply.c',
  'results.c',
)
