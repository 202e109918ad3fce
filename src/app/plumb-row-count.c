#include "plumb-row-count.h"

/* GTK makes widgets for a little over 200 rows, in view or not, which is too much for one frame. */
#define ROWS_WITH_WIDGETS 220
#define ROWS_A_FRAME 20

struct _PlumbRowCount
{
  GObject parent_instance;

  guint count;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return PLUMB_ROW_COUNT (model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (PlumbRowCount,
                               plumb_row_count,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
plumb_row_count_class_init (PlumbRowCountClass *klass)
{
}

static void
plumb_row_count_init (PlumbRowCount *self)
{
}

void
plumb_row_count_set (PlumbRowCount *self, guint count)
{
  guint before = self->count;
  guint kept = MIN (before, count);

  self->count = count;
  if (count != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, count - kept);
}

static guint
next_count (guint count, guint wanted)
{
  guint costly = MIN (count, ROWS_WITH_WIDGETS);

  if (wanted < count)
    return wanted + 2 * ROWS_A_FRAME >= costly ? wanted : costly - 2 * ROWS_A_FRAME;
  return count < ROWS_WITH_WIDGETS ? MIN (count + ROWS_A_FRAME, wanted) : wanted;
}

gboolean
plumb_row_count_approach (PlumbRowCount *self, guint wanted)
{
  plumb_row_count_set (self, next_count (self->count, wanted));
  return self->count == wanted;
}
