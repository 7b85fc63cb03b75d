apps_sources += files(
  'choices.c',
  'editions.c',
  'event.c',
  'read.c',
  'record.c',
  'replay.c',
  'resume.c',
  'write.c',
)
