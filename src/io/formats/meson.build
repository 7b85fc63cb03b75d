io_sources += files(
  'dawg.c',
  'equipment.c',
  'kwg.c',
  'leave_csv.c',
  'leave_table.c',
  'packed_graph.c',
  'stored_words.c',
  'training.c',
  'word_list.c',
)
