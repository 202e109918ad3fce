#include "plumb-problem-list.h"

#include "plumb-flag-row.h"
#include "plumb-repair-card.h"
#include "plumb-ui.h"
#include "plumb-words.h"

/* A slider can make a million problems on every step, so only these few rows exist. */
#define PAGE_ROWS 4
#define LISTED_SKINS 2

struct _PlumbProblemList
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *pager;
  GtkLabel *page_label;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkListBox *list;
  GtkWidget *repair_all_button;
  GtkWidget *repair_buttons[PAGE_ROWS];

  PlumbStage *stage;
  PlumbGauge *gauge;
  GtkWidget *flag_row;
  GtkWidget *skin_row;
  guint serial;
  size_t first;
};

static guint repair_signal;

G_DEFINE_FINAL_TYPE (PlumbProblemList, plumb_problem_list, GTK_TYPE_BOX)

static size_t
count_breaks (const PlumbProof *proof)
{
  return proof != NULL && proof->solutions[0] != NULL ? proof->solutions[0]->breaks.len : 0;
}

/* The number of breaks if the problem is none of them. */
static size_t
find_break (const PlumbProof *proof, size_t problem_index)
{
  const PlumbProblem *problem = &proof->problems.data[problem_index];

  /* Both lists are in the order of their places, and the breaks are among the problems. */
  for (size_t i = MIN (problem_index + 1, count_breaks (proof)); i-- > 0;)
    {
      const PlumbProblem *candidate = &proof->solutions[0]->breaks.data[i];

      if (candidate->kind == problem->kind && candidate->from == problem->from
          && candidate->to == problem->to)
        return i;
    }
  return count_breaks (proof);
}

static void
show_row (AdwActionRow *row, const PlumbProof *proof, const PlumbProblem *problem)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (proof->level);
  g_autofree char *message
      = plumb_words_capitalise (plumb_words_problem (reader, problem, PLUMB_WORDS_TRANSLATED));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (problem->kind->title));
  adw_action_row_set_subtitle (row, message);
  plumb_set_accessible_label (row, message);
}

/* One row stands for all the pictures that cannot be shown, and leads to where they are chosen. */
static guint
show_skin_problems (PlumbProblemList *self)
{
  const GPtrArray *problems = plumb_skin_watch_get_problems (plumb_stage_get_skins (self->stage));
  g_autofree char *title = g_strdup_printf (
      ngettext ("%u picture cannot be shown", "%u pictures cannot be shown", problems->len),
      problems->len);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (problems->len, LISTED_SKINS); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) problems->pdata[i]);
  gtk_widget_set_visible (self->skin_row, problems->len > 0);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->skin_row), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->skin_row), text->str);
  plumb_set_accessible_label (self->skin_row, text->str);
  return problems->len;
}

static void
show_page (PlumbProblemList *self)
{
  const PlumbScene *scene = plumb_stage_get_scene (self->stage);
  size_t count = scene->proof != NULL ? scene->proof->problems.len : 0;

  if (self->first >= count)
    self->first = 0;

  size_t end = MIN (self->first + PAGE_ROWS, count);

  /* Every run dies at a break, which is no news of its difficulty. */
  gboolean has_curve = scene->proof != NULL && scene->proof->solutions[0] != NULL
                       && count_breaks (scene->proof) == 0
                       && plumb_game_has_players (plumb_level_get_game (scene->proof->level));
  const PlumbCurve *curve = has_curve ? plumb_gauge_get_curve (self->gauge) : NULL;
  guint n_skins = show_skin_problems (self);
  size_t total = count + n_skins + (curve != NULL ? curve->flags.len : 0);
  g_autofree char *heading
      = g_strdup_printf (ngettext ("%u problem", "%u problems", total), (guint) total);
  g_autofree char *page = g_strdup_printf ("%u–%u", (guint) self->first + 1, (guint) end);

  gtk_label_set_label (self->heading, total > 0 ? heading : _ ("No problems"));
  gtk_label_set_label (self->page_label, page);
  gtk_widget_set_visible (GTK_WIDGET (self), scene->proof != NULL);
  gtk_widget_set_visible (self->pager, count > PAGE_ROWS);
  gtk_widget_set_visible (GTK_WIDGET (self->list), total > 0 || has_curve);
  gtk_widget_set_visible (self->flag_row, has_curve);
  gtk_widget_set_visible (self->repair_all_button, count_breaks (scene->proof) > 1);
  plumb_set_sensitive (self->previous_button, self->first > 0);
  plumb_set_sensitive (self->next_button, end < count);
  plumb_set_css_class (self, "stale", scene->proof != NULL && scene->proof->level != scene->level);

  for (size_t i = 0; i < PAGE_ROWS; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i);

      gtk_widget_set_visible (GTK_WIDGET (row), self->first + i < end);
      gtk_widget_set_visible (
          self->repair_buttons[i],
          self->first + i < end && plumb_level_get_game (scene->proof->level)->repairer != NULL
              && find_break (scene->proof, self->first + i) < count_breaks (scene->proof));
      if (self->first + i < end)
        show_row (ADW_ACTION_ROW (row), scene->proof,
                  &scene->proof->problems.data[self->first + i]);
    }
}

