#include "plumb-glib.h"

#include <glib/gi18n.h>
#include <locale.h>

G_DEFINE_QUARK (plumb_error, plumb_error)

void
plumb_i18n_init (void)
{
  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, PLUMB_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
