#include "plumb-value-editor.h"

#include "plumb-entry.h"
#include "plumb-members.h"
#include "plumb-ui.h"

#include <math.h>

struct _PlumbValueEditor
{
  GtkBox parent_instance;

  PlumbEntry *entry;
  GtkCheckButton *check;
  GtkDropDown *picker;
  GtkStringList *choices;
  GtkColorButton *swatch;

  PlumbValueType type;
  guint n_choices;
  gboolean showing;
};

static guint entered_signal;
static guint refused_signal;

G_DEFINE_FINAL_TYPE (PlumbValueEditor, plumb_value_editor, GTK_TYPE_BOX)

static void
on_entered (PlumbValueEditor *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *number = plumb_with_decimal_points (text);
  g_autofree char *kept = plumb_member_check (
      self->type, NULL, self->type == PLUMB_VALUE_NUMBER ? number : text, &error);

  g_signal_emit (self, kept != NULL ? entered_signal : refused_signal, 0,
                 kept != NULL ? kept : error->message);
}

static void
on_toggled (PlumbValueEditor *self)
{
  if (!self->showing)
    on_entered (self, gtk_check_button_get_active (self->check) ? "true" : "false");
}

static void
on_picked (PlumbValueEditor *self)
{
  guint picked = gtk_drop_down_get_selected (self->picker);
  g_autofree char *text = g_strdup (gtk_string_list_get_string (self->choices, picked));

  if (!self->showing && picked < self->n_choices)
    g_signal_emit (self, entered_signal, 0, text);
}

static void
on_colour_set (PlumbValueEditor *self)
{
  GdkRGBA colour;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (self->swatch), &colour);

  g_autofree char *text = g_strdup_printf (
      "#%02lx%02lx%02lx%02lx", lroundf (colour.red * 255), lroundf (colour.green * 255),
      lroundf (colour.blue * 255), lroundf (colour.alpha * 255));

  if (g_str_has_suffix (text, "ff"))
    text[strlen ("#rrggbb")] = '\0';
  on_entered (self, text);
}

static void
show_choice (PlumbValueEditor *self, const PlumbStringVector *choices, const char *text)
{
  g_autofree char **names = g_new0 (char *, choices->len + 2);
  g_autofree char *kept
      = text != NULL ? plumb_member_check (PLUMB_VALUE_CHOICE, choices, text, NULL) : NULL;
  guint picked = (guint) choices->len;

  for (guint i = 0; i < choices->len; i++)
    {
      names[i] = choices->data[i];
      if (g_strcmp0 (names[i], kept) == 0)
        picked = i;
    }

  /* A drop-down always shows one of its items. */
  self->n_choices = (guint) choices->len;
  if (picked == self->n_choices)
    names[picked] = _ ("mixed");
  plumb_string_list_set (self->choices, names);
  gtk_drop_down_set_selected (self->picker, picked);
}

void
plumb_value_editor_show (PlumbValueEditor *self,
                         const char *label,
                         PlumbValueType type,
                         const PlumbStringVector *choices,
                         const char *text)
{
  GdkRGBA colour = { 0 };
  gpointer controls[] = { self->entry, self->check, self->picker, self->swatch };
  gboolean shown[]
      = { type != PLUMB_VALUE_FLAG && type != PLUMB_VALUE_CHOICE, type == PLUMB_VALUE_FLAG,
          type == PLUMB_VALUE_CHOICE, type == PLUMB_VALUE_COLOUR };

  self->type = type;
  self->showing = TRUE;
  for (size_t i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      gtk_widget_set_visible (controls[i], shown[i]);
      plumb_set_accessible_label (controls[i], label);
    }

  plumb_entry_set_value (self->entry, text != NULL ? text : "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), text != NULL ? NULL : _ ("mixed"));
  gtk_editable_set_editable (GTK_EDITABLE (self->entry), type != PLUMB_VALUE_JSON);
  gtk_editable_set_alignment (GTK_EDITABLE (self->entry), type <= PLUMB_VALUE_NUMBER ? 1 : 0);
  gtk_check_button_set_inconsistent (self->check, text == NULL);
  gtk_check_button_set_active (self->check, g_strcmp0 (text, "true") == 0);
  if (type == PLUMB_VALUE_COLOUR && (text == NULL || gdk_rgba_parse (&colour, text)))
    gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (self->swatch), &colour);
  if (type == PLUMB_VALUE_CHOICE)
    show_choice (self, choices, text);
  self->showing = FALSE;
}

static void
plumb_value_editor_class_init (PlumbValueEditorClass *klass)
{
  g_type_ensure (PLUMB_TYPE_ENTRY);
  plumb_set_template (klass, "plumb-value-editor");
  plumb_bind_child (klass, PlumbValueEditor, entry);
  plumb_bind_child (klass, PlumbValueEditor, check);
  plumb_bind_child (klass, PlumbValueEditor, picker);
  plumb_bind_child (klass, PlumbValueEditor, choices);
  plumb_bind_child (klass, PlumbValueEditor, swatch);
  plumb_bind_callback (klass, on_entered);
  plumb_bind_callback (klass, on_toggled);
  plumb_bind_callback (klass, on_picked);
  plumb_bind_callback (klass, on_colour_set);
  entered_signal = plumb_signal_new (klass, "entered", G_TYPE_STRING);
  refused_signal = plumb_signal_new (klass, "refused", G_TYPE_STRING);
}

static void
plumb_value_editor_init (PlumbValueEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_drop_down_ellipsize (self->picker);
}
