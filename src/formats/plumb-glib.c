#include "plumb-glib.h"

#include <glib/gi18n.h>
#include <locale.h>

G_DEFINE_QUARK (plumb_error, plumb_error)

static const char *
translate (const char *text)
{
  return _ (text);
}

void
plumb_i18n_init (void)
{
  const char *uninstalled = g_getenv ("PLUMBLINE_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : PLUMB_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  plumb_set_translator (translate);
}

gboolean
plumb_take_cause (char *cause, GError **error)
{
  gboolean is_fine = cause == NULL;

  if (!is_fine)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, cause);
  free (cause);
  return is_fine;
}
