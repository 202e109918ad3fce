/* A profile: the settings that make a game a studio's own, saved once and used by many levels.
 * A level always holds every value itself. It only remembers its profile, to be brought up to date
 * when asked. A profile is immutable, and threads may share it. */
#pragma once

#include "plumb-units.h"

#define PLUMB_PROFILE_FORMAT "plumbline-profile"
#define PLUMB_PROFILE_VERSION 1
#define PLUMB_PROFILE_SUFFIX ".profile.json"

typedef struct
{
  /* An empty level that uses the profile, as PlumbReadOptions.base takes it. */
  PlumbRecipe *recipe;
  /* Bit n is set if it holds setting n. */
  uint64_t given;
} PlumbProfile;

/* What a level has of the settings in the mask, and its kinds, properties and skins. `path` is
 * where it will be saved; levels do not follow one whose path is "-". */
PlumbProfile *plumb_profile_new (const PlumbRecipe *level, uint64_t given, const char *path);

/* The same, with the usual settings and those that its own profile holds. */
PlumbProfile *plumb_profile_of_level (const PlumbRecipe *level, const char *path);
PlumbProfile *plumb_profile_ref (PlumbProfile *profile);
void plumb_profile_unref (PlumbProfile *profile);

/* An empty level with all that a profile would hold of another; for any other game, a plain one. */
PlumbRecipe *plumb_recipe_dup_physics (const PlumbRecipe *level, const PlumbGame *game);

/* The settings that a new profile of a game holds. */
uint64_t plumb_profile_usual_settings (const PlumbGame *game);

/* The text ends with a NUL. `warnings` may be NULL. */
PlumbProfile *plumb_profile_parse (const char *path,
                                   const char *text,
                                   gsize length,
                                   GPtrArray *warnings,
                                   GError **error);
PlumbProfile *plumb_profile_load (const char *path, GPtrArray *warnings, GError **error);
gboolean plumb_profile_save (const PlumbProfile *profile, const char *path, GError **error);

/* For one that a level follows: it must be a small, regular file. */
PlumbProfile *plumb_profile_load_regular (const char *path, GError **error);

/* Of the members that are neither settings nor unknown, as the file at that path would hold them.
 */
uint32_t plumb_profile_digest_look (const PlumbRecipe *recipe, const char *path);

/* Gives a level all that the profile holds, and makes it the level's profile. With NULL, it does
 * nothing. After an error, the recipe is only fit to be freed. */
gboolean plumb_profile_apply (const PlumbProfile *profile, PlumbRecipe *recipe, GError **error);

/* Whether the profile is not as it was when the level last took it. */
gboolean plumb_profile_has_news (const PlumbProfile *profile, const PlumbRecipe *level);

/* As plumb_profile_apply (), but what the level has changed for itself stays. */
gboolean plumb_profile_update (const PlumbProfile *profile, PlumbRecipe *recipe, GError **error);

/* The settings, and whether the look, that a level has changed since it took its profile. */
uint64_t plumb_profile_find_own_settings (const PlumbRecipe *level);
gboolean plumb_profile_has_own_look (const PlumbRecipe *level);

/* The profile with a level's own changes. The level is up to date with it. */
PlumbProfile *plumb_profile_revise (const PlumbProfile *profile, const PlumbRecipe *level);

/* Such as "gravity 1440 → 1470 px/s²", with a separator between. What a new tick rate only converts
 * is no change. */
char *plumb_profile_describe_changes (const PlumbRecipe *before,
                                      const PlumbRecipe *after,
                                      const char *separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbProfile, plumb_profile_unref)
