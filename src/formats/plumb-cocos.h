/* LevelDef, the runner's levels as a Cocos project loads them. docs/cocos.md describes it. */
#pragma once

#include "plumb-formats.h"
#include "plumb-json.h"

/* The member of an imported level that keeps its LevelDef's id. */
#define PLUMB_COCOS_ID "cocos_id"

/* The member of a level that gives, for its name, the one to export it under. */
#define PLUMB_COCOS_NAMES "cocos_names"

/* A box's centre may lie on half a hundredth of a pixel. */
#define PLUMB_COCOS_DECIMALS 3
#define PLUMB_COCOS_PER_GEOMETRY 10

gboolean plumb_cocos_recognise (const PlumbJsonValue *root);

/* Adds the level, or each level of a campaign, to `loaded->imports`. */
gboolean plumb_cocos_read (const PlumbJsonValue *root, PlumbLoaded *loaded, GError **error);

gboolean plumb_cocos_accepts (const PlumbGame *game);
gboolean plumb_cocos_write (GString *out, const PlumbExport *export, GError **error);
gboolean plumb_cocos_write_campaign (GString *out, const PlumbExport *export, GError **error);

/* By their numbers in plumb-kinds.h: those that need a prefab. */
typedef struct
{
  bool used[UINT8_MAX + PLUMB_MAX_OWN_KINDS];
} PlumbCocosKinds;

/* Writes prefabs and scripts beside the export's file, but none over one that has been changed. */
gboolean
plumb_cocos_write_assets (const PlumbExport *export, const PlumbCocosKinds *kinds, GError **error);
