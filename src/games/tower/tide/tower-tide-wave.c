/* One landing's wave, and the landings that it leads to. */
#include "tower-tide-private.h"

/* In one phase and place, the first can do all that the second can, score aside. A platform that
 * crumbles sooner is not worse: it drops the player where no end does. */
static inline bool
is_as_safe (const TideRun *a, const TideRun *b)
{
  return a->slack >= b->slack && a->health >= b->health && a->clock >= b->clock
         && a->crumble == b->crumble;
}

static inline bool
is_as_good (const Tide *tide, const TideRun *a, const TideRun *b)
{
  return is_as_safe (a, b) && (a->score >= b->score || tide->thrifty);
}

static inline bool
holds (TideSpan outer, TideSpan inner)
{
  return outer.lattice == inner.lattice && outer.min <= inner.min && outer.max >= inner.max;
}

TideBerth *
tide_berth (Tide *tide, PlumbIndex index)
{
  TideBerth **berth = &tide->berths[index % TIDE_WINDOW];

  if (*berth == NULL)
    *berth = plumb_alloc (1, sizeof **berth);
  return *berth;
}

TideTakeOff
tide_take_off_from (const TowerRules *rules, const TideDeck *deck, TideWay way)
{
  int64_t leap = deck->kind == TOWER_SPRING ? rules->life.spring_speed : rules->jump_speed;

  return (TideTakeOff){ deck->top, way == TIDE_LEAP ? -leap : 0, deck->top, deck->ceiling_speed };
}

TideTakeOff
tide_take_off_in (const PlumbState *state)
{
  const int64_t *fields = state->fields;

  return (TideTakeOff){ fields[TOWER_Y], fields[TOWER_VY], fields[TOWER_PLATFORM_Y],
                        fields[TOWER_CEILING_SPEED] };
}

void
tide_open (Tide *tide, TideBerth *berth, PlumbIndex index)
{
  berth->opened = true;
  berth->deck = tide_deck (tide->reader, &tide->grid, index);
  berth->marks.len = 0;
  berth->best_score = INT64_MIN;
  berth->lattices = 0;
  berth->met_spikes = false;
  for (TideWay way = 0; way < TIDE_N_WAYS; way++)
    tide_course_begin (&berth->courses[way], tide->reader,
                       tide_take_off_from (tide->rules, &berth->deck, way),
                       tide->row + TIDE_WINDOW);
}

void
tide_offer (Tide *tide, const TideLeg *leg)
{
  TideBerth *berth = tide_berth (tide, leg->platform);
  uint32_t *head = &berth->heads.waiting[leg->run.phase];
  TideLeg *spare = NULL;

  tide->stirred = true;
  for (uint32_t *link = head; *link != 0; tide->work++)
    {
      TideLeg *other = &berth->waiting.data[*link - 1];
      bool wins = holds (leg->span, other->span) && is_as_good (tide, &leg->run, &other->run);

      if (holds (other->span, leg->span) && is_as_good (tide, &other->run, &leg->run)
          && (!wins || other->run.frames <= leg->run.frames))
        return;
      if (wins)
        {
          other->beaten = true;
          *link = other->next;
          spare = other;
        }
      else
        link = &other->next;
    }

  if (spare == NULL)
    spare = plumb_push (&berth->waiting);
  *spare = *leg;
  spare->next = *head;
  *head = (uint32_t) (spare - berth->waiting.data) + 1;
  tide->horizon = (PlumbIndex) plumb_max (tide->horizon, leg->platform + 1);
}

/* Most waiting is as well done after a flight as before it, which one look shows. */
static inline bool
is_mere_delay (const Tide *tide, TideMeeting *meeting, int slot, const TideLeg *leg)
{
  const TideDeck *deck = &meeting->deck;
  TideRun *recent = &meeting->recent[slot];
  TideSpan *span = &meeting->recent_spans[slot];

  if (deck->kind != TOWER_PLAIN && deck->kind < TOWER_SPIKED)
    return false;

  int32_t delay
      = leg->run.phase - recent->phase + (leg->run.phase < recent->phase ? TOWER_PERIOD : 0);
  TideRun waited = *recent;

  tide_run_wait (&waited, tide->rules, deck->ceiling_speed, delay);
  if (is_as_good (tide, &waited, &leg->run)
      && holds ((TideSpan){ span->lattice, span->min - delay, span->max + delay }, leg->span))
    return true;
  *recent = leg->run;
  *span = leg->span;
  return false;
}

static bool
is_scripted (const Tide *tide, PlumbIndex platform)
{
  for (size_t i = tide->script_first; i < tide->script_end; i++)
    if (tide->script->data[i] == platform)
      return true;
  return false;
}

