/* Files that a released Plumbline wrote. They are never written again: if one of these fails, it
 * is users' levels and replays that have broken. */
#include "pinned.h"

static PlumbLoaded *
load (const char *name, const char *ending, PlumbAccept accept)
{
  g_autofree char *file = g_strconcat ("pinned/", name, ending, NULL);
  g_autofree char *path = support_data_path (file);
  g_autoptr (GError) error = NULL;
  PlumbLoaded *loaded = plumb_load (path, accept, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  return loaded;
}

static void
assert_plays_as_recorded (const PlumbReplay *replay, PlumbLevel *level)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbVerification verification = plumb_replay_verify (replay, reader, &start);

  g_assert_cmpint (verification.first_bad_frame, ==, -1);
  g_assert_cmpuint (verification.unmet, ==, 0);
  g_assert_cmpint (verification.end.outcome, ==, PLUMB_WON);
  g_assert_cmpint ((int64_t) replay->hashes.values.len, ==, verification.end.frame + 1);
}

static void
test_plays_as_recorded (gconstpointer name)
{
  g_autoptr (PlumbLoaded) recorded = load (name, ".replay.json", PLUMB_ACCEPT_REPLAY);
  g_autoptr (PlumbLoaded) saved = load (name, ".json", PLUMB_ACCEPT_LEVEL);
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&saved->recipe));

  assert_plays_as_recorded (recorded->replay, recorded->replay->level);
  assert_plays_as_recorded (recorded->replay, level);
}

static void
test_edits_give_the_same_objects (void)
{
  g_autoptr (PlumbLoaded) saved = load ("edited", ".json", PLUMB_ACCEPT_LEVEL);
  g_autoptr (PlumbLoaded) baked = load ("edited", ".baked.json", PLUMB_ACCEPT_LEVEL);
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&saved->recipe));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbObjectVector *objects = &baked->recipe->placed->objects;

  g_assert_cmpuint (objects->len, ==, 13);
  for (PlumbIndex i = 0; i < objects->len; i++)
    g_assert_true (plumb_object_equal (plumb_reader_at (reader, i), &objects->data[i]));
  g_assert_null (plumb_reader_at (reader, (PlumbIndex) objects->len));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pinned_add_for_games ("/pinned/plays-as-recorded", test_plays_as_recorded);
  g_test_add_data_func ("/pinned/plays-as-recorded/edited", "edited", test_plays_as_recorded);
  g_test_add_func ("/pinned/edits-give-the-same-objects", test_edits_give_the_same_objects);
  return g_test_run ();
}
