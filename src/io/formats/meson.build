io_sources += files(
  'dawg.c',
  'equipment.c',
  'kwg.c',
  'leave_table.c',
  'network_file.c',
  'packed_graph.c',
  'stored_words.c',
  'tile_heading.c',
  'training.c',
  'word_heading.c',
  'word_line.c',
  'word_list.c',
)
