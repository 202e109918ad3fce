/* The rows of a document's settings or of one of its bands, under their groups' headings. */
#pragma once

#include "plumb-document.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_PARAM_LIST (plumb_param_list_get_type ())
G_DECLARE_FINAL_TYPE (PlumbParamList, plumb_param_list, PLUMB, PARAM_LIST, GtkBox)

/* Each brings the rows up to date, and says what they edit from now on. */
void plumb_param_list_show_settings (PlumbParamList *self, PlumbDocument *document);
void plumb_param_list_show_band (PlumbParamList *self, PlumbDocument *document, size_t band);
