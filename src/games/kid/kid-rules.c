#include "kid-rules.h"

#include "kid-bullets.h"
#include "kid-problems.h"

#include <stdlib.h>

#define SAVE_REST 30
#define FOOTING_REACH 20
/* Where a kid who is put on the ground comes to rest. */
#define USUAL_VALIGN 400000
#define PLACE_GIVEN (1U << KID_X | 1U << KID_Y)

static void
write_body (const KidBody *kid, int64_t *fields)
{
  fields[KID_X] = plumb_double_to_bits (kid->x);
  fields[KID_Y] = plumb_double_to_bits (kid->y);
  fields[KID_VY] = plumb_double_to_bits (kid->v);
  fields[KID_VX] = kid->h;
  fields[KID_GRAVITY] = kid->g > 0 ? KID_PLUS : KID_MINUS;
  fields[KID_FACING] = kid->facing > 0 ? KID_PLUS : KID_MINUS;
  fields[KID_AIR_JUMP] = kid->air_jump;
  fields[KID_ON_PLATFORM] = kid->on_platform;
  fields[KID_HELD] = kid->held;
  fields[KID_APPLE_CLOCK] = kid->apple_clock;
}

static void
write_save (const KidBody *kid, int64_t *fields)
{
  fields[KID_SAVE_X] = plumb_double_to_bits (kid->x);
  fields[KID_SAVE_Y] = plumb_double_to_bits (kid->y);
  fields[KID_SAVE_POSE]
      = (kid->facing < 0 ? KID_POSE_LEFT : 0) | (kid->g < 0 ? KID_POSE_FLIPPED : 0);
}

/* Makes a zeroed state a new kid, with the place, facing and gravity of `kid`. */
static void
spawn (PlumbReader *reader, KidBody kid, PlumbState *state)
{
  kid.x = kid_store (reader->rules, kid.x);
  kid.y = kid_store (reader->rules, kid.y);
  kid.air_jump = true;
  kid.apple_clock = (uint8_t) plumb_level_get_recipe (reader->level)->settings[KID_APPLE_PHASE];
  write_body (&kid, state->fields);
  write_save (&kid, state->fields);
}

const PlumbObject *
kid_find_marker (const PlumbRecipe *recipe)
{
  const PlumbObjectVector *objects = &recipe->placed->objects;
  const PlumbObject *marker = NULL;

  for (size_t i = 0; i < objects->len; i++)
    if (objects->data[i].kind == KID_START && (marker == NULL || objects->data[i].id > marker->id))
      marker = &objects->data[i];
  return marker;
}

/* He stands on what could carry him, and in the cell of anything else. */
static KidBody
body_at (const PlumbObject *object)
{
  KidBox box = kid_object_box (object);

  if (object->kind == KID_BLOCK || object->kind == KID_MINI_BLOCK || object->kind == KID_PLATFORM)
    return (KidBody){ (int) plumb_floor_div (box.left + box.right + 1, 2), box.top - KID_FOOT,
                      .g = 1, .facing = 1 };
  return (KidBody){ box.left + KID_START_OFFSET_X, box.top + KID_START_OFFSET_Y, .g = 1,
                    .facing = 1 };
}

bool
kid_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  const int64_t *settings = recipe->settings;
  const PlumbObject *object
      = at != PLUMB_NO_INDEX ? plumb_reader_at (reader, at) : kid_find_marker (recipe);
  KidBody kid = { plumb_bits_to_double (settings[KID_SAVED_X]),
                  plumb_bits_to_double (settings[KID_SAVED_Y]),
                  .g = settings[KID_SAVED_GRAVITY] == KID_PLUS ? 1 : -1,
                  .facing = settings[KID_SAVED_FACING] == KID_PLUS ? 1 : -1 };

  if (at != PLUMB_NO_INDEX || settings[KID_START_AT] == KID_START_AT_MARKER)
    {
      if (object == NULL)
        {
          *problem = (PlumbProblem){ &kid_no_start, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { 0 } };
          return false;
        }
      kid = body_at (object);
    }
  spawn (reader, kid, state);
  return kid_check_room (reader->rules, problem);
}

bool
kid_resume (PlumbReader *reader, uint32_t given, PlumbState *state, PlumbProblem *problem)
{
  PlumbState usual = { 0 };

  if ((given & PLACE_GIVEN) == PLACE_GIVEN)
    spawn (reader, kid_body_from_state (state), &usual);
  else if (!kid_start (reader, PLUMB_NO_INDEX, &usual, problem))
    return false;

  plumb_state_copy_fields (state, &usual, ~given);

  KidBody kid = kid_body_from_state (state);

  kid.x = kid_store (reader->rules, kid.x);
  kid.y = kid_store (reader->rules, kid.y);
  kid.v = kid_store (reader->rules, kid.v);
  write_body (&kid, state->fields);
  return kid_check_room (reader->rules, problem);
}

void
kid_respawn (PlumbReader *reader, const PlumbState *end, PlumbState *state)
{
  int64_t pose = end->fields[KID_SAVE_POSE];

  spawn (reader,
         (KidBody){ plumb_bits_to_double (end->fields[KID_SAVE_X]),
                    plumb_bits_to_double (end->fields[KID_SAVE_Y]),
                    .g = pose & KID_POSE_FLIPPED ? -1 : 1,
                    .facing = pose & KID_POSE_LEFT ? -1 : 1 },
         state);
}

