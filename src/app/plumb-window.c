#include "plumb-window-private.h"

#include "plumb-games.h"
#include "plumb-memory.h"
#include "plumb-words.h"

/* A remembered size beyond this is a damaged file. */
#define MAX_SIDE 16384

G_DEFINE_FINAL_TYPE (PlumbWindow, plumb_window, ADW_TYPE_APPLICATION_WINDOW)

AdwToast *
plumb_window_toast (PlumbWindow *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  va_end (arguments);
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  return self->toast;
}

void
plumb_window_show_page (PlumbWindow *self, gpointer page)
{
  adw_view_stack_set_visible_child (self->pages, page);
  gtk_widget_grab_focus (page);
}

gboolean
plumb_window_shows_page (PlumbWindow *self, gpointer page)
{
  return adw_view_stack_get_visible_child (self->pages) == page;
}

static void
watch_found (PlumbWindow *self, PlumbRecording *recording)
{
  plumb_window_show_page (self, self->replay_page);
  plumb_replay_page_watch (self->replay_page, recording, TRUE);
}

static void
on_page_changed (PlumbWindow *self)
{
  if (self->document == NULL)
    return;
  gtk_widget_grab_focus (adw_view_stack_get_visible_child (self->pages));
  plumb_window_update_actions (self);
}

static void
update_status (PlumbWindow *self)
{
  g_autofree char *name = plumb_document_dup_title (self->document);
  g_autofree char *marked
      = g_strconcat (plumb_document_is_modified (self->document) ? "• " : "", name, NULL);

  /* Translators: the window's title; %s is the level's name. */
  g_autofree char *title = g_strdup_printf (_ ("%s – Plumbline"), marked);

  gtk_label_set_label (self->title_label, marked);
  gtk_window_set_title (GTK_WINDOW (self), title);
  plumb_window_update_actions (self);
}

static void
on_refused (PlumbWindow *self, const char *cause)
{
  plumb_window_toast (self, _ ("Not changed: %s"), cause);
}

