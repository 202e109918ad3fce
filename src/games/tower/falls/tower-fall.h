/* Every landing that one fall can end in, with any steering, from the top down.
 *
 * Slack is the room between the ceiling and the player's head; the player lives while it is
 * above 0. It is all that a solver needs to know of time. */
#pragma once

#include "tower-lattice.h"
#include "tower/tower-arc.h"

typedef struct
{
  /* It may begin on any point of x's lattice from x to x + breadth. */
  int64_t x;
  int64_t breadth;
  int64_t y;
  int64_t vy;
  /* The lowest top that may be landed on. */
  int64_t lowest;
  int64_t ceiling_speed;
  /* 1 if the first frame is spent stepping off a platform on to x. Negative for the top of a
   * jump, whose rise has been steered already. */
  int64_t unsteered_frames;
} TowerLeap;

/* A player who leaps with more slack than `need` lands with min (slack + gain, cap). */
typedef struct
{
  int64_t need;
  int64_t gain;
  int64_t cap;
} TowerToll;

typedef struct
{
  PlumbIndex index;
  TowerPlatform platform;
  TowerFoothold foothold;
  int64_t frames;
  TowerToll toll;
} TowerLanding;

typedef struct
{
  PlumbReader *reader;
  const TowerGrid *grid;
  TowerLeap leap;
  TowerArc arc;
  int64_t slow_frames;
  int64_t most_slack;
  /* The next platform to meet, and the frame that `reach` describes. */
  PlumbIndex next;
  int64_t frame;
  TowerReach reach;
  /* It went on for longer than a run may. */
  bool endless;
} TowerFall;

typedef enum
{
  TOWER_FALL_OVER,
  TOWER_FALL_MISSED,
  TOWER_FALL_LANDED,
} TowerFallStep;

/* The toll of a landing and then some frames of standing there. */
static inline TowerToll
tower_toll_with_walk (TowerToll toll, int64_t frames, int64_t ceiling_speed)
{
  /* Longer than a run may be; clamped only so that the product fits. */
  int64_t cost = plumb_min (frames, PLUMB_MAX_FRAMES) * ceiling_speed;

  return (TowerToll){ toll.cap > cost ? plumb_max (toll.need, cost - toll.gain) : INT64_MAX,
                      toll.gain - cost, toll.cap - cost };
}

TowerLeap tower_leap_off (const TowerRules *rules,
                          const TowerGrid *grid,
                          const TowerPlatform *platform,
                          int exit);
TowerLeap tower_leap_onward (const TowerRules *rules, const PlumbState *state);

/* A fall starts zeroed but for `reader` and `grid`, and may be begun many times. It ends
 * where even `most_slack` cannot survive. */
void tower_fall_begin (TowerFall *fall, const TowerLeap *leap, int64_t most_slack);
void tower_fall_clear (TowerFall *fall);

/* Meets one more platform. A landing is reported whether or not its toll can be paid. */
TowerFallStep tower_fall_step (TowerFall *fall, TowerLanding *landing);