static void
try_save (const KidRoom *room, KidBody kid, const KidItem *save, int64_t *fields)
{
  KidRests rests = { &fields[KID_RESTING_SAVES], 1 };
  int row = kid_round (kid.y);

  if (save->kind != (kid.g > 0 ? KID_SAVE : KID_SAVE_FLIPPED)
      || kid_rests_frames_left (rests, save->number) > 0)
    return;

  if (kid_is_blocked (room, &kid, kid.x, row > kid.y ? row - 1 : row))
    kid.y = kid_store (room, kid.y + 1);
  write_save (&kid, fields);
  kid_rests_add (rests, save->number, SAVE_REST);
  fields[KID_COINS]++;
}

static void
meet_saves (const KidRoom *room, const KidBody *kid, bool shoots, int64_t *fields)
{
  int x = kid_round (kid->x);
  int y = kid_round (kid->y);

  kid_rests_tick ((KidRests){ &fields[KID_RESTING_SAVES], 1 });
  if (shoots)
    for (KidItems items = kid_room_items_near (room, x, y); items.first < items.end; items.first++)
      if (kid_item_meets (*items.first, kid_box (room, x, y, kid->g)))
        try_save (room, *kid, *items.first, fields);

  for (size_t i = 0; room->bullets_save && i < KID_MAX_BULLETS; i++)
    if (fields[KID_BULLETS + i] != 0)
      {
        KidBullet bullet = kid_bullet_unpack (fields[KID_BULLETS + i]);

        for (KidItems items = kid_room_items_near (room, bullet.x, bullet.y);
             items.first < items.end; items.first++)
          if (kid_bullet_meets (bullet, *items.first))
            try_save (room, *kid, *items.first, fields);
      }
}

static bool
is_standing (const KidRoom *room, const KidBody *kid)
{
  return kid_touch_underfoot (room, kid) & KID_TOUCH_SOLID || kid->on_platform;
}

static void
end_run (PlumbState *state, unsigned happened)
{
  state->outcome = happened & KID_WARPED ? PLUMB_WON : PLUMB_DEAD;
  if (happened & KID_HIT_APPLE)
    state->cause = KID_DIED_APPLE;
  if (happened & KID_LEFT_ROOM)
    state->cause = KID_DIED_EDGE;
}

PlumbEvents
kid_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  const KidRoom *room = reader->rules;
  int64_t *fields = state->fields;
  KidBody before = kid_body_from_state (state);
  KidBody kid = kid_body_from_state (state);
  bool shoots = input & ~(PlumbInput) kid.held & PLUMB_KEY_SHOOT;
  unsigned happened = kid_move (room, &kid, input,
                                (KidRests){ &fields[KID_RESTING_REFRESHERS], KID_REFRESHER_WORDS },
                                kid_keeps_platform (room, &kid, &fields[KID_BULLETS]));

  write_body (&kid, fields);

  /* Shots and saves come before the move, but change nothing that it reads. */
  if (shoots)
    {
      kid_run (&before, input, kid_touch (room, before.x, before.y, before.g));
      kid_bullets_fire (room, &before, &fields[KID_BULLETS]);
    }
  before.facing = kid.facing;
  if (room->n_saves > 0)
    meet_saves (room, &before, shoots, fields);
  kid_bullets_fly (room, &fields[KID_BULLETS]);

  if (happened & (KID_WARPED | KID_DIED))
    end_run (state, happened);
  if (happened & KID_JUMPED)
    return PLUMB_EVENT_TAKE_OFF;
  return before.v != 0 && is_standing (room, &kid) && !is_standing (room, &before)
             ? PLUMB_EVENT_LANDING
             : 0;
}

bool
kid_reaches (const PlumbState *state, PlumbPlace target)
{
  return kid_is_at (plumb_bits_to_double (state->fields[KID_X]),
                    plumb_bits_to_double (state->fields[KID_Y]), target);
}

PlumbPlace
kid_find_footing (PlumbReader *reader, PlumbPlace click)
{
  int x = kid_round ((double) click.x / PLUMB_MOTION_PX (1));
  int y = kid_round ((double) click.y / PLUMB_MOTION_PX (1));

  for (int tried = 0; tried <= 2 * FOOTING_REACH; tried++)
    {
      int row = y + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2);
      KidTouch ground = KID_TOUCH_SOLID | KID_TOUCH_PLATFORM;

      if (!(kid_touch (reader->rules, x, row, 1) & (ground | KID_TOUCH_KILLER))
          && kid_touch (reader->rules, x, row + 1, 1) & ground)
        return (PlumbPlace){ PLUMB_MOTION_PX (x), PLUMB_MOTION_PX (row) + USUAL_VALIGN };
    }
  return (PlumbPlace){ PLUMB_MOTION_PX (x), PLUMB_MOTION_PX (y) };
}

/* As in jtool, placing the start marker removes the previous one and moves the kid there. */
void
kid_settle (const PlumbRecipe *before, PlumbRecipe *after)
{
  const PlumbObject *old = kid_find_marker (before);
  const PlumbObject *marker = kid_find_marker (after);
  const PlumbObjectVector *objects = &after->placed->objects;
  PlumbIds others = { 0 };

  if (marker == NULL || (old != NULL && plumb_object_equal (old, marker)))
    return;

  after->settings[KID_START_AT] = KID_START_AT_MARKER;
  for (size_t i = 0; i < objects->len; i++)
    if (objects->data[i].kind == KID_START && &objects->data[i] != marker)
      *plumb_push (&others) = objects->data[i].id;
  plumb_ids_sort (&others);
  plumb_recipe_set_placed (after, plumb_object_list_change (after->placed, after->game->axis,
                                                            &others, (PlumbObjectVector){ 0 }));
  free (others.data);
}
