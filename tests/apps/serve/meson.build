if not soup.found()
  subdir_done()
endif

# These need libsoup and the server, so they are not in the common list.
foreach name : ['apps/serve/test_guards', 'apps/serve/test_referee', 'apps/serve/test_store']
  program = executable(name.underscorify(), fs.name(name) + '.c', 'client.c',
    c_args: test_flags,
    include_directories: ['..', '../..'],
    link_with: support_library,
    dependencies: [apps, check, soup],
  )
  test(name, program,
    depends: [default_caches, jackdaw, server_beside_engine],
    env: test_environment,
    suite: 'plain',
    timeout: 900,
  )
endforeach
