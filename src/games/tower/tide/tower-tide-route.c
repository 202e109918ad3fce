/* Turns the legs of a living level's route into keys. Each leg is played forwards as sets of
 * places, and then backwards as one place. */
#include "tower-tide-private.h"

#include <stdlib.h>

typedef struct
{
  Tide *tide;
  TideCourse course;
  /* Where the player may be before each frame of the leg. */
  PLUMB_VECTOR (TideSpots) frames;
  /* The last comes first. */
  PlumbHolds holds;
} Writer;

static void
play_flight (Writer *writer, TideSpots *spots, const TideRun *run, int64_t frames)
{
  Tide *tide = writer->tide;
  const TideMeeting *meeting;
  TideSpots caught;
  size_t next = 0;

  for (int64_t frame = 1; frame < frames; frame++)
    {
      for (; (meeting = tide_course_meeting (&writer->course, tide->reader, &tide->grid, next))
                 != NULL
             && meeting->frame == frame;
           next++)
        if (tide_meeting_is_solid (meeting, &writer->course, &tide->rules->life, run->crumble))
          tide_spots_split (spots, &meeting->deck, (run->phase + frame) % TOWER_PERIOD, &caught);
      *plumb_push (&writer->frames) = *spots;
      tide_spots_spread (spots, &tide->grid, 1);
    }
}

/* `deck` is NULL for a start in mid-air. */
static void
play_leg (Writer *writer, const TideLeg *from, const TideDeck *deck, const TideLeg *leg)
{
  Tide *tide = writer->tide;
  TideRun run = from->run;
  TideSpots spots;
  TideSpots staying;

  writer->frames.len = 0;
  tide_spots_set (&spots, from->span);
  *plumb_push (&writer->frames) = spots;
  if (deck == NULL)
    tide_spots_spread (&spots, &tide->grid, 1);

  for (int32_t stood = 0; deck != NULL && stood <= leg->stood; stood++)
    {
      int64_t phase = (run.phase + 1) % TOWER_PERIOD;
      bool gone = deck->kind == TOWER_FRAGILE && run.crumble >= tide->rules->life.fragile_frames;

      tide_spots_stride (&spots, &tide->grid, deck, phase);
      if (stood < leg->stood || (leg->way == TIDE_DROP && !gone))
        tide_spots_split (&spots, deck, phase, &staying);
      if (stood == leg->stood)
        break;
      *plumb_push (&writer->frames) = spots = staying;
      tide_run_wait (&run, tide->rules, 0, 1);
    }

  tide_course_begin (&writer->course, tide->reader,
                     deck != NULL ? tide_take_off_from (tide->rules, deck, leg->way)
                                  : tide_take_off_in (&tide->request->start),
                     PLUMB_NO_INDEX);
  play_flight (writer, &spots, &run, leg->run.frames - run.frames);
}

static bool
is_same_place (TideSpan a, TideSpan b)
{
  return a.lattice == b.lattice && a.min == b.min;
}

/* Moves `place` to one of `before` from which a direction leads to it, if there is one. */
static bool
step_back (const TideGrid *grid,
           const TideSpots *before,
           int64_t carry,
           int64_t direction,
           TideSpan *place)
{
  for (int i = 0; i < before->count; i++)
    for (int64_t steps = plumb_max (place->min - 3, before->spans[i].min);
         steps <= plumb_min (place->min + 3, before->spans[i].max); steps++)
      {
        TideSpan from = { before->spans[i].lattice, (int32_t) steps, (int32_t) steps };

        if (is_same_place (tide_place_moved (grid, tide_place_moved (grid, from, carry), direction),
                           *place))
          {
            *place = from;
            return true;
          }
      }
  return false;
}

static void
prepend_keys (Writer *writer, PlumbInput keys)
{
  if (writer->holds.len > 0 && writer->holds.data[writer->holds.len - 1].keys == keys)
    writer->holds.data[writer->holds.len - 1].frames++;
  else
    *plumb_push (&writer->holds) = (PlumbHold){ 1, keys };
}

