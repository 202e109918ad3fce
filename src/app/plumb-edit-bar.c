#include "plumb-edit-bar.h"

#include "plumb-skins.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

#include <math.h>

#define SAMPLE_WIDTH 26
#define SAMPLE_HEIGHT 22
#define PALETTE_COLUMNS 10
#define ROOM_PALETTE_COLUMNS 14
/* A tile is shown to the scale of this one, but no smaller than it takes to see it. */
#define CELL PLUMB_PX (32)
#define SMALLEST_SAMPLE 6.0

struct _PlumbEditBar
{
  GtkBox parent_instance;

  GtkToggleButton *select_button;
  GtkGrid *palette;
  GtkDropDown *grid_picker;
  GtkEditable *go_entry;

  PlumbEditTool *tool;
  PlumbEditor *editor;
  PlumbStage *stage;
  GtkWidget *canvas;
  const PlumbGame *game;
  PlumbStudio *studio;
  const int *grids;
};

/* In pixels. The first is chosen at first, and −1 ends each list. */
static const int free_grids[] = { 0, 4, 8, 10, 16, 20, 32, -1 };
static const int room_grids[] = { 32, 16, 8, 1, -1 };

G_DEFINE_FINAL_TYPE (PlumbEditBar, plumb_edit_bar, GTK_TYPE_BOX)

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  PlumbEditBar *self
      = PLUMB_EDIT_BAR (gtk_widget_get_ancestor (GTK_WIDGET (area), PLUMB_TYPE_EDIT_BAR));
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  PlumbKind declared = plumb_kinds_describe (recipe, GPOINTER_TO_SIZE (kind));
  PlumbObject object = plumb_kinds_make_object (recipe, GPOINTER_TO_SIZE (kind));
  int skin = plumb_studio_find_skin (recipe->studio, plumb_kinds_name_of (recipe, &object));

  /* A slab is shown by a short piece of it, large enough for its look. */
  if ((declared.width == 0 || object.own_kind > 0) && object.width > 4 * object.height)
    object.width = 3 * object.height;

  int64_t crest
      = skin >= 0 ? MAX (declared.crest, recipe->studio->skins.data[skin].overhang[PLUMB_EDGE_TOP])
                  : declared.crest;
  double scale
      = PLUMB_PX (1) * fmin (width / (double) object.width, height * 0.7 / (double) object.height);

  if (crest > 0)
    scale = PLUMB_PX (1)
            * fmin ((height - 1.0) / (double) (object.height + crest),
                    skin >= 0 ? width / (double) object.width : INFINITY);
  if (plumb_game_is_room (reader->game) && declared.name != NULL)
    scale = PLUMB_PX (1) * fmax (height / (double) CELL, SMALLEST_SAMPLE / (double) object.width);

  PlumbView view
      = { PLUMB_AXIS_DOWN, .along = { 0, scale, height }, .across = { 0, scale, width } };
  g_auto (PlumbPainter) painter;

  /* Above the level's start, where no game takes it for the finish. */
  object.y = reader->game->axis == PLUMB_AXIS_DOWN ? -PLUMB_PX (1000) : PLUMB_PX (150);
  plumb_side_place (&view.across, (double) object.width / 2, width / 2.0);
  plumb_side_place (&view.along, (double) object.y + (double) (object.height - crest) / 2,
                    height / 2.0);
  plumb_painter_init_for_widget (&painter, area, cr, &view);
  painter.is_sample = TRUE;
  plumb_skins_draw_object (reader, &object, &painter);
}

static void
on_tool_clicked (PlumbEditBar *self, GtkWidget *button)
{
  int kind = PLUMB_NO_KIND;

  for (GtkWidget *before = button; before != NULL && button != GTK_WIDGET (self->select_button);
       before = gtk_widget_get_prev_sibling (before))
    kind++;
  plumb_edit_tool_set_kind (self->tool, kind);
  gtk_widget_grab_focus (self->canvas);
}

static void
on_tool_changed (PlumbEditBar *self)
{
  int kind = plumb_edit_tool_get_kind (self->tool);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->palette));

  for (int i = 0; i < kind && button != NULL; i++)
    button = gtk_widget_get_next_sibling (button);
  gtk_toggle_button_set_active (
      kind >= 0 && button != NULL ? GTK_TOGGLE_BUTTON (button) : self->select_button, TRUE);
}

static void
add_kind (PlumbEditBar *self, const PlumbRecipe *recipe, size_t kind)
{
  const char *name = plumb_kinds_get_name (recipe, kind);
  int columns = plumb_game_is_room (self->game) ? ROOM_PALETTE_COLUMNS : PALETTE_COLUMNS;
  g_autofree char *label = plumb_edit_tool_name_kind (recipe, kind);
  g_autofree char *tooltip
      = plumb_game_is_room (self->game)
            ? g_strdup_printf (_ ("%s\nDrag to paint; the right button erases"), label)
            : g_strdup (label);
  GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_WIDTH,
                                    "content-height", SAMPLE_HEIGHT, "halign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button
      = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "child", sample, "group",
                      self->select_button, "tooltip-text", tooltip, "has-frame", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, GSIZE_TO_POINTER (kind),
                                  NULL);
  plumb_follow_theme (sample);
  plumb_set_accessible_label (button, label);
  plumb_connect (button, "clicked", on_tool_clicked, self);
  gtk_grid_attach (self->palette, button, (int) kind % columns, (int) kind / columns, 1, 1);
}

static void
on_grid_picked (PlumbEditBar *self)
{
  guint picked = gtk_drop_down_get_selected (self->grid_picker);

  if (picked != GTK_INVALID_LIST_POSITION)
    plumb_editor_set_grid (self->editor, PLUMB_PX (self->grids[picked]));
}

