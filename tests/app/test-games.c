/* Every game in the window: playing, pilots, campaigns and band rules. */
#include "driver.h"

#include "plumb-campaign-chart.h"
#include "plumb-games.h"

static const PlumbScene *
scene (Driver *driver)
{
  return plumb_stage_get_scene (driver_stage (driver));
}

static PlumbRecording *
chosen (Driver *driver)
{
  return plumb_replay_page_get_chosen (driver->window->replay_page);
}

static int64_t
count_frames_with (const PlumbInputs *inputs, PlumbInput key)
{
  int64_t frames = 0;

  for (size_t i = 0; i < inputs->holds.len; i++)
    frames += inputs->holds.data[i].keys & key ? inputs->holds.data[i].frames : 0;
  return frames;
}

static void
test_keyboard (Driver *driver, gconstpointer unused)
{
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      const PlumbGame *game = plumb_games[i];

      driver_load (driver, game->name, NULL);
      driver_send ("key F5 keydown space keydown Right");
      driver_wait_for (scene (driver)->state.frame >= 10);
      driver_send ("keyup Right keyup space key Escape");

      const PlumbRun *run = plumb_recording_get_run (chosen (driver));
      int64_t jumps = count_frames_with (&run->inputs, PLUMB_KEY_JUMP);

      g_assert_true (plumb_level_get_game (run->level) == game);
      g_assert_cmpint (count_frames_with (&run->inputs, PLUMB_KEY_RIGHT) > 0, ==,
                       (plumb_level_get_keys (run->level) & PLUMB_KEY_RIGHT) != 0);
      if (!(plumb_level_get_keys (run->level) & PLUMB_KEY_JUMP) || game->taps)
        g_assert_cmpint (jumps, ==, game->taps);
      else
        g_assert_cmpint (jumps, >=, 10);

      g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
      int64_t rise = run->start.fields[PLUMB_FIELD_Y]
                     - plumb_run_seek (run, reader, 5).state.fields[PLUMB_FIELD_Y];

      g_assert_cmpint (rise > 0, ==, jumps > 0);
      driver_send ("key alt+1");
    }
}

static void
test_every_overlay_and_selection (Driver *driver, gconstpointer unused)
{
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      const PlumbGame *game = plumb_games[i];
      GtkWidget *canvas = driver_find (driver->window, "canvas");

      driver_load (driver, game->name, game->generate != NULL ? "classic" : NULL);
      for (size_t overlay = 0; overlay < game->n_overlays; overlay++)
        gtk_check_button_set_active (driver_find (driver_find (driver->window, "overlay_list"),
                                                  game->overlays[overlay].name),
                                     TRUE);
      g_assert_cmphex (scene (driver)->overlays, ==, (1U << game->n_overlays) - 1);

      driver_send ("key n n minus minus End f");
      driver_wait_for (scene (driver)->onward != NULL);
      g_assert_true (driver_shows_text (driver->window, "From here: "));
      if (plumb_game_is_room (game))
        continue;

      graphene_point_t ruler;

      g_assert_true (gtk_widget_compute_point (driver_find (driver->window, "ruler"), canvas,
                                               graphene_point_zero (), &ruler));
      g_assert_true (game->axis == PLUMB_AXIS_DOWN
                         ? ruler.x < 0
                         : ruler.y >= (float) gtk_widget_get_height (canvas));
    }
}

static void
test_campaign (Driver *driver, gconstpointer unused)
{
  g_assert_null (driver_look_for (driver->window, "campaign_strip"));
  driver_load (driver, "runner", NULL);
  driver_wait_for (driver_shows_text (driver->window, "40 of 40 complete, 0 with problems"));

  GtkWidget *chart = driver_find (driver->window, "chart");
  double pitch = gtk_widget_get_width (chart) / 40.0;
  const PlumbRecipe *recipe = driver_recipe (driver);
  size_t index_setting = recipe->game->index_setting;
  int64_t boundary = recipe->bands.data[3].from;

  driver_point_at (
      chart, (PlumbPoint){ ((double) boundary + 0.5) * pitch, PLUMB_CAMPAIGN_BAND_HEIGHT + 12 });
  driver_send ("click 1");
  driver_settle (driver);
  g_assert_cmpint (plumb_level_get_recipe (scene (driver)->level)->settings[index_setting], ==,
                   boundary);
  g_assert_cmpuint (plumb_stage_get_band (driver_stage (driver)), ==, 3);

  driver_send ("key Left");
  driver_wait_for (driver_recipe (driver)->settings[index_setting] == boundary - 1);
  g_assert_cmpuint (plumb_stage_get_band (driver_stage (driver)), ==, 2);

  driver_drag (chart, (PlumbPoint){ (double) boundary * pitch + 1, 8 },
               (PlumbPoint){ ((double) boundary + 2) * pitch, 8 });
  driver_wait_for (driver_recipe (driver)->bands.data[3].from == boundary + 2);

  driver_set (driver, "bands.0.speed=30", NULL);

  g_autofree char *summary = g_strdup_printf (
      "%d of 40 complete", 40 - (int) driver_recipe (driver)->bands.data[1].from);

  driver_wait_for (driver_shows_text (driver->window, summary));
}

