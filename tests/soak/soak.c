/* Uses one window after another at random, and checks that closing each gives its memory back.
 * Usage: soak MINUTES [SEED] */
#include "soak.h"

#include "census.h"
#include "plumb-games.h"
#include "support.h"

#include <malloc.h>

#define ACTS_PER_WINDOW 150
/* GTK, Pango and the icon theme keep what they have once needed, up to about this much. */
#define CACHE_MEGABYTES 24

#ifdef __SANITIZE_ADDRESS__
size_t sanitizer_allocated_bytes (void) __asm__("__sanitizer_get_current_allocated_bytes");
void sanitizer_print_profile (size_t percent,
                              size_t n_stacks) __asm__("__sanitizer_print_memory_profile");
#endif

static double
allocated_megabytes (void)
{
#ifdef __SANITIZE_ADDRESS__
  return (double) sanitizer_allocated_bytes () / (1 << 20);
#else
  return (double) (mallinfo2 ().uordblks + mallinfo2 ().hblkhd) / (1 << 20);
#endif
}

/* GTK itself loses count of a button when a popover takes the pointer, and says so. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer n_miscounts)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      {
        ++*(int *) n_miscounts;
        return G_LOG_WRITER_HANDLED;
      }
  return g_log_writer_default (level, fields, n_fields, NULL);
}

static guint
count_windows (void)
{
  return g_list_model_get_n_items (gtk_window_get_toplevels ());
}

static void
start_on_any_preset (Driver *driver)
{
  size_t n_games = 0;

  while (plumb_games[n_games] != NULL)
    n_games++;

  const PlumbGame *game = plumb_games[g_random_int_range (0, (int) n_games)];
  g_auto (GStrv) presets = plumb_preset_list (game);
  const char *preset = presets[g_random_int_range (0, (int) g_strv_length (presets))];

  g_print ("new %s %s\n", game->name, preset);
  driver_load (driver, game->name, preset);
}

static void
use_a_window (int n_acts)
{
  Driver driver = { 0 };

  driver_set_up (&driver, NULL);
  start_on_any_preset (&driver);
  census_take ();
  for (int i = 0; i < n_acts && driver.window != NULL; i++)
    {
      census_take ();
      soak_act (driver.window);

      /* Mostly too soon for the workers to have finished. */
      driver_pump (g_random_int_range (0, 8) == 0 ? 300 : 20);
    }
  driver_tear_down (&driver, NULL);
  while (count_windows () > 0)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (gtk_window_get_toplevels (), 0);

      gtk_window_destroy (other);
    }
  census_assert_empty ();
}

/* Cancelled workers take a moment to let go. */
static double
settle_memory (double wanted)
{
  for (int i = 0; i < 100 && (i < 3 || allocated_megabytes () > wanted); i++)
    driver_pump (100);
  return allocated_megabytes ();
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >, 1);

  gint64 end
      = g_get_monotonic_time () + (gint64) (g_ascii_strtod (argv[1], NULL) * G_TIME_SPAN_MINUTE);
  guint32 seed = argc > 2 ? (guint32) g_ascii_strtoull (argv[2], NULL, 10) : g_random_int () / 2;
  g_autofree char *folder = support_make_folder ();
  int n_windows = 0;
  static int n_miscounts;

  g_log_set_writer_func (write_log, &n_miscounts, NULL);
  driver_init ();
  soak_files_begin (folder);

  /* GTK 4.8 never frees an entry that was told to paste from an empty clipboard. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "12");
  use_a_window (0);

  double start = settle_memory (G_MAXDOUBLE);
  double now = start;

  for (; g_get_monotonic_time () < end; n_windows++, seed++)
    {
      g_print ("== seed %u\n", seed);
      g_random_set_seed (seed);
      use_a_window (ACTS_PER_WINDOW);
      now = settle_memory (start + CACHE_MEGABYTES);
      g_print ("== closed, with %.1f MB allocated\n", now);
#ifdef __SANITIZE_ADDRESS__
      if (now > start + CACHE_MEGABYTES || g_get_monotonic_time () >= end)
        sanitizer_print_profile (95, 12);
#endif
      g_assert_cmpfloat (now, <=, start + CACHE_MEGABYTES);
    }
  g_print ("== %d acts in %d windows; %.1f MB allocated at the start, and %.1f MB at the end\n",
           n_windows * ACTS_PER_WINDOW, n_windows, start, now);
  g_print ("== %d warnings of a miscounted button\n", n_miscounts);
  soak_files_end ();
  support_remove_folder (folder);
  return EXIT_SUCCESS;
}
