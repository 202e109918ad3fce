/* Shared by the editor's files: the selection, and the operations on it. */
#pragma once

#include "plumb-edit.h"
#include "plumb-editor.h"

struct _PlumbEditor
{
  GObject parent_instance;

  PlumbDocument *document;
  PlumbProver *prover;
  guint epoch;
  PlumbIds selection;
  int64_t grid;

  /* The level and the selected objects when the drag in hand began. */
  PlumbReader *drag_reader;
  PlumbObjectVector drag_objects;
  PlumbObject drag_leader;
  PlumbSides drag_sides;
};

PlumbObjectVector plumb_editor_list_in (PlumbEditor *self, PlumbReader *reader);