static void
on_active_changed (PlumbWindow *self)
{
  if (self->document != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    plumb_window_fill_menus (self);
}

static gboolean
close_request (GtkWindow *window)
{
  plumb_window_confirm_close (PLUMB_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
recall_size (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  width = plumb_memory_get ("window", "width", width);
  height = plumb_memory_get ("window", "height", height);
  if (MIN (width, height) > 0 && MAX (width, height) <= MAX_SIDE)
    gtk_window_set_default_size (window, width, height);
  if (plumb_memory_get ("window", "maximized", FALSE))
    gtk_window_maximize (window);
}

static void
remember_size (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  plumb_memory_set ("window", "width", width);
  plumb_memory_set ("window", "height", height);
  plumb_memory_set ("window", "maximized", gtk_window_is_maximized (window));
}

static void
stop_guarding (PlumbWindow *self)
{
  if (self->drafter != NULL)
    plumb_drafter_close (self->drafter);
  g_clear_object (&self->drafter);
  g_clear_object (&self->watch);
  g_clear_pointer (&self->orphans, g_ptr_array_unref);
}

/* The process may end before a closed window is disposed of. */
static void
unrealize (GtkWidget *widget)
{
  remember_size (GTK_WINDOW (widget));
  stop_guarding (PLUMB_WINDOW (widget));
  GTK_WIDGET_CLASS (plumb_window_parent_class)->unrealize (widget);
}

static void
plumb_window_dispose (GObject *object)
{
  PlumbWindow *self = PLUMB_WINDOW (object);

  /* An entry hands in its text as it loses the focus, and needs the document for that. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);

  /* The pages borrow these, so they go first. */
  PlumbDocument *document = g_steal_pointer (&self->document);
  PlumbProver *prover = g_steal_pointer (&self->prover);

  g_cancellable_cancel (self->transfer);
  g_clear_object (&self->transfer);
  g_clear_handle_id (&self->transfer_timer, g_source_remove);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->next_recipe, plumb_recipe_free);
  g_clear_pointer (&self->next_path, g_free);
  g_clear_pointer (&self->next_etag, g_free);
  g_clear_weak_pointer (&self->question);
  g_clear_pointer (&self->exports.last, plumb_export_plan_free);
  g_clear_pointer (&self->exports.level_path, g_free);
  stop_guarding (self);
  G_OBJECT_CLASS (plumb_window_parent_class)->dispose (object);

  /* In taking away a tooltip, GTK 4.8 makes anew what it has just freed. */
  G_OBJECT_CLASS (plumb_window_parent_class)->dispose (object);
  g_clear_object (&prover);
  g_clear_object (&document);
}

static void
plumb_window_class_init (PlumbWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_window_dispose;
  GTK_WIDGET_CLASS (klass)->unrealize = unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  plumb_set_template (klass, "plumb-window");
  plumb_bind_child (klass, PlumbWindow, new_button);
  plumb_bind_child (klass, PlumbWindow, open_button);
  plumb_bind_child (klass, PlumbWindow, new_menu);
  plumb_bind_child (klass, PlumbWindow, recent_menu);
  plumb_bind_child (klass, PlumbWindow, export_menu);
  plumb_bind_child (klass, PlumbWindow, repeat_menu);
  plumb_bind_child (klass, PlumbWindow, title_label);
  plumb_bind_child (klass, PlumbWindow, toasts);
  plumb_bind_child (klass, PlumbWindow, pages);
  plumb_bind_callback (klass, on_page_changed);
}

static void
plumb_window_init (PlumbWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* A template cannot reach a split button's arrow. */
  plumb_set_accessible_label (gtk_widget_get_last_child (GTK_WIDGET (self->open_button)),
                              _ ("Recent Files"));
}

void
plumb_window_bind_pages (PlumbWindow *self)
{
  self->design_page = PLUMB_DESIGN_PAGE (adw_view_stack_get_child_by_name (self->pages, "design"));
  self->replay_page = PLUMB_REPLAY_PAGE (adw_view_stack_get_child_by_name (self->pages, "replay"));
  self->lab_page = PLUMB_LAB_PAGE (adw_view_stack_get_child_by_name (self->pages, "lab"));
  self->tools_page = PLUMB_TOOLS_PAGE (adw_view_stack_get_child_by_name (self->pages, "tools"));
  self->tools_stack_page = adw_view_stack_get_page (self->pages, GTK_WIDGET (self->tools_page));
  adw_view_stack_page_set_visible (self->tools_stack_page, FALSE);

  self->document = plumb_document_new (plumb_preset_load (plumb_games[0], NULL, NULL));
  self->prover = plumb_prover_new (self->document);
  plumb_window_add_actions (self);
  plumb_window_add_mapping_actions (self);
  plumb_window_start_exporting (self);
  plumb_window_fill_menus (self);
  plumb_design_page_bind (self->design_page, self->document, self->prover);
  plumb_tools_page_bind (self->tools_page, plumb_design_page_get_aim (self->design_page),
                         self->tools_stack_page);
  plumb_connect (plumb_tools_page_get_view (self->tools_page), "watch", watch_found, self);
  plumb_connect (plumb_design_page_get_aim_panel (self->design_page), "watch", watch_found, self);
  plumb_replay_page_bind (self->replay_page, self->document, self->prover);
  plumb_window_bind_lab (self);
  plumb_connect (self->document, "status-changed", update_status, self);
  plumb_connect (plumb_replay_page_get_inspection (self->replay_page), "changed",
                 plumb_window_update_actions, self);
  plumb_connect (self->document, "refused", on_refused, self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  plumb_window_start_drafting (self);
  plumb_window_start_watching (self);
  plumb_window_accept_drops (self);
  recall_size (GTK_WINDOW (self));
  update_status (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->design_page));
}

gboolean
plumb_window_is_blank (PlumbWindow *self)
{
  return plumb_document_get_path (self->document) == NULL
         && !plumb_document_is_modified (self->document)
         && !plumb_document_can_undo (self->document) && !plumb_document_can_redo (self->document);
}