/* It presses nothing where it can, so the player first moves and then waits. */
static void
write_leg (Writer *writer, const TideLeg *from, const TideLeg *leg, TideSpan *place)
{
  Tide *tide = writer->tide;
  bool stands = from->platform != PLUMB_NO_INDEX;
  TideDeck deck = stands ? tide_deck (tide->reader, &tide->grid, from->platform) : (TideDeck){ 0 };
  bool jumps = stands && leg->way == TIDE_LEAP && deck.kind != TOWER_SPRING;
  int64_t heading = 1;

  play_leg (writer, from, stands ? &deck : NULL, leg);
  for (int64_t frame = (int64_t) writer->frames.len; frame-- > 0;)
    {
      const TideSpots *before = &writer->frames.data[frame];
      int64_t carry
          = frame <= leg->stood
                ? tower_carry (deck.kind, deck.motion, (from->run.phase + frame + 1) % TOWER_PERIOD)
                : 0;
      PlumbInput keys = jumps && frame == leg->stood ? PLUMB_KEY_JUMP : 0;

      if (!step_back (&tide->grid, before, carry, 0, place))
        {
          if (!step_back (&tide->grid, before, carry, heading, place))
            step_back (&tide->grid, before, carry, heading = -heading, place);
          keys |= heading < 0 ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT;
        }
      prepend_keys (writer, keys);
    }
}

static void
list_platforms (const Tide *tide, uint32_t last, PlumbIndexVector *route)
{
  for (uint32_t i = last; i != TIDE_NO_LEG; i = tide->trail.data[i].before)
    if (tide->trail.data[i].platform != PLUMB_NO_INDEX
        && (route->len == 0 || route->data[route->len - 1] != tide->trail.data[i].platform))
      *plumb_push (route) = tide->trail.data[i].platform;

  for (size_t i = 0; i < route->len / 2; i++)
    {
      PlumbIndex swapped = route->data[i];

      route->data[i] = route->data[route->len - 1 - i];
      route->data[route->len - 1 - i] = swapped;
    }
}

bool
tide_write_route (Tide *tide, uint32_t last, PlumbInputs *inputs, PlumbIndexVector *route)
{
  const TideLeg *leg = &tide->trail.data[last];
  int32_t middle = (leg->span.min + leg->span.max) / 2;
  TideSpan place = { leg->span.lattice, middle, middle };
  Writer writer = { .tide = tide };
  bool fits = leg->run.frames <= PLUMB_MAX_FRAMES;

  if (route != NULL)
    list_platforms (tide, last, route);
  for (; fits && leg->before != TIDE_NO_LEG && !plumb_job_cancelled (tide->job);
       leg = &tide->trail.data[leg->before])
    write_leg (&writer, &tide->trail.data[leg->before], leg, &place);
  plumb_inputs_take_reversed (inputs, &writer.holds);

  free (writer.course.meetings.data);
  free (writer.frames.data);
  return fits;
}

typedef PLUMB_VECTOR (uint32_t *) Links;

static void
add_link (Links *links, uint32_t *link)
{
  if (*link != TIDE_NO_LEG)
    *plumb_push (links) = link;
}

void
tide_sweep_trail (Tide *tide)
{
  TideLegs *trail = &tide->trail;
  uint32_t *moved = plumb_alloc (trail->len, sizeof *moved);
  Links links = { 0 };
  uint32_t kept = 0;

  add_link (&links, &tide->finish.leg);
  add_link (&links, &tide->otherwise.leg);
  for (PlumbIndex index = tide->row; index < tide->horizon; index++)
    for (size_t i = 0; i < tide_berth (tide, index)->waiting.len; i++)
      add_link (&links, &tide_berth (tide, index)->waiting.data[i].before);

  for (size_t i = 0; i < links.len; i++)
    for (uint32_t leg = *links.data[i]; leg != TIDE_NO_LEG && moved[leg] == 0;
         leg = trail->data[leg].before)
      moved[leg] = 1;

  /* A leg comes after the one that it leads back to. */
  for (size_t i = 0; i < trail->len; i++)
    if (moved[i] != 0)
      {
        TideLeg leg = trail->data[i];

        leg.before = leg.before != TIDE_NO_LEG ? moved[leg.before] : TIDE_NO_LEG;
        moved[i] = kept;
        trail->data[kept++] = leg;
      }
  for (size_t i = 0; i < links.len; i++)
    *links.data[i] = moved[*links.data[i]];
  trail->len = kept;
  free (links.data);
  free (moved);
}
