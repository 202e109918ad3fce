/* Between Tiled's custom properties and a level's settings and members. A list of properties is a
 * GArray of PlumbMember. */
#pragma once

#include "plumb-members.h"

/* A map's. */
#define TILED_GAME "plumbline_game"
#define TILED_NAME "plumbline_name"
#define TILED_REST "plumbline_level"
#define TILED_ORIGIN "plumbline_origin"

/* An object's, each only where Tiled's own way would lose something. */
#define TILED_ID "plumbline_id"
#define TILED_BOX "plumbline_box"
#define TILED_MEMBERS "plumbline_members"

#define TILED_ROUTE_TYPE "plumbline_route"

/* The members that hold an object's name and type in Tiled. */
#define TILED_KEPT_PREFIX "tiled_"
#define TILED_KEPT_NAME TILED_KEPT_PREFIX "name"
#define TILED_KEPT_TYPE TILED_KEPT_PREFIX "type"

/* A value as a map holds it. */
typedef struct
{
  const char *type;
  char *text;
} TiledValue;

TiledValue tiled_value_write (PlumbValueType type, const char *text);
void tiled_value_clear (TiledValue *value);

/* `type` is Tiled's name for it. A text that is not of its type stays text. */
PlumbMember tiled_value_read (const char *name, const char *type, const char *text);

/* With a replacement for each character that XML cannot hold. */
char *tiled_text_clean (const char *text);

/* What is left of a length, in hundredths of a pixel, once Tiled has saved it as TMX. */
int64_t tiled_round_as_tmx (int64_t length);

GArray *tiled_properties_new (void);

/* Takes the member, in place of any of exactly its name. */
void tiled_properties_put (GArray *properties, PlumbMember member);
void tiled_properties_put_copy (GArray *properties,
                                const char *name,
                                PlumbValueType type,
                                const char *text);

/* The members for an `extra`, from an object's properties other than its kind's own. `original` is
 * the value of TILED_MEMBERS, or NULL. */
void tiled_members_read (GString *extra,
                         const PlumbRecipe *recipe,
                         size_t kind,
                         GArray *properties,
                         const char *original);

/* The value for TILED_MEMBERS, or NULL if the listed members come back as they are without it. */
char *
tiled_members_write (const PlumbRecipe *recipe, const PlumbObject *object, const GArray *members);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TiledValue, tiled_value_clear)
