#include "plumb-lab.h"

#include "plumb-campaign.h"
#include "plumb-gobject.h"
#include "plumb-recording.h"
#include "plumb-threads.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

struct _PlumbLab
{
  GObject parent_instance;

  PlumbDocument *document;
  PlumbProver *prover;
  PlumbLane *replaying;
  const PlumbGame *game;
  const PlumbPilot *players[PLUMB_LAB_MAX_PLAYERS];
  size_t n_players;
  size_t chosen;
};

typedef struct
{
  PlumbCurve *curve;
  size_t point;
} Death;

enum
{
  CHANGED,
  SHOW_FLOOR,
  WATCH,
  OPEN,
  IMPORT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (PlumbLab, plumb_lab, G_TYPE_OBJECT)

static gpointer
replay_death (gpointer input, const PlumbJob *job)
{
  const Death *death = input;
  const PlumbPilot *pilot = death->curve->options.pilot;
  g_autoptr (PlumbRun) run = plumb_curve_replay_death (death->curve, death->point, job);

  if (run == NULL)
    return NULL;

  /* Translators: a simulated player, and the number of a floor or level. */
  g_autofree char *title
      = g_strdup_printf (_ ("%s, dying at %s"), _ (pilot->label),
                         plumb_number (death->curve->points[death->point].at, 0).text);

  return plumb_recording_new_from_replay (
      title, plumb_replay_record (run->level, &run->start, &run->inputs, pilot), job, NULL);
}

static void
free_death (gpointer death)
{
  plumb_curve_unref (((Death *) death)->curve);
  g_free (death);
}

static void
on_replayed (gpointer owner, gpointer result)
{
  g_autoptr (PlumbRecording) recording = result;

  if (recording != NULL)
    g_signal_emit (owner, signals[WATCH], 0, recording);
}

static void
on_document_changed (PlumbLab *self)
{
  const PlumbGame *game = plumb_lab_get_recipe (self)->game;

  if (game == self->game)
    return;
  self->game = game;
  self->n_players = 0;
  self->chosen = PLUMB_AVERAGE;
  for (size_t i = 0; i < PLUMB_N_HUMANS && plumb_game_has_players (game); i++)
    self->players[self->n_players++] = &plumb_human_pilots[i];
  for (size_t i = 0; i < game->n_pilots && self->n_players < PLUMB_LAB_MAX_PLAYERS; i++)
    if (game->pilots[i]->fork != NULL && plumb_human_first_setting (game, game->pilots[i]) < 0)
      self->players[self->n_players++] = game->pilots[i];
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
plumb_lab_finalize (GObject *object)
{
  plumb_lane_free (PLUMB_LAB (object)->replaying);
  G_OBJECT_CLASS (plumb_lab_parent_class)->finalize (object);
}

static void
plumb_lab_class_init (PlumbLabClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_lab_finalize;
  signals[CHANGED] = plumb_signal_new (klass, "changed", G_TYPE_NONE);
  signals[SHOW_FLOOR] = plumb_signal_new (klass, "show-floor", G_TYPE_INT64);
  signals[WATCH] = plumb_signal_new (klass, "watch", PLUMB_TYPE_RECORDING);
  signals[OPEN] = plumb_signal_new (klass, "open", G_TYPE_STRING);
  signals[IMPORT] = plumb_signal_new (klass, "import", G_TYPE_POINTER);
}

static void
plumb_lab_init (PlumbLab *self)
{
  static const PlumbLaneFuncs funcs = { replay_death, free_death, on_replayed, g_object_unref };

  self->replaying = plumb_lane_new (&funcs, self);
}

PlumbLab *
plumb_lab_new (PlumbDocument *document, PlumbProver *prover)
{
  PlumbLab *self = g_object_new (PLUMB_TYPE_LAB, NULL);

  self->document = document;
  self->prover = prover;
  plumb_connect (document, "changed", on_document_changed, self);
  on_document_changed (self);
  return self;
}

PlumbDocument *
plumb_lab_get_document (PlumbLab *self)
{
  return self->document;
}

PlumbProver *
plumb_lab_get_prover (PlumbLab *self)
{
  return self->prover;
}

const PlumbRecipe *
plumb_lab_get_recipe (PlumbLab *self)
{
  return plumb_document_get_recipe (self->document);
}

const PlumbPilot *
plumb_lab_get_player (PlumbLab *self, size_t index)
{
  return index < self->n_players ? self->players[index] : NULL;
}

size_t
plumb_lab_get_chosen (PlumbLab *self)
{
  return self->chosen;
}

void
plumb_lab_choose (PlumbLab *self, size_t index)
{
  if (index == self->chosen || index >= self->n_players)
    return;
  self->chosen = index;
  g_signal_emit (self, signals[CHANGED], 0);
}

void
plumb_lab_show_place (PlumbLab *self, int64_t at, gboolean whole_campaign)
{
  if (whole_campaign && plumb_recipe_is_campaign (plumb_lab_get_recipe (self)))
    {
      plumb_document_pick_level (self->document, at);
      plumb_document_end_gesture (self->document);
      at = PLUMB_NO_FLOOR;
    }
  g_signal_emit (self, signals[SHOW_FLOOR], 0, at);
}

void
plumb_lab_show_level (PlumbLab *self, PlumbRecipe *recipe)
{
  plumb_document_commit (self->document, recipe);
  plumb_lab_show_place (self, PLUMB_NO_FLOOR, FALSE);
}

void
plumb_lab_watch_death (PlumbLab *self, PlumbCurve *curve, size_t point)
{
  Death death = { plumb_curve_ref (curve), point };

  plumb_lane_submit (self->replaying, g_memdup2 (&death, sizeof death));
}

void
plumb_lab_open_file (PlumbLab *self, const char *path)
{
  g_signal_emit (self, signals[OPEN], 0, path);
}

void
plumb_lab_import_level (PlumbLab *self, const PlumbRecipe *recipe)
{
  g_signal_emit (self, signals[IMPORT], 0, recipe);
}
