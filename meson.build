project(
  'plumbline', 'c',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=release', 'c_std=c11', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    # Callbacks have fixed signatures.
    '-Wno-unused-parameter',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
    '-ffp-contract=off',
  ),
  language: 'c',
)

# For the layers above the core. The version limits make a newer API fail to compile.
glib_args = [
  '-D_XOPEN_SOURCE=700',
  '-DG_LOG_DOMAIN="Plumbline"',
  '-DGETTEXT_PACKAGE="plumbline"',
  '-DPLUMB_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DPLUMB_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
]
gtk_args = [
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
]

if not get_option('tools')
  subdir('src')
  subdir_done()
endif

subdir('data')
if get_option('app')
  subdir('ui')
endif
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

install_data('README.md', 'LICENSE', install_dir: get_option('datadir') / 'doc' / 'plumbline')
install_subdir('docs', install_dir: get_option('datadir') / 'doc' / 'plumbline')
