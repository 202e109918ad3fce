/* The rows of a document's settings or of one of its bands, under their groups' headings. */
#pragma once

#include "plumb-document.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_PARAM_LIST (plumb_param_list_get_type ())
G_DECLARE_FINAL_TYPE (PlumbParamList, plumb_param_list, PLUMB, PARAM_LIST, GtkBox)

/* Each brings the rows up to date, and says what they edit from now on. A NULL group is all. */
void plumb_param_list_show_settings (PlumbParamList *self,
                                     PlumbDocument *document,
                                     const char *only_group);
void plumb_param_list_show_band (PlumbParamList *self, PlumbDocument *document, size_t band);

/* Its label, after its group's if another in the table has the same. */
char *plumb_param_unique_label (const PlumbTable *table, const PlumbParam *param);
