/* The Folder and Replay pages, clips and live play, through the window. */
#include "bench-scale.h"
#include "driver.h"
#include "pinned.h"
#include "plumb-batch-table.h"
#include "plumb-clip-dialog.h"
#include "plumb-folder-page.h"
#include "plumb-inspection-edits.h"

#include <unistd.h>

#define USUAL_REPLAYS 1000
#define DISTINCT_REPLAYS 100
/* Six minutes. */
#define USUAL_FRAMES 21600
#define N_STEPS 10

typedef struct
{
  Driver driver;
  guint32 seed;
  /* The usual size, and ten times that. */
  char *folders[2];
  char *towers[2];
  char *rooms[2];
  char *shown;
} Bench;

static PlumbInspection *
inspection_of (Bench *self)
{
  return plumb_replay_page_get_inspection (self->driver.window->replay_page);
}

static void
paint (Bench *self)
{
  driver_wait_for_frame (self->driver.window);
}

static void
act (Bench *self, const char *action, int number)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (self->driver.window->replay_page), action,
                                             "i", number));
}

static PlumbLevel *
new_tower (Bench *self, const char *more)
{
  g_autofree char *overrides = g_strdup_printf ("seed=%u %s", self->seed, more);

  return support_preset ("default", overrides);
}

static void
save (PlumbLevel *level, const PlumbInputs *inputs, const char *path)
{
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &start, inputs, NULL);

  g_assert_true (plumb_replay_save (replay, path, NULL));
}

static void
fly (PlumbLevel *level, const char *pilot, uint64_t seed, int64_t frames, const char *path)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  g_auto (PlumbInputs) inputs = { 0 };

  plumb_pilot_play (plumb_pilot_find (reader->game, pilot), reader, &start, seed, frames, NULL,
                    &inputs);
  save (level, &inputs, path);
}

/* Most files are links to the first few, which spares the benchmark most of its setting up. */
static void
write_folder (Bench *self, int times)
{
  g_autoptr (PlumbLevel) level = new_tower (self, "count=30");

  if (self->folders[times > 1] != NULL)
    return;

  char *folder = self->folders[times > 1] = support_make_folder ();

  for (int i = 0; i < USUAL_REPLAYS * times; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/run-%d.json", folder, i);
      g_autofree char *first = g_strdup_printf ("%s/run-%d.json", folder, i % DISTINCT_REPLAYS);

      if (i < DISTINCT_REPLAYS)
        fly (level, "average", self->seed + (guint) i, USUAL_FRAMES, path);
      else
        g_assert_no_errno (link (first, path));
    }
}

static void
wait_for_folder (Bench *self)
{
  PlumbFolder *folder
      = plumb_folder_page_get_folder (driver_find (self->driver.window, "PlumbFolderPage"));

  driver_wait_for (self->driver.window->transfer == NULL && plumb_folder_is_heat_current (folder));
  paint (self);
}

static void
renew_window (Bench *self)
{
  if (self->driver.window != NULL)
    driver_tear_down (&self->driver, NULL);
  driver_set_up (&self->driver, NULL);
  self->shown = NULL;
}

static void
prepare_folder (gpointer self, int times)
{
  write_folder (self, times);
  renew_window (self);
}

static void
open_folder (gpointer data, int times)
{
  Bench *self = data;

  self->shown = self->folders[times > 1];
  plumb_window_open (self->driver.window, self->shown);
  wait_for_folder (self);
}

static void
show_folder (gpointer data, int times)
{
  Bench *self = data;

  write_folder (self, times);
  if (self->shown != self->folders[times > 1])
    open_folder (self, times);
}

static GtkColumnView *
table_of (Bench *self)
{
  return driver_find (driver_find (self->driver.window, "PlumbBatchTable"), "view");
}

static void
sort_folder (gpointer self, int times)
{
  GListModel *columns = gtk_column_view_get_columns (table_of (self));

  for (guint i = 0; i < g_list_model_get_n_items (columns); i++)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, i);

      gtk_column_view_sort_by_column (table_of (self), column, GTK_SORT_DESCENDING);
      paint (self);
    }
}

static void
browse_folder (gpointer self, int times)
{
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (table_of (self)));

  for (int step = 0; step < N_STEPS; step++)
    {
      double share = g_random_double ();

      gtk_adjustment_set_value (down, share * gtk_adjustment_get_upper (down));
      gtk_selection_model_select_item (gtk_column_view_get_model (table_of (self)),
                                       (guint) (share * USUAL_REPLAYS * times), TRUE);
      paint (self);
    }
}

