/* What the parts of a simulated player's planner share. */
#pragma once

#include "tower-hop.h"
#include "tower/tower-arc.h"

#define MOST_TARGETS 8
#define NO_WAY (INT64_C (1) << 60)
/* A dead end is still better than no landing at all. */
#define DEAD_END (100 * PLUMB_CERTAIN)
/* What it fears of a way on that it cannot see. */
#define UNSEEN_COST (PLUMB_CERTAIN / 100)
/* Past this cost, it looks for other ways off than a plain walk. */
#define RISKY (PLUMB_CERTAIN / 6)
/* What it dislikes in a jump, which takes one more key. */
#define JUMP_COST (PLUMB_CERTAIN / 12)
/* It looks again after this much of a fall into the unknown. */
#define BLIND_FRAMES 8
/* It weighs waiting for something that moves, in these steps. */
#define WAIT_FRAMES 12
#define MOST_WAITS 5
#define MOST_WALKED 4000

typedef struct
{
  const TowerRules *rules;
  const TowerStyle *style;
  const TowerSurvey *survey;
  /* The last frame before the fall, or any frame of it. */
  int64_t x;
  int64_t y;
  int64_t vy;
  int64_t heading;
  bool from_edge;
  int64_t fell_from;
  int64_t ceiling_speed;
  /* How far the ceiling is above the head, which is known only for the next drop. */
  bool is_next;
  int64_t headroom;
  /* The platforms below start here in the survey, and the fall reaches each on this frame. */
  int first;
  int64_t frames[TOWER_MOST_SEEN];
  /* The survey's platforms, each where the fall will find it. */
  const TowerPlatform *platforms;
  /* These are for the next drop in a living level. A bounce must get clear of its spring. */
  int64_t health;
  const TowerPlatform *spring;
  int64_t spring_frame;
  /* These are for a studio's own physics, where a drop from an edge begins a frame past it. */
  int64_t vx;
  int64_t deepest;
  /* 1 + a platform that it does not mean to land on, or 0. */
  int shunned;
} Drop;

typedef struct
{
  TowerHop hop;
  int64_t cost;
} Choice;

static inline int64_t
time_cost (int64_t frames, int64_t ceiling_speed)
{
  return plumb_min (frames, PLUMB_MAX_FRAMES) * (10 + ceiling_speed * 40 / PLUMB_MOTION_PX (1));
}

static inline int64_t
edge (const TowerPlatform *platform, int64_t side)
{
  return side < 0 ? platform->left : platform->right;
}

static inline bool
is_open (const TowerRules *rules, const TowerPlatform *platform, int64_t side)
{
  if (rules->physics.wrap > 0)
    return platform->right - platform->left < rules->physics.wrap;
  return side < 0 ? platform->left > rules->walls.min : platform->right < rules->walls.max;
}

/* Where a hop has taken the player under a studio's own physics. x does not wrap. */
TowerBody tower_course_after (const Drop *drop, const TowerHop *hop, int64_t frames);

static inline int64_t
x_after (const Drop *drop, const TowerHop *hop, int64_t frames)
{
  int64_t x = drop->x;

  if (drop->rules->physics.is_own)
    return tower_course_after (drop, hop, frames).x;

  for (int i = 0; i < 2; i++)
    {
      int64_t steered = plumb_min (frames, hop->steered[i]);

      x = plumb_clamp (x + hop->directions[i] * steered * drop->rules->move_speed,
                       drop->rules->walls.min, drop->rules->walls.max);
      frames -= steered;
    }
  return x;
}

/* The chance of being caught before a fall outruns the ceiling. */
int64_t tower_crush_risk (const Drop *drop, int64_t headroom, int64_t speed);

/* Makes a hop the best, if it lands on the target and is cheaper, given that it will leave that by
 * one side. */
void tower_weigh (const Drop *drop, TowerHop hop, int target, int64_t side, Choice *best);

/* As near to the end that it will leave by as is safe, for a scatter of so many half keys. */
int64_t
tower_aim_at (const Drop *drop, const TowerPlatform *platform, int64_t side, int64_t halves);

/* A fall with no target, which is possible only while something may be out of view. */
Choice tower_blind_choice (const Drop *drop);

Choice tower_choose_drop (Drop *drop);

/* The same under a studio's own physics, rising or falling. It foresees moving platforms from a
 * phase, or with −1 takes them at their boxes. */
Choice tower_choose_flight (Drop drop, int64_t phase);

/* What it takes to get from the speed of a landing to full speed towards one side. */
typedef struct
{
  /* How far it first slides the other way, and the frames that it loses in all. */
  int64_t skid;
  int64_t frames;
} Footwork;

Footwork tower_footwork (const Drop *drop, const TowerHop *hop, int64_t side);

/* The chance that turning round for one side comes too late for the other edge. */
int64_t tower_turning_risk (const Drop *standing, const TowerPlatform *platform, int64_t side);

/* Lists what is in view below an origin, without the costs. */
void tower_survey_look (PlumbReader *reader, int64_t origin, int64_t view, TowerSurvey *survey);

/* The kept survey of that view, or else a place for it, which is not `made`. */
TowerSurvey *tower_survey_find (TowerNotes *notes, int64_t origin, int64_t view);

/* Under a studio's own physics: the platforms as the feet meet them, from a jump above on. */
const TowerSurvey *tower_survey_around (PlumbReader *reader,
                                        const PlumbState *state,
                                        const TowerStyle *style,
                                        TowerNotes *notes);

bool tower_sees_motion (const TowerSurvey *survey, int first);

/* Turning back on the frame of landing would miss the platform, if the turn came early. */
TowerHop tower_settle_first (const Drop *standing, const TowerPlatform *platform, TowerHop hop);

/* What landing on a platform of another kind than the plain one adds to a hop's cost. */
int64_t tower_kind_cost (const Drop *drop, int target, int64_t side, int64_t walk);

TowerHop
tower_choose_living (PlumbReader *reader, const PlumbState *state, Drop *drop, PlumbIndex footing);
