/* Editing, repair, exports and imports, through the window. */
#include "bench-scale.h"
#include "driver.h"

#include "plumb-edit.h"
#include "plumb-map-dialog.h"
#include "plumb-picture-dialog.h"
#include "plumb-repair-card.h"

#define FLOORS 1000
#define STEPS 10
#define ROOM_OBJECTS 200

static PlumbEditor *
editor (Driver *driver)
{
  return plumb_design_page_get_editor (driver->window->design_page);
}

static void
act (Driver *driver, const char *action)
{
  g_assert_true (
      gtk_widget_activate_action (GTK_WIDGET (driver->window->design_page), action, NULL));
  driver_settle (driver);
}

static void
load (Driver *driver, const char *preset, int times, const char *setting)
{
  g_autofree char *seed = g_strdup_printf ("seed=%u", g_random_int ());
  g_autofree char *count = g_strdup_printf ("count=%d", FLOORS * times);

  driver_load (driver, "tower", preset);
  driver_set (driver, seed, count, setting, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (driver->window->design_page));
}

static void
generated (gpointer driver, int times)
{
  load (driver, "classic", times, NULL);
}

static void
select_one (Driver *driver)
{
  plumb_design_page_show_floor (driver->window->design_page, FLOORS / 2);
  driver_settle (driver);
}

static void
one_selected (gpointer driver, int times)
{
  generated (driver, times);
  select_one (driver);
}

static void
baked (gpointer driver, int times)
{
  generated (driver, times);
  act (driver, "edit.bake");
  select_one (driver);
}

static void
all_selected (gpointer driver, int times)
{
  generated (driver, times);
  act (driver, "edit.select-all");
}

static void
broken (gpointer driver, int times)
{
  load (driver, "classic", times, "max_fall=74");
}

static void
broken_and_baked (gpointer driver, int times)
{
  broken (driver, times);
  act (driver, "edit.bake");
}

static void
room (gpointer data, int times)
{
  Driver *driver = data;

  driver_load (driver, "kid", "empty");

  g_autoptr (PlumbReader) reader = plumb_editor_read (editor (driver));
  size_t count = (size_t) ROOM_OBJECTS * (size_t) times;
  g_autofree PlumbObject *objects = g_new (PlumbObject, count);

  for (size_t i = 0; i < count; i++)
    {
      objects[i] = plumb_editor_aim_stamp (editor (driver), (size_t) g_random_int_range (0, 6),
                                           (PlumbOffset){ PLUMB_PX (g_random_int_range (0, 800)),
                                                          PLUMB_PX (g_random_int_range (0, 608)) });
      objects[i].id = (int64_t) i;
    }
  plumb_document_commit (driver->window->document, plumb_edit_put (reader, objects, count));
  gtk_widget_grab_focus (GTK_WIDGET (driver->window->design_page));
  driver_settle (driver);
}

/* The keys are xdotool's words. */
static void
repeat_keys (Driver *driver, const char *keys)
{
  for (int step = 0; step < STEPS; step++)
    {
      driver_send ("key %s", keys);
      driver_settle (driver);
    }
}

static void
step (gpointer driver, int times)
{
  repeat_keys (driver, "n");
}

static void
nudge (gpointer driver, int times)
{
  repeat_keys (driver, "Right");
}

static void
drag (gpointer driver, int times)
{
  driver_send ("key c keydown space");
  repeat_keys (driver, "ctrl+Left");
  driver_send ("keyup space key Escape");
}

static void
place (gpointer driver, int times)
{
  driver_send ("key k");
  repeat_keys (driver, "Right Return");
  driver_send ("key Escape");
}

static void
paint (gpointer driver, int times)
{
  driver_send ("key k keydown space");
  repeat_keys (driver, "Left");
  driver_send ("keyup space keydown Delete");
  repeat_keys (driver, "Right");
  driver_send ("keyup Delete key Escape");
}

static void
zoom (gpointer driver, int times)
{
  repeat_keys (driver, "minus");
}

static void
edit_all (gpointer driver, int times)
{
  act (driver, "edit.select-all");
  driver_send ("key Right");
  driver_settle (driver);
  act (driver, "win.undo");
}

static void
cut_and_paste (gpointer driver, int times)
{
  act (driver, "edit.cut");
  act (driver, "edit.paste");
  driver_wait_for (plumb_editor_get_selection (editor (driver))->len > 0);
  driver_settle (driver);
}

