/* The rows that make a mapping. It emits "changed" with the PlumbGuess that a change calls for. */
#pragma once

#include "plumb-mapping-trial.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_MAPPING_FORM (plumb_mapping_form_get_type ())
G_DECLARE_FINAL_TYPE (PlumbMappingForm, plumb_mapping_form, PLUMB, MAPPING_FORM, GtkBox)

/* Takes a copy of the trial's mapping, and offers what its file has. */
void plumb_mapping_form_show (PlumbMappingForm *self, const PlumbMappingTrial *trial);

/* NULL until one has been shown. */
const PlumbMapping *plumb_mapping_form_get (PlumbMappingForm *self);
