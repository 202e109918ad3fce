#include "plumb-followers.h"

#include "plumb-batch.h"
#include "plumb-curve.h"
#include "plumb-file.h"
#include "plumb-formats.h"
#include "plumb-override.h"
#include "plumb-writers.h"

#include <glib/gi18n.h>

typedef struct
{
  const PlumbUpdateRequest *request;
  PlumbFollowers *followers;
  /* The last that a level followed, which the next mostly does too. */
  PlumbProfile *followed;
} Updating;

/* NULL with no error for a file of another sort that was not named itself. */
static PlumbRecipe *
load_level (const Updating *updating, const char *path, GError **error)
{
  gboolean was_named = g_strv_contains (updating->request->paths, path);
  g_autoptr (GString) text = was_named
                                 ? plumb_file_read (path, error)
                                 : plumb_file_read_regular (path, PLUMB_MAX_FILE_GIB << 10, error);

  if (text == NULL || (!was_named && strstr (text->str, "\"" PLUMB_LEVEL_FORMAT "\"") == NULL))
    return NULL;

  g_autofree char *name = plumb_file_display_name (path);
  PlumbReadOptions options = { .accept = PLUMB_ACCEPT_LEVEL | PLUMB_ACCEPT_REPLAY, .path = path };
  g_autoptr (PlumbLoaded) loaded = plumb_parse_with (name, text->str, text->len, &options, error);

  if (loaded != NULL && loaded->recipe != NULL && !loaded->imported)
    return g_steal_pointer (&loaded->recipe);
  if (loaded != NULL && was_named)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("%s: only Plumbline’s own level files can follow a profile"), name);
  return NULL;
}

static gboolean
take_news (Updating *updating, PlumbRecipe *recipe, GError **error)
{
  if (updating->request->profile != NULL)
    return plumb_profile_apply (updating->request->profile, recipe, error);
  if (updating->followed == NULL
      || !g_str_equal (updating->followed->recipe->profile.path, recipe->profile.path))
    {
      plumb_profile_unref (updating->followed);
      updating->followed = plumb_profile_load_regular (recipe->profile.path, error);
    }
  return updating->followed != NULL && plumb_profile_update (updating->followed, recipe, error);
}

static gboolean
is_wanted (const Updating *updating, const PlumbRecipe *recipe, const char *path)
{
  const PlumbUpdateRequest *request = updating->request;

  if (request->profile != NULL)
    return recipe->game == request->profile->recipe->game || g_strv_contains (request->paths, path);
  updating->followers->n_free += recipe->profile.path == NULL;
  return recipe->profile.path != NULL
         && (request->only_profile == NULL
             || g_str_equal (request->only_profile, recipe->profile.path));
}

/* Returns what changed, or NULL if nothing did. */
static char *
update_file (Updating *updating, const char *path, GError **error)
{
  g_autoptr (PlumbRecipe) before = load_level (updating, path, error);

  if (before == NULL || !is_wanted (updating, before, path))
    return NULL;

  g_autoptr (PlumbRecipe) after = plumb_recipe_copy (before);
  g_autofree char *name = plumb_file_display_name (path);

  if (!take_news (updating, after, error)
      || !plumb_overrides_apply (after, updating->request->overrides, error))
    g_prefix_error (error, "%s: ", name);
  else if (plumb_recipe_equal (before, after))
    updating->followers->n_current++;
  else if (!updating->request->writes || plumb_recipe_save (after, path, error))
    return plumb_profile_describe_changes (before, after, ", ");
  return NULL;
}

PlumbFollowers *
plumb_followers_update (const PlumbUpdateRequest *request, const PlumbJob *job, GError **error)
{
  g_auto (GStrv) files = plumb_batch_list (request->paths, error);

  if (files == NULL)
    return NULL;

  Updating updating = { request, g_new0 (PlumbFollowers, 1), NULL };
  int64_t count = g_strv_length (files);

  for (int64_t i = 0; i < count && plumb_job_proceed (job, i * PLUMB_LAB_PROGRESS / count); i++)
    {
      PlumbFollower follower = { 0 };

      if (g_strcmp0 (files[i], request->skipped) != 0)
        follower.changes = update_file (&updating, files[i], &follower.error);
      if (follower.changes == NULL && follower.error == NULL)
        continue;
      follower.path = g_strdup (files[i]);
      updating.followers->n_failed += follower.error != NULL;
      *plumb_push (&updating.followers->levels) = follower;
    }
  plumb_profile_unref (updating.followed);
  return updating.followers;
}

void
plumb_followers_free (PlumbFollowers *followers)
{
  if (followers == NULL)
    return;
  for (size_t i = 0; i < followers->levels.len; i++)
    {
      g_free (followers->levels.data[i].path);
      g_free (followers->levels.data[i].changes);
      g_clear_error (&followers->levels.data[i].error);
    }
  free (followers->levels.data);
  g_free (followers);
}
