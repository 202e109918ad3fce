#include "plumb-row-slots.h"

/* GTK keeps widgets for a little over 200 rows. */
#define ROWS_WITH_WIDGETS 220
#define ROWS_AT_ONCE 20

struct _PlumbRowSlots
{
  GObject parent_instance;

  guint shown;
  guint wanted;
  guint growing;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PlumbRowSlots,
                               plumb_row_slots,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return PLUMB_ROW_SLOTS (model)->shown;
}

static gpointer
get_item (GListModel *model, guint position)
{
  if (position >= get_n_items (model))
    return NULL;

  GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data (item, "slot", GUINT_TO_POINTER (position));
  return item;
}

guint
plumb_row_slot_get_number (gpointer item)
{
  return GPOINTER_TO_UINT (g_object_get_data (item, "slot"));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
approach (gpointer data)
{
  PlumbRowSlots *self = data;
  guint before = self->shown;

  self->growing = 0;
  self->shown
      = before < ROWS_WITH_WIDGETS ? MIN (self->wanted, before + ROWS_AT_ONCE) : self->wanted;
  if (self->shown < self->wanted)
    self->growing = g_idle_add (approach, self);

  guint kept = MIN (before, self->shown);

  if (self->shown != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, self->shown - kept);
  return G_SOURCE_REMOVE;
}

static void
plumb_row_slots_finalize (GObject *object)
{
  g_clear_handle_id (&PLUMB_ROW_SLOTS (object)->growing, g_source_remove);
  G_OBJECT_CLASS (plumb_row_slots_parent_class)->finalize (object);
}

static void
plumb_row_slots_class_init (PlumbRowSlotsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_row_slots_finalize;
}

static void
plumb_row_slots_init (PlumbRowSlots *self)
{
}

void
plumb_row_slots_set_count (PlumbRowSlots *self, guint count)
{
  self->wanted = count;
  g_clear_handle_id (&self->growing, g_source_remove);
  approach (self);
}
