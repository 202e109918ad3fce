/* Declares the studio's typed properties. */
#pragma once

#include "plumb-editor.h"

#include <adwaita.h>

#define PLUMB_TYPE_PROPERTY_PAGE (plumb_property_page_get_type ())
G_DECLARE_FINAL_TYPE (PlumbPropertyPage, plumb_property_page, PLUMB, PROPERTY_PAGE, GtkBox)

void plumb_property_page_bind (PlumbPropertyPage *self, PlumbDocument *document);
