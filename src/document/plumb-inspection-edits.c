#include "plumb-inspection-private.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

static PlumbScript *
get_script (PlumbInspection *self)
{
  return self->recording != NULL ? plumb_recording_get_script (self->recording) : NULL;
}

/* A copy to change and commit, or NULL if there is nothing to edit. */
static PlumbScript *
begin_edit (PlumbInspection *self)
{
  plumb_inspection_end_stroke (self);
  if (get_script (self) == NULL)
    return NULL;
  if (plumb_recording_is_flown (self->recording))
    plumb_inspection_fork (self);
  return plumb_script_copy (get_script (self));
}

static void
commit (PlumbInspection *self, PlumbScript *script)
{
  plumb_recording_edit (self->recording, script, FALSE);
}

/* No input leads to frame 0. */
static PlumbRange
get_edited_frames (PlumbInspection *self)
{
  PlumbRange target = plumb_inspection_get_target (self);

  return (PlumbRange){ MAX (target.min, 1), MAX (target.max, 1) };
}

static int64_t
count_frames (PlumbRange frames)
{
  return frames.max - frames.min + 1;
}

static PlumbInputs
copy_inputs (PlumbInspection *self, PlumbRange frames)
{
  PlumbInputs inputs = { 0 };

  if (get_script (self) != NULL)
    plumb_inputs_append_range (&inputs, &plumb_inspection_get_take (self)->inputs, frames);
  return inputs;
}

static gboolean
is_held_throughout (PlumbInspection *self, PlumbInput key, PlumbRange frames)
{
  g_auto (PlumbInputs) inputs = copy_inputs (self, frames);

  for (size_t i = 0; i < inputs.holds.len; i++)
    key &= inputs.holds.data[i].keys;
  return key != 0;
}

static void
paint (PlumbInspection *self, PlumbRange frames, PlumbInput on, PlumbInput off)
{
  PlumbScript *script = begin_edit (self);

  if (script == NULL)
    return;
  plumb_take_paint (plumb_script_change_take (script), frames, on, off);
  commit (self, script);
}

void
plumb_inspection_begin_stroke (PlumbInspection *self, PlumbInput key, int64_t frame)
{
  if (get_script (self) == NULL || frame < 1)
    return;

  PlumbRange frames = { frame, frame };
  PlumbScript *before = plumb_script_ref (get_script (self));

  self->stroke_start = frame;
  self->stroke_off = is_held_throughout (self, key, frames) ? key : 0;
  self->stroke_on = key & ~self->stroke_off;
  paint (self, frames, self->stroke_on, self->stroke_off);
  self->before_stroke = before;
  self->stroke_serial = get_script (self)->serial;
  self->stroke_end = frame;
}

void
plumb_inspection_drag_stroke (PlumbInspection *self, int64_t frame)
{
  /* An undo in mid-stroke ends it. */
  if (self->before_stroke == NULL || frame == self->stroke_end
      || get_script (self)->serial != self->stroke_serial)
    return;

  PlumbScript *script = plumb_script_copy (self->before_stroke);

  plumb_take_paint (
      plumb_script_change_take (script),
      (PlumbRange){ MIN (self->stroke_start, frame), MAX (self->stroke_start, frame) },
      self->stroke_on, self->stroke_off);
  self->stroke_serial = script->serial;
  self->stroke_end = frame;
  plumb_recording_edit (self->recording, script, TRUE);
}

void
plumb_inspection_end_stroke (PlumbInspection *self)
{
  g_clear_pointer (&self->before_stroke, plumb_script_unref);
}

void
plumb_inspection_toggle_key (PlumbInspection *self, PlumbInput key)
{
  PlumbRange frames = get_edited_frames (self);
  PlumbInput off = is_held_throughout (self, key, frames) ? key : 0;

  paint (self, frames, key & ~off, off);
}

void
plumb_inspection_release_keys (PlumbInspection *self)
{
  paint (self, get_edited_frames (self), 0, ~(PlumbInput) 0);
}

