#include "plumb-application.h"
#include "plumb-glib.h"

int
main (int argc, char **argv)
{
  plumb_i18n_init ();

  g_autoptr (PlumbApplication) application = plumb_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
