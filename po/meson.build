# The .mo files. Templates and merging are left to the scripts here, which know the desktop files.
translations = i18n.gettext('plumbline', preset: 'glib')[0]
locale_dir = meson.current_build_dir()
meson.add_devenv({'PLUMBLINE_LOCALE_DIR': locale_dir})
