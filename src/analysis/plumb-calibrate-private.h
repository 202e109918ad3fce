/* The stages of a calibration: read the logs into lives, lay those over the level, cut them into
 * legs, search for the settings with which `step` follows the legs best, and judge each setting.
 *
 * A leg starts where the logged player surely stands, and ours is put there. So a step that comes a
 * frame early at one platform's end spoils one leg, and not the rest of the life.
 *
 * Only +, −, ×, ÷ and square roots are used, which give the same bits on every machine. */
#pragma once

#include "plumb-calibrate.h"

enum
{
  X,
  Y,
};

typedef struct
{
  guint log;
  int32_t frame;
  PlumbInput keys;
  /* A frame that the log lacks keeps the keys and the place of the one before. */
  gboolean is_logged;
  /* In the log's units, until it is laid over the level. */
  double at[2];
  /* What it seems to stand on, or PLUMB_NO_INDEX. */
  PlumbIndex footing;
} Sample;

/* Of samples, without the end. */
typedef struct
{
  size_t first;
  size_t end;
} Span;

typedef struct
{
  Span span;
  Span life;
  /* No leg of its life comes before it. */
  gboolean is_first;
} Leg;

typedef struct
{
  PlumbLevel *level;
  const PlumbMotion *motion;
  const PlumbJob *job;
  int rate;
  /* In pixels. */
  double breadth;
  PLUMB_VECTOR (Sample) samples;
  PLUMB_VECTOR (Span) lives;
  PLUMB_VECTOR (Leg) legs;
  double noise;
  /* As in PlumbCalibration. */
  double scale[2];
  double origin[2];
} Study;

/* Returns the rate that a column of times gives, or 0. */
int calibrate_find_rate (const GPtrArray *logs);
gboolean calibrate_read_lives (Study *study, const GPtrArray *logs, GError **error);

/* Brings the samples and the noise into the level's pixels, and cuts the legs. */
gboolean calibrate_align (Study *study, GError **error);
void calibrate_cut_legs (Study *study);

/* It sorts them. */
double calibrate_quantile (double *values, size_t count, double share);

/* The number with the fewest digits within a distance of a positive one. */
double calibrate_roundest (double value, double distance);

/* A trial's values are the game's settings, and then these. A shift, in millionths of a pixel,
 * corrects the origin. */
enum
{
  SHIFT_X = PLUMB_MAX_PARAMS,
  SHIFT_Y,
  INPUT_DELAY,
  N_VALUES
};

enum
{
  COUNT_X = 1 << X,
  COUNT_Y = 1 << Y,
  COUNT_BOTH = COUNT_X | COUNT_Y,
  /* Only for trial_fit_sides (): the sum of what each costs alone. */
  COUNT_APART = 0,
};

/* How ours went over one leg. */
typedef struct
{
  /* The mean squares of the errors. */
  double squares[2];
  /* A digest of the frames on which it took off and landed. */
  uint64_t events;
  /* What was added to the start. */
  double nudge;
  /* It ended on the next leg's first frame, off the ground. */
  gboolean ends_in_air;
} Outcome;

typedef enum
{
  NUDGE_NEVER,
  /* A leg that goes badly is tried from a little to each side, as far as noise may have misled. */
  NUDGE_FREELY,
  NUDGE_AS_BEFORE,
} Nudging;

/* Values to try, and one thread's means to try them. */
typedef struct
{
  const Study *study;
  /* The settings that are searched for. */
  const PlumbFitted *fitted;
  const PlumbFitted *fitted_end;
  int64_t values[N_VALUES];
  /* The legs that are followed, from the first. */
  size_t n_legs;
  Nudging nudging;
  /* The errors that costs take for noise, in pixels. More makes a smoother way to the best. */
  double noise;
  /* If set, a leg that went astray costs the same however far it went. That ranks fits more
   * fairly, but leaves no slope to follow. */
  gboolean caps_strays;
  /* For each leg: the x that it starts at, before the shift. */
  double *starts;
  Outcome *outcomes;
  /* For each sample and axis: ours less the logged. */
  double (*errors)[2];
  /* For each sample: how far ours is below what it last stood on. */
  double *drops;

  PlumbRecipe *recipe;
  PlumbReader *reader;
  void *rules;
} Trial;

