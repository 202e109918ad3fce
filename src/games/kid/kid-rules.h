/* The kid's rules and look, as the game's table lists them. */
#pragma once

#include "kid-physics.h"

/* The bits of the field KID_SAVE_POSE. */
enum
{
  KID_POSE_LEFT = 1 << 0,
  KID_POSE_FLIPPED = 1 << 1,
};

static inline KidBody
kid_body_from_state (const PlumbState *state)
{
  const int64_t *fields = state->fields;

  return (KidBody){
    .x = plumb_bits_to_double (fields[KID_X]),
    .y = plumb_bits_to_double (fields[KID_Y]),
    .v = plumb_bits_to_double (fields[KID_VY]),
    .h = (int16_t) fields[KID_VX],
    .g = fields[KID_GRAVITY] == KID_PLUS ? 1 : -1,
    .facing = fields[KID_FACING] == KID_PLUS ? 1 : -1,
    .air_jump = fields[KID_AIR_JUMP],
    .on_platform = fields[KID_ON_PLATFORM],
    .held = (uint8_t) fields[KID_HELD],
    .apple_clock = (uint8_t) fields[KID_APPLE_CLOCK],
  };
}

/* The last start marker in list order, or NULL. */
const PlumbObject *kid_find_marker (const PlumbRecipe *recipe);

static inline bool
kid_is_at (double x, double y, PlumbPlace target)
{
  double off = x - (double) target.x / PLUMB_MOTION_PX (1);

  return off >= -1 && off <= 1
         && kid_round (y) == kid_round ((double) target.y / PLUMB_MOTION_PX (1));
}

bool kid_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem);
bool kid_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem);
void kid_respawn (PlumbReader *reader, const PlumbState *end, PlumbState *state);
PlumbEvents kid_step (PlumbReader *reader, PlumbState *state, PlumbInput input);
bool kid_reaches (const PlumbState *state, PlumbPlace target);
PlumbPlace kid_find_footing (PlumbReader *reader, PlumbPlace click);
void kid_settle (const PlumbRecipe *before, PlumbRecipe *after);

PlumbRange kid_breadth (const PlumbRecipe *recipe);
PlumbRange kid_room_length (const PlumbRecipe *recipe);
void kid_draw_backdrop (PlumbReader *reader, PlumbPen *pen);
void kid_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen);
void kid_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen);
PlumbShape kid_hitbox (PlumbReader *reader, const PlumbState *state);
void kid_draw_object_hitbox (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen);
