/* Asks for a band rule. The level follows as it is typed, and Fill makes that one undo step. */
#pragma once

#include "plumb-document.h"

#include <adwaita.h>

#define PLUMB_TYPE_RULE_DIALOG (plumb_rule_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRuleDialog, plumb_rule_dialog, PLUMB, RULE_DIALOG, AdwMessageDialog)

void plumb_rule_dialog_present (GtkWidget *parent, PlumbDocument *document);
