/* Making a window: at once, or a page at a time while the other windows go on. */
#include "plumb-window-private.h"

#include "plumb-start-page.h"

/* Leaves drawing a turn, yet cannot be starved by it as an idle can. */
#define PAUSE_MILLISECONDS 1

static const struct
{
  GType (*get_type) (void);
  const char *name;
  const char *title;
  const char *icon;
} pages[] = {
  { plumb_design_page_get_type, "design", N_ ("Design"), "document-edit-symbolic" },
  { plumb_replay_page_get_type, "replay", N_ ("Replay"), "media-seek-forward-symbolic" },
  { plumb_lab_page_get_type, "lab", N_ ("Lab"), "plumb-lab-symbolic" },
  { plumb_start_page_get_type, "start", NULL, NULL },
  { plumb_tools_page_get_type, "tools", NULL, "accessories-calculator-symbolic" },
};

typedef struct
{
  GtkApplication *application;
  PlumbWindowMadeFunc made;
  gpointer data;
  GtkWidget *pages[G_N_ELEMENTS (pages)];
  size_t n_pages;
  /* Nothing can close it before it shows. */
  PlumbWindow *window;
} Order;

/* One at a time, so that many dropped files stall no longer than one. */
static GQueue orders = G_QUEUE_INIT;

/* False once it has them all. */
static gboolean
make_next_page (Order *order)
{
  if (order->n_pages == G_N_ELEMENTS (pages))
    return FALSE;
  order->pages[order->n_pages] = g_object_new (pages[order->n_pages].get_type (), NULL);
  order->n_pages++;
  return TRUE;
}

static PlumbWindow *
assemble (const Order *order)
{
  PlumbWindow *self = g_object_new (PLUMB_TYPE_WINDOW, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    g_object_set (adw_view_stack_add_named (self->pages, order->pages[i], pages[i].name), "title",
                  pages[i].title != NULL ? _ (pages[i].title) : NULL, "icon-name", pages[i].icon,
                  NULL);
  plumb_window_bind_pages (self);

  /* In a group of its own, its dialogs block no other window. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

PlumbWindow *
plumb_window_new (GtkApplication *application)
{
  Order order = { 0 };

  while (make_next_page (&order))
    continue;

  PlumbWindow *self = assemble (&order);

  gtk_application_add_window (application, GTK_WINDOW (self));
  return self;
}

/* False once the order is done. */
static gboolean
advance (Order *order)
{
  if (make_next_page (order))
    return TRUE;

  if (order->window == NULL)
    {
      order->window = assemble (order);
      return TRUE;
    }

  gtk_application_add_window (order->application, GTK_WINDOW (order->window));
  gtk_window_present (GTK_WINDOW (order->window));
  if (order->made != NULL)
    order->made (order->window, order->data);
  g_application_release (G_APPLICATION (order->application));
  return FALSE;
}

static void
take_turn (gpointer unused)
{
  if (!advance (g_queue_peek_head (&orders)))
    g_free (g_queue_pop_head (&orders));
  if (!g_queue_is_empty (&orders))
    g_timeout_add_once (PAUSE_MILLISECONDS, take_turn, NULL);
}

void
plumb_window_order (GtkApplication *application, PlumbWindowMadeFunc made, gpointer data)
{
  Order order = { .application = application, .made = made, .data = data };

  if (g_queue_is_empty (&orders))
    g_timeout_add_once (PAUSE_MILLISECONDS, take_turn, NULL);
  g_queue_push_tail (&orders, g_memdup2 (&order, sizeof order));
  g_application_hold (G_APPLICATION (application));
}
