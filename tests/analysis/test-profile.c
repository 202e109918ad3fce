#include "plumb-followers.h"
#include "support.h"
#include "tower/tower.h"

#include <glib/gstdio.h>

#define LOOK \
  "'studio': {'kinds': [{'name': 'ice', 'plays_as': 'platform'}], 'skins': [{'for': 'ice', 'picture': 'art/ice.svg'}]}"

typedef struct
{
  char *folder;
  char *profile;
  char *level;
} Files;

static PlumbProfile *
write_profile (const Files *files, const char *members)
{
  g_autofree char *text = g_strdup_printf (
      "{'format': 'plumbline-profile', 'version': 1, 'game': 'tower', %s}", members);
  g_autofree char *json = support_quote (text);

  g_assert_true (g_file_set_contents (files->profile, json, -1, NULL));
  return plumb_profile_load (files->profile, NULL, NULL);
}

static PlumbRecipe *
load_level (const Files *files)
{
  g_autoptr (PlumbLoaded) loaded = plumb_load (files->level, PLUMB_ACCEPT_LEVEL, NULL);

  return g_steal_pointer (&loaded->recipe);
}

/* The level has a move speed of its own. */
static void
set_up (Files *files, gconstpointer unused)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("classic", "count=5 ceiling_speed=1");

  files->folder = support_make_folder ();
  files->profile = g_build_filename (files->folder, "game.profile.json", NULL);
  files->level = g_build_filename (files->folder, "level.json", NULL);

  g_autoptr (PlumbProfile) profile = write_profile (
      files, "'settings': {'tick_rate': 30, 'gravity': 2, 'move_speed': 8}, 'note': 1, " LOOK);

  g_assert_true (plumb_profile_apply (profile, recipe, NULL));
  support_set (recipe, "move_speed=360px/s");
  g_assert_true (plumb_recipe_save (recipe, files->level, NULL));
}

static void
tear_down (Files *files, gconstpointer unused)
{
  support_remove_folder (files->folder);
  g_free (files->folder);
  g_free (files->profile);
  g_free (files->level);
}

static void
test_stands_alone (Files *files, gconstpointer unused)
{
  g_autofree char *text = NULL;

  g_assert_cmpint (g_remove (files->profile), ==, 0);
  g_file_get_contents (files->level, &text, NULL, NULL);
  g_assert_nonnull (strstr (text, "\"file\": \"game.profile.json\""));
  g_assert_nonnull (strstr (text, "\"picture\": \"art/ice.svg\""));

  g_autoptr (PlumbLevel) level = plumb_level_new (load_level (files));
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  g_autoptr (PlumbReplay) replay = support_record (level, "3R");
  g_autoptr (GString) recorded = plumb_replay_serialise (replay);

  g_assert_cmpint (recipe->settings[TOWER_GRAVITY], ==, 2000000);
  g_assert_cmpint (recipe->settings[TOWER_TERMINAL_SPEED], ==, 24000000);
  g_assert_cmpint (recipe->bands.data[0].values[TOWER_BAND_CEILING_SPEED], ==, 2000000);
  g_assert_cmpuint (plumb_profile_find_own_settings (recipe), ==, 1U << TOWER_MOVE_SPEED);
  g_assert_false (plumb_profile_has_own_look (recipe));
  g_assert_null (strstr (recorded->str, "profile"));
}

