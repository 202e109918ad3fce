/* Editing a run: its inputs, markers and branches, their undo, and their files. */
#include "work.h"

#include "plumb-file.h"
#include "plumb-games.h"
#include "plumb-inspection-edits.h"

static void
settle (PlumbInspection *inspection)
{
  while (!plumb_inspection_is_settled (inspection))
    g_main_context_iteration (NULL, TRUE);
}

static PlumbInspection *
inspect (PlumbRecording *recording)
{
  PlumbInspection *inspection = g_object_new (PLUMB_TYPE_INSPECTION, NULL);

  plumb_inspection_set_recording (inspection, recording, 0);
  g_object_unref (recording);
  return inspection;
}

static PlumbInspection *
inspect_tower (const char *text)
{
  g_autoptr (PlumbLevel) level = support_tower ("", "60 0 300 0 0; 340 40 100 2 0");
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs = support_inputs (text);
  g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);

  return inspect (plumb_recording_new ("Run", run, &(PlumbExtent){ 0 }));
}

static void
assert_inputs (PlumbInspection *inspection, const char *text)
{
  g_auto (PlumbInputs) expected = support_inputs (text);

  g_assert_cmpint (
      plumb_inputs_first_difference (&plumb_inspection_get_take (inspection)->inputs, &expected),
      ==, INT64_MAX);
}

/* The plainest model of a run: the keys that lead to frame n are byte n − 1. */
static GByteArray *
spell_out (const PlumbInputs *inputs)
{
  GByteArray *keys = g_byte_array_new ();
  PlumbInputCursor cursor = { 0 };

  for (PlumbInput input; plumb_inputs_next (inputs, &cursor, &input);)
    g_byte_array_append (keys, &(guint8){ (guint8) input }, 1);
  return keys;
}

static void
assert_seeks_truly (PlumbInspection *inspection, const GByteArray *keys, GRand *random)
{
  PlumbReader *reader = plumb_inspection_get_reader (inspection);
  g_autofree PlumbState *states = g_new (PlumbState, keys->len + 1);
  PlumbState shown;

  states[0] = plumb_inspection_get_run (inspection)->start;
  for (guint frame = 1; frame <= keys->len; frame++)
    {
      states[frame] = states[frame - 1];
      plumb_step (reader, &states[frame], keys->data[frame - 1]);
    }

  if (plumb_inspection_get_state (inspection, &shown))
    support_assert_same_state (&shown, &states[plumb_inspection_get_frame (inspection)]);
  while (plumb_recording_is_playing_edit (plumb_inspection_get_recording (inspection)))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (plumb_inspection_get_frames (inspection).max, ==, keys->len);

  for (int i = 0; i < 12; i++)
    {
      int frame = g_rand_int_range (random, 1, (int) keys->len + 1);
      PlumbFrameRow row;

      plumb_inspection_seek (inspection, frame);
      g_assert_true (plumb_inspection_get_state (inspection, &shown));
      support_assert_same_state (&shown, &states[frame]);
      plumb_inspection_read (inspection, frame, &row, 1);
      g_assert_cmphex (row.sample.playhead.input, ==, keys->data[frame - 1]);
      g_assert_cmpint (row.sample.given != 0, ==, states[frame].frame == frame);
      if (row.sample.given != 0)
        support_assert_same_state (&row.sample.playhead.state, &states[frame]);
    }
}

static void
insert_bytes (GByteArray *keys, guint at, guint count, gboolean copies)
{
  g_byte_array_set_size (keys, keys->len + count);
  memmove (keys->data + at + count, keys->data + at, keys->len - count - at);
  if (!copies)
    memset (keys->data + at, 0, count);
}