/* It follows the legs that hold the first so many samples. */
Trial *trial_new (const Study *study, const int64_t *values, size_t n_samples);
void trial_free (Trial *trial);

/* Follows the legs, and returns how badly. It gives up once that is past the limit. Along an axis
 * that does not count, ours is led by the log, so that the settings of that one do not matter. */
double trial_cost (Trial *trial, guint axes, double limit);

/* Where ours has followed well and is in the air at the start of the next leg, that was no place
 * to stand, and the two become one. The trial has just been followed, and is then out of date. */
void calibrate_join_legs (Study *study, const Trial *trial);

/* As trial_cost (), with one value changed for the while. */
double trial_cost_with (Trial *trial, size_t which, int64_t value, guint axes, double limit);

/* The difference in cost that noise may cause. */
double trial_tolerance (const Trial *trial);

static inline const PlumbParam *
trial_param (const Trial *trial, size_t setting)
{
  return &trial->recipe->game->settings.params[setting];
}

static inline const PlumbFitted *
calibrate_find_fitted (const PlumbMotion *motion, PlumbShowing shows)
{
  const PlumbFitted *fitted = motion->fitted;

  while (fitted->shows != shows)
    fitted++;
  return fitted;
}

static inline const PlumbFitted *
trial_find_fitted (const Trial *trial, PlumbShowing shows)
{
  return calibrate_find_fitted (trial->study->motion, shows);
}

/* Moves the origin by a length and each width by one, all in the units of their values. */
void trial_move_sides (Trial *trial, int64_t shift, int64_t ends, int64_t walls);

/* Gauss–Newton steps on all that positions follow smoothly, the legs' starts included. */
void trial_descend (Trial *trial, guint axes, int n_steps);

/* The samples that rough fits go by, and those that the last ones do. */
#define SKETCH_SAMPLES 3000
#define FIT_SAMPLES 15000
#define MAX_CANDIDATES 64

/* Values that cover all that a setting may well be, in rising order. Returns their number. */
size_t trial_list_candidates (const Trial *trial, const PlumbFitted *fitted, int64_t *candidates);

/* Tries each setting's candidates in turn. */
void trial_scan_all (Trial *trial, guint axes);

/* Moves the origin and the widths by ever shorter lengths, in hundredths of a pixel. */
void trial_fit_sides (Trial *trial, guint axes, int64_t longest, int64_t shortest);

/* Fits each axis alone, for settings that are far off. */
void trial_fit_apart (Trial *trial, int64_t longest);

/* Switches every rule of steering on, at a modest value. */
void trial_reset_steering (Trial *trial);

/* Both keep what they find only if it is better. */
void trial_try_apart (Trial *trial);
void trial_try_other_steering (Trial *trial, gboolean with_choices);

/* Both go by each axis alone, which noise cannot throw as it can a whole leg. */
void trial_settle_choices (Trial *trial);
double trial_cost_apart (Trial *trial);

/* NULL if cancelled. `rival_excess` is how much more the other choice of timing costs. */
Trial *calibrate_search (Study *study, double *rival_excess);

/* Rounds the trial's values, puts back those that the logs do not contradict, and adds a finding
 * for each setting. */
void calibrate_judge (Trial *trial, double rival_excess, PlumbCalibration *calibration);

/* Adds the finding for the longest drop, from a trial that has just followed every leg. */
void calibrate_judge_falls (Trial *trial, PlumbCalibration *calibration);

/* The error past which a leg is a misfit, as a mean square. */
double calibrate_misfit_square (const Study *study);

static inline gboolean
calibrate_is_misfit (const Study *study, const Outcome *outcome)
{
  return outcome->squares[X] + outcome->squares[Y] > calibrate_misfit_square (study);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, trial_free)
