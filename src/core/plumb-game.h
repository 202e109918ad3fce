/* All that Plumbline knows of a game. The layers above read these tables and name no game. */
#pragma once

#include "plumb-adapt.h"
#include "plumb-human.h"
#include "plumb-remedy.h"
#include "plumb-shape.h"
#include "plumb-tool.h"

typedef enum
{
  PLUMB_OVERLAY_ROUTE,
  PLUMB_OVERLAY_EDGES,
  /* The edges that only one of `model` and the first model has. */
  PLUMB_OVERLAY_DISAGREEMENT,
  PLUMB_OVERLAY_SCORES,
  PLUMB_OVERLAY_UNREACHABLE,
  PLUMB_OVERLAY_DEAD_ENDS,
  /* These the game draws itself; the type says only what the legend shows. */
  PLUMB_OVERLAY_OWN_LINES,
  PLUMB_OVERLAY_OWN_AREA,
  PLUMB_OVERLAY_OWN_PAUSES,
} PlumbOverlayType;

typedef struct
{
  const char *name;
  const char *label;
  const char *help;
  /* An index into the game's `models`. */
  size_t model;
  PlumbOverlayType type;
  bool shown_at_first;
  /* For the game's own overlays. It runs on every redraw, so it costs only what is in view;
   * anything dear is worked out by the solver, and kept in the solution's `detail`. */
  void (*draw) (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen);
} PlumbOverlay;

/* Something that a game's players read off a frame: a text of no language, or else a number. */
typedef struct
{
  const char *label;
  const char *text;
  double real;
} PlumbFact;

typedef void (*PlumbFactFunc) (const PlumbFact *fact, void *data);

#define PLUMB_MAX_MODELS 2

struct PlumbGame
{
  const char *name;
  const char *label;
  PlumbAxis axis;
  /* Frames a second, or 0 if `rate_setting` gives them. See plumb_level_get_frame_rate (). */
  int fixed_rate;
  size_t rate_setting;

  PlumbTable settings;
  /* The setting that says how many floors to generate, or for a campaign, how many levels. */
  size_t count_setting;
  /* A campaign's bands run over its levels. The setting `index_setting` picks the level, all
   * of which is in one band, and the generator says where it ends. */
  bool is_campaign;
  size_t index_setting;
  /* The groups and the names of the settings that a profile holds; it ends with NULL. */
  const char *const *profiled;
  PlumbTable band_params;
  const PlumbKind *kinds;
  size_t n_kinds;

  /* A floor's objects, by the slot of their id; {0} stands for the floor's number. */
  const char *const *slot_names;
  size_t n_slots;
  /* What the game calls a floor, as a heading. */
  const char *floor_label;
  /* No generated object is longer than this along the axis. */
  int64_t longest_generated;

  PlumbTable fields;
  /* If set, a level uses only those in this mask; the rest stay 0, and are not hashed or shown. */
  uint32_t (*fields_in_use) (const void *rules);
  /* If set, the frames after which all that moves in a level is back, or 0 if nothing moves. The
   * field `phase_field` counts them. */
  int64_t (*period) (const void *rules);
  size_t phase_field;
  size_t coins_field;
  /* People call that field points, not coins. */
  bool scores_points;
  /* It has no coins: that field counts saves, and a route is judged by its frames alone. */
  bool is_timed;
  /* The keys that may have an effect, and if set, those of them that do in a level. */
  PlumbInput keys;
  PlumbInput (*keys_in_use) (const void *rules);
  /* A key acts once for each press, however long it is held. */
  bool taps;
  /* Ways to die, each labelled with a sentence. */
  const PlumbChoice *causes;
  const char *win_message;

  /* The first is playable, and gives the verdict. */
  const PlumbModel *models[PLUMB_MAX_MODELS];
  size_t n_models;
  const PlumbOverlay *overlays;
  size_t n_overlays;
  const PlumbPilot *const *pilots;
  size_t n_pilots;
  /* If set, it has simulated players, and so a difficulty curve. */
  const PlumbPlanner *planner;
  /* What a request may ask of the first model, beyond the usual. */
  PlumbTable solver_options;
  /* If set, the first model takes a target, and this says whether a state has reached one. */
  bool (*reaches) (const PlumbState *state, PlumbPlace target);
  /* With it: the place that a click means, which near the ground is standing on it. */
  PlumbPlace (*find_footing) (PlumbReader *reader, PlumbPlace click);
  /* Its tools, and what they are called together. */
  const PlumbTool *const *tools;
  size_t n_tools;
  const char *tools_label;
  /* If set, it can be endless and adapt, and gives hints. */
  const PlumbDescent *descent;
  /* If set, its breaks can be repaired. */
  const PlumbRepairer *repairer;
  /* If set, its physics can be drawn as a diagram, and fitted to another engine's traces. */
  const struct PlumbMotion *motion;

  /* The generator. It never calls a solver, and its output for a recipe never changes.
   * `generate` writes one floor's objects, at most one a slot, each starting at or after
   * `carry->position`, moves that position past their starts, and returns their number.
   * In a campaign, it sets `carry->finished` on the last floor.
   * A game without them has no `count_setting` either, and its levels have no bands. */
  void (*begin) (const PlumbRecipe *recipe, PlumbCarry *carry);
  size_t (*generate) (const PlumbRecipe *recipe,
                      const PlumbBand *band,
                      int64_t floor,
                      PlumbCarry *carry,
                      PlumbObject *objects);