/* Makes one edit, and returns what the keys should be after it. */
static GByteArray *
edit_at_random (PlumbInspection *inspection, const GByteArray *before, GRand *random)
{
  GByteArray *keys = g_byte_array_append (g_byte_array_new (), before->data, before->len);
  guint count = (guint) g_rand_int_range (random, 1, 20);
  guint at = (guint) g_rand_int_range (random, 0, (int) (keys->len - count));
  PlumbInput key = 0;

  while ((key & plumb_level_get_keys (plumb_inspection_get_reader (inspection)->level)) == 0)
    key = 1U << g_rand_int_range (random, 0, PLUMB_N_KEYS);
  plumb_inspection_set_selection (inspection, (PlumbRange){ at + 1, at + count });

  switch (g_rand_int_range (random, 0, 4))
    {
    case 0:
      plumb_inspection_insert_frames (inspection);
      insert_bytes (keys, at, count, FALSE);
      break;
    case 1:
      plumb_inspection_repeat_frames (inspection);
      insert_bytes (keys, at, count, TRUE);
      break;
    case 2:
      plumb_inspection_delete_frames (inspection);
      g_byte_array_remove_range (keys, at, count);
      break;
    default:
      /* It overshoots and comes back, which must leave no mark. */
      plumb_inspection_begin_stroke (inspection, key, at + 1);
      plumb_inspection_drag_stroke (inspection, at + count + 30);
      plumb_inspection_drag_stroke (inspection, at + count);
      plumb_inspection_end_stroke (inspection);
      for (guint i = at; i < at + count; i++)
        keys->data[i]
            = (guint8) (before->data[at] & key ? keys->data[i] & ~key : keys->data[i] | key);
    }
  return keys;
}

static void
test_random_edits (gconstpointer data)
{
  const PlumbGame *game = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (11);
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_preset_load (game, NULL, NULL));
  g_autoptr (PlumbSolution) best = support_solve (level, game->models[0], PLUMB_GOAL_FINISH);
  g_autoptr (PlumbInspection) inspection
      = inspect (plumb_recording_new ("Run", best->run, &(PlumbExtent){ 0 }));
  PlumbRecording *recording = plumb_inspection_get_recording (inspection);
  g_autoptr (GPtrArray) steps
      = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  guint step = 0;

  g_ptr_array_add (steps, spell_out (&best->run->inputs));
  for (int round = 0; round < 150; round++)
    {
      assert_seeks_truly (inspection, steps->pdata[step], random);

      int64_t frame = plumb_inspection_get_frame (inspection);
      int choice = g_rand_int_range (random, 0, 10);

      /* Mostly back, so that the run keeps living long enough to be worth seeking in. */
      if (choice < 5 && step > 0)
        {
          plumb_recording_undo (recording);
          step--;
        }
      else if (choice == 5 && step + 1 < steps->len)
        {
          plumb_recording_redo (recording);
          step++;
        }
      else
        {
          g_ptr_array_set_size (steps, (int) step + 1);
          g_ptr_array_add (steps, edit_at_random (inspection, steps->pdata[step++], random));
        }
      g_assert_cmpint (plumb_inspection_get_frame (inspection), ==,
                       MIN (frame, ((GByteArray *) steps->pdata[step])->len));
      g_assert_cmpint (plumb_recording_can_undo (recording), ==, step > 0);
    }
}

static void
test_no_stale_state (void)
{
  g_autoptr (PlumbInspection) inspection = inspect_tower ("20");
  PlumbRecording *recording = plumb_inspection_get_recording (inspection);
  PlumbScript *script = plumb_script_copy (plumb_recording_get_script (recording));
  PlumbFrameRow rows[2];
  PlumbState state;

  /* Far too long to be played by the time that the edit returns. */
  plumb_inspection_seek (inspection, 15);
  plumb_take_paint (plumb_script_change_take (script), (PlumbRange){ 11, PLUMB_MAX_FRAMES },
                    PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT, 0);
  plumb_recording_edit (recording, script, FALSE);
  g_assert_true (plumb_recording_is_playing_edit (recording));
  g_assert_false (plumb_inspection_get_state (inspection, &state));
  g_assert_null (plumb_inspection_get_digest (inspection));
  plumb_inspection_read (inspection, 10, rows, 2);
  g_assert_cmphex (rows[0].sample.given, !=, 0);
  g_assert_cmphex (rows[1].sample.given, ==, 0);
  g_assert_cmphex (rows[1].sample.playhead.input, ==, PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT);

  plumb_recording_undo (recording);
  settle (inspection);
  g_assert_true (plumb_inspection_get_state (inspection, &state));
  g_assert_cmpint (state.frame, ==, 15);
  g_assert_nonnull (plumb_inspection_get_digest (inspection));
}