static void
test_update (Files *files, gconstpointer unused)
{
  g_autoptr (PlumbProfile) profile
      = write_profile (files, "'settings': {'tick_rate': 120, 'gravity': 0.1, 'move_speed': 1}");
  PlumbUpdateRequest request = { .paths = (const char *const[]){ files->folder, NULL } };
  g_autoptr (PlumbRecipe) before = load_level (files);
  g_autoptr (PlumbFollowers) checked = plumb_followers_update (&request, NULL, NULL);
  g_autoptr (PlumbRecipe) unchanged = load_level (files);

  g_assert_true (plumb_profile_has_news (profile, before));
  g_assert_cmpuint (checked->levels.len, ==, 1);
  g_assert_cmpstr (checked->levels.data[0].changes, ==,
                   "gravity 1800 → 1440 px/s², tick_rate 30 → 120 Hz, kinds, properties or skins");
  g_assert_true (plumb_recipe_equal (before, unchanged));

  request.writes = TRUE;
  plumb_followers_free (plumb_followers_update (&request, NULL, NULL));

  g_autoptr (PlumbRecipe) after = load_level (files);
  g_autoptr (PlumbFollowers) again = plumb_followers_update (&request, NULL, NULL);

  g_assert_cmpint (after->settings[TOWER_GRAVITY], ==, 100000);
  g_assert_cmpint (after->settings[TOWER_MOVE_SPEED], ==, 3000000);
  g_assert_cmpuint (after->studio->skins.len, ==, 0);
  g_assert_cmpuint (after->studio->kinds.len, ==, 1);
  g_assert_cmpuint (again->levels.len, ==, 0);
  g_assert_cmpuint (again->n_current, ==, 1);
}

static void
test_own_rate (Files *files, gconstpointer unused)
{
  g_autoptr (PlumbProfile) profile
      = write_profile (files, "'settings': {'tick_rate': 30, 'gravity': 1, 'move_speed': 8}");
  g_autoptr (PlumbRecipe) recipe = load_level (files);

  support_set (recipe, "tick_rate=60");
  g_assert_true (plumb_profile_update (profile, recipe, NULL));
  g_assert_cmpint (recipe->settings[TOWER_TICK_RATE], ==, 60);
  g_assert_cmpint (recipe->settings[TOWER_GRAVITY], ==, 250000);
}

static void
test_revise (Files *files, gconstpointer unused)
{
  g_autoptr (PlumbProfile) profile = plumb_profile_load (files->profile, NULL, NULL);
  g_autoptr (PlumbRecipe) recipe = load_level (files);
  g_autoptr (PlumbProfile) revised = plumb_profile_revise (profile, recipe);

  g_assert_true (plumb_profile_save (revised, files->profile, NULL));

  g_autoptr (PlumbProfile) read = plumb_profile_load (files->profile, NULL, NULL);

  g_assert_cmpuint (read->given, ==, profile->given);
  g_assert_cmpint (read->recipe->settings[TOWER_MOVE_SPEED], ==, 12000000);
  g_assert_true (plumb_studio_equal (read->recipe->studio, recipe->studio));
  g_assert_nonnull (strstr (read->recipe->extra, "note"));
  g_assert_false (plumb_profile_has_news (read, revised->recipe));
}

static void
test_missing_profile (Files *files, gconstpointer unused)
{
  PlumbUpdateRequest request
      = { .paths = (const char *const[]){ files->folder, NULL }, .writes = TRUE };

  g_assert_cmpint (g_remove (files->profile), ==, 0);

  g_autoptr (PlumbFollowers) followers = plumb_followers_update (&request, NULL, NULL);

  g_assert_cmpuint (followers->n_failed, ==, 1);
  g_assert_true (g_pattern_match_simple ("*level.json: *game.profile.json: cannot read it*",
                                         followers->levels.data[0].error->message));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/profile/level-and-replay-stand-alone", Files, NULL, set_up, test_stands_alone,
              tear_down);
  g_test_add ("/profile/update-keeps-what-a-level-changed", Files, NULL, set_up, test_update,
              tear_down);
  g_test_add ("/profile/update-converts-to-a-levels-own-rate", Files, NULL, set_up, test_own_rate,
              tear_down);
  g_test_add ("/profile/takes-a-levels-changes", Files, NULL, set_up, test_revise, tear_down);
  g_test_add ("/profile/missing-one-is-reported", Files, NULL, set_up, test_missing_profile,
              tear_down);
  return g_test_run ();
}
