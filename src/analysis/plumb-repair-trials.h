/* Trying edits on the excerpt round one break. */
#pragma once

#include "plumb-repair-private.h"

typedef struct
{
  PlumbMender *mender;
  PlumbAxis axis;
  PlumbObjectVector objects;
  PlumbSite site;
  /* What inspection finds before any edit. */
  PlumbProblems known;
  PlumbRemedies remedies;

  int64_t until;
  int solves;
  /* The edit in hand, and the objects with it applied. */
  PlumbAmendments trial;
  PlumbObjectVector edited;
  PlumbAmendments best;
  int64_t best_size;
} PlumbTrials;

int64_t plumb_trials_passed_at (const PlumbTrials *self, const PlumbObject *object);

/* Makes a remedy the trial, and returns its size. */
int64_t plumb_trials_propose (PlumbTrials *self, const PlumbRemedy *remedy, int64_t amount);

/* Whether the trial lets a run get to `until`. */
bool plumb_trials_passes (PlumbTrials *self);
bool plumb_trials_adds_no_problem (PlumbTrials *self);

/* The problems have their objects' ids as their numbers. */
PlumbProblems plumb_trials_inspect (const PlumbTrials *self, const PlumbObjectVector *objects);
