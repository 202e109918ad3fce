#include "plumb-followers-dialog.h"

#include "plumb-followers.h"
#include "plumb-lane-bar.h"
#include "plumb-ui.h"

struct _PlumbFollowersDialog
{
  AdwWindow parent_instance;

  GtkWidget *update_button;
  GtkLabel *summary;
  GtkListView *list;
  GtkStringList *lines;
  PlumbLaneBar *lane_bar;

  char *folder;
  char *profile;
  char *open_level;
  PlumbLane *lane;
};

/* A worker's own copy of the request. */
typedef struct
{
  char *folder;
  char *profile;
  char *open_level;
  gboolean writes;
} Order;

typedef struct
{
  PlumbFollowers *followers;
  GError *error;
  gboolean wrote;
} Answer;

G_DEFINE_FINAL_TYPE (PlumbFollowersDialog, plumb_followers_dialog, ADW_TYPE_WINDOW)

static void
free_order (gpointer data)
{
  Order *order = data;

  g_free (order->folder);
  g_free (order->profile);
  g_free (order->open_level);
  g_free (order);
}

static void
free_answer (gpointer data)
{
  Answer *answer = data;

  plumb_followers_free (answer->followers);
  g_clear_error (&answer->error);
  g_free (answer);
}

static gpointer
work (gpointer input, const PlumbJob *job)
{
  const Order *order = input;
  Answer *answer = g_new0 (Answer, 1);
  PlumbUpdateRequest request = { .paths = (const char *const[]){ order->folder, NULL },
                                 .only_profile = order->profile,
                                 .skipped = order->open_level,
                                 .writes = order->writes };

  answer->followers = plumb_followers_update (&request, job, &answer->error);
  answer->wrote = order->writes;
  return answer;
}

static void
start (PlumbFollowersDialog *self, gboolean writes)
{
  Order order
      = { g_strdup (self->folder), g_strdup (self->profile), g_strdup (self->open_level), writes };

  gtk_label_set_text (self->summary, writes ? _ ("Updating…") : _ ("Looking for levels…"));
  plumb_set_sensitive (self->update_button, FALSE);
  plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
  plumb_lane_bar_follow (self->lane_bar, self->lane);
}

static void
list_levels (PlumbFollowersDialog *self, const PlumbFollowers *followers)
{
  g_auto (GStrv) lines = g_new0 (char *, followers->levels.len + 1);

  for (size_t i = 0; i < followers->levels.len; i++)
    {
      const PlumbFollower *level = &followers->levels.data[i];
      g_autofree char *name = g_filename_display_name (level->path + strlen (self->folder));

      lines[i] = level->error != NULL
                     ? g_strconcat ("⚠ ", level->error->message, NULL)
                     : g_strdup_printf ("%s: %s", name + (*name == G_DIR_SEPARATOR),
                                        *level->changes != '\0' ? level->changes
                                                                : _ ("no value changes"));
    }
  plumb_string_list_set (self->lines, lines);
}

static char *
summarise (const Answer *answer)
{
  guint count = (guint) answer->followers->levels.len - answer->followers->n_failed;

  if (answer->wrote)
    return g_strdup_printf (ngettext ("%u level was updated.", "%u levels were updated.", count),
                            count);
  if (count == 0)
    return g_strdup (_ ("No other level in this folder is behind its profile."));
  return g_strdup_printf (
      ngettext (
          "%u level is behind. Updating rewrites its file, and keeps what it has changed for itself.",
          "%u levels are behind. Updating rewrites their files, and keeps what each has changed for itself.",
          count),
      count);
}

static void
on_done (gpointer owner, gpointer result)
{
  PlumbFollowersDialog *self = owner;
  const Answer *answer = result;
  const PlumbFollowers *followers = answer->followers;
  g_autofree char *summary
      = followers != NULL ? summarise (answer) : g_strdup (answer->error->message);

  gtk_label_set_text (self->summary, summary);
  if (followers != NULL)
    list_levels (self, followers);
  plumb_set_sensitive (self->update_button, followers != NULL && !answer->wrote
                                                && followers->levels.len > followers->n_failed);
  plumb_lane_bar_follow (self->lane_bar, self->lane);
  free_answer (result);
}

static void
on_update (PlumbFollowersDialog *self)
{
  start (self, TRUE);
}

static void
on_stopped (PlumbFollowersDialog *self)
{
  gtk_label_set_text (self->summary, _ ("Stopped. Each file is either updated or as it was."));
}

static void
set_up_line (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_expression_bind (
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT,
                                   gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
                                   "string"),
      label, "label", item);
  gtk_list_item_set_child (item, label);
}

static void
plumb_followers_dialog_dispose (GObject *object)
{
  G_OBJECT_CLASS (plumb_followers_dialog_parent_class)->dispose (object);
  g_clear_pointer (&PLUMB_FOLLOWERS_DIALOG (object)->lane, plumb_lane_free);
}

static void
plumb_followers_dialog_finalize (GObject *object)
{
  PlumbFollowersDialog *self = PLUMB_FOLLOWERS_DIALOG (object);

  g_free (self->folder);
  g_free (self->profile);
  g_free (self->open_level);
  G_OBJECT_CLASS (plumb_followers_dialog_parent_class)->finalize (object);
}

static void
plumb_followers_dialog_class_init (PlumbFollowersDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_followers_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_followers_dialog_finalize;
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  plumb_set_template (klass, "plumb-followers-dialog");
  plumb_bind_child (klass, PlumbFollowersDialog, update_button);
  plumb_bind_child (klass, PlumbFollowersDialog, summary);
  plumb_bind_child (klass, PlumbFollowersDialog, list);
  plumb_bind_child (klass, PlumbFollowersDialog, lines);
  plumb_bind_child (klass, PlumbFollowersDialog, lane_bar);
  plumb_bind_callback (klass, on_update);
  plumb_bind_callback (klass, on_stopped);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
plumb_followers_dialog_init (PlumbFollowersDialog *self)
{
  static const PlumbLaneFuncs funcs = { work, free_order, on_done, free_answer };
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_line), NULL);
  gtk_list_view_set_factory (self->list, factory);
  self->lane = plumb_lane_new (&funcs, self);
}

void
plumb_followers_dialog_present (GtkWindow *parent,
                                const char *folder,
                                const char *profile,
                                const char *open_level)
{
  PlumbFollowersDialog *self
      = g_object_new (PLUMB_TYPE_FOLLOWERS_DIALOG, "transient-for", parent, NULL);

  self->folder = g_strdup (folder);
  self->profile = g_strdup (profile);
  self->open_level = g_strdup (open_level);
  start (self, FALSE);
  gtk_window_present (GTK_WINDOW (self));
}
