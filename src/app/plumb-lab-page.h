/* Where difficulty is measured, swept and tuned. */
#pragma once

#include "plumb-lab-tab.h"

#define PLUMB_TYPE_LAB_PAGE (plumb_lab_page_get_type ())
G_DECLARE_FINAL_TYPE (PlumbLabPage, plumb_lab_page, PLUMB, LAB_PAGE, GtkBox)

PlumbLab *plumb_lab_page_bind (PlumbLabPage *self, PlumbDocument *document, PlumbProver *prover);

/* The tab that is chosen, and a word for it in file names. */
PlumbLabTab *plumb_lab_page_get_tab (PlumbLabPage *self, const char **name);
PlumbLabTab *plumb_lab_page_show_tab (PlumbLabPage *self, const char *name);
