has_gettext = find_program('msgfmt', required: false).found()
if not has_gettext
  warning('The translations are left out: they need gettext.')
  subdir_done()
endif

# The .mo files. Templates and merging are left to the scripts here, which know of more strings.
translations = i18n.gettext('plumbline', preset: 'glib')[0]
locale_dir = meson.current_build_dir()
meson.add_devenv({'PLUMBLINE_LOCALE_DIR': locale_dir})
