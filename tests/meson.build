check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

quote = '\'\\\'\'' # as a shell writes it between two others
test_flags = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DJACKDAW_PROGRAM="@0@"'.format(jackdaw.full_path()),
  '-DQUOTED_SOURCE_ROOT="\'@0@\'"'.format(meson.project_source_root().replace('\'', quote)),
  '-DQUOTED_JACKDAW_PROGRAM="\'@0@\'"'.format(jackdaw.full_path().replace('\'', quote)),
]
support_library = static_library('support',
  'support/conversation.c',
  'support/main.c',
  'support/naive.c',
  'support/program.c',
  'support/scratch.c',
  'support/support.c',
  'support/thinking.c',
  'support/toy.c',
  'support/trial.c',
  c_args: test_flags,
  dependencies: [apps, check],
)

test_environment = environment({
  'G_DEBUG': 'fatal-criticals',
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'TSAN_OPTIONS': 'suppressions="@0@"'.format(meson.current_source_dir() / 'tsan.supp'),
  'JACKDAW_DATA_PATH': meson.project_build_root() / 'lexicons',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data',
})

# Each folder adds its files, a program each. ThreadSanitizer runs the threaded ones.
plain_tests = []
threaded_tests = []
extras = {} # by name: what else a program needs
subdir('core')
subdir('io')
subdir('apps')
subdir('fuzz')
subdir('released')
subdir('scripts')

foreach name : plain_tests + threaded_tests
  program = executable(name.underscorify(), name + '.c',
    c_args: test_flags,
    include_directories: '.',
    link_with: support_library,
    dependencies: [apps, check, extras.get(name, [])],
  )
  test(name, program,
    depends: [default_caches, jackdaw, c_example],
    env: test_environment,
    suite: name in threaded_tests ? 'threaded' : 'plain',
    timeout: 900,
  )
endforeach
