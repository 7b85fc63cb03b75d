io_sources += files(
  'dawg.c',
  'equipment.c',
  'kwg.c',
  'leave_table.c',
  'network_file.c',
  'packed_graph.c',
  'training.c',
  'word_list.c',
)
