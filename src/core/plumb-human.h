/* Simulated players: one model of a human, and what each game adds to it.
 *
 * The player's mind runs a reaction time ahead of the game. It holds the state that it expects
 * its keys to bring about, and the game's planner picks moves from that. Each change of keys then
 * comes early or late, and the mind learns of the slip only once it has happened. */
#pragma once

#include "plumb-pilot.h"

/* A player's parameters, in the order of its settings. */
enum
{
  PLUMB_HUMAN_REACTION,
  PLUMB_HUMAN_TIMING,
  PLUMB_HUMAN_VIEW,
  PLUMB_N_HUMAN_PARAMS
};

enum
{
  PLUMB_NOVICE,
  PLUMB_AVERAGE,
  PLUMB_EXPERT,
  PLUMB_N_HUMANS
};

extern const PlumbPilot plumb_human_pilots[PLUMB_N_HUMANS];

#define PLUMB_HUMAN_PILOTS                                               \
  &plumb_human_pilots[PLUMB_NOVICE], &plumb_human_pilots[PLUMB_AVERAGE], \
      &plumb_human_pilots[PLUMB_EXPERT]

#define PLUMB_HUMAN_MAX_REACTION 1000
#define PLUMB_HUMAN_MAX_TIMING 250
#define PLUMB_HUMAN_FULL_VIEW PLUMB_PX (100000000000)

/* clang-format off */
#define PLUMB_HUMAN_PARAMS(who, heading, reaction, timing, view)                                  \
  { .name = who "_reaction", .label = N_ ("Reaction"), .group = (heading), .unit = N_ ("ms"),     \
    .help = N_ ("How long this simulated player takes to act on what it sees."),                  \
    .missing = (reaction), .valid = { 0, PLUMB_HUMAN_MAX_REACTION }, .slider = { 100, 600 },      \
    .step = 5 },                                                                                  \
  { .name = who "_timing", .label = N_ ("Timing noise"), .group = (heading), .unit = N_ ("ms"),   \
    .help = N_ ("The standard deviation of how early or late each key is pressed or let go."),    \
    .missing = (timing), .valid = { 0, PLUMB_HUMAN_MAX_TIMING }, .slider = { 0, 120 },            \
    .step = 1 },                                                                                  \
  { .name = who "_view", .label = N_ ("View"), .group = (heading), .unit = N_ ("px"),             \
    .help = N_ ("How far ahead this simulated player takes in the level."),                       \
    .missing = PLUMB_PX (view), .valid = { 0, PLUMB_HUMAN_FULL_VIEW },                            \
    .slider = { PLUMB_PX (100), PLUMB_PX (1000) }, .step = PLUMB_PX (10),                         \
    .decimals = PLUMB_GEOMETRY_DECIMALS }

/* The entries that a game with a planner has in its table of settings. */
#define PLUMB_HUMAN_SETTINGS                                        \
  PLUMB_HUMAN_PARAMS ("novice", N_ ("Novice player"), 340, 60, 320),   \
  PLUMB_HUMAN_PARAMS ("average", N_ ("Average player"), 290, 47, 400), \
  PLUMB_HUMAN_PARAMS ("expert", N_ ("Expert player"), 230, 32, 520)
/* clang-format on */

/* Times that need not be whole frames count these parts of one. */
#define PLUMB_SUBFRAMES INT64_C (256)
/* Chances count millionths. */
#define PLUMB_CERTAIN INT64_C (1000000)

/* What a player knows as it plans. */
typedef struct
{
  /* How far it sees, and so the last position along the axis that it has seen, in millionths. */
  int64_t view;
  int64_t limit;
  /* Its own timing noise, in subframes. */
  int64_t timing;
  /* What it means to be holding as the move begins. */
  PlumbInput keys;
  /* Fresh random bits. */
  uint64_t draw;
  /* The planner's own, zeroed at first and shared with forks. It may hold only what the level and
   * the player's parameters decide. */
  void *notes;
} PlumbSight;

#define PLUMB_MOVE_HOLDS 4

typedef struct
{
  PlumbHold holds[PLUMB_MOVE_HOLDS];
  size_t n_holds;
} PlumbMove;

void plumb_move_add (PlumbMove *move, PlumbInput keys, int64_t frames);

/* A band parameter with a steady effect on difficulty. */
typedef struct
{
  size_t param;
  /* The change in its value that, with the other levers', makes a band about twice as deadly. */
  int64_t harder;
  /* It is among the first to make a level impossible. */
  bool breaks_levels;
} PlumbLever;

typedef struct
{
  /* Where PLUMB_HUMAN_SETTINGS start among the game's settings. */
  size_t first_setting;
  size_t notes_size;
  /* Fills an empty move, or leaves it empty to give up. */
  void (*plan) (PlumbReader *reader,
                const PlumbState *state,
                const PlumbSight *sight,
                PlumbMove *move);
  /* The floor that a death in this state belongs to. */
  int64_t (*floor_faced) (PlumbReader *reader, const PlumbState *state);
  /* The frames of room for error that a route has as it gives this input, or −1. */
  int64_t (*slack) (PlumbReader *reader, const PlumbState *state, PlumbInput input);
  /* If set, whether the level itself limits what a player sees. */
  bool (*limits_view) (const void *rules);
  const PlumbLever *levers;
  size_t n_levers;
} PlumbPlanner;

#define PLUMB_MAX_SLACK 600

/* The index of a player's first setting, or −1 for a pilot that is none of plumb_human_pilots. */
int plumb_human_first_setting (const PlumbGame *game, const PlumbPilot *pilot);

/* For a game's own pilot with another planner: the memory of a player with these parameters, and
 * the rest of a PlumbPilot's functions. */
void *plumb_human_new (PlumbReader *reader,
                       const PlumbState *state,
                       uint64_t seed,
                       const PlumbPlanner *planner,
                       const int64_t params[PLUMB_N_HUMAN_PARAMS]);
bool
plumb_human_act (void *memory, PlumbReader *reader, const PlumbState *state, PlumbInput *input);
void *plumb_human_fork (const void *memory, uint64_t seed);
void plumb_human_free (void *memory);

/* About the chance that plumb_draw_normal () is above `margin`. */
int64_t plumb_chance_beyond (int64_t margin, int64_t deviation);
