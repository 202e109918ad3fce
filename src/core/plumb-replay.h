/* A recording: a level, inputs, and what the recording engine saw. Inputs are the truth. */
#pragma once

#include "plumb-pilot.h"
#include "plumb-problem.h"
#include "plumb-take.h"

#define PLUMB_HASH_ALGORITHM "splitmix32"

/* What a replay may claim of its end. */
enum
{
  PLUMB_EXPECT_OUTCOME,
  PLUMB_EXPECT_FRAMES,
  PLUMB_EXPECT_COINS,
  PLUMB_N_EXPECTS
};

extern const PlumbTable plumb_expect_table;

typedef struct
{
  /* Indices into the game's `fields`. With none, the replay has no hashes. */
  size_t fields[PLUMB_MAX_FIELDS];
  size_t n_fields;
  /* One for each frame, from frame 0. */
  PLUMB_VECTOR (uint32_t) values;
  char *extra;
} PlumbHashes;

/* Bit n of a `given` mask says that value n is there. */
typedef struct
{
  PlumbLevel *level;
  PlumbInputs inputs;
  int64_t start[PLUMB_MAX_FIELDS];
  uint32_t start_given;
  int64_t expect[PLUMB_N_EXPECTS];
  uint32_t expect_given;
  PlumbHashes hashes;
  /* The name of the pilot that played it, or NULL. */
  char *pilot;
  PlumbMarkers markers;
  /* These two may be NULL. `branch` names the branch that `inputs` and `markers` belong to. */
  char *notes;
  char *branch;
  /* The other branches. */
  PlumbTakes branches;
  /* A file's members that Plumbline does not know, as that format's text. */
  char *extra;
  char *start_extra;
  char *expect_extra;
} PlumbReplay;

typedef struct
{
  PlumbState end;
  int64_t found[PLUMB_N_EXPECTS];
  /* Bit n is set if expectation n was not met. */
  uint32_t unmet;
  /* The first frame that does not match its hash, or −1. */
  int64_t first_bad_frame;
} PlumbVerification;

/* Records inputs with their hashes and expectations, up to the win or death. `pilot` may be NULL.
 */
PlumbReplay *plumb_replay_record (PlumbLevel *level,
                                  const PlumbState *start,
                                  const PlumbInputs *inputs,
                                  const PlumbPilot *pilot);
void plumb_replay_free (PlumbReplay *replay);

/* The state at frame 0. False, with the reason, if the reader's level has no such start. */
bool plumb_replay_start (const PlumbReplay *replay,
                         PlumbReader *reader,
                         PlumbState *state,
                         PlumbProblem *problem);

PlumbVerification
plumb_replay_verify (const PlumbReplay *replay, PlumbReader *reader, const PlumbState *start);

/* With the fields that a level uses, and no values yet. */
PlumbHashes plumb_hashes_begin (const PlumbLevel *level);
uint32_t plumb_hash_state (const PlumbHashes *hashes, const PlumbState *state);
