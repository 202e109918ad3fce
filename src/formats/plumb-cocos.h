/* LevelDef, the runner's levels as a Cocos project loads them. docs/runner.md describes it. */
#pragma once

#include "plumb-formats.h"
#include "plumb-json.h"

/* The member of an imported level that keeps its LevelDef's id. */
#define PLUMB_COCOS_ID "cocos_id"

/* A box's centre may lie on half a hundredth of a pixel. */
#define PLUMB_COCOS_DECIMALS 3
#define PLUMB_COCOS_PER_GEOMETRY 10

gboolean plumb_cocos_recognise (const PlumbJsonValue *root);

/* Adds the level, or each level of a campaign, to `loaded->imports`. */
gboolean plumb_cocos_read (const PlumbJsonValue *root, PlumbLoaded *loaded, GError **error);

gboolean plumb_cocos_accepts (const PlumbGame *game);
gboolean plumb_cocos_write (GString *out, const PlumbExport *export, GError **error);
gboolean plumb_cocos_write_campaign (GString *out, const PlumbExport *export, GError **error);
