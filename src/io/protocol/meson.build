io_sources += files(
  'command.c',
  'diagram.c',
  'go.c',
  'lexis.c',
  'message.c',
  'position.c',
  'reply.c',
  'results.c',
  'verdict.c',
)
