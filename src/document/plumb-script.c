#include "plumb-script.h"

#include "plumb-formats.h"

#include <glib/gi18n.h>

static void
release_take (gpointer take)
{
  g_atomic_rc_box_release_full (take, (GDestroyNotify) plumb_take_clear);
}

static PlumbTake *
share_take (PlumbTake take)
{
  return g_atomic_rc_box_dup (sizeof take, &take);
}

static PlumbScript *
new_script (PlumbLevel *level, const PlumbState *start, const char *notes)
{
  static int n_made;
  PlumbScript *self = g_atomic_rc_box_new0 (PlumbScript);

  self->serial = g_atomic_int_add (&n_made, 1) + 1;
  self->level = plumb_level_ref (level);
  self->start = *start;
  self->takes = g_ptr_array_new_with_free_func (release_take);
  self->notes = g_strdup (notes);
  return self;
}

PlumbScript *
plumb_script_new (const PlumbRun *run, const PlumbPilot *pilot)
{
  PlumbScript *self = new_script (run->level, &run->start, NULL);

  self->pilot = pilot;
  g_ptr_array_add (self->takes,
                   share_take ((PlumbTake){ .inputs = plumb_inputs_copy (&run->inputs) }));
  return self;
}

PlumbScript *
plumb_script_new_from_replay (PlumbReplay *replay, const PlumbState *start)
{
  PlumbScript *self = new_script (replay->level, start, replay->notes);
  const PlumbTake current = { replay->branch, replay->inputs, replay->markers, NULL };

  self->opened = replay;
  if (replay->pilot != NULL)
    self->pilot = plumb_pilot_find (plumb_level_get_game (replay->level), replay->pilot);
  g_ptr_array_add (self->takes, share_take (plumb_take_copy (&current)));
  for (size_t i = 0; i < replay->branches.len; i++)
    g_ptr_array_add (self->takes, share_take (plumb_take_copy (&replay->branches.data[i])));
  return self;
}

PlumbScript *
plumb_script_copy (PlumbScript *script)
{
  PlumbScript *self = new_script (script->level, &script->start, script->notes);

  self->origin = plumb_script_ref (script->origin != NULL ? script->origin : script);
  self->current = script->current;
  for (guint i = 0; i < script->takes->len; i++)
    g_ptr_array_add (self->takes, g_atomic_rc_box_acquire (script->takes->pdata[i]));
  return self;
}

PlumbScript *
plumb_script_ref (PlumbScript *script)
{
  return g_atomic_rc_box_acquire (script);
}

static void
clear_script (gpointer data)
{
  PlumbScript *self = data;

  plumb_level_unref (self->level);
  g_ptr_array_unref (self->takes);
  g_free (self->notes);
  plumb_script_unref (self->origin);
  plumb_replay_free (self->opened);
}

void
plumb_script_unref (PlumbScript *script)
{
  if (script != NULL)
    g_atomic_rc_box_release_full (script, clear_script);
}

static const PlumbScript *
get_origin (const PlumbScript *script)
{
  return script->origin != NULL ? script->origin : script;
}

gboolean
plumb_script_is_original (const PlumbScript *script)
{
  return script->origin == NULL
         || plumb_inputs_first_difference (&plumb_script_get_take (script)->inputs,
                                           &plumb_script_get_take (script->origin)->inputs)
                == INT64_MAX;
}

const PlumbPilot *
plumb_script_get_pilot (const PlumbScript *script)
{
  return plumb_script_is_original (script) ? get_origin (script)->pilot : NULL;
}

char *
plumb_script_dup_branch_name (const PlumbScript *script, guint branch)
{
  const PlumbTake *take = script->takes->pdata[branch];

  return g_strdup (take->name != NULL ? take->name : C_ ("branch", "Original"));
}

PlumbTake *
plumb_script_change_take (PlumbScript *script)
{
  PlumbTake *own = share_take (plumb_take_copy (plumb_script_get_take (script)));

  release_take (script->takes->pdata[script->current]);
  script->takes->pdata[script->current] = own;
  return own;
}

PlumbTake *
plumb_script_add_branch (PlumbScript *script, const char *name)
{
  const PlumbTake *from = plumb_script_get_take (script);
  PlumbTake *own = share_take ((PlumbTake){ plumb_strdup (name), plumb_inputs_copy (&from->inputs),
                                            plumb_markers_copy (&from->markers), NULL });

  script->current = script->takes->len;
  g_ptr_array_add (script->takes, own);
  return own;
}

void
plumb_script_remove_branch (PlumbScript *script)
{
  g_ptr_array_remove_index (script->takes, script->current);
  script->current -= script->current > 0;
}

gboolean
plumb_script_save (const PlumbScript *script, const char *path, GError **error)
{
  const PlumbReplay *opened = get_origin (script)->opened;
  const PlumbTake *take = plumb_script_get_take (script);
  const PlumbReplay *base = plumb_script_is_original (script) ? opened : NULL;
  g_autoptr (PlumbReplay) recorded = NULL;
  g_autofree PlumbTake *others = g_new (PlumbTake, script->takes->len);

  if (base == NULL)
    base = recorded = plumb_replay_record (script->level, &script->start, &take->inputs,
                                           plumb_script_get_pilot (script));

  /* It only borrows. */
  PlumbReplay replay = *base;

  replay.inputs = take->inputs;
  replay.markers = take->markers;
  replay.notes = script->notes;
  replay.branch = take->name;
  replay.branches = (PlumbTakes){ .data = others };
  for (guint i = 0; i < script->takes->len; i++)
    if (i != script->current)
      others[replay.branches.len++] = *(PlumbTake *) script->takes->pdata[i];
  if (opened != NULL)
    {
      replay.extra = opened->extra;
      replay.start_extra = opened->start_extra;
      replay.expect_extra = opened->expect_extra;
    }
  return plumb_replay_save (&replay, path, error);
}