/* Returns whether spikes killed any. */
static bool
offer_landings (Tide *tide,
                TideCourse *course,
                size_t first,
                size_t end,
                int side,
                const TideLeg *from)
{
  bool met_spikes = false;

  tide->work += (int64_t) (end - first);
  for (size_t i = first; i < end; i++)
    {
      const TideLanding *landing = &tide->landings.data[i];
      TideMeeting *meeting = &course->meetings.data[landing->meeting];

      if (tide->script != NULL && !is_scripted (tide, meeting->deck.index))
        continue;

      TideLeg leg = *from;
      TideFate fate = tide_run_land (&leg.run, tide->rules, course, meeting);

      met_spikes |= fate == TIDE_SPIKED && meeting->deck.top > course->fell_from;
      if (fate != TIDE_ALIVE)
        continue;
      meeting->landed = true;
      leg.span = landing->span;
      leg.platform = meeting->deck.index;
      if (!is_mere_delay (tide, meeting, 2 * leg.span.lattice + side, &leg))
        tide_offer (tide, &leg);
    }
  return met_spikes;
}

static inline bool
is_kept_from (const TideKept *drop, TideSpan from)
{
  return drop->made && drop->from.min == from.min && drop->from.max == from.max;
}

bool
tide_launch (Tide *tide, TideCourse *course, TideSpan from, const TideLeg *leg, TideKept *kept)
{
  if (leg->run.crumble == 0 && is_kept_from (kept, from))
    return offer_landings (tide, course, kept->first, kept->end, 0, leg);

  size_t first = tide->landings.len;
  bool timed
      = tide_course_fly (course, tide->reader, &tide->grid, from, &leg->run, &tide->landings);
  bool met_spikes = offer_landings (tide, course, first, tide->landings.len, 0, leg);

  tide->work += (int64_t) course->meetings.len;
  tide->stirred |= timed;
  if (timed || leg->run.crumble > 0)
    tide->landings.len = first;
  else
    *kept = (TideKept){ from, (uint32_t) first, (uint32_t) tide->landings.len, true };
  return met_spikes;
}

static void
drop_from (Tide *tide, TideBerth *berth, TideSpan from, const TideLeg *leg)
{
  const TideDeck *deck = &berth->deck;
  TideCourse *course = &berth->courses[TIDE_DROP];
  int side = from.min
             > deck->mins[from.lattice] + tower_shift (deck->kind, deck->motion, leg->run.phase);
  TideKept *drops = tide->drops[2 * from.lattice + side];
  TideKept *drop
      = &drops[is_kept_from (&drops[TOWER_PERIOD], from) ? TOWER_PERIOD : leg->run.phase];

  if (!is_kept_from (drop, from))
    {
      uint32_t first = (uint32_t) tide->landings.len;
      bool timed
          = tide_course_fly (course, tide->reader, &tide->grid, from, &leg->run, &tide->landings);

      tide->work += (int64_t) course->meetings.len;
      if (!timed && !drops[TOWER_PERIOD].made)
        drop = &drops[TOWER_PERIOD];
      *drop = (TideKept){ from, first, (uint32_t) tide->landings.len, true };
    }
  tide->stirred |= drop != &drops[TOWER_PERIOD];
  berth->met_spikes |= offer_landings (tide, course, drop->first, drop->end, side, leg);
}

/* Trims the ends of a span that marks cover, and marks what is left. False if nothing is. */
static inline bool
claim (Tide *tide, TideBerth *berth, uint32_t *head, const TideRun *run, TideSpan *span)
{
  TideSpan whole = *span;

  for (uint32_t *link = head; *link != 0; tide->work++)
    {
      TideMark *mark = &berth->marks.data[*link - 1];

      if (mark->span.lattice == span->lattice && is_as_good (tide, &mark->run, run))
        {
          if (mark->span.min <= span->min)
            span->min = (int32_t) plumb_max (span->min, mark->span.max + 1);
          else if (mark->span.max >= span->max)
            span->max = (int32_t) plumb_min (span->max, mark->span.min - 1);
          if (span->min > span->max)
            return false;
          link = &mark->next;
        }
      /* Waves come richest first, so in the tower an old mark's score is no reason to keep it. */
      else if (holds (whole, mark->span) && is_as_safe (run, &mark->run)
               && (!tide->rules->pays_for_passing || run->score >= mark->run.score))
        *link = mark->next;
      else
        link = &mark->next;
    }

  *plumb_push (&berth->marks) = (TideMark){ *run, whole, *head };
  *head = (uint32_t) berth->marks.len;
  return true;
}

static inline bool
claim_all (Tide *tide, TideBerth *berth, uint32_t *head, const TideRun *run, TideSpots *spots)
{
  for (int i = spots->count; i-- > 0;)
    if (!claim (tide, berth, head, run, &spots->spans[i]))
      spots->spans[i] = spots->spans[--spots->count];
  return spots->count > 0;
}

