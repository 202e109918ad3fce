#pragma once

#include "tower-margin.h"
#include "tower-scout.h"

/* What a landing is meant to lead to. */
typedef enum
{
  TOWER_FOR_ANYTHING,
  TOWER_TO_RUN_LEFT,
  TOWER_TO_RUN_RIGHT,
  TOWER_TO_CREEP_LEFT,
  TOWER_TO_CREEP_RIGHT,
  TOWER_N_PURPOSES
} TowerPurpose;

static inline int64_t
tower_side_of (TowerPurpose purpose)
{
  return purpose == TOWER_FOR_ANYTHING ? 0 : purpose % 2 == 1 ? -1 : 1;
}

static inline bool
tower_is_creeping (TowerPurpose purpose)
{
  return purpose >= TOWER_TO_CREEP_LEFT;
}

/* After some frames in one direction. Near a wall it may be a little off. */
TowerBody tower_body_after (const TowerRules *rules,
                            const TowerGrip *grip,
                            TowerBody body,
                            int64_t direction,
                            int64_t frames);

/* Whether letting go slows the player on a platform at least as well as the other key does. */
bool tower_brakes_by_letting_go (const TowerRules *rules);

/* How far, with its sign, a player on a platform goes on while braking. */
int64_t tower_braking_distance (const TowerRules *rules, int64_t vx);

#define TOWER_MAX_HOLDS 12

typedef struct
{
  PlumbHold holds[TOWER_MAX_HOLDS];
  size_t count;
} TowerHolds;

/* False if there is no room. */
bool tower_holds_add (TowerHolds *holds, PlumbInput keys, int64_t frames);

/* A platform that a flight can land on or must avoid, and when. */
typedef struct
{
  PlumbIndex index;
  int64_t frames;
  PlumbRange span;
} TowerCrossing;

/* A way into the air, after which only the steering is open. */
typedef struct
{
  int ref_count;
  TowerWay *from;
  TowerHolds holds;
  TowerBody body;
  /* It leaves room for the margin, if there is one. */
  bool is_firm;
  bool is_last_resort;
  /* It is the kind that saves the most time by falling far. */
  bool may_plunge;
  PLUMB_VECTOR (TowerCrossing) crossings;
} TowerScoutLeap;

/* A landing that a leap may be steered to, and the most that it can be worth. */
typedef struct
{
  TowerScoutLeap *leap;
  size_t crossing;
  /* The part of the platform that it gets to. */
  PlumbRange reach;
  TowerMerit merit;
} TowerOffer;

typedef PLUMB_VECTOR (TowerOffer) TowerOffers;

typedef struct
{
  TowerHolds holds;
  TowerBody landing;
  /* About how many frames the purpose then takes, and that with the steering's own fuss. */
  int64_t delay;
  int64_t fuss;
} TowerScoutSteering;

#define TOWER_MAX_STEERINGS 6

/* Ways to land with `room` to spare on either side, the best first. Returns their number.
 * A hasty aim tries only the likeliest. */
size_t tower_aim (const TowerRules *rules,
                  const TowerOffer *offer,
                  TowerPurpose purpose,
                  int64_t room,
                  bool is_hasty,
                  TowerScoutSteering steerings[TOWER_MAX_STEERINGS]);

#define TOWER_TIGHT_FLAW (INT64_C (1) << 24)
#define TOWER_FUSS_PER_KEY 6

typedef struct
{
  TowerPurpose purpose;
  TowerMerit merit;
} TowerKept;

typedef PLUMB_VECTOR (TowerKept) TowerKepts;

typedef struct
{
  TowerOffers offers;
  /* Where play can come back: the ways that have left it. */
  TowerKepts kept;
  /* How often ways have left it. */
  int visits;
  /* It is left doggedly, whatever the sweep's effort. */
  bool is_near_tight;
} TowerSite;

struct TowerScout
{
  const TowerQuest *quest;
  TowerEffort effort;
  TowerFindings found;
  TowerWay *start;
  PLUMB_VECTOR (TowerSite) sites;
  /* No site before it has offers. */
  size_t next;
  PlumbIndex passed;
  PlumbInputs scratch;
};

TowerWay *tower_way_ref (TowerWay *way);
void tower_way_unref (TowerWay *way);
void tower_scout_leap_unref (TowerScoutLeap *leap);

/* But for its flaws and fuss. */
TowerMerit tower_merit_of (const TowerRules *rules, const PlumbState *state);

typedef enum
{
  TOWER_HOP_UNJUDGED,
  TOWER_HOP_JUDGED,
  /* It first goes on for the frames that the margin asks for. */
  TOWER_HOP_SETTLING,
} TowerHopEnd;

/* The way of the inputs in `scratch`, which land in the state `end`. */
TowerWay *
tower_scout_end_hop (TowerScout *self, TowerWay *from, const PlumbState *end, TowerHopEnd how);

/* The way that an offer and its steering really lead to, or NULL. */
TowerWay *tower_scout_play (TowerScout *self,
                            const TowerOffer *offer,
                            const TowerScoutSteering *steering,
                            TowerHopEnd how);

typedef enum
{
  TOWER_CAREFULLY,
  /* Also without the margin, to platforms that are out of reach with it. */
  TOWER_BOLDLY_IF_NEED_BE,
  TOWER_BOLDLY,
} TowerNerve;

/* Offers the landings that the purpose leads to from a way. */
void tower_scout_leave (TowerScout *self, TowerWay *way, TowerPurpose purpose, TowerNerve nerve);

/* Takes a leap whose state is in the air or has just landed, and offers its landings. */
void tower_scout_fly (TowerScout *self, TowerScoutLeap *leap, const PlumbState *state);

void tower_scout_offer (TowerScout *self, PlumbIndex to, TowerOffer offer);

/* Notes a way in the findings. */
void tower_scout_record (TowerScout *self, TowerWay *way);

/* Turns the best of a platform's offers into ways, and leaves by those. */
void tower_scout_choose (TowerScout *self, PlumbIndex index, const TowerOffers *offers);
