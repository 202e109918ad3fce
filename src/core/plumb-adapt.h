/* Adaptive mode: an endless level eases or hardens its coming floors by the player's recent slack.
 * The grades are state, and a reader shows the level as the last state that it followed has it,
 * so rules, pilots and drawing need know nothing of them. */
#pragma once

#include "plumb-reader.h"
#include "plumb-state.h"

enum
{
  PLUMB_ADAPT_ON,
  PLUMB_ADAPT_TARGET,
  PLUMB_N_ADAPT_SETTINGS
};

enum
{
  PLUMB_ADAPT_GRADE,
  PLUMB_ADAPT_FROM,
  PLUMB_ADAPT_EARLIER,
  PLUMB_ADAPT_SLACK,
  PLUMB_N_ADAPT_FIELDS
};

/* In frames. */
#define PLUMB_ADAPT_MAX_SLACK 600
/* A 1 and as many noughts as sections are remembered. */
#define PLUMB_ADAPT_MEMORY INT64_C (100000000000000)

/* How far back up the axis play can land, in one leap and in all, in hundredths of a pixel. */
typedef struct
{
  int64_t leap;
  int64_t total;
} PlumbClimb;

/* What a game supplies to be endless, to adapt, and to give hints. */
typedef struct
{
  /* Where PLUMB_ADAPT_SETTINGS and PLUMB_ADAPT_FIELDS stand in its tables. A level that adapts
   * uses those fields and all before them. */
  size_t first_setting;
  size_t first_field;
  /* The frames that a player who has just landed could stand still, up to PLUMB_ADAPT_MAX_SLACK. */
  int64_t (*slack) (const PlumbState *state, const void *rules);
  /* Changes a generated object, but not its place along the axis. */
  void (*grade) (const void *rules, int64_t grade, PlumbObject *object);
  PlumbClimb (*climb) (const void *rules);
} PlumbDescent;

#define PLUMB_ADAPT_SETTINGS                                                                                 \
  { .name = "adaptive",                                                                                      \
    .label = N_ ("Adaptive"),                                                                                \
    .group = N_ ("Endless descent"),                                                                         \
    .help                                                                                                    \
    = N_ ("In an endless level, ease or harden the coming floors by the player’s recent slack."),            \
    .valid = { 0, 1 },                                                                                       \
    .slider = { 0, 1 },                                                                                      \
    .step = 1,                                                                                               \
    .generator_only = true },                                                                                \
  {                                                                                                          \
    .name = "adaptive_slack", .label = N_ ("Slack to aim for"), .group = N_ ("Endless descent"),             \
    .unit = N_ ("frames"),                                                                                   \
    .help = N_ (                                                                                             \
        "With more time than this before the ceiling comes, adaptive floors harden; with less, they ease."), \
    .missing = 55, .valid = { 1, PLUMB_ADAPT_MAX_SLACK }, .slider = { 5, 150 }, .step = 1,                   \
    .generator_only = true                                                                                   \
  }

#define PLUMB_ADAPT_FIELDS                                                                       \
  { .name = "grade",                                                                             \
    .label = N_ ("Grade"),                                                                       \
    .valid = { -PLUMB_MAX_GRADE, PLUMB_MAX_GRADE },                                              \
    .help                                                                                        \
    = N_ ("How much harder adaptive mode makes the coming floors; below 0, they are easier.") }, \
      { .name = "grade_from",                                                                    \
        .label = N_ ("Grade from"),                                                              \
        .valid = { 0, 2 * PLUMB_ENDLESS },                                                       \
        .help = N_ ("The first floor that has that grade.") },                                   \
      { .name = "earlier_grades",                                                                \
        .label = N_ ("Earlier grades"),                                                          \
        .valid = { 0, PLUMB_ADAPT_MEMORY - 1 },                                                  \
        .help                                                                                    \
        = N_ ("A digit for each ten floors above that, the nearest last. 9 stands for −1.") },   \
  {                                                                                              \
    .name = "recent_slack", .label = N_ ("Recent slack"), .unit = N_ ("frames"), .decimals = 2,  \
    .valid = { 0, INT64_C (100) * PLUMB_ADAPT_MAX_SLACK },                                       \
    .help = N_ ("A running mean of the time before the ceiling comes, taken at each landing.")   \
  }

bool plumb_recipe_adapts (const PlumbRecipe *recipe);

int64_t plumb_grades_at (const PlumbGrades *grades, int64_t floor);

/* All zero in a game that cannot adapt. */
PlumbGrades plumb_state_get_grades (const PlumbGame *game, const PlumbState *state);

/* Has the reader show the level as it is for a state. `step` does this by itself. */
void plumb_reader_follow (PlumbReader *reader, const PlumbState *state);

/* plumb_step () for a reader that adapts. */
PlumbEvents plumb_adapt_step (PlumbReader *reader, PlumbState *state, PlumbInput input);

/* For readers: a copy with its objects graded. free () it. */
PlumbChunk *plumb_adapt_chunk (const PlumbReader *reader, const PlumbChunk *chunk);
