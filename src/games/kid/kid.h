/* The kid: the precision platformer of "I Wanna" fangames, as jtool plays it. It has no
 * generator. The order of its objects' ids is jtool's list order. */
#pragma once

#include "plumb-game.h"

extern const PlumbGame kid_game;

/* The most pixels on either side of a room. */
#define KID_MAX_ROOM 32000

/* Settings. Sizes are whole pixels, and the switches are 0 or 1. */
enum
{
  KID_NUMBERS,
  KID_WIDTH,
  KID_HEIGHT,
  /* jtool's `bor`, `inf`, `dot` and `sav`, with the same values. */
  KID_BORDER,
  KID_INFINITE_JUMP,
  KID_DOT_KID,
  KID_SAVE_TYPE,
  KID_BULLET_BUG,
  KID_APPLE_PHASE,
  KID_APPLE_MASKS,
  KID_START_AT,
  /* jtool's `px` and `py`, as floating values, and its `ps` and `pg`, as KidSign. */
  KID_SAVED_X,
  KID_SAVED_Y,
  KID_SAVED_FACING,
  KID_SAVED_GRAVITY,
};

enum
{
  KID_NUMBERS_FLOAT,
  KID_NUMBERS_DOUBLE,
};

enum
{
  KID_APPLES_ALTERNATE,
  KID_APPLES_BOTH,
};

enum
{
  KID_START_AT_MARKER,
  KID_START_AT_SAVED,
};

/* How settings and fields hold a facing or a gravity: plus is right, or down. */
typedef enum
{
  KID_PLUS,
  KID_MINUS,
} KidSign;

/* A kind is its jtool id less one. */
typedef enum
{
  KID_BLOCK,
  KID_MINI_BLOCK,
  KID_SPIKE_UP,
  KID_SPIKE_RIGHT,
  KID_SPIKE_LEFT,
  KID_SPIKE_DOWN,
  KID_MINI_SPIKE_UP,
  KID_MINI_SPIKE_RIGHT,
  KID_MINI_SPIKE_LEFT,
  KID_MINI_SPIKE_DOWN,
  KID_APPLE,
  KID_SAVE,
  KID_PLATFORM,
  KID_WATER1,
  KID_WATER2,
  KID_VINE_LEFT,
  KID_VINE_RIGHT,
  KID_KILLER_BLOCK,
  KID_BULLET_BLOCKER,
  KID_START,
  KID_WARP,
  KID_JUMP_REFRESHER,
  KID_WATER3,
  KID_GRAVITY_UP,
  KID_GRAVITY_DOWN,
  KID_SAVE_FLIPPED,
  KID_MINI_KILLER,
  /* Any other jtool id, which it keeps in its property KID_PROP_TYPE. It has no effect. */
  KID_UNKNOWN,
  KID_N_KINDS
} KidKind;

enum
{
  KID_PROP_TYPE,
};

/* Where the kid appears within the start marker's cell. */
#define KID_START_OFFSET_X 17
#define KID_START_OFFSET_Y 23

#define KID_MAX_BULLETS 4
#define KID_REFRESHER_WORDS 5

/* State fields. The positions and the vertical speed are floating. */
enum
{
  KID_X = PLUMB_FIELD_X,
  KID_Y = PLUMB_FIELD_Y,
  KID_VX,
  KID_VY,
  KID_AIR_JUMP,
  KID_ON_PLATFORM,
  KID_FACING,
  KID_GRAVITY,
  KID_HELD,
  KID_APPLE_CLOCK,
  KID_COINS,
  KID_SAVE_X,
  KID_SAVE_Y,
  KID_SAVE_POSE,
  KID_BULLETS,
  KID_RESTING_SAVES = KID_BULLETS + KID_MAX_BULLETS,
  KID_RESTING_REFRESHERS,
  KID_N_FIELDS = KID_RESTING_REFRESHERS + KID_REFRESHER_WORDS
};

enum
{
  KID_DIED_KILLER,
  KID_DIED_APPLE,
  KID_DIED_EDGE,
};

/* The solver's options. */
enum
{
  KID_OPTION_SINGLE_RELEASE,
  KID_OPTION_INPUT_GAP,
  KID_OPTION_BUDGET,
};
