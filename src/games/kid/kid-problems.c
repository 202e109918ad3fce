#include "kid-problems.h"

#include "kid-rules.h"

const PlumbProblemKind kid_no_start
    = { "no_start", N_ ("No start"), N_ ("the room has no start marker"), 0 };
const PlumbProblemKind kid_no_warp
    = { "no_warp", N_ ("No warp"), N_ ("the room has no warp; place one, or solve for a target"),
        0 };
const PlumbProblemKind kid_no_way
    = { "no_way", N_ ("No way there"), N_ ("no input leads from ({0}, {1}) to the goal"), 0 };

static const PlumbProblemKind too_many
    = { "too_many", N_ ("Too many objects"),
        N_ ("a room may have at most {0} saves, and as many jump refreshers"), 0 };
static const PlumbProblemKind start_in_solid
    = { "start_in_solid", N_ ("Start in a wall"),
        N_ ("the kid starts inside a solid, at ({0}, {1})"), 0 };
static const PlumbProblemKind start_in_killer
    = { "start_in_killer", N_ ("Deadly start"),
        N_ ("the kid starts on something that kills, at ({0}, {1})"), 0 };
static const PlumbProblemKind start_outside
    = { "start_outside", N_ ("Start outside"),
        N_ ("the kid starts outside the room, at ({0}, {1})"), 0 };
static const PlumbProblemKind between_pixels
    = { "between_pixels", N_ ("Between pixels"),
        N_ ("{from} is not on whole pixels, and plays as if it were at ({0}, {1})"), 0 };
static const PlumbProblemKind resized
    = { "resized", N_ ("Size has no effect"),
        N_ ("{from} has a fixed shape, and plays as if it were {0} by {1} px"),
        PLUMB_GEOMETRY_DECIMALS };

bool
kid_check_room (const KidRoom *room, PlumbProblem *problem)
{
  if (room->n_saves <= KID_MAX_RESTERS && room->n_refreshers <= KID_MAX_RESTERS)
    return true;

  *problem = (PlumbProblem){ &too_many, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { KID_MAX_RESTERS } };
  return false;
}

static void
inspect_start (PlumbReader *reader, PlumbProblems *problems)
{
  const KidRoom *room = reader->rules;
  PlumbProblem problem = { .from = PLUMB_NO_INDEX, .to = PLUMB_NO_INDEX };
  PlumbState start;

  if (!plumb_start (reader, PLUMB_NO_INDEX, &start, &problem))
    return;

  KidBody kid = kid_body_from_state (&start);
  KidTouch touch = kid_touch (room, kid.x, kid.y, kid.g);

  if (touch & KID_TOUCH_SOLID)
    problem.kind = &start_in_solid;
  if (touch & (KID_TOUCH_KILLER | KID_TOUCH_APPLE))
    problem.kind = &start_in_killer;
  if (kid.x < 0 || kid.x > room->width || kid.y < 0 || kid.y > room->height)
    problem.kind = &start_outside;
  problem.numbers[0] = kid_round (kid.x);
  problem.numbers[1] = kid_round (kid.y);
  if (problem.kind != NULL)
    *plumb_push (problems) = problem;
}

void
kid_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems)
{
  const KidRoom *room = reader->rules;
  const PlumbObject *object;

  inspect_start (reader, problems);
  for (PlumbIndex index = 0; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      const PlumbKind *kind = &kid_game.kinds[object->kind];
      KidBox box = kid_object_box (object);

      if (object->x % PLUMB_PX (1) != 0 || object->y % PLUMB_PX (1) != 0)
        *plumb_push (problems)
            = (PlumbProblem){ &between_pixels, index, PLUMB_NO_INDEX, { box.left, box.top } };
      if ((object->width != kind->width || object->height != kind->height)
          && room->has_mask[object->kind])
        *plumb_push (problems)
            = (PlumbProblem){ &resized, index, PLUMB_NO_INDEX, { kind->width, kind->height } };
    }
}
