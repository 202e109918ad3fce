/* What the text layer does with libc alone, against GLib. */
#include "plumb-numbers.h"
#include "plumb-utf8.h"
#include "support.h"

static void
test_utf8 (void)
{
  static const guchar edges[] = { 'a',  0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0,
                                  0xC2, 0xDF, 0xE0, 0xED, 0xEF, 0xF0, 0xF4, 0xF5, 0xFF };
  const size_t n = G_N_ELEMENTS (edges);

  for (size_t i = 0; i < n * n * n * n; i++)
    {
      const guchar bytes[]
          = { edges[i % n], edges[i / n % n], edges[i / n / n % n], edges[i / n / n / n], 0 };
      const char *text = (const char *) bytes;
      const char *end;

      g_utf8_validate (text, -1, &end);
      g_assert_true (plumb_utf8_skip_valid (text) == end);
      if (end == text)
        continue;

      PlumbString again = { 0 };
      const char *next = text;

      plumb_utf8_append (&again, plumb_utf8_take (&next));
      g_assert_cmpmem (again.data, (int) again.len, text, (g_utf8_next_char (text) - text));
      free (again.data);
    }
}

static void
test_reals (void)
{
  static const char *const formats[] = { "%.0f", "%.3f", "%.11f", "%.17g", "%.20e" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (size_t i = 0; i < 20000; i++)
    {
      double real = g_rand_double_range (random, -1, 1)
                    * (double) plumb_fixed_scale (g_rand_int_range (random, 0, 18)) / 1e6;
      char text[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (text, sizeof text, formats[i % G_N_ELEMENTS (formats)], real);
      g_assert_cmpint (plumb_double_to_bits (plumb_real_parse (text)), ==,
                       plumb_double_to_bits (g_ascii_strtod (text, NULL)));
      g_assert_cmpfloat (g_ascii_strtod (plumb_real_number (real).text, NULL), ==, real);
    }
  g_assert_cmpfloat (plumb_real_parse ("12, 3.5e2]"), ==, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/utf8-agrees-with-glib", test_utf8);
  g_test_add_func ("/text/reals-agree-with-glib", test_reals);
  return g_test_run ();
}
