apps_sources += files(
  'answer.c',
  'question.c',
)
