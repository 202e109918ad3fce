/* Jumping in place on a flat floor, in the article's arithmetic or through the game's rules. */
#pragma once

#include "plumb-game.h"

/* From this hold on, the kid is falling by the release, which then changes nothing. */
#define KID_FULL_HOLD 23
#define KID_FULL_SECOND_HOLD 19

/* No double jump rises further than this. */
#define KID_HIGHEST_JUMP 145

/* The players' notation. A hold counts the frames of both the press and the release, and the
 * pause those from the release up to the second press. With no second hold there is none. */
typedef struct
{
  uint8_t hold;
  uint8_t pause;
  uint8_t second_hold;
} KidJump;

typedef struct
{
  /* The y of a kid who stands on it, rounded. */
  int height;
  bool doubles;
  /* A room with that floor, or NULL for the article's arithmetic. */
  PlumbLevel *room;
} KidFloor;

typedef struct
{
  /* False if he left the room, or was back at the floor before the second press. */
  bool made;
  int frames;
  /* Where he came to rest. */
  double y;
  /* Short of this distance, a start further down meets the same edges of the floor and of the
   * number format on every frame. So it rounds alike, and ends that much further down, provided
   * that the distance is a multiple of kid_floor_period () grains. */
  double slack;
} KidFlight;

/* The room is a whole number of screens high. */
KidFloor kid_floor_make (int height, bool doubles, bool engine, int screen_height);
void kid_floor_clear (KidFloor *floor);

/* For the calls below, on one thread. NULL for the article's arithmetic. */
PlumbReader *kid_floor_read (const KidFloor *floor);

/* The distance between neighbouring numbers at the floor. */
double kid_floor_grain (const KidFloor *floor);
int kid_floor_period (const KidFloor *floor);

/* The y that has a v-align and rounds to the floor's height. */
double kid_floor_place (const KidFloor *floor, double valign);
double kid_valign (double y);

bool kid_floor_holds_still (const KidFloor *floor, PlumbReader *reader, double y);

/* Appends the keys to `inputs` unless that is NULL. */
KidFlight kid_floor_jump (const KidFloor *floor,
                          PlumbReader *reader,
                          double y,
                          KidJump jump,
                          PlumbInputs *inputs);

/* The jumps one after another. NULL for the article's arithmetic. */
PlumbRun *kid_floor_play (const KidFloor *floor, double y, const KidJump *jumps, size_t count);

/* Such as "1+4+6, 23"; free () it. */
char *kid_jumps_format (const KidJump *jumps, size_t count);