static void
type_rule (Driver *driver)
{
  driver_click (driver_find (driver->window, "fill_button"));

  GtkWindow *dialog = driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG);

  driver_click (driver_find (dialog, "spacing"));
  driver_send ("type -- -x");
  driver_wait_for (!adw_message_dialog_get_response_enabled (ADW_MESSAGE_DIALOG (dialog), "fill"));
  driver_send ("key BackSpace type 5");
  driver_wait_for (driver_shows_text (dialog, "This makes 10 bands."));
}

static void
test_band_rule (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "floors", NULL);

  int64_t first = driver_band_value (driver, 0, "spacing");

  type_rule (driver);
  g_assert_cmpint (driver_band_value (driver, 9, "spacing"), ==, first - PLUMB_PX (45));
  driver_answer ("Cancel");
  g_assert_false (plumb_document_is_modified (driver->window->document));
  g_assert_false (plumb_document_can_undo (driver->window->document));

  type_rule (driver);
  driver_answer ("Fill");
  driver_wait_for (driver_band_value (driver, 9, "spacing") == first - PLUMB_PX (45));
  driver_send ("key ctrl+z");
  driver_wait_for (!plumb_document_is_modified (driver->window->document));
}

static void
wait_for_flight (Driver *driver)
{
  driver_wait_for (chosen (driver) != NULL
                   && plumb_recipe_equal (
                       plumb_level_get_recipe (plumb_recording_get_run (chosen (driver))->level),
                       driver_recipe (driver)));
}

static void
test_pilot (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "flappy", "classic");
  driver_send ("key alt+2");

  GtkListBox *list = driver_find (driver_find (driver->window, "run_list"), "list");

  driver_wait_for (gtk_list_box_get_row_at_index (list, 1) != NULL);
  driver_click (gtk_list_box_get_row_at_index (list, 1));
  g_assert_cmpstr (scene (driver)->pilot->name, ==, "mpc");
  driver_type_into (driver_find (driver->window, "frame_entry"), "90");

  /* Tuning the pilot flies it again, and keeps the playhead. */
  driver_drag_slider (driver_find (driver_find (driver->window, "pilot_params"), "slider"), 0.8);
  driver_wait_for (plumb_document_is_modified (driver->window->document));
  wait_for_flight (driver);
  g_assert_cmpstr (scene (driver)->pilot->name, ==, "mpc");
  g_assert_cmpint (scene (driver)->state.frame, ==, 90);

  driver_set (driver, "mpc_cadence=60", NULL);
  wait_for_flight (driver);
  gtk_range_set_value (driver_find (driver->window, "scrubber"), G_MAXINT);
  driver_wait_for (
      driver_shows_text (driver->window, "The pilot failed: this level can be finished"));

  driver_set (driver, "gap=10", NULL);
  wait_for_flight (driver);
  gtk_range_set_value (driver_find (driver->window, "scrubber"), G_MAXINT);
  driver_wait_for (
      driver_shows_text (driver->window, "The level is broken: no pilot could do better"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/games/each-is-played-by-keyboard", test_keyboard);
  driver_add_test ("/games/each-shows-its-overlays-and-a-selection",
                   test_every_overlay_and_selection);
  driver_add_test ("/games/the-campaign-strip-proves-and-opens-levels", test_campaign);
  driver_add_test ("/games/a-band-rule-is-previewed-and-is-one-undo-step", test_band_rule);
  driver_add_test ("/games/a-pilot-is-tuned-beside-its-run", test_pilot);
  return g_test_run ();
}
