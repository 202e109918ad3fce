/* What reading and writing through a mapping share: what a record's cells stand for. */
#pragma once

#include "plumb-mapped.h"
#include "plumb-members.h"
#include "plumb-sheet.h"

#define MAPPED_NO_FIELD (-1)

/* What a record's kind may be, besides one of the recipe's. */
#define MAPPED_LEFT_OUT (-1)
#define MAPPED_UNKNOWN (-2)

typedef struct
{
  /* With the fields that it takes by name. The sheet's are in the same order. */
  PlumbMapping *mapping;
  /* It gives the kinds and the properties. */
  const PlumbRecipe *recipe;
  PlumbSheet *sheet;
  int box[PLUMB_N_BOX_PARAMS];
  int kind;
} Mapped;

/* For a CSV with the columns x, y and width. */
PlumbMapping *mapped_make_plain (const PlumbGame *game);

void mapped_init (Mapped *mapped, const PlumbMapping *mapping, const PlumbRecipe *recipe);
PlumbSheetSource mapped_describe (const Mapped *mapped, const char *name, const char *text);
void mapped_clear (Mapped *mapped);

static inline const char *
mapped_name_field (const Mapped *mapped, size_t field)
{
  return mapped->mapping->fields.data[field].key;
}

/* Missing for no field, and past the last record. */
PlumbCell mapped_get (const Mapped *mapped, size_t record, int field);

/* Whether one of the game's kinds has a property of that name. */
gboolean mapped_is_game_property (const PlumbGame *game, const char *name);

/* The kind's number in the recipe, or one of the two above. */
int mapped_read_kind (const Mapped *mapped, PlumbCell cell);

/* Each record's id: that in its field if all that are not skipped have a whole number of their
 * own there, or else its place in the list. free () it. */
int64_t *mapped_list_ids (const Mapped *mapped, const PlumbIds *skipped, int64_t *next_id);

/* How a number of theirs becomes one of ours, in the parameter's unit. */
typedef struct
{
  const PlumbParam *param;
  double factor;
  double offset;
} MappedScale;

MappedScale mapped_scale_of (const Mapped *mapped, const PlumbParam *param);

/* For x or y, of a box that is `size` pixels long that way. */
MappedScale mapped_scale_of_position (const Mapped *mapped, size_t member, double size);

/* For a width or a height that a record leaves out; 0 if there is none. */
int64_t mapped_usual_size (const Mapped *mapped, size_t member, size_t kind);

/* `exact`, which may be NULL, gets it before rounding. An error gives the cause, not the place. */
gboolean mapped_read_number (const MappedScale *scale,
                             PlumbCell cell,
                             int64_t *value,
                             double *exact,
                             GError **error);

/* A cell as a value of one of the studio's properties, or with NULL, of none. A value of another
 * type is given as it is, with an error. */
char *mapped_read_member (const PlumbProperty *property,
                          PlumbCell cell,
                          PlumbValueType *type,
                          GError **error);

/* Whether objects of a kind hold a field among their members; `property` is then set, or NULL. */
gboolean mapped_holds_member (const Mapped *mapped,
                              size_t field,
                              size_t kind,
                              const PlumbProperty **property);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mapped, mapped_clear)
