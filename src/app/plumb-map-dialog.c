#include "plumb-map-dialog.h"

#include "plumb-games.h"
#include "plumb-level-view.h"
#include "plumb-map-rules.h"
#include "plumb-mapping-trial.h"
#include "plumb-threads.h"
#include "plumb-values.h"
#include "plumb-window-private.h"
#include "plumb-words.h"

#define MAX_LISTED 100
#define QUICK_READING (15 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  char *path;
  const PlumbGame *game;
  PlumbRecipe *base;
  PlumbTiledOptions tiled;
} Question;

/* Either the error is set, or all else. */
typedef struct
{
  GError *error;
  PlumbLoaded *loaded;
  PlumbLevel *level;
  PlumbExtent extent;
} Reading;

struct _PlumbMapDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *import_button;
  GtkWidget *game_group;
  AdwComboRow *game_row;
  GtkWidget *physics_row;
  GtkSwitch *physics_switch;
  PlumbMapRules *rules[PLUMB_TILED_N_SELECTORS];
  PlumbLevelView *preview;
  GtkSpinner *spinner;
  GtkLabel *status;
  GtkLabel *verdict;
  GtkLabel *omissions;

  char *path;
  /* The level shows before its proof, which may take long. */
  PlumbLane *reader;
  PlumbLane *prover;
  Reading *reading;
};

G_DEFINE_FINAL_TYPE (PlumbMapDialog, plumb_map_dialog, ADW_TYPE_WINDOW)

static void
free_question (gpointer data)
{
  Question *question = data;

  for (size_t i = 0; i < PLUMB_TILED_N_SELECTORS; i++)
    g_strfreev (question->tiled.rules[i]);
  plumb_recipe_free (question->base);
  g_free (question->path);
  g_free (question);
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_clear_error (&reading->error);
  g_clear_pointer (&reading->loaded, plumb_loaded_free);
  g_clear_pointer (&reading->level, plumb_level_unref);
  g_free (reading);
}

static gpointer
read_map (gpointer data, const PlumbJob *job)
{
  Question *question = data;
  PlumbReadOptions options = { .accept = PLUMB_ACCEPT_LEVEL,
                               .path = question->path,
                               .game = question->game,
                               .base = question->base,
                               .tiled = &question->tiled };
  Reading *reading = g_new0 (Reading, 1);

  question->tiled.job = job;
  reading->loaded = plumb_load_with (&options, NULL, &reading->error);
  if (reading->loaded != NULL && reading->loaded->tiled == NULL)
    g_set_error_literal (&reading->error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                         _ ("The file is no longer a Tiled map."));
  if (reading->loaded == NULL || reading->error != NULL)
    return reading;

  reading->level = plumb_level_new (plumb_recipe_copy (reading->loaded->recipe));

  g_autoptr (PlumbReader) reader = plumb_reader_new (reading->level);

  plumb_reader_measure (reader, job, &reading->extent);
  return reading;
}

static gpointer
prove (gpointer level, const PlumbJob *job)
{
  return plumb_proof_new (level, job);
}

static void
show_progress (PlumbMapDialog *self)
{
  gboolean has_level
      = !plumb_lane_is_busy (self->reader) && self->reading != NULL && self->reading->error == NULL;

  gtk_spinner_set_spinning (self->spinner,
                            plumb_lane_is_busy (self->reader) || plumb_lane_is_busy (self->prover));
  plumb_set_sensitive (self->import_button, has_level);
  plumb_set_css_class (self->preview, "stale", !has_level);
}

static void
on_proved (gpointer owner, gpointer result)
{
  PlumbMapDialog *self = owner;
  g_autoptr (PlumbProof) proof = result;
  const PlumbSolution *solution = proof->solutions[0];
  g_autoptr (PlumbReader) reader = plumb_reader_new (proof->level);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *detail
      = proof->problems.len > 0 && (solution == NULL || solution->verdict != PLUMB_COMPLETE)
            ? plumb_words_problem (reader, &proof->problems.data[0], PLUMB_WORDS_TRANSLATED)
        : solution != NULL ? plumb_words_score (reader->game, solution)
                           : g_strdup ("");

  g_string_printf (text, _ ("%s: %s"),
                   solution != NULL ? _ (plumb_verdicts[solution->verdict].label)
                                    : _ ("Cannot be played"),
                   detail);
  gtk_label_set_text (self->verdict, text->str);
  plumb_stage_set_proof (plumb_level_view_get_stage (self->preview), proof);
  show_progress (self);
}

