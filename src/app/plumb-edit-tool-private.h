/* Shared by the edit tool's files: its presses and drags, its keys, and what it tells a screen
 * reader. */
#pragma once

#include "plumb-edit-tool.h"
#include "plumb-ui.h"

typedef enum
{
  PLUMB_TOOL_IDLE,
  /* Down on an object or a handle, but not yet far enough to be a drag. */
  PLUMB_TOOL_PRESSED,
  PLUMB_TOOL_DRAGGING,
  PLUMB_TOOL_BANDING,
} PlumbToolPhase;

struct _PlumbEditTool
{
  GObject parent_instance;

  /* NULL once the page is gone. */
  GtkWidget *canvas;
  PlumbStage *stage;
  PlumbEditor *editor;
  PlumbCursor *cursor;
  int kind;

  PlumbToolPhase phase;
  int64_t leader;
  PlumbSides sides;
  /* In the level, so that scrolling during a drag takes the drag along. */
  PlumbOffset start;
  PlumbPoint start_in_picture;
  /* A click without a drag narrows the selection to the object under it. */
  gboolean narrows;
  PlumbIds kept;
  PlumbObject band;

  char *spoken;
  gboolean will_speak;
};

/* The id of what is under the cursor, or PLUMB_NO_ID. */
int64_t plumb_edit_tool_pick (PlumbEditTool *self);

/* Puts back what the drag in hand has moved. */
void plumb_edit_tool_give_up (PlumbEditTool *self);

void plumb_edit_tool_add_keys (PlumbEditTool *self);
void plumb_edit_tool_speak (PlumbEditTool *self);