static void
list_grids (PlumbEditBar *self, const int *grids)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  if (grids == self->grids)
    return;

  self->grids = grids;
  for (; *grids >= 0; grids++)
    gtk_string_list_take (labels, *grids > 0 ? g_strdup_printf (_ ("%d px"), *grids)
                                             : g_strdup (_ ("No grid")));
  gtk_drop_down_set_model (self->grid_picker, G_LIST_MODEL (labels));
  on_grid_picked (self);
}

static void
redraw_samples (PlumbEditBar *self)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->palette)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
}

static void
on_stage_changed (PlumbEditBar *self)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  const PlumbRecipe *recipe = reader != NULL ? plumb_level_get_recipe (reader->level) : NULL;

  if (reader == NULL
      || (reader->game == self->game && plumb_studio_equal (recipe->studio, self->studio)))
    return;

  g_clear_pointer (&self->studio, plumb_studio_unref);
  self->studio = plumb_studio_ref (recipe->studio);
  self->game = reader->game;
  plumb_edit_tool_set_kind (self->tool, PLUMB_NO_KIND);
  list_grids (self, plumb_game_is_room (self->game) ? room_grids : free_grids);
  gtk_widget_set_visible (GTK_WIDGET (self->go_entry), !plumb_game_is_room (self->game));
  plumb_remove_children (self->palette);
  for (size_t kind = 0; kind < plumb_kinds_count (recipe); kind++)
    add_kind (self, recipe, kind);
}

static gboolean
go_to (PlumbEditBar *self, const char *text, GError **error)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  PlumbParam floors
      = { .valid = { 0, MAX (plumb_stage_get_scene (self->stage)->extent.n_floors - 1, 0) } };
  gboolean is_stretch = plumb_level_get_stretch (reader->level) != NULL;
  gboolean is_id = *text == '#';
  int64_t number;

  if (is_stretch)
    floors.valid.max = PLUMB_MAX_FLOORS - 1;
  if (!plumb_value_parse (is_id ? &plumb_box_table.params[PLUMB_BOX_ID] : &floors, text + is_id,
                          &number, error))
    return FALSE;

  const PlumbObject *marker = is_id ? plumb_level_find_marker (reader->level, number) : NULL;

  if (marker != NULL)
    {
      plumb_stage_show_object (self->stage, marker);
      plumb_editor_select_one (self->editor, number);
      return TRUE;
    }

  PlumbIndex index = is_id
                         ? plumb_reader_find (reader, number)
                         : plumb_reader_seek (reader, plumb_reader_floor_position (reader, number));

  /* Another stretch has to be made first. */
  if (is_stretch
      && (!is_id
          || (index == PLUMB_NO_INDEX
              && plumb_recipe_reserves_id (plumb_level_get_recipe (reader->level), number))))
    {
      plumb_stage_show_floor (self->stage, number % PLUMB_ID_SLOT);
      index = PLUMB_NO_INDEX;
    }
  else if (is_id && index == PLUMB_NO_INDEX)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("The level has no object with the id %s"), text + 1);
      return FALSE;
    }
  if (plumb_reader_at (reader, index) != NULL)
    plumb_stage_show_object (self->stage, plumb_reader_at (reader, index));
  if (is_id)
    plumb_editor_select_one (self->editor, number);
  return TRUE;
}

static void
on_go (PlumbEditBar *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->go_entry));
  g_autoptr (GError) error = NULL;

  if (plumb_stage_get_reader (self->stage) == NULL)
    return;
  if (!go_to (self, g_strstrip (text), &error))
    {
      plumb_toast (self, error->message);
      return;
    }
  gtk_editable_set_text (self->go_entry, "");
  gtk_widget_grab_focus (self->canvas);
}

static gboolean
focus_go_entry (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PLUMB_EDIT_BAR (widget)->go_entry));
}

static void
plumb_edit_bar_finalize (GObject *object)
{
  g_clear_pointer (&PLUMB_EDIT_BAR (object)->studio, plumb_studio_unref);
  G_OBJECT_CLASS (plumb_edit_bar_parent_class)->finalize (object);
}

static void
plumb_edit_bar_class_init (PlumbEditBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_edit_bar_finalize;
  plumb_set_template (klass, "plumb-edit-bar");
  plumb_bind_child (klass, PlumbEditBar, select_button);
  plumb_bind_child (klass, PlumbEditBar, palette);
  plumb_bind_child (klass, PlumbEditBar, grid_picker);
  plumb_bind_child (klass, PlumbEditBar, go_entry);
  plumb_bind_callback (klass, on_tool_clicked);
  plumb_bind_callback (klass, on_grid_picked);
  plumb_bind_callback (klass, on_go);
}

static void
plumb_edit_bar_init (PlumbEditBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_g, GDK_CONTROL_MASK),
                              gtk_callback_action_new (focus_go_entry, NULL, NULL)));
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_l, GDK_CONTROL_MASK),
                              gtk_named_action_new ("edit.focus")));
  plumb_add_controller (self, keys);
}

void
plumb_edit_bar_bind (PlumbEditBar *self,
                     PlumbEditTool *tool,
                     PlumbEditor *editor,
                     PlumbStage *stage,
                     GtkWidget *canvas)
{
  self->tool = tool;
  self->editor = editor;
  self->stage = stage;
  self->canvas = canvas;
  plumb_connect (tool, "changed", on_tool_changed, self);
  plumb_connect (stage, "changed", on_stage_changed, self);
  plumb_connect (plumb_stage_get_skins (stage), "changed", redraw_samples, self);
  on_stage_changed (self);
}
