engine_sources += files(
  'reply.c',
)
