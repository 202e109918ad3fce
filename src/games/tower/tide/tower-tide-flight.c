#include "tower-tide-flight.h"

void
tide_course_begin (TideCourse *course, PlumbReader *reader, TideTakeOff start, PlumbIndex end)
{
  course->arc = tower_arc (reader->rules, start.vy);
  course->y = start.y;
  course->fell_from = start.fell_from;
  course->ceiling_speed = start.ceiling_speed;
  course->meetings.len = 0;
  course->end = end;
  course->finished = course->truncated = false;

  int64_t apex = start.y + tower_arc_depth (&course->arc, tower_arc_slow_frames (&course->arc, 1));

  course->next = tower_first_below (reader, plumb_max (apex, start.fell_from - 1));
}

/* Of the frames after `first`, up to `last`. A flight only gets faster, so the ceiling is nearest
 * when the flight starts to outrun it. */
static TideToll
toll_between (const TowerArc *arc, int64_t first, int64_t last, int64_t speed)
{
  if (last == first)
    return (TideToll){ 0, 0 };

  int64_t nearest = plumb_clamp (tower_arc_slow_frames (arc, speed), first + 1, last);
  int64_t before = tower_arc_depth (arc, first);

  return (TideToll){ speed * (nearest - first) - (tower_arc_depth (arc, nearest) - before),
                     tower_arc_depth (arc, last) - before - speed * (last - first) };
}

static bool
add_meeting (TideCourse *course, PlumbReader *reader, const TideGrid *grid)
{
  const TowerRules *rules = reader->rules;
  const PlumbObject *object = plumb_reader_at (reader, course->next);
  const TowerArc *arc = &course->arc;

  if (object == NULL || plumb_to_motion (object->y) - course->fell_from > rules->max_fall)
    return false;

  int64_t drop = plumb_to_motion (object->y) - course->y;
  int64_t frame = tower_arc_frames (arc, drop, tower_arc_slow_frames (arc, 1) + 1);

  if (frame > TIDE_MOST_FRAMES || course->next >= course->end)
    {
      course->truncated = true;
      return false;
    }

  TideMeeting *meeting = plumb_push (&course->meetings);

  *meeting = (TideMeeting){
    .deck = tide_deck (reader, grid, course->next++),
    .frame = frame,
    .tolls = { toll_between (arc, 0, frame - 1, course->ceiling_speed),
               toll_between (arc, 0, frame - 1, 0) },
    .last_drop = drop - tower_arc_depth (arc, frame - 1),
    .last_moment = -1,
  };
  return true;
}

TideMeeting *
tide_course_meeting (TideCourse *course, PlumbReader *reader, const TideGrid *grid, size_t number)
{
  while (number >= course->meetings.len && !course->finished)
    course->finished = !add_meeting (course, reader, grid);
  return number < course->meetings.len ? &course->meetings.data[number] : NULL;
}

bool
tide_meeting_is_solid (const TideMeeting *meeting,
                       const TideCourse *course,
                       const TowerLife *life,
                       int64_t crumble)
{
  return meeting->deck.kind != TOWER_FRAGILE || meeting->deck.top != course->fell_from
         || tower_crumble_after (life, crumble, meeting->frame) <= life->fragile_frames;
}

bool
tide_course_fly (TideCourse *course,
                 PlumbReader *reader,
                 const TideGrid *grid,
                 TideSpan from,
                 const TideRun *run,
                 TideLandings *landings)
{
  const TowerRules *rules = reader->rules;
  const TideMeeting *meeting;
  TideSpots flying;
  TideSpots caught;
  int64_t frame = 1;
  bool timed = false;

  tide_spots_set (&flying, from);
  for (uint32_t number = 0;
       flying.count > 0 && (meeting = tide_course_meeting (course, reader, grid, number)) != NULL;
       number++)
    {
      if (!tide_meeting_is_solid (meeting, course, &rules->life, run->crumble))
        continue;
      if (meeting->frame > frame)
        tide_spots_spread (&flying, grid, meeting->frame - frame);
      frame = meeting->frame;
      timed |= meeting->deck.kind == TOWER_MOVING;
      tide_spots_split (&flying, &meeting->deck, (run->phase + frame) % TOWER_PERIOD, &caught);
      for (int i = 0; i < caught.count; i++)
        *plumb_push (landings) = (TideLanding){ number, caught.spans[i] };
    }
  course->truncated |= flying.overflowed;
  return timed;
}

static inline bool
pay (TideRun *run, TideToll toll, int64_t full)
{
  if (run->slack <= toll.need)
    return false;
  run->slack = plumb_min (run->slack + toll.gain, full);
  return true;
}

TideFate
tide_run_land (TideRun *run,
               const TowerRules *rules,
               const TideCourse *course,
               const TideMeeting *meeting)
{
  const TowerLife *life = &rules->life;
  const TideDeck *deck = &meeting->deck;
  int64_t full = tower_full_slack (rules);
  int64_t flown = meeting->frame - 1;
  bool is_new = deck->top > course->fell_from;

  if (run->clock == 0 || run->clock >= flown)
    {
      if (!pay (run, meeting->tolls[run->clock > 0], full))
        return TIDE_CRUSHED;
    }
  else if (!pay (run, toll_between (&course->arc, 0, run->clock, 0), full)
           || !pay (run, toll_between (&course->arc, run->clock, flown, course->ceiling_speed),
                    full))
    return TIDE_CRUSHED;

  tide_run_wait (run, rules, 0, flown);
  if (is_new && deck->kind == TOWER_CLOCK)
    run->clock = (int32_t) tower_clock_taken (life, (run->phase + 1) % TOWER_PERIOD);
  run->slack += meeting->last_drop;
  tide_run_wait (run, rules, deck->ceiling_speed, 1);
  run->slack = plumb_min (run->slack, full);

  if (is_new)
    {
      run->crumble = 0;
      run->score += rules->pays_for_passing ? 0 : deck->coins;
    }
  if (deck->kind == TOWER_FRAGILE && run->crumble == 0)
    run->crumble = 1;
  if (deck->kind != TOWER_SPIKED)
    run->health = (int16_t) plumb_min (run->health + is_new, life->health);
  else if ((run->health = (int16_t) (run->health - life->spike_damage)) <= 0)
    return TIDE_SPIKED;
  return run->slack > 0 ? TIDE_ALIVE : TIDE_CRUSHED;
}