/* Waves that differ only in how far their row has crumbled meet again as they leave it. */
static inline void
claim_exits (Tide *tide, TideBerth *berth, const TideLeg *leg, TideSpots *spots)
{
  TideRun leaving = leg->run;

  leaving.crumble = 0;
  claim_all (tide, berth, &berth->heads.leaving[leg->way][leaving.phase], &leaving, spots);
}

static void
leap_from (Tide *tide, TideBerth *berth, const TideSpots *spots, const TideLeg *leg)
{
  TideCourse *course = &berth->courses[TIDE_LEAP];
  const TideMeeting *first = tide_course_meeting (course, tide->reader, &tide->grid, 0);
  TideSpots unclaimed;

  if (leg->run.crumble > 0 && first != NULL && first->frame >= tide->rules->life.fragile_frames)
    {
      unclaimed = *spots;
      claim_exits (tide, berth, leg, &unclaimed);
      spots = &unclaimed;
    }
  for (int i = 0; i < spots->count; i++)
    berth->met_spikes
        |= tide_launch (tide, course, spots->spans[i], leg, &tide->leaps[spots->spans[i].lattice]);
}

/* Takes a wave through one frame, and leaves in `staying` the places that still stand. */
static void
advance (Tide *tide, TideBerth *berth, TideSpots *spots, TideLeg *leg, TideSpots *staying)
{
  const TowerRules *rules = tide->rules;
  const TideDeck *deck = &berth->deck;
  int64_t phase = leg->run.phase + 1 < TOWER_PERIOD ? leg->run.phase + 1 : 0;

  tide_spots_clear (staying);
  tide_spots_stride (spots, &tide->grid, deck, phase);
  leg->way = TIDE_LEAP;
  if (deck->kind == TOWER_SPRING || rules->jump_speed > 0)
    leap_from (tide, berth, spots, leg);
  if (deck->kind == TOWER_SPRING)
    return;

  if (deck->kind != TOWER_FRAGILE || leg->run.crumble < rules->life.fragile_frames)
    tide_spots_split (spots, deck, phase, staying);
  tide->truncated |= spots->overflowed;

  leg->way = TIDE_DROP;
  if (leg->run.crumble > 0)
    claim_exits (tide, berth, leg, spots);
  for (int i = 0; i < spots->count; i++)
    drop_from (tide, berth, spots->spans[i], leg);
}

/* With no ceiling to run from, a wave that has filled a still platform and whose flights gain
 * nothing by the wait has nothing more to offer. Its marks still end other waves. */
static bool
is_becalmed (const Tide *tide,
             const TideBerth *berth,
             TideSpan before,
             const TideSpots *spots,
             const TideRun *run)
{
  return tide->grid.still_ceiling && !tide->stirred && berth->deck.motion == 0 && run->crumble == 0
         && spots->count == 1 && holds (before, spots->spans[0]) && holds (spots->spans[0], before);
}

static void
rest (Tide *tide, TideBerth *berth, TideRun run, TideSpan span)
{
  do
    tide_run_wait (&run, tide->rules, 0, 1);
  while (claim (tide, berth, &berth->heads.standing[run.phase], &run,
                &(TideSpan){ span.lattice, span.min, span.max }));
}

void
tide_follow (Tide *tide, TideBerth *berth, const TideLeg *landed)
{
  const TowerRules *rules = tide->rules;
  TideLeg leg = { .run = landed->run, .before = (uint32_t) tide->trail.len };
  TideSpots both[2];
  TideSpots *spots = &both[0];

  berth->lattices |= 1U << landed->span.lattice;
  tide_spots_set (spots, landed->span);
  if (!claim_all (tide, berth, &berth->heads.standing[leg.run.phase], &leg.run, spots))
    return;

  *plumb_push (&tide->trail) = *landed;
  for (; leg.stood < TIDE_MOST_FRAMES; leg.stood++, tide->work++)
    {
      TideSpots *staying = &both[spots == &both[0]];
      TideSpan before = spots->spans[0];

      tide->stirred = spots->count > 1;
      advance (tide, berth, spots, &leg, staying);
      spots = staying;
      if (is_becalmed (tide, berth, before, spots, &leg.run))
        {
          rest (tide, berth, leg.run, before);
          return;
        }
      tide_run_wait (&leg.run, rules, berth->deck.ceiling_speed, 1);
      if (spots->count == 0 || leg.run.slack <= 0)
        return;

      /* Two waves that crumble in step have met on landing already. */
      bool crumbling = leg.run.crumble > 0 && leg.run.crumble <= rules->life.fragile_frames;

      if (!crumbling
          && !claim_all (tide, berth, &berth->heads.standing[leg.run.phase], &leg.run, spots))
        return;
    }
  tide->truncated = true;
}
