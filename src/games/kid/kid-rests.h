/* The saves or refreshers that are resting, packed so that a state's size is fixed. Each word has
 * three slots, from its low bits up: an item's number, then the frames left. Slots fill in order.
 */
#pragma once

#include "plumb-base.h"

#define KID_REST_SLOTS_PER_WORD 3
#define KID_REST_FRAME_BITS 7
#define KID_REST_SLOT_BITS 17
/* Numbers are below this. */
#define KID_MAX_RESTERS (1 << (KID_REST_SLOT_BITS - KID_REST_FRAME_BITS))
#define KID_MAX_REST_WORD ((INT64_C (1) << (KID_REST_SLOTS_PER_WORD * KID_REST_SLOT_BITS)) - 1)

typedef struct
{
  int64_t *words;
  size_t n_words;
} KidRests;

/* Counts a frame off each. */
void kid_rests_tick (KidRests rests);

/* 0 if it is not resting. */
int kid_rests_frames_left (KidRests rests, uint32_t number);

/* If every slot is taken, the one that has rested longest wakes. */
void kid_rests_add (KidRests rests, uint32_t number, int frames);