  /* If set, follows up a hand edit, by changing the recipe that came of it. */
  void (*settle) (const PlumbRecipe *before, PlumbRecipe *after);

  /* The rules. `prepare` turns the settings into what the rest find in `reader->rules`. */
  size_t rules_size;
  void (*prepare) (const PlumbRecipe *recipe, void *rules);
  /* If set, frees what `prepare` allocated. */
  void (*clear_rules) (void *rules);
  /* Fills a zeroed state, starting at an object or, given PLUMB_NO_INDEX, at the usual place. */
  bool (*start) (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem);
  /* Completes a state of which only the fields in the mask are given. */
  bool (*resume) (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem);
  /* If set, fills a zeroed state with where play starts again after a run that ended so. */
  void (*respawn) (PlumbReader *reader, const PlumbState *end, PlumbState *state);
  PlumbEvents (*step) (PlumbReader *reader, PlumbState *state, PlumbInput input);
  /* If set, appends the objects that a step from this state takes out of the picture.
   * It is asked only of steps that report a coin. */
  void (*list_taken) (PlumbReader *reader,
                      const PlumbState *state,
                      PlumbInput input,
                      PlumbIndexVector *taken);
  /* If set, gives what the fields do not say of one of a run's states. */
  void (*list_facts) (const PlumbRun *run,
                      PlumbReader *reader,
                      const PlumbState *state,
                      PlumbFactFunc add,
                      void *data);
  /* Appends the problems that show without solving. */
  void (*inspect) (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems);

  /* The look. `breadth` is the playing field across the axis. */
  PlumbRange (*breadth) (const PlumbRecipe *recipe);
  /* If set, whether a player who leaves by one side of it comes back by the other. */
  bool (*wraps) (const void *rules);
  /* If set, a level is a room: the field has this extent along the axis too, and its objects are
   * tiles, each of its kind's size. */
  PlumbRange (*room_length) (const PlumbRecipe *recipe);
  /* If set, draws what lies behind the objects and belongs to none of them, such as ground. */
  void (*draw_backdrop) (PlumbReader *reader, PlumbPen *pen);
  void (*draw_object) (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen);
  void (*draw_state) (PlumbReader *reader, const PlumbState *state, PlumbPen *pen);
  /* The box with which the player collides. */
  PlumbShape (*hitbox) (PlumbReader *reader, const PlumbState *state);
  /* If set, outlines in lines an object that does not collide as its box. */
  void (*draw_object_hitbox) (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen);
};

/* False, with the reason, if play cannot start there. */
static inline bool
plumb_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem)
{
  *state = (PlumbState){ 0 };
  plumb_reader_follow (reader, state);
  return reader->game->start (reader, at, state, problem);
}

/* The one way from a frame to the next. It has no effect after a win or a death. */
static inline PlumbEvents
plumb_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  if (state->outcome != PLUMB_PLAYING)
    return 0;
  state->frame++;
  return reader->adapts ? plumb_adapt_step (reader, state, input)
                        : reader->game->step (reader, state, input);
}

/* Bit n is set if a level uses field n of its game. */
static inline uint32_t
plumb_level_get_fields (const PlumbLevel *level)
{
  const PlumbGame *game = plumb_level_get_game (level);

  if (game->fields_in_use == NULL)
    return (UINT32_C (1) << game->fields.count) - 1;

  uint32_t used = game->fields_in_use (plumb_level_get_rules (level));

  if (plumb_recipe_adapts (plumb_level_get_recipe (level)))
    used |= (UINT32_C (1) << (game->descent->first_field + PLUMB_N_ADAPT_FIELDS)) - 1;
  return used;
}

/* The keys that have an effect in a level. */
static inline PlumbInput
plumb_level_get_keys (const PlumbLevel *level)
{
  const PlumbGame *game = plumb_level_get_game (level);

  return game->keys_in_use != NULL ? game->keys_in_use (plumb_level_get_rules (level)) : game->keys;
}

static inline bool
plumb_level_wraps (const PlumbLevel *level)
{
  const PlumbGame *game = plumb_level_get_game (level);

  return game->wraps != NULL && game->wraps (plumb_level_get_rules (level));
}

static inline int
plumb_recipe_get_frame_rate (const PlumbRecipe *recipe)
{
  const PlumbGame *game = recipe->game;

  return game->fixed_rate > 0 ? game->fixed_rate : (int) recipe->settings[game->rate_setting];
}

static inline int
plumb_level_get_frame_rate (const PlumbLevel *level)
{
  return plumb_recipe_get_frame_rate (plumb_level_get_recipe (level));
}

static inline bool
plumb_game_is_room (const PlumbGame *game)
{
  return game->room_length != NULL;
}

static inline size_t
plumb_game_axis_field (const PlumbGame *game)
{
  return game->axis == PLUMB_AXIS_DOWN ? PLUMB_FIELD_Y : PLUMB_FIELD_X;
}

/* The player's x or y, in millionths of a pixel. */
static inline int64_t
plumb_state_place (const PlumbGame *game, const PlumbState *state, size_t field)
{
  if (game->fields.params[field].floating)
    return (int64_t) (plumb_bits_to_double (state->fields[field]) * PLUMB_MOTION_PX (1));
  return state->fields[field];
}

/* Where the player is along the axis, in hundredths of a pixel. */
static inline int64_t
plumb_state_position (const PlumbGame *game, const PlumbState *state)
{
  return plumb_to_geometry (plumb_state_place (game, state, plumb_game_axis_field (game)));
}
