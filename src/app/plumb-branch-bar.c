#include "plumb-branch-bar.h"

#include "plumb-entry.h"
#include "plumb-ui.h"

struct _PlumbBranchBar
{
  GtkBox parent_instance;

  GtkDropDown *branch_picker;
  GtkStringList *names;
  GtkMenuButton *rename_button;
  PlumbEntry *name_entry;
  GtkWidget *solving_box;

  PlumbInspection *inspection;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (PlumbBranchBar, plumb_branch_bar, GTK_TYPE_BOX)

static void
on_picked (PlumbBranchBar *self)
{
  if (!self->updating)
    plumb_inspection_switch_branch (self->inspection,
                                    gtk_drop_down_get_selected (self->branch_picker));
}

static void
on_renamed (PlumbBranchBar *self, const char *name)
{
  plumb_inspection_rename_branch (self->inspection, name);
  gtk_menu_button_popdown (self->rename_button);
}

static void
on_changed (PlumbBranchBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), plumb_inspection_get_take (self->inspection) != NULL);
  if (plumb_inspection_get_take (self->inspection) == NULL)
    return;

  const PlumbScript *script
      = plumb_recording_get_script (plumb_inspection_get_recording (self->inspection));
  g_auto (GStrv) names = g_new0 (char *, script->takes->len + 1);

  for (guint i = 0; i < script->takes->len; i++)
    names[i] = plumb_script_dup_branch_name (script, i);

  self->updating = TRUE;
  plumb_string_list_set (self->names, names);
  gtk_drop_down_set_selected (self->branch_picker, script->current);
  self->updating = FALSE;
  plumb_entry_set_value (self->name_entry, names[script->current]);
  gtk_widget_set_visible (self->solving_box, plumb_inspection_is_finishing (self->inspection));
}

void
plumb_branch_bar_bind (PlumbBranchBar *self, PlumbInspection *inspection)
{
  self->inspection = inspection;
  plumb_connect (inspection, "changed", on_changed, self);
  on_changed (self);
}

static void
plumb_branch_bar_class_init (PlumbBranchBarClass *klass)
{
  g_type_ensure (PLUMB_TYPE_ENTRY);
  plumb_set_template (klass, "plumb-branch-bar");
  plumb_bind_child (klass, PlumbBranchBar, branch_picker);
  plumb_bind_child (klass, PlumbBranchBar, names);
  plumb_bind_child (klass, PlumbBranchBar, rename_button);
  plumb_bind_child (klass, PlumbBranchBar, name_entry);
  plumb_bind_child (klass, PlumbBranchBar, solving_box);
  plumb_bind_callback (klass, on_picked);
  plumb_bind_callback (klass, on_renamed);
}

static void
plumb_branch_bar_init (PlumbBranchBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_drop_down_ellipsize (self->branch_picker);
}