static void
splice (PlumbInspection *self, int64_t first, int64_t count, const PlumbInputs *inputs)
{
  g_autoptr (PlumbScript) script = begin_edit (self);

  if (script == NULL)
    return;
  if (plumb_take_splice (plumb_script_change_take (script), first, count, inputs))
    commit (self, g_steal_pointer (&script));
  else
    plumb_inspection_tell (self, _ ("That would make the replay too long"));
}

void
plumb_inspection_insert_frames (PlumbInspection *self)
{
  PlumbRange frames = get_edited_frames (self);
  g_auto (PlumbInputs) blank = { 0 };

  plumb_inputs_append (&blank, 0, count_frames (frames));
  splice (self, frames.min, 0, &blank);
}

void
plumb_inspection_repeat_frames (PlumbInspection *self)
{
  PlumbRange frames = get_edited_frames (self);
  g_auto (PlumbInputs) inputs = copy_inputs (self, frames);

  splice (self, frames.max + 1, 0, &inputs);
}

void
plumb_inspection_delete_frames (PlumbInspection *self)
{
  PlumbRange frames = get_edited_frames (self);

  if (frames.min > plumb_inspection_get_frames (self).max || get_script (self) == NULL)
    return;
  self->selection = PLUMB_NO_FRAMES;
  splice (self, frames.min, count_frames (frames), &(PlumbInputs){ 0 });
}

void
plumb_inspection_copy_frames (PlumbInspection *self)
{
  if (get_script (self) == NULL)
    return;
  plumb_inputs_clear (&self->clipboard);
  self->clipboard = copy_inputs (self, get_edited_frames (self));
}

void
plumb_inspection_cut_frames (PlumbInspection *self)
{
  plumb_inspection_copy_frames (self);
  plumb_inspection_delete_frames (self);
}

void
plumb_inspection_paste_frames (PlumbInspection *self)
{
  PlumbRange frames = get_edited_frames (self);
  gboolean replaces = self->selection.min <= self->selection.max;

  if (self->clipboard.frames == 0)
    plumb_inspection_tell (self, _ ("No frames have been copied"));
  else
    splice (self, frames.min, replaces ? count_frames (frames) : 0, &self->clipboard);
}

int
plumb_inspection_get_marker (PlumbInspection *self)
{
  const PlumbTake *take = plumb_inspection_get_take (self);
  size_t index = take != NULL ? plumb_markers_seek (&take->markers, self->frame) : 0;

  return take != NULL && index < take->markers.len && take->markers.data[index].frame == self->frame
             ? (int) index
             : -1;
}

void
plumb_inspection_set_marker (PlumbInspection *self, const char *note)
{
  PlumbScript *script = begin_edit (self);

  if (script == NULL)
    return;
  plumb_markers_set (&plumb_script_change_take (script)->markers, self->frame, note);
  commit (self, script);
}

void
plumb_inspection_remove_marker (PlumbInspection *self, guint index)
{
  PlumbScript *script = begin_edit (self);

  plumb_markers_remove (&plumb_script_change_take (script)->markers, index);
  commit (self, script);
}

void
plumb_inspection_set_notes (PlumbInspection *self, const char *notes)
{
  gboolean merge = get_script (self) != NULL && get_script (self)->serial == self->typed_serial;
  PlumbScript *script = begin_edit (self);

  if (script == NULL)
    return;
  g_free (script->notes);
  script->notes = *notes != '\0' ? g_strdup (notes) : NULL;
  self->typed_serial = script->serial;
  plumb_recording_edit (self->recording, script, merge);
}

static gboolean
has_branch (const PlumbScript *script, const char *name)
{
  for (guint i = 0; i < script->takes->len; i++)
    if (g_strcmp0 (((PlumbTake *) script->takes->pdata[i])->name, name) == 0)
      return TRUE;
  return FALSE;
}

