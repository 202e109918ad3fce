/* What a search remembers: the states that it has met, and the inputs that led to them. */
#pragma once

#include "plumb-state.h"

typedef struct
{
  uint64_t hash;
  /* These two are the search's own. A new entry has a frame of −1. */
  int64_t frame;
  int64_t value;
  /* Where the state lies in that frame's layer. */
  uint32_t place;
} PlumbSeenEntry;

/* A hash table of states, by some of their fields. */
typedef struct
{
  size_t fields[PLUMB_MAX_FIELDS];
  size_t n_fields;
  const int64_t *cells;
  PLUMB_VECTOR (PlumbSeenEntry) entries;
  PLUMB_VECTOR (int64_t) keys;
  /* 1 + an index into `entries`, or 0. */
  uint32_t *slots;
  size_t n_slots;
} PlumbSeen;

PlumbSeen plumb_seen_new (uint32_t key_fields, const int64_t *cells);

/* Finds or adds the state's entry, which stays valid until the next call. */
PlumbSeenEntry *plumb_seen_enter (PlumbSeen *seen, const PlumbState *state);
void plumb_seen_forget (PlumbSeen *seen);
void plumb_seen_clear (PlumbSeen *seen);

/* A change of keys. Turns form a tree whose root, turn 0, holds no key from frame 0. */
typedef struct
{
  uint32_t previous;
  /* How many frames had been played. */
  uint32_t frame;
  PlumbInput keys;
} PlumbTurn;

typedef struct
{
  PLUMB_VECTOR (PlumbTurn) turns;
  size_t n_after_sweep;
  /* What the next sweep must keep and renumber. */
  PLUMB_VECTOR (uint32_t *) roots;
} PlumbTurns;

PlumbTurns plumb_turns_new (void);
uint32_t plumb_turns_add (PlumbTurns *turns, PlumbTurn turn);

/* Sweeping only once the tree has doubled keeps the cost in step with its growth. */
bool plumb_turns_need_sweep (const PlumbTurns *turns);
void plumb_turns_sweep (PlumbTurns *turns);

/* The inputs of `frames` frames, of which `last` is the last turn. */
PlumbInputs plumb_turns_unwind (const PlumbTurns *turns, uint32_t last, int64_t frames);
void plumb_turns_clear (PlumbTurns *turns);
