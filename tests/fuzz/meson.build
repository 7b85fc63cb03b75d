fuzz_library = static_library('fuzz', 'fuzz.c', dependencies: apps)

foreach target : ['binary', 'cgp', 'gcg', 'move', 'protocol', 'tables', 'word_list']
  name = 'fuzz' / target
  plain_tests += name
  extras += {name: declare_dependency(
    sources: files('replay.c'),
    compile_args: '-DINPUTS="@0@"'.format(meson.current_source_dir() / 'inputs' / target),
    link_with: fuzz_library,
  )}
  if get_option('fuzzers')
    executable('fuzz-' + target, target + '.c', 'fuzz.c',
      dependencies: apps,
      link_args: '-fsanitize=fuzzer',
    )
  endif
endforeach
