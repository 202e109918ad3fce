/* A short table of names and values. Setting it again reuses its labels. */
#pragma once

#include <gtk/gtk.h>

#define PLUMB_TYPE_FACTS (plumb_facts_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFacts, plumb_facts, PLUMB, FACTS, GtkGrid)

/* Rows are added between these two. Both texts are plain; the value's label is returned. */
void plumb_facts_begin (PlumbFacts *self);
GtkWidget *plumb_facts_add (PlumbFacts *self, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void plumb_facts_end (PlumbFacts *self);
