/* One branch of a replay, and the edits of its inputs. An edit names frames, from 1, and changes
 * the inputs that lead to them; markers stay with the frames that they are on. */
#pragma once

#include "plumb-state.h"

#define PLUMB_MAX_BRANCHES 1000

typedef struct
{
  int64_t frame;
  /* Both may be NULL. `extra` is a file's members that Plumbline does not know. */
  char *note;
  char *extra;
} PlumbMarker;

/* In order of frame. */
typedef PLUMB_VECTOR (PlumbMarker) PlumbMarkers;

typedef struct
{
  char *name;
  PlumbInputs inputs;
  PlumbMarkers markers;
  char *extra;
} PlumbTake;

typedef PLUMB_VECTOR (PlumbTake) PlumbTakes;

/* Those within a range of frames, counted from its start. */
PlumbMarkers plumb_markers_cut (const PlumbMarkers *markers, PlumbRange frames);
PlumbMarkers plumb_markers_copy (const PlumbMarkers *markers);
void plumb_markers_clear (PlumbMarkers *markers);

/* The index of the first marker at or after a frame, or their number. */
size_t plumb_markers_seek (const PlumbMarkers *markers, int64_t frame);

/* Adds a marker, or changes the note of the first that is on the frame. An empty note is none. */
void plumb_markers_set (PlumbMarkers *markers, int64_t frame, const char *note);
void plumb_markers_remove (PlumbMarkers *markers, size_t index);

PlumbTake plumb_take_copy (const PlumbTake *take);
void plumb_take_clear (PlumbTake *take);
void plumb_takes_clear (PlumbTakes *takes);

/* Appends the inputs of a range of frames. Past the source's end, no key is held. */
void plumb_inputs_append_range (PlumbInputs *inputs, const PlumbInputs *source, PlumbRange frames);

/* The first frame whose input differs or that only one has; INT64_MAX if they are the same. */
int64_t plumb_inputs_first_difference (const PlumbInputs *a, const PlumbInputs *b);

/* Holds the keys `on` and lets go of `off` over some frames, lengthening the inputs if need be. */
void plumb_take_paint (PlumbTake *take, PlumbRange frames, PlumbInput on, PlumbInput off);

/* Puts other inputs in the place of `count` frames, from `first` on. False, with nothing changed,
 * past PLUMB_MAX_FRAMES. */
bool plumb_take_splice (PlumbTake *take, int64_t first, int64_t count, const PlumbInputs *inputs);