/* Like begin_edit (), on a new branch. Takes the name, and numbers it if it is in use. */
static PlumbScript *
begin_branch (PlumbInspection *self, char *name)
{
  g_autofree char *plain = name;
  g_autofree char *unused = g_strdup (plain);
  g_autoptr (PlumbScript) script = begin_edit (self);

  if (script == NULL)
    return NULL;
  if (script->takes->len > PLUMB_MAX_BRANCHES)
    {
      plumb_inspection_tell (self, _ ("This replay has as many branches as it can hold"));
      return NULL;
    }

  for (guint number = 2; has_branch (script, unused); number++)
    {
      g_free (unused);
      unused = g_strdup_printf ("%s (%u)", plain, number);
    }
  plumb_script_add_branch (script, unused);
  return g_steal_pointer (&script);
}

void
plumb_inspection_add_branch (PlumbInspection *self)
{
  PlumbScript *script = begin_branch (
      self, g_strdup_printf (_ ("From frame %s"), plumb_number (self->frame, 0).text));

  if (script != NULL)
    commit (self, script);
}

void
plumb_inspection_switch_branch (PlumbInspection *self, guint branch)
{
  if (get_script (self) == NULL || branch == get_script (self)->current
      || branch >= get_script (self)->takes->len)
    return;

  PlumbScript *script = begin_edit (self);

  script->current = branch;
  commit (self, script);
}

void
plumb_inspection_rename_branch (PlumbInspection *self, const char *name)
{
  PlumbScript *script = *name != '\0' ? begin_edit (self) : NULL;

  if (script == NULL)
    return;

  PlumbTake *take = plumb_script_change_take (script);

  free (take->name);
  take->name = plumb_strdup (name);
  commit (self, script);
}

void
plumb_inspection_remove_branch (PlumbInspection *self)
{
  if (get_script (self) == NULL || get_script (self)->takes->len < 2)
    return;

  PlumbScript *script = begin_edit (self);

  plumb_script_remove_branch (script);
  commit (self, script);
}

/* What came after the frame, its markers included, stays in the branch that this one left. */
static void
continue_take (PlumbTake *take, int64_t frame, const PlumbInputs *inputs, PlumbRange frames)
{
  g_auto (PlumbInputs) tail = { 0 };

  while (take->markers.len > 0 && take->markers.data[take->markers.len - 1].frame > frame)
    plumb_markers_remove (&take->markers, take->markers.len - 1);
  plumb_inputs_append_range (&tail, inputs, frames);
  plumb_take_splice (take, frame + 1, MAX (take->inputs.frames - frame, 0), &tail);
}

void
plumb_inspection_take_over (PlumbInspection *self,
                            int64_t frame,
                            const PlumbInputs *inputs,
                            gboolean again)
{
  PlumbScript *script
      = again && get_script (self) != NULL && get_script (self)->serial == self->taken_over_serial
            ? begin_edit (self)
            : begin_branch (self,
                            g_strdup_printf (_ ("Played from %s"), plumb_number (frame, 0).text));

  if (script == NULL)
    return;
  continue_take (plumb_script_change_take (script), frame, inputs,
                 (PlumbRange){ 1, inputs->frames });
  self->taken_over_serial = script->serial;
  self->frame = frame + inputs->frames;
  commit (self, script);
}

void
plumb_inspection_adopt (PlumbInspection *self, const PlumbRescue *rescue)
{
  const PlumbInputs *inputs = &rescue->run->inputs;
  PlumbScript *script = begin_branch (
      self, g_strdup_printf (_ ("Solved from %s"), plumb_number (rescue->frame, 0).text));

  if (script == NULL)
    return;
  continue_take (plumb_script_change_take (script), rescue->frame, inputs,
                 (PlumbRange){ rescue->frame + 1, inputs->frames });
  commit (self, script);
}

void
plumb_inspection_keep_rescue (PlumbInspection *self)
{
  if (self->rescue != NULL && self->rescue->run != NULL)
    plumb_inspection_adopt (self, self->rescue);
}