static void
replay_folder (gpointer data, int times)
{
  Bench *self = data;
  GtkSwitch *on_design = driver_find (self->driver.window, "design_switch");

  gtk_switch_set_active (on_design, !gtk_switch_get_active (on_design));
  wait_for_folder (self);
}

static char *
name_file (const char *name)
{
  g_autofree char *folder = support_make_folder ();

  return g_build_filename (folder, name, NULL);
}

static void
write_tower (gpointer data, int times)
{
  Bench *self = data;
  g_autofree char *size = g_strdup_printf ("count=%d ceiling_speed=0", 2000 * times);
  g_autoptr (PlumbLevel) level = new_tower (self, size);

  if (self->towers[times > 1] != NULL)
    return;
  self->towers[times > 1] = name_file ("tower.json");
  fly (level, "best", 0, (int64_t) USUAL_FRAMES * times, self->towers[times > 1]);
}

/* The kid paces, jumps and shoots where that is safe. */
static void
write_room (gpointer data, int times)
{
  Bench *self = data;
  g_autoptr (PlumbReplay) pinned = pinned_replay ("kid");
  g_auto (PlumbInputs) inputs = { 0 };
  int64_t period = 50 + self->seed % 30;

  if (self->rooms[times > 1] != NULL)
    return;
  for (int64_t frame = 0; frame < (int64_t) USUAL_FRAMES * times; frame++)
    plumb_inputs_append (&inputs,
                         (frame / 10 % 2 ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT)
                             | (frame % period < 6 ? PLUMB_KEY_JUMP | PLUMB_KEY_SHOOT : 0),
                         1);
  self->rooms[times > 1] = name_file ("room.json");
  save (pinned->level, &inputs, self->rooms[times > 1]);
}

static void
wait_for_timeline (Bench *self)
{
  driver_wait_for (self->driver.window->transfer == NULL
                   && plumb_inspection_get_digest (inspection_of (self)) != NULL);
  paint (self);
}

static void
settle (Bench *self)
{
  driver_wait_for (plumb_inspection_is_settled (inspection_of (self)));
  paint (self);
}

static void
open_replay (Bench *self, char *path, int times)
{
  self->shown = path;
  plumb_window_open (self->driver.window, path);
  wait_for_timeline (self);
  g_assert_cmpint (plumb_inspection_get_run (inspection_of (self))->end.frame, ==,
                   (int64_t) USUAL_FRAMES * times);
}

static void
open_tower (gpointer data, int times)
{
  open_replay (data, ((Bench *) data)->towers[times > 1], times);
}

static void
open_room (gpointer data, int times)
{
  open_replay (data, ((Bench *) data)->rooms[times > 1], times);
}

static void
show_tower (gpointer self, int times)
{
  write_tower (self, times);
  open_tower (self, times);
  plumb_inspection_compare (inspection_of (self), NULL);
  settle (self);
}

static void
show_room (gpointer self, int times)
{
  write_room (self, times);
  open_room (self, times);
  settle (self);
}

static void
show_end_of_tower (gpointer self, int times)
{
  show_tower (self, times);
  plumb_inspection_seek (inspection_of (self), (int64_t) USUAL_FRAMES * times - 600);
  paint (self);
}

static void
leap (gpointer self, int times)
{
  for (int step = 0; step < N_STEPS; step++)
    {
      plumb_inspection_seek (inspection_of (self), g_random_int_range (0, USUAL_FRAMES * times));
      paint (self);
    }
}

static void
zoom (gpointer self, int times)
{
  for (int step = 0; step < N_STEPS; step++)
    {
      act (self, "run.zoom", 1);
      paint (self);
    }
}

static void
find (gpointer data, int times)
{
  Bench *self = data;
  PlumbInspection *inspection = inspection_of (self);
  g_autofree char *text = g_strdup_printf ("vy > 1 and frame > %d", USUAL_FRAMES * times - 500);

  plumb_inspection_find (
      inspection, plumb_query_parse (plumb_inspection_get_reader (inspection)->game, text, NULL),
      1);
  settle (self);
  g_assert_cmpint (plumb_inspection_get_frame (inspection), >, 0);
}

/* Shooting changes nothing that matters, so every later frame is played again. */
static void
edit (gpointer self, int times)
{
  plumb_inspection_begin_stroke (inspection_of (self), PLUMB_KEY_SHOOT, 10);
  wait_for_timeline (self);
}