static void
test_keys_and_clipboard (void)
{
  g_autoptr (PlumbInspection) inspection = inspect_tower ("3L 4R 3");

  plumb_inspection_select (inspection, 3, 5);
  plumb_inspection_toggle_key (inspection, PLUMB_KEY_LEFT);
  assert_inputs (inspection, "3L 2LR 2R 3");
  plumb_inspection_toggle_key (inspection, PLUMB_KEY_LEFT);
  assert_inputs (inspection, "2L 1 4R 3");
  plumb_inspection_cut_frames (inspection);
  assert_inputs (inspection, "2L 2R 3");
  plumb_inspection_seek (inspection, 2);
  plumb_inspection_paste_frames (inspection);
  assert_inputs (inspection, "1L 1 2R 1L 2R 3");
  plumb_inspection_select (inspection, 0, 6);
  plumb_inspection_release_keys (inspection);
  assert_inputs (inspection, "6 1R 3");
  plumb_inspection_begin_stroke (inspection, PLUMB_KEY_LEFT, 13);
  assert_inputs (inspection, "6 1R 5 1L");
}

static void
assert_markers (const PlumbMarkers *markers, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t i = 0; i < markers->len; i++)
    g_string_append_printf (text, "%d=%s ", (int) markers->data[i].frame,
                            markers->data[i].note != NULL ? markers->data[i].note : "");
  g_assert_cmpstr (text->str, ==, expected);
}

static void
mark (PlumbInspection *inspection, int64_t frame, const char *note)
{
  plumb_inspection_select (inspection, frame, frame);
  plumb_inspection_set_marker (inspection, note);
}

static void
test_markers_follow_their_frames (void)
{
  g_autoptr (PlumbInspection) inspection = inspect_tower ("30");

  mark (inspection, 20, "late");
  mark (inspection, 5, "early");
  mark (inspection, 12, "");
  plumb_inspection_select (inspection, 8, 10);
  plumb_inspection_insert_frames (inspection);
  assert_markers (&plumb_inspection_get_take (inspection)->markers, "5=early 15= 23=late ");
  plumb_inspection_select (inspection, 4, 9);
  plumb_inspection_delete_frames (inspection);
  assert_markers (&plumb_inspection_get_take (inspection)->markers, "3=early 9= 17=late ");

  plumb_inspection_find_marker (inspection, 1);
  g_assert_cmpint (plumb_inspection_get_frame (inspection), ==, 17);
  plumb_inspection_find_marker (inspection, 1);
  plumb_inspection_find_marker (inspection, -1);
  plumb_inspection_find_marker (inspection, -1);
  plumb_inspection_find_marker (inspection, -1);
  g_assert_cmpint (plumb_inspection_get_frame (inspection), ==, 3);
}

static void
test_branches (void)
{
  g_autoptr (PlumbInspection) inspection = inspect_tower ("5R 80L");
  PlumbRecording *recording = plumb_inspection_get_recording (inspection);
  g_auto (PlumbInputs) first = support_inputs ("4L");
  g_auto (PlumbInputs) second = support_inputs ("2 2R");

  settle (inspection);
  g_assert_cmpint (plumb_inspection_get_run (inspection)->end.outcome, ==, PLUMB_DEAD);
  plumb_inspection_keep_rescue (inspection);
  settle (inspection);
  g_assert_cmpint (plumb_inspection_get_run (inspection)->end.outcome, ==, PLUMB_WON);
  g_assert_null (plumb_inspection_get_rescue (inspection));

  plumb_inspection_switch_branch (inspection, 0);
  assert_inputs (inspection, "5R 80L");
  plumb_inspection_take_over (inspection, 3, &first, FALSE);
  plumb_inspection_take_over (inspection, 3, &second, TRUE);
  assert_inputs (inspection, "3R 2 2R");
  g_assert_cmpstr (plumb_inspection_get_take (inspection)->name, ==, "Played from 3");
  g_assert_cmpuint (plumb_recording_get_script (recording)->takes->len, ==, 3);

  settle (inspection);
  plumb_inspection_finish (inspection);
  settle (inspection);
  g_assert_cmpstr (plumb_inspection_get_take (inspection)->name, ==, "Solved from 7");
  g_assert_cmpint (plumb_inspection_get_run (inspection)->end.outcome, ==, PLUMB_WON);
  g_assert_cmpint (plumb_inspection_get_frame (inspection), ==, 7);
  plumb_inspection_remove_branch (inspection);
  assert_inputs (inspection, "3R 2 2R");
}

