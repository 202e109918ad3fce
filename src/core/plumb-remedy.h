/* What a game offers to remove a break: families of edits, each with one amount to search. */
#pragma once

#include "plumb-problem.h"
#include "plumb-reader.h"
#include "plumb-state.h"

/* The rate of an edge that moves by the whole amount. */
#define PLUMB_FULL_RATE 1000

/* What a remedy does to one object. Amounts count hundredths of a pixel. */
typedef struct
{
  /* As it is at the amount 0. An id that the level lacks adds it. */
  PlumbObject object;
  /* How fast each edge moves to the right, or down. */
  int left;
  int right;
  int top;
  int bottom;
  /* Unless it is empty, the top and the bottom stop at its ends. */
  PlumbRange heights;
  /* Unless it is 0, the eased property is held under this, less the amount. */
  int64_t ease_from;
  bool deletes;
} PlumbChange;

typedef struct
{
  PLUMB_VECTOR (PlumbChange) changes;
  /* The greatest amount. */
  int64_t limit;
  /* A higher rank is tried only if nothing in the lower ones works. */
  int rank;
  /* If an amount works, so does any greater one. */
  bool monotone;
  /* It never works with less than another remedy does, but is preferred at the same size. */
  bool wins_ties;
} PlumbRemedy;

#define PLUMB_N_RANKS 4

typedef PLUMB_VECTOR (PlumbRemedy) PlumbRemedies;

/* A break, in an excerpt of its level. Every index counts in `objects`. */
typedef struct
{
  const PlumbRecipe *recipe;
  const void *rules;
  const PlumbObject *objects;
  size_t count;
  PlumbProblem problem;
  /* The objects that may change. */
  size_t first;
  size_t end;
  /* This id and all above it are unused. */
  int64_t free_id;
} PlumbSite;

typedef struct
{
  /* In floors from the break: how far above it a trial starts, how far to either side objects
   * may change, and how far below it a trial must get. `reach` is the least. */
  int lead;
  int reach;
  int ahead;
  /* Amounts are multiples of this. */
  int64_t grain;
  void (*suggest) (const PlumbSite *site, PlumbRemedies *remedies);
  /* The position along the axis at which the player has an object behind, or underfoot. */
  int64_t (*passed_at) (const void *rules, const PlumbObject *object);

  /* The rest may be left out. */

  /* The solver's budget for one trial. A trial that needs more counts as failing. */
  int64_t trial_budget;
  /* A quick test that spares a solve: false only if no run gets from `start` to `until`. */
  bool (*may_pass) (const void *rules,
                    const PlumbObjectVector *objects,
                    const PlumbState *start,
                    int64_t until);
  /* Takes from an object whatever cannot change a verdict. */
  void (*simplify) (PlumbObject *object);
  /* Whether every excerpt needs an object. */
  bool (*is_essential) (const PlumbObject *object);
  /* Turns the start into where the solver goes on past a break, if that is not at its `to`. */
  void (*restart) (PlumbReader *reader, const PlumbProblem *problem, PlumbState *state);

  /* The property that remedies ease, and how much of it counts as a hundredth of a pixel. */
  size_t eased_prop;
  int64_t ease_unit;
  /* Sentences, in which {name} is the object, and {0} the change in pixels. In `eased`, {0}
   * and {1} are the property before and after. */
  const char *eased;
  const char *taller;
  const char *shorter;
} PlumbRepairer;

/* How an object differs from what it was. */
typedef struct
{
  /* What opposite edges have moved in common. */
  int64_t x;
  int64_t y;
  int64_t distance;
  int64_t width;
  int64_t height;
  /* In hundredths of a pixel, like the rest. */
  int64_t ease;
} PlumbDifference;

/* The address that either returns holds until the next remedy is added. */
PlumbRemedy *plumb_remedies_add (PlumbRemedies *remedies, int rank, int64_t limit, bool monotone);
PlumbRemedy *
plumb_remedies_add_one (PlumbRemedies *remedies, PlumbChange change, int64_t limit, bool monotone);
void plumb_remedies_clear (PlumbRemedies *remedies);

PlumbObject
plumb_change_apply (const PlumbRepairer *repairer, const PlumbChange *change, int64_t amount);

PlumbDifference plumb_object_difference (const PlumbRepairer *repairer,
                                         const PlumbObject *before,
                                         const PlumbObject *after);

static inline int64_t
plumb_difference_size (PlumbDifference difference)
{
  return difference.distance + plumb_abs (difference.width) + plumb_abs (difference.height)
         + difference.ease;
}
