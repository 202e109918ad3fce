#include "plumb-skin-watch.h"

#include "plumb-gobject.h"
#include "plumb-image.h"
#include "plumb-skins.h"
#include "plumb-slices.h"
#include "plumb-threads.h"

/* Polling also sees a folder that comes to exist, and files on other machines. */
#define POLL_SECONDS 1

typedef struct
{
  GPtrArray *problems;
  /* Changes with any of the images. */
  guint64 serials;
} Found;

struct _PlumbSkinWatch
{
  GObject parent_instance;

  PlumbStudio *studio;
  PlumbLane *lane;
  guint timer;
  Found found;
};

static guint changed_signal;

/* The watches that have skins. When none does, no open level needs a picture. */
static gint n_skinned;

G_DEFINE_FINAL_TYPE (PlumbSkinWatch, plumb_skin_watch, G_TYPE_OBJECT)

static void
forget_unless_needed (void)
{
  if (g_atomic_int_get (&n_skinned) > 0)
    return;
  plumb_image_forget_all ();
  plumb_slices_forget ();
}

static gpointer
read_all (gpointer input, const PlumbJob *job)
{
  const PlumbStudio *studio = input;
  Found *found = g_new0 (Found, 1);

  for (size_t i = 0; i < studio->skins.len && !plumb_job_cancelled (job); i++)
    {
      g_autoptr (PlumbImage) image = plumb_image_load (studio->skins.data[i].path);

      found->serials
          = 1000003 * found->serials + image->serial + g_str_hash (studio->skins.data[i].subject);
    }
  found->problems = plumb_skins_list_problems (studio, !plumb_job_cancelled (job));
  return found;
}

static void
free_found (gpointer found)
{
  g_ptr_array_unref (((Found *) found)->problems);
  g_free (found);

  /* A read that was under way when its level closed. */
  forget_unless_needed ();
}

static void
let_go (PlumbSkinWatch *self)
{
  if (self->timer != 0)
    g_atomic_int_add (&n_skinned, -1);
  forget_unless_needed ();
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->studio, plumb_studio_unref);
}

static void
on_read (gpointer owner, gpointer result)
{
  PlumbSkinWatch *self = owner;
  Found old = self->found;

  self->found = *(Found *) result;
  *(Found *) result = old;
  free_found (result);
  if (self->found.serials != old.serials)
    g_signal_emit (self, changed_signal, 0);
}

static gboolean
on_timer (gpointer data)
{
  PlumbSkinWatch *self = data;

  if (!plumb_lane_is_busy (self->lane))
    plumb_lane_submit (self->lane, plumb_studio_ref (self->studio));
  return G_SOURCE_CONTINUE;
}

void
plumb_skin_watch_set_studio (PlumbSkinWatch *self, PlumbStudio *studio)
{
  static const PlumbLaneFuncs funcs
      = { read_all, (GDestroyNotify) plumb_studio_unref, on_read, free_found };

  if (studio == self->studio || (self->lane == NULL && studio->skins.len == 0))
    return;

  if (self->lane == NULL)
    self->lane = plumb_lane_new (&funcs, self);
  if (studio->skins.len > 0)
    g_atomic_int_inc (&n_skinned);
  let_go (self);
  self->studio = plumb_studio_ref (studio);
  if (studio->skins.len > 0)
    self->timer = g_timeout_add_seconds (POLL_SECONDS, on_timer, self);
  plumb_lane_submit (self->lane, plumb_studio_ref (studio));
}

const GPtrArray *
plumb_skin_watch_get_problems (PlumbSkinWatch *self)
{
  return self->found.problems;
}

static void
plumb_skin_watch_finalize (GObject *object)
{
  PlumbSkinWatch *self = PLUMB_SKIN_WATCH (object);

  g_clear_pointer (&self->lane, plumb_lane_free);
  let_go (self);
  g_ptr_array_unref (self->found.problems);
  G_OBJECT_CLASS (plumb_skin_watch_parent_class)->finalize (object);
}

static void
plumb_skin_watch_class_init (PlumbSkinWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_skin_watch_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_skin_watch_init (PlumbSkinWatch *self)
{
  self->found.problems = g_ptr_array_new ();
}