static void
pin (gpointer driver, int times)
{
  act (driver, "edit.pin");
}

static void
reroll (gpointer driver, int times)
{
  act (driver, "edit.reroll");
}

static void
bake (gpointer driver, int times)
{
  act (driver, "edit.bake");
}

static void
repair_some (Driver *driver, guint which)
{
  GtkWidget *card = gtk_widget_get_next_sibling (driver_find (driver->window, "verdict_card"));

  plumb_repair_card_offer (PLUMB_REPAIR_CARD (card), which);
  driver_wait_for (gtk_widget_get_sensitive (driver_find (card, "apply_button")));
  g_signal_emit_by_name (driver_find (card, "apply_button"), "clicked");
  driver_settle (driver);
}

static void
repair_one (gpointer driver, int times)
{
  repair_some (driver, 0);
}

static void
repair_all (gpointer driver, int times)
{
  repair_some (driver, PLUMB_ALL_BREAKS);
}

static char *
export_as (Driver *driver, const char *format)
{
  PlumbExportPlan plan
      = { plumb_exporter_parse (format, NULL), g_build_filename (driver->folder, format, NULL),
          .choices.parts = PLUMB_EXPORT_ROUTE };

  plumb_window_run_export (driver->window, &plan);
  driver_settle (driver);
  return plan.path;
}

static void
export_all (gpointer driver, int times)
{
  g_free (export_as (driver, "json"));
  g_free (export_as (driver, "tmj"));
  g_free (export_as (driver, "tmx"));
}

static void
exported (gpointer driver, int times)
{
  generated (driver, times);
  g_free (export_as (driver, "tmx"));
  driver_load (driver, "tower", "empty");
}

static void
open_map (gpointer data, int times)
{
  Driver *driver = data;
  g_autofree char *path = g_build_filename (driver->folder, "tmx", NULL);

  plumb_window_open (driver->window, path);
  driver_wait_for (driver_recipe (driver)->placed->objects.len > 0);
  driver_settle (driver);
}

static void
preview_map (gpointer data, int times)
{
  Driver *driver = data;
  g_autofree char *path = g_build_filename (driver->folder, "tmx", NULL);

  plumb_map_dialog_present (driver->window, path);

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_MAP_DIALOG);

  driver_wait_for (!gtk_spinner_get_spinning (driver_find (dialog, "spinner")));
  driver_wait_for_frame (dialog);
  gtk_window_destroy (dialog);
}

static void
preview_picture (gpointer driver, int times)
{
  act (driver, "win.export-picture");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_PICTURE_DIALOG);

  for (int last = 20; last < 20 + STEPS; last++)
    {
      gtk_spin_button_set_value (driver_find (dialog, "last_spin"), last);
      driver_wait_for (!gtk_widget_has_css_class (driver_find (dialog, "preview"), "stale"));
      driver_wait_for_frame (dialog);
    }
  gtk_window_destroy (dialog);
}

int
main (void)
{
  static const Feature features[] = {
    { "Select the next, 10 times", one_selected, step },
    { "Nudge, 10 times", one_selected, nudge },
    { "Drag in a baked level, 10 steps", baked, drag },
    { "Place 10 platforms", one_selected, place },
    { "Zoom out, 10 steps", one_selected, zoom },
    { "Paint and erase 10 cells, among 200 objects", room, paint },
    { "Select all, move and undo", generated, edit_all },
    { "Cut and paste all", all_selected, cut_and_paste },
    { "Pin all", all_selected, pin },
    { "Reroll all", all_selected, reroll },
    { "Bake", generated, bake },
    { "Repair one break", broken, repair_one },
    { "Repair all breaks", broken, repair_all },
    { "Repair all breaks, baked", broken_and_baked, repair_all },
    { "Export as JSON, TMJ and TMX, with the route", generated, export_all },
    { "Open a Tiled map", exported, open_map },
    { "Preview a Tiled map", exported, preview_map },
    { "Preview a picture, 10 ranges", generated, preview_picture },
  };
  Driver driver;

  driver_init ();
  driver_set_up (&driver, NULL);
  bench_features ("Editing, repair and exchange: 1,000 floors, and 10,000", features,
                  G_N_ELEMENTS (features), &driver);
  driver_tear_down (&driver, NULL);
  return EXIT_SUCCESS;
}
