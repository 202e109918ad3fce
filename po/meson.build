i18n.gettext('plumbline', preset: 'glib')