static void
on_stage_changed (PlumbProblemList *self)
{
  if (self->serial == plumb_stage_get_serial (self->stage))
    return;

  self->serial = plumb_stage_get_serial (self->stage);
  show_page (self);
}

static void
on_previous (PlumbProblemList *self)
{
  self->first -= PAGE_ROWS;
  show_page (self);
}

static void
on_next (PlumbProblemList *self)
{
  self->first += PAGE_ROWS;
  show_page (self);
}

static void
on_activated (PlumbProblemList *self, GtkListBoxRow *row)
{
  if (gtk_list_box_row_get_index (row) >= PAGE_ROWS)
    return;

  const PlumbProof *proof = plumb_stage_get_scene (self->stage)->proof;
  const PlumbProblem *problem
      = &proof->problems.data[self->first + (size_t) gtk_list_box_row_get_index (row)];
  g_autoptr (PlumbReader) reader = plumb_reader_new (proof->level);

  if (problem->from == PLUMB_NO_INDEX)
    return;

  PlumbObject object = *plumb_reader_at (reader, problem->from);
  int64_t floor
      = plumb_reader_floor_at (reader, plumb_object_position (&object, reader->game->axis));

  plumb_stage_select_band (
      self->stage, plumb_recipe_band_of_floor (plumb_level_get_recipe (proof->level), floor));
  plumb_stage_show_object (self->stage, &object);
}

static void
on_repair (PlumbProblemList *self, GtkWidget *button)
{
  guint which = PLUMB_ALL_BREAKS;

  for (size_t i = 0; i < PAGE_ROWS; i++)
    if (button == self->repair_buttons[i])
      which = (guint) find_break (plumb_stage_get_scene (self->stage)->proof, self->first + i);
  g_signal_emit (self, repair_signal, 0, which);
}

static void
plumb_problem_list_class_init (PlumbProblemListClass *klass)
{
  plumb_set_template (klass, "plumb-problem-list");
  plumb_bind_child (klass, PlumbProblemList, heading);
  plumb_bind_child (klass, PlumbProblemList, pager);
  plumb_bind_child (klass, PlumbProblemList, page_label);
  plumb_bind_child (klass, PlumbProblemList, previous_button);
  plumb_bind_child (klass, PlumbProblemList, next_button);
  plumb_bind_child (klass, PlumbProblemList, list);
  plumb_bind_child (klass, PlumbProblemList, repair_all_button);
  plumb_bind_callback (klass, on_repair);
  plumb_bind_callback (klass, on_previous);
  plumb_bind_callback (klass, on_next);
  plumb_bind_callback (klass, on_activated);
  repair_signal = plumb_signal_new (klass, "repair", G_TYPE_UINT);
}

static void
plumb_problem_list_init (PlumbProblemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < PAGE_ROWS; i++)
    {
      AdwActionRow *row
          = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, "use-markup", FALSE, NULL);
      GtkWidget *button
          = g_object_new (GTK_TYPE_BUTTON, "name", "repair", "icon-name",
                          "applications-engineering-symbolic", "tooltip-text", _ ("Offer a repair"),
                          "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

      self->repair_buttons[i] = button;
      gtk_widget_add_css_class (button, "compact");
      plumb_set_accessible_label (button, _ ("Offer a repair"));
      plumb_connect (button, "clicked", on_repair, self);
      adw_action_row_add_suffix (row, button);
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }
}

void
plumb_problem_list_bind (PlumbProblemList *self, PlumbStage *stage, PlumbGauge *gauge)
{
  self->stage = stage;
  self->gauge = gauge;
  self->skin_row = g_object_new (ADW_TYPE_ACTION_ROW, "name", "skin_problems", "activatable", TRUE,
                                 "use-markup", FALSE, "action-name", "win.studio", NULL);
  gtk_list_box_append (self->list, self->skin_row);
  plumb_connect (plumb_stage_get_skins (stage), "changed", show_page, self);
  self->flag_row = GTK_WIDGET (plumb_flag_row_new (stage, gauge));
  gtk_list_box_append (self->list, self->flag_row);
  plumb_connect (gauge, "changed", show_page, self);
  plumb_connect (stage, "changed", on_stage_changed, self);
  show_page (self);
}

gboolean
plumb_problem_list_focus_first (PlumbProblemList *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (gtk_widget_get_mapped (GTK_WIDGET (row)))
      return gtk_widget_grab_focus (GTK_WIDGET (row));
  return FALSE;
}