static char *
list_omissions (const PlumbLoaded *loaded)
{
  const PlumbTiledReport *report = loaded->tiled;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < loaded->warnings->len; i++)
    g_strv_builder_add (builder, loaded->warnings->pdata[i]);
  for (size_t i = 0; i < MIN (report->omissions.len, MAX_LISTED + 1); i++)
    {
      g_autofree char *line = plumb_tiled_omission_describe (&report->omissions.data[i]);

      g_strv_builder_add (builder, i < MAX_LISTED ? line : "…");
    }

  g_auto (GStrv) lines = g_strv_builder_end (builder);

  return lines[0] != NULL ? g_strjoinv ("\n", lines) : g_strdup (_ ("Nothing"));
}

static char *
describe_counts (const PlumbLoaded *loaded)
{
  g_autofree char *objects = plumb_import_describe (&loaded->imports.data[0]);
  g_autofree char *tiles = plumb_tiled_report_describe_tiles (loaded->tiled);

  return g_strjoin ("  ·  ", objects, tiles, NULL);
}

static void
show_level (PlumbMapDialog *self, const Reading *reading, gboolean is_first)
{
  const PlumbLoaded *loaded = reading->loaded;
  PlumbStage *stage = plumb_level_view_get_stage (self->preview);
  g_autofree char *counts = describe_counts (loaded);
  g_autofree char *omissions = list_omissions (loaded);

  for (size_t i = 0; i < PLUMB_TILED_N_SELECTORS; i++)
    plumb_map_rules_show (self->rules[i], loaded->tiled->tallies[i], loaded->recipe);
  gtk_widget_set_visible (self->game_group, !loaded->tiled->has_settings);
  gtk_label_set_text (self->status, counts);
  gtk_label_set_text (self->omissions, omissions);
  gtk_label_set_text (self->verdict, _ ("Proving…"));

  plumb_stage_set_proof (stage, NULL);
  plumb_stage_set_level (stage, reading->level, &reading->extent, !is_first);
  plumb_stage_set_marks (stage, &(PlumbEditMarks){ .left_out = &loaded->tiled->skipped });
  plumb_stage_set_overlays (stage, plumb_scene_route_overlays (loaded->recipe->game));
  plumb_lane_submit (self->prover, plumb_level_ref (reading->level));
}

static void
on_read (gpointer owner, gpointer result)
{
  PlumbMapDialog *self = owner;
  Reading *reading = result;
  PlumbStage *stage = plumb_level_view_get_stage (self->preview);
  const PlumbLevel *shown = plumb_stage_get_scene (stage)->level;

  plumb_stage_set_marks (stage, &(PlumbEditMarks){ 0 });
  g_clear_pointer (&self->reading, free_reading);
  self->reading = reading;
  if (reading->error == NULL)
    show_level (self, reading,
                shown == NULL || plumb_level_get_game (shown) != reading->loaded->recipe->game);
  else
    {
      gtk_label_set_text (self->status, _ ("The map cannot be read so"));
      gtk_label_set_text (self->verdict, reading->error->message);
    }
  plumb_set_css_class (self->status, "error", reading->error != NULL);
  show_progress (self);
}

static const PlumbRecipe *
get_open_level (PlumbMapDialog *self)
{
  return plumb_document_get_recipe (
      PLUMB_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)))->document);
}

static void
read_again (PlumbMapDialog *self)
{
  const PlumbRecipe *open = get_open_level (self);
  Question *question = g_new0 (Question, 1);

  question->path = g_strdup (self->path);
  question->game = plumb_games[adw_combo_row_get_selected (self->game_row)];
  plumb_set_sensitive (self->physics_row, question->game == open->game);
  if (question->game == open->game && gtk_switch_get_active (self->physics_switch))
    question->base = plumb_recipe_dup_physics (open, open->game);
  for (size_t i = 0; i < PLUMB_TILED_N_SELECTORS; i++)
    question->tiled.rules[i] = plumb_map_rules_dup (self->rules[i]);
  plumb_lane_cancel (self->prover);
  plumb_lane_submit (self->reader, question);
  show_progress (self);
}

