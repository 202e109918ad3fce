/* The selection, and everything that can be done to it. The selection is a set of ids, so it
 * outlives edits. It emits "changed" when the selection or the grid does. Positions are the
 * level's, in hundredths of a pixel. */
#pragma once

#include "plumb-prover.h"

#define PLUMB_TYPE_EDITOR (plumb_editor_get_type ())
G_DECLARE_FINAL_TYPE (PlumbEditor, plumb_editor, PLUMB, EDITOR, GObject)

typedef struct
{
  int64_t x;
  int64_t y;
} PlumbOffset;

typedef struct
{
  PlumbRange x;
  PlumbRange y;
} PlumbArea;

/* The sides that a drag moves; all four move the object whole. */
typedef enum
{
  PLUMB_SIDE_LEFT = 1 << 0,
  PLUMB_SIDE_RIGHT = 1 << 1,
  PLUMB_SIDE_TOP = 1 << 2,
  PLUMB_SIDE_BOTTOM = 1 << 3,
  PLUMB_SIDES_ALL = (1 << 4) - 1,
} PlumbSides;

/* It borrows both. */
PlumbEditor *plumb_editor_new (PlumbDocument *document, PlumbProver *prover);
PlumbDocument *plumb_editor_get_document (PlumbEditor *self);

/* A new reader of the document's level as it is now, even if the prover is behind. */
PlumbReader *plumb_editor_read (PlumbEditor *self);

/* Sorted. */
const PlumbIds *plumb_editor_get_selection (PlumbEditor *self);
gboolean plumb_editor_is_selected (PlumbEditor *self, int64_t id);

/* Those that exist, in order of id; free () its data. */
PlumbObjectVector plumb_editor_list_selected (PlumbEditor *self);

/* Takes the ids. */
void plumb_editor_select (PlumbEditor *self, PlumbIds ids);

/* PLUMB_NO_ID selects nothing. */
void plumb_editor_select_one (PlumbEditor *self, int64_t id);
void plumb_editor_toggle (PlumbEditor *self, int64_t id);

/* Every object that touches the area, or with NULL every object, and also `kept`. */
void plumb_editor_select_area (PlumbEditor *self, const PlumbArea *area, const PlumbIds *kept);

/* The object or marker that follows the selection (1) or comes before it (−1) in the reader's
 * level. With nothing selected, the first from a position along the axis. False if there is none.
 */
gboolean plumb_editor_find_neighbour (PlumbEditor *self,
                                      PlumbReader *reader,
                                      int direction,
                                      int64_t position,
                                      PlumbObject *found);

/* 0 turns the grid off, and positions then snap to whole pixels. */
void plumb_editor_set_grid (PlumbEditor *self, int64_t grid);
int64_t plumb_editor_get_grid (PlumbEditor *self);

/* One undo step. `leader` is the selected object that snaps to the grid; the distance is from
 * where the drag began. */
void plumb_editor_begin_drag (PlumbEditor *self, int64_t leader, PlumbSides sides);
void plumb_editor_drag (PlumbEditor *self, PlumbOffset distance);
void plumb_editor_end_drag (PlumbEditor *self);

/* These leave their gesture open, for a drag or a held key to go on with. A new object is
 * like the nearest of its kind. A stretch moves the right and bottom sides; in a room, only markers
 * can be stretched. */
int64_t plumb_editor_add (PlumbEditor *self, size_t kind, PlumbOffset centre);
void plumb_editor_nudge (PlumbEditor *self, PlumbOffset distance);
void plumb_editor_stretch (PlumbEditor *self, PlumbOffset distance);

/* For a room. The first gives the object that the second would place at a point. The other two
 * act along a line and leave their gesture open. No stamp overlaps `last`, the one before it in
 * the stroke, which starts zeroed. */
PlumbObject plumb_editor_aim_stamp (PlumbEditor *self, size_t kind, PlumbOffset at);
void plumb_editor_stamp (PlumbEditor *self,
                         size_t kind,
                         PlumbOffset from,
                         PlumbOffset to,
                         PlumbObject *last);
void plumb_editor_erase (PlumbEditor *self, PlumbOffset from, PlumbOffset to);

/* Each is one undo step. `param` is in plumb_box_table, or is a property; objects that lack it
 * are left alone. */
void plumb_editor_set_value (PlumbEditor *self, const PlumbParam *param, int64_t value);
void plumb_editor_set_kind (PlumbEditor *self, size_t kind);
/* Of those that have the property or the member. The text is checked already. */
void plumb_editor_set_member (PlumbEditor *self,
                              const char *name,
                              PlumbValueType type,
                              const char *text);
void plumb_editor_delete (PlumbEditor *self);
void plumb_editor_duplicate (PlumbEditor *self);
void plumb_editor_revert (PlumbEditor *self);

/* The selection as a level of its own, in JSON. */
GString *plumb_editor_copy (PlumbEditor *self);
gboolean
plumb_editor_paste (PlumbEditor *self, const char *text, PlumbOffset centre, GError **error);

/* The floors that the selection spans; min > max with none. */
PlumbRange plumb_editor_get_floors (PlumbEditor *self);

/* Where an object keeps a value for plumb_editor_set_value (). False if it has none. */
gboolean plumb_object_get_value (const PlumbRecipe *recipe,
                                 const PlumbObject *object,
                                 const PlumbParam *param,
                                 int64_t *value);