static void
test_a_pilots_run_is_copied (void)
{
  g_autoptr (PlumbInspection) other = inspect_tower ("9R");
  g_autoptr (PlumbRecording) flown = plumb_recording_new_flown (
      "Best", plumb_inspection_get_run (other), &(PlumbExtent){ 0 }, &plumb_best_pilot, NULL);
  g_autoptr (PlumbInspection) inspection = inspect (g_object_ref (flown));

  plumb_inspection_begin_stroke (inspection, PLUMB_KEY_RIGHT, 2);
  plumb_inspection_drag_stroke (inspection, 4);
  assert_inputs (inspection, "1R 3 5R");

  PlumbRecording *copy = plumb_inspection_get_recording (inspection);

  g_assert_cmpstr (plumb_recording_get_title (copy), ==, "Best, edited");
  g_assert_true (plumb_recording_is_unsaved (copy));
  g_assert_null (plumb_recording_get_pilot (copy));
  g_assert_cmpuint (plumb_recording_get_run (flown)->inputs.holds.len, ==, 1);
  plumb_recording_undo (copy);
  g_assert_false (plumb_recording_is_unsaved (copy));
}

static PlumbInspection *
open_replay (const char *path)
{
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_REPLAY, NULL);

  return inspect (
      plumb_recording_new_from_replay ("Opened", g_steal_pointer (&loaded->replay), NULL, NULL));
}

static PlumbInspection *
save_and_open (PlumbInspection *inspection, const char *path)
{
  g_assert_true (plumb_script_save (
      plumb_recording_get_script (plumb_inspection_get_recording (inspection)), path, NULL));
  return open_replay (path);
}

static void
test_saving (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "run.json", NULL);
  g_autofree char *text = support_quote (
      "{'format': 'plumbline-replay', 'version': 1, 'ticket': 7, 'expect': {'coins': 99},"
      " 'level': {'format': 'plumbline-level', 'version': 1, 'game': 'tower', 'bands': [{'from': 0}]},"
      " 'markers': [{'frame': 9, 'note': 'b', 'by': 'qa'}, {'frame': 2}], 'inputs': [[10, 'R']]}");

  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  /* Notes alone leave the evidence as it was. */
  g_autoptr (PlumbInspection) first = open_replay (path);

  mark (first, 4, "<\"四\">\n");
  plumb_inspection_set_notes (first, "Seen");
  plumb_inspection_set_notes (first, "Seen twice");

  g_autoptr (PlumbInspection) second = save_and_open (first, path);
  PlumbRecording *recording = plumb_inspection_get_recording (second);

  assert_markers (&plumb_inspection_get_take (second)->markers, "2= 4=<\"四\">\n 9=b ");
  g_assert_cmpstr (plumb_recording_get_script (recording)->notes, ==, "Seen twice");
  g_assert_true (g_str_has_prefix (plumb_recording_get_mismatch (recording), "expected coins 99"));
  plumb_recording_undo (plumb_inspection_get_recording (first));
  g_assert_null (plumb_recording_get_script (plumb_inspection_get_recording (first))->notes);

  plumb_inspection_add_branch (second);
  plumb_inspection_rename_branch (second, "Left");
  plumb_inspection_select (second, 1, 3);
  plumb_inspection_toggle_key (second, PLUMB_KEY_LEFT);
  g_assert_null (plumb_recording_get_mismatch (recording));

  g_autoptr (PlumbInspection) third = save_and_open (second, path);
  g_autoptr (GString) saved = plumb_file_read (path, NULL);

  g_assert_null (plumb_recording_get_mismatch (plumb_inspection_get_recording (third)));
  g_assert_cmpstr (plumb_inspection_get_take (third)->name, ==, "Left");
  assert_inputs (third, "3LR 7R");
  plumb_inspection_switch_branch (third, 1);
  assert_inputs (third, "10R");
  g_assert_nonnull (strstr (saved->str, "\"ticket\": 7"));
  g_assert_nonnull (strstr (saved->str, "{\"frame\": 9, \"note\": \"b\", \"by\": \"qa\"}"));
  g_assert_nonnull (strstr (saved->str, "\"hashes\""));
  support_remove_folder (folder);
}

