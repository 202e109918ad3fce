/* A profile: the settings that make a game a studio's own, saved once and used by many levels.
 * A level always holds every value itself. It only remembers its profile, to be brought up to date
 * when asked. A profile is immutable, and threads may share it. */
#pragma once

#include "plumb-glib.h"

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

/* What a level has of the settings in the mask. `path`, where it will be saved, may be NULL. */
PlumbProfile *plumb_profile_new (const PlumbRecipe *level, uint64_t given, const char *path);
PlumbProfile *plumb_profile_ref (PlumbProfile *profile);
void plumb_profile_unref (PlumbProfile *profile);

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

/* Gives a level all that the profile holds, and makes it the level's profile. With NULL, it does
 * nothing. After an error, the recipe is only fit to be freed. */
gboolean plumb_profile_apply (const PlumbProfile *profile, PlumbRecipe *recipe, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbProfile, plumb_profile_unref)
