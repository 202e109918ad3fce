/* One frame of play, and the inputs that lead from frame to frame. */
#pragma once

#include "plumb-table.h"

#define PLUMB_MAX_FIELDS 25

/* The longest run that can be played, saved or confirmed: 96 days at 60 frames a second. */
#define PLUMB_MAX_FRAMES INT64_C (500000000)

typedef enum
{
  PLUMB_PLAYING,
  PLUMB_WON,
  PLUMB_DEAD,
} PlumbOutcome;

extern const PlumbChoice plumb_outcomes[];

#define PLUMB_WON_AT_NAMED_GOAL 1

/* Every game's fields start with the player's position: millionths of a pixel, or floating. */
enum
{
  PLUMB_FIELD_X,
  PLUMB_FIELD_Y,
};

/* Plain bytes. The game's `fields` table names each value. */
typedef struct
{
  int64_t frame;
  PlumbOutcome outcome;
  /* For a death, an index into the game's `causes`. For a win, 0 or PLUMB_WON_AT_NAMED_GOAL. */
  uint32_t cause;
  int64_t fields[PLUMB_MAX_FIELDS];
} PlumbState;

/* Copies the fields whose bits are set in the mask. */
void plumb_state_copy_fields (PlumbState *to, const PlumbState *from, uint32_t mask);

/* The keys held on one frame. Bit n is written as letter n of PLUMB_KEY_LETTERS. */
typedef uint32_t PlumbInput;

#define PLUMB_KEY_LETTERS "LRJSPU"
#define PLUMB_N_KEYS 6

enum
{
  PLUMB_KEY_LEFT = 1 << 0,
  PLUMB_KEY_RIGHT = 1 << 1,
  PLUMB_KEY_JUMP = 1 << 2,
  PLUMB_KEY_SHOOT = 1 << 3,
  /* Events, not held keys: jump goes down, or comes up, on each frame that has them. */
  PLUMB_KEY_PRESS = 1 << 4,
  PLUMB_KEY_RELEASE = 1 << 5,
};

/* Key n's letter and label. */
extern const PlumbChoice plumb_keys[PLUMB_N_KEYS];

void plumb_input_format (char text[PLUMB_N_KEYS + 1], PlumbInput input);

typedef enum
{
  PLUMB_EVENT_TAKE_OFF = 1 << 0,
  PLUMB_EVENT_LANDING = 1 << 1,
  PLUMB_EVENT_COIN = 1 << 2,
  PLUMB_EVENT_HURT = 1 << 3,
  PLUMB_EVENT_ITEM = 1 << 4,
} PlumbEvent;

typedef unsigned PlumbEvents;

typedef struct
{
  uint32_t frames;
  PlumbInput keys;
} PlumbHold;

typedef PLUMB_VECTOR (PlumbHold) PlumbHolds;

typedef struct
{
  PlumbHolds holds;
  int64_t frames;
} PlumbInputs;

/* Joins equal neighbours. False, with nothing added, past PLUMB_MAX_FRAMES. */
bool plumb_inputs_append (PlumbInputs *inputs, PlumbInput keys, int64_t frames);

/* For a route that was found from its end: appends the holds, last first, and frees them. */
void plumb_inputs_take_reversed (PlumbInputs *inputs, PlumbHolds *holds);

PlumbInputs plumb_inputs_copy (const PlumbInputs *inputs);
void plumb_inputs_clear (PlumbInputs *inputs);

/* A place in a list of inputs; all zero is the start. */
typedef struct
{
  uint32_t hold;
  uint32_t used;
} PlumbInputCursor;

static inline bool
plumb_inputs_next (const PlumbInputs *inputs, PlumbInputCursor *cursor, PlumbInput *keys)
{
  if (cursor->hold >= inputs->holds.len)
    return false;

  const PlumbHold *hold = &inputs->holds.data[cursor->hold];

  *keys = hold->keys;
  if (++cursor->used == hold->frames)
    *cursor = (PlumbInputCursor){ cursor->hold + 1, 0 };
  return true;
}
