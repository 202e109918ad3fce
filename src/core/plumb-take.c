#include "plumb-take.h"

#include <stdlib.h>

size_t
plumb_markers_seek (const PlumbMarkers *markers, int64_t frame)
{
  size_t low = 0;
  size_t high = markers->len;

  while (low < high)
    {
      size_t middle = (low + high) / 2;

      if (markers->data[middle].frame < frame)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

PlumbMarkers
plumb_markers_cut (const PlumbMarkers *markers, PlumbRange frames)
{
  PlumbMarkers cut = { 0 };

  for (size_t i = plumb_markers_seek (markers, frames.min);
       i < markers->len && markers->data[i].frame <= frames.max; i++)
    *plumb_push (&cut)
        = (PlumbMarker){ markers->data[i].frame - frames.min, plumb_strdup (markers->data[i].note),
                         plumb_strdup (markers->data[i].extra) };
  return cut;
}

PlumbMarkers
plumb_markers_copy (const PlumbMarkers *markers)
{
  return plumb_markers_cut (markers, (PlumbRange){ 0, INT64_MAX });
}

void
plumb_markers_set (PlumbMarkers *markers, int64_t frame, const char *note)
{
  size_t index = plumb_markers_seek (markers, frame);
  char *copy = note != NULL && *note != '\0' ? plumb_strdup (note) : NULL;

  if (index == markers->len || markers->data[index].frame != frame)
    {
      plumb_reserve (markers, markers->len + 1);
      memmove (&markers->data[index + 1], &markers->data[index],
               (markers->len++ - index) * sizeof *markers->data);
      markers->data[index] = (PlumbMarker){ .frame = frame };
    }
  free (markers->data[index].note);
  markers->data[index].note = copy;
}

void
plumb_markers_remove (PlumbMarkers *markers, size_t index)
{
  free (markers->data[index].note);
  free (markers->data[index].extra);
  memmove (&markers->data[index], &markers->data[index + 1],
           (--markers->len - index) * sizeof *markers->data);
}

void
plumb_markers_clear (PlumbMarkers *markers)
{
  while (markers->len > 0)
    plumb_markers_remove (markers, markers->len - 1);
  free (markers->data);
  *markers = (PlumbMarkers){ 0 };
}

PlumbTake
plumb_take_copy (const PlumbTake *take)
{
  return (PlumbTake){ plumb_strdup (take->name), plumb_inputs_copy (&take->inputs),
                      plumb_markers_copy (&take->markers), plumb_strdup (take->extra) };
}

void
plumb_take_clear (PlumbTake *take)
{
  free (take->name);
  plumb_inputs_clear (&take->inputs);
  plumb_markers_clear (&take->markers);
  free (take->extra);
  *take = (PlumbTake){ 0 };
}

void
plumb_takes_clear (PlumbTakes *takes)
{
  for (size_t i = 0; i < takes->len; i++)
    plumb_take_clear (&takes->data[i]);
  free (takes->data);
  *takes = (PlumbTakes){ 0 };
}

static void
append_painted (PlumbInputs *inputs,
                const PlumbInputs *source,
                PlumbRange frames,
                PlumbInput on,
                PlumbInput off)
{
  int64_t passed = 0;

  for (size_t i = 0; i < source->holds.len && passed < frames.max; i++)
    {
      PlumbHold hold = source->holds.data[i];
      int64_t shared
          = plumb_min (passed + hold.frames, frames.max) - plumb_max (passed, frames.min - 1);

      if (shared > 0)
        plumb_inputs_append (inputs, (hold.keys & ~off) | on, shared);
      passed += hold.frames;
    }

  int64_t beyond = frames.max - plumb_max (source->frames, frames.min - 1);

  if (beyond > 0)
    plumb_inputs_append (inputs, on, beyond);
}

void
plumb_inputs_append_range (PlumbInputs *inputs, const PlumbInputs *source, PlumbRange frames)
{
  append_painted (inputs, source, frames, 0, 0);
}

int64_t
plumb_inputs_first_difference (const PlumbInputs *a, const PlumbInputs *b)
{
  int64_t passed = 0;

  for (size_t i = 0; i < a->holds.len && i < b->holds.len; i++)
    {
      PlumbHold first = a->holds.data[i];
      PlumbHold second = b->holds.data[i];

      if (first.keys != second.keys)
        return passed + 1;
      if (first.frames != second.frames)
        return passed + plumb_min (first.frames, second.frames) + 1;
      passed += first.frames;
    }
  return a->frames == b->frames ? INT64_MAX : passed + 1;
}

void
plumb_take_paint (PlumbTake *take, PlumbRange frames, PlumbInput on, PlumbInput off)
{
  PlumbInputs old = take->inputs;

  frames = (PlumbRange){ plumb_max (frames.min, 1), plumb_min (frames.max, PLUMB_MAX_FRAMES) };
  if (frames.min > frames.max)
    return;

  take->inputs = (PlumbInputs){ 0 };
  plumb_inputs_append_range (&take->inputs, &old, (PlumbRange){ 1, frames.min - 1 });
  append_painted (&take->inputs, &old, frames, on, off);
  plumb_inputs_append_range (&take->inputs, &old, (PlumbRange){ frames.max + 1, old.frames });
  plumb_inputs_clear (&old);
}

bool
plumb_take_splice (PlumbTake *take, int64_t first, int64_t count, const PlumbInputs *inputs)
{
  PlumbInputs old = take->inputs;
  PlumbMarkers *markers = &take->markers;

  if (plumb_max (old.frames - count, first - 1) + inputs->frames > PLUMB_MAX_FRAMES)
    return false;

  take->inputs = (PlumbInputs){ 0 };
  plumb_inputs_append_range (&take->inputs, &old, (PlumbRange){ 1, first - 1 });
  plumb_inputs_append_range (&take->inputs, inputs, (PlumbRange){ 1, inputs->frames });
  plumb_inputs_append_range (&take->inputs, &old, (PlumbRange){ first + count, old.frames });
  plumb_inputs_clear (&old);

  /* A marker whose frame goes keeps its note, on the last frame before the gap. */
  for (size_t i = plumb_markers_seek (markers, first); i < markers->len; i++)
    {
      int64_t *frame = &markers->data[i].frame;

      *frame = *frame >= first + count
                   ? plumb_min (*frame + inputs->frames - count, PLUMB_MAX_FRAMES)
                   : plumb_min (*frame, first - 1 + inputs->frames);
    }
  return true;
}
