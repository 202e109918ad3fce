#include "cli-table.h"

int
cli_text_width (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      width += g_unichar_iszerowidth (character) ? 0 : g_unichar_iswide (character) ? 2 : 1;
    }
  return width;
}

void
cli_append_cell (GString *line, const char *text, int width)
{
  int padding = MAX (ABS (width) - cli_text_width (text), 0);

  g_string_append_printf (line, "%*s%s%*s", width > 0 ? padding : 0, "", text,
                          width < 0 ? padding : 0, "");
}
