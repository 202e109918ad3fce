/* Columns that line up in a terminal, where a Chinese character takes two places. */
#pragma once

#include <glib.h>

int cli_text_width (const char *text);

/* Pads as printf's "%*s" does: on the left, or for a negative width, on the right. */
void cli_append_cell (GString *line, const char *text, int width);
