# Linked by hand, since meson gives wasm-ld options that only ELF linkers know.
custom_target(
  input: [api_lib, library_parts],
  output: 'plumbline.wasm',
  command: [
    cc.cmd_array(), '-mexec-model=reactor', '-o', '@OUTPUT@',
    '-Wl,--whole-archive', '@INPUT0@', '-Wl,--no-whole-archive', '@INPUT@',
    '-Wl,--export-dynamic,--export=malloc,--strip-all',
    '-Wl,--stack-first,-z,stack-size=2097152',
  ],
  build_by_default: true,
)
