/* What editing adds to the picture of a level. */
#pragma once

#include "plumb-aim-marks.h"
#include "plumb-proof.h"

/* Any member may be 0. All are borrowed. */
typedef struct
{
  const PlumbIds *selection;
  int64_t grid;
  /* The box of a rubber band. */
  const PlumbObject *band;
  /* The one selected object is being dragged. */
  gboolean dragging;
  /* A level to compare with. */
  const PlumbProof *snapshot;
  /* What a repair would make of some objects. */
  const PlumbObjectVector *preview;
  /* What an import leaves out. */
  const PlumbObjectVector *left_out;
  /* What a click would place. */
  const PlumbObject *ghost;
  /* The cursor that keys move. */
  const PlumbPlace *cross;
  PlumbAimMarks aim;
} PlumbEditMarks;

#define PLUMB_N_HANDLES 4

/* The centre of an object's resize handle: left, right, top, then bottom. */
PlumbPoint plumb_edit_marks_handle (const PlumbView *view, const PlumbObject *object, int handle);

/* What has handles: the one selected object or marker, or NULL. */
const PlumbObject *plumb_edit_marks_find_single (const PlumbEditMarks *marks,
                                                 PlumbReader *reader,
                                                 PlumbIndex selected);

/* The grid, the pins and the snapshot's ghost. */
void plumb_edit_marks_draw_under (const PlumbEditMarks *marks,
                                  PlumbReader *reader,
                                  PlumbPainter *painter);

/* `selected` is the one selected object, if there is just one; `proof` may be NULL. */
void plumb_edit_marks_draw_over (const PlumbEditMarks *marks,
                                 PlumbReader *reader,
                                 PlumbIndex selected,
                                 const PlumbProof *proof,
                                 PlumbPainter *painter);