static gboolean
is_drafted (const char *drafts, const char *wanted)
{
  g_auto (GStrv) windows = plumb_folder_list (drafts);
  g_autofree char *folder = g_build_filename (drafts, windows[0], NULL);
  g_auto (GStrv) names = plumb_folder_list (folder);
  g_autofree char *path = g_build_filename (folder, names[0], NULL);
  g_autoptr (GString) text = g_strv_length (names) == 1 ? plumb_file_read (path, NULL) : NULL;

  return text != NULL && strstr (text->str, wanted) != NULL;
}

static void
test_edits_are_drafted (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "level.json", NULL);
  Work work;

  work_write_level (path, 1);
  work_open (&work, folder, 1);

  g_autoptr (PlumbInspection) inspection = inspect (g_object_ref (work_play (&work)));
  gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;

  for (const char *const *note = (const char *const[]){ "first note", "second note", NULL };
       *note != NULL; note++)
    for (mark (inspection, 2, *note); !is_drafted (work.drafts, *note); g_usleep (1000))
      {
        g_assert_cmpint (g_get_monotonic_time (), <, deadline);
        g_main_context_iteration (NULL, FALSE);
      }
  work_clear (&work);
  support_remove_folder (folder);
}

static void
test_traces (void)
{
  g_autoptr (PlumbInspection) inspection = inspect_tower ("6R");
  PlumbLevel *level = plumb_inspection_get_run (inspection)->level;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PlumbTrace) trace
      = plumb_trace_parse ("t.csv", "frame,x,vy\n3,225,0\n4,230.004,0\n5,235,-7\n6,240,0\n",
                           &plumb_level_get_game (level)->fields, warnings, NULL);
  g_autoptr (PlumbRecording) logged
      = plumb_recording_new_from_trace ("t.csv", trace, level, NULL, NULL);
  PlumbTolerance tolerance = plumb_tolerance_uniform (plumb_trace_get_fields (trace), 0.01);
  PlumbState state;
  PlumbSpan span;

  plumb_inspection_compare (inspection, logged);
  settle (inspection);
  g_assert_cmpint (plumb_inspection_get_comparison (inspection)->diff.frame, ==, 4);
  plumb_inspection_set_tolerance (inspection, &tolerance);
  settle (inspection);
  g_assert_cmpint (plumb_inspection_get_comparison (inspection)->diff.frame, ==, 5);
  g_assert_cmphex (plumb_inspection_get_comparison (inspection)->diff.fields, ==, 1U << 2);

  /* Alone, it is scrubbed as logged, even where our rules could not have made it. */
  plumb_inspection_set_recording (inspection, logged, 0);
  g_assert_cmpint (plumb_inspection_get_frame (inspection), ==, 3);
  plumb_inspection_seek (inspection, 5);
  g_assert_true (plumb_inspection_get_state (inspection, &state));
  g_assert_cmpint (state.fields[PLUMB_FIELD_X], ==, PLUMB_MOTION_PX (235));
  plumb_digest_sample (NULL, plumb_inspection_get_run (inspection), (PlumbRange){ 0, 9 }, &span, 1);
  g_assert_cmpfloat (span.low[2], ==, -7);
  plumb_inspection_toggle_key (inspection, PLUMB_KEY_LEFT);
  g_assert_false (plumb_recording_can_undo (logged));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      g_autofree char *path
          = g_strconcat ("/inspection/seeking-around-edits-is-true/", plumb_games[i]->name, NULL);

      g_test_add_data_func (path, plumb_games[i], test_random_edits);
    }
  g_test_add_func ("/inspection/no-state-is-shown-until-an-edit-is-played", test_no_stale_state);
  g_test_add_func ("/inspection/keys-and-the-clipboard-edit-the-selection",
                   test_keys_and_clipboard);
  g_test_add_func ("/inspection/markers-follow-their-frames", test_markers_follow_their_frames);
  g_test_add_func ("/inspection/rescues-and-take-overs-are-branches", test_branches);
  g_test_add_func ("/inspection/editing-a-pilots-run-copies-it", test_a_pilots_run_is_copied);
  g_test_add_func ("/inspection/markers-notes-and-branches-are-saved", test_saving);
  g_test_add_func ("/inspection/edits-are-drafted", test_edits_are_drafted);
  g_test_add_func ("/inspection/a-trace-is-compared-or-scrubbed-alone", test_traces);
  return g_test_run ();
}