/* Another game, or another studio, has other kinds. */
static void
start_over (PlumbMapDialog *self)
{
  if (self->path == NULL)
    return;
  for (size_t i = 0; i < PLUMB_TILED_N_SELECTORS; i++)
    plumb_map_rules_clear (self->rules[i]);
  read_again (self);
}

static void
on_physics_switched (PlumbMapDialog *self)
{
  if (self->path != NULL)
    (get_open_level (self)->studio->kinds.len > 0 ? start_over : read_again) (self);
}

static void
on_import (PlumbMapDialog *self)
{
  PlumbWindow *parent = PLUMB_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  PlumbRecipe *recipe = plumb_recipe_copy (self->reading->loaded->recipe);

  gtk_window_destroy (GTK_WINDOW (self));
  plumb_window_replace_level (parent, recipe, NULL, NULL);
}

static void
plumb_map_dialog_dispose (GObject *object)
{
  PlumbMapDialog *self = PLUMB_MAP_DIALOG (object);

  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->reader, plumb_lane_free);
  g_clear_pointer (&self->prover, plumb_lane_free);
  G_OBJECT_CLASS (plumb_map_dialog_parent_class)->dispose (object);
}

static void
plumb_map_dialog_finalize (GObject *object)
{
  g_clear_pointer (&PLUMB_MAP_DIALOG (object)->reading, free_reading);
  G_OBJECT_CLASS (plumb_map_dialog_parent_class)->finalize (object);
}

static void
plumb_map_dialog_class_init (PlumbMapDialogClass *klass)
{
  static const char *const rule_ids[]
      = { [PLUMB_TILED_BY_LAYER] = "layers", [PLUMB_TILED_BY_TYPE] = "types" };

  G_OBJECT_CLASS (klass)->dispose = plumb_map_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_map_dialog_finalize;
  g_type_ensure (PLUMB_TYPE_MAP_RULES);
  g_type_ensure (PLUMB_TYPE_LEVEL_VIEW);
  plumb_set_template (klass, "plumb-map-dialog");
  plumb_bind_child (klass, PlumbMapDialog, title);
  plumb_bind_child (klass, PlumbMapDialog, import_button);
  plumb_bind_child (klass, PlumbMapDialog, game_group);
  plumb_bind_child (klass, PlumbMapDialog, game_row);
  plumb_bind_child (klass, PlumbMapDialog, physics_row);
  plumb_bind_child (klass, PlumbMapDialog, physics_switch);
  plumb_bind_children (klass, PlumbMapDialog, rules, rule_ids);
  plumb_bind_child (klass, PlumbMapDialog, preview);
  plumb_bind_child (klass, PlumbMapDialog, spinner);
  plumb_bind_child (klass, PlumbMapDialog, status);
  plumb_bind_child (klass, PlumbMapDialog, verdict);
  plumb_bind_child (klass, PlumbMapDialog, omissions);
  plumb_bind_callback (klass, read_again);
  plumb_bind_callback (klass, start_over);
  plumb_bind_callback (klass, on_physics_switched);
  plumb_bind_callback (klass, on_import);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
plumb_map_dialog_init (PlumbMapDialog *self)
{
  static const PlumbLaneFuncs reading = { read_map, free_question, on_read, free_reading };
  static const PlumbLaneFuncs proving = { prove, (GDestroyNotify) plumb_level_unref, on_proved,
                                          (GDestroyNotify) plumb_proof_unref };

  self->reader = plumb_lane_new (&reading, self);
  self->prover = plumb_lane_new (&proving, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_map_dialog_present (PlumbWindow *parent, const char *path)
{
  PlumbMapDialog *self = g_object_new (PLUMB_TYPE_MAP_DIALOG, "transient-for", parent, NULL);
  GtkStringList *games = GTK_STRING_LIST (adw_combo_row_get_model (self->game_row));
  const PlumbRecipe *open = get_open_level (self);
  g_autofree char *name = g_filename_display_basename (path);

  for (guint i = 0; plumb_games[i] != NULL; i++)
    {
      gtk_string_list_append (games, _ (plumb_games[i]->label));
      if (plumb_games[i] == open->game)
        adw_combo_row_set_selected (self->game_row, i);
    }
  gtk_switch_set_active (self->physics_switch, open->profile.path != NULL);
  adw_window_title_set_subtitle (self->title, name);

  self->path = g_strdup (path);
  read_again (self);
  plumb_lane_wait (self->reader, g_get_monotonic_time () + QUICK_READING);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->import_button);
}