static void
rescue (gpointer self, int times)
{
  PlumbInspection *inspection = inspection_of (self);
  int64_t frame = plumb_inspection_get_frame (inspection);

  plumb_inspection_select (inspection, frame, frame + 500);
  plumb_inspection_release_keys (inspection);
  plumb_inspection_toggle_key (inspection, PLUMB_KEY_LEFT);
  settle (self);
}

static void
compare (gpointer data, int times)
{
  Bench *self = data;
  PlumbInspection *inspection = inspection_of (self);
  g_autoptr (PlumbRecording) twin
      = plumb_recording_fork (plumb_inspection_get_recording (inspection), "Twin", 0);

  plumb_replay_page_compare (self->driver.window->replay_page, twin);
  settle (self);
  g_assert_cmpint (plumb_inspection_get_comparison (inspection)->diff.frame, <, 0);
}

static void
preview_clip (gpointer data, int times)
{
  Bench *self = data;
  GListModel *windows = gtk_window_get_toplevels ();

  plumb_inspection_select (inspection_of (self), 100, 100 + 300 * times);
  gtk_widget_activate_action (GTK_WIDGET (self->driver.window), "win.export-frames", NULL);

  g_autoptr (GtkWindow) dialog
      = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);

  driver_wait_for (gtk_picture_get_paintable (driver_find (dialog, "preview")) != NULL);
  driver_wait_for_frame (dialog);
  gtk_window_destroy (dialog);
}

static void
encode_gif (gpointer self, int times)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  PlumbClip clip = { plumb_inspection_get_run (inspection_of (self)),
                     &(PlumbMarkers){ 0 },
                     NULL,
                     { 100, 100 + 30 * times },
                     FALSE };

  g_assert_true (plumb_clip_encode (&clip, PLUMB_CLIP_GIF, bytes, NULL, NULL));
}

static void
take_over (gpointer data, int times)
{
  Bench *self = data;
  PlumbLivePlay *live = plumb_replay_page_get_live_play (self->driver.window->replay_page);
  int64_t frame = plumb_inspection_get_frame (inspection_of (self));

  gtk_widget_activate_action (GTK_WIDGET (self->driver.window->replay_page), "run.take-over", NULL);
  driver_send ("key p");
  driver_wait_for (plumb_live_play_get_playhead (live)->state.frame >= frame + 30);
  plumb_live_play_stop (live);
  wait_for_timeline (self);
}

static void
remove_files (Bench *self, int size)
{
  char *files[] = { self->towers[size], self->rooms[size] };

  if (self->folders[size] != NULL)
    support_remove_folder (self->folders[size]);
  g_free (self->folders[size]);
  for (size_t i = 0; i < G_N_ELEMENTS (files); i++)
    if (files[i] != NULL)
      {
        g_autofree char *folder = g_path_get_dirname (files[i]);

        support_remove_folder (folder);
        g_free (files[i]);
      }
}

int
main (int argc, char **argv)
{
  static const Feature features[] = {
    { "Folder: open 1,000 replays", prepare_folder, open_folder },
    { "Folder: sort by 7 columns", show_folder, sort_folder },
    { "Folder: scroll and choose 10", show_folder, browse_folder },
    { "Folder: play on another level", show_folder, replay_folder },
    { "Tower: open 21,600 frames", write_tower, open_tower },
    { "Tower: 10 leaps", show_tower, leap },
    { "Tower: 10 zooms", show_tower, zoom },
    { "Tower: find a condition", show_tower, find },
    { "Tower: edit at the start", show_tower, edit },
    { "Tower: lose, and rescue", show_end_of_tower, rescue },
    { "Tower: compare", show_tower, compare },
    { "Tower: take over for 30 frames", show_end_of_tower, take_over },
    { "Clip: preview 300 frames", show_tower, preview_clip },
    { "Clip: a GIF of 30 frames", show_tower, encode_gif },
    { "Kid: open 21,600 frames", write_room, open_room },
    { "Kid: 10 leaps", show_room, leap },
    { "Kid: edit at the start", show_room, edit },
  };
  Bench bench = { .seed = g_random_int () };

  g_test_init (&argc, &argv, NULL);
  driver_init ();
  renew_window (&bench);
  bench_features ("Replays and folders", features, G_N_ELEMENTS (features), &bench);
  driver_tear_down (&bench.driver, NULL);
  remove_files (&bench, 0);
  remove_files (&bench, 1);
  return EXIT_SUCCESS;
}
