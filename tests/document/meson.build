foreach name : ['editing', 'inspection', 'kill', 'safety', 'studio']
  test(
    name,
    executable(
      'test-document-' + name,
      'test-@0@.c'.format(name),
      'work.c',
      dependencies: [support_dep, document_dep],
    ),
    suite: 'document',
    env: test_env,
    depends: cli,
    protocol: 'tap',
    is_parallel: name != 'kill',
    timeout: 300,
  )
endforeach
