/* Changes to what a level's studio declares. Each is one undo step, and the objects follow. */
#pragma once

#include "plumb-document.h"

/* Takes a changed copy of the level's studio. See plumb_recipe_change_studio (). */
void plumb_declare_studio (PlumbDocument *document, PlumbStudio *studio);

gboolean
plumb_declare_kind_name (PlumbDocument *document, size_t index, const char *name, GError **error);

/* Replaces a property, or with NULL removes it. Values take its new name and type; any that are
 * not of that type are dropped, and so is its default. */
gboolean plumb_declare_property (PlumbDocument *document,
                                 size_t index,
                                 const PlumbProperty *property,
                                 GError **error);
