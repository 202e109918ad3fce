#include "tower-scout-private.h"

#include <stdlib.h>

#define REMEMBERED_SITES 256
/* A way round a tight hop is sought from so many hops above it. */
#define LOOSENED_HOPS 2

TowerWay *
tower_way_ref (TowerWay *way)
{
  way->ref_count++;
  return way;
}

void
tower_way_unref (TowerWay *way)
{
  while (way != NULL && --way->ref_count == 0)
    {
      TowerWay *before = way->before;

      plumb_inputs_clear (&way->hop);
      free (way);
      way = before;
    }
}

static void
replace (TowerWay **kept, TowerWay *way)
{
  tower_way_ref (way);
  tower_way_unref (*kept);
  *kept = way;
}

static bool
finishes_better (const TowerMerit *a, const TowerMerit *b)
{
  if (a->flaws != b->flaws)
    return a->flaws < b->flaws;
  return a->coins != b->coins ? a->coins > b->coins : a->fuss < b->fuss;
}

static int64_t
depth_of (const TowerWay *way)
{
  return way->at != PLUMB_NO_INDEX ? way->state.fields[TOWER_Y] : INT64_MIN;
}

static bool
is_richer (const TowerWay *a, const TowerWay *b)
{
  if (a->merit.coins != b->merit.coins)
    return a->merit.coins > b->merit.coins;
  return depth_of (a) != depth_of (b) ? depth_of (a) > depth_of (b)
                                      : finishes_better (&a->merit, &b->merit);
}

static bool
is_deeper (const TowerWay *a, const TowerWay *b)
{
  return depth_of (a) != depth_of (b) ? depth_of (a) > depth_of (b)
                                      : a->merit.lateness < b->merit.lateness;
}

void
tower_scout_record (TowerScout *self, TowerWay *way)
{
  TowerFindings *found = &self->found;

  tower_chart_add (&found->chart, self->quest,
                   way->before != NULL ? way->before->at : PLUMB_NO_INDEX, way->at,
                   way->merit.coins);
  if (tower_quest_ends_on (self->quest, way->at)
      && (found->finish == NULL || finishes_better (&way->merit, &found->finish->merit)))
    replace (&found->finish, way);
  if (is_richer (way, found->richest))
    replace (&found->richest, way);
  if (is_deeper (way, found->deepest))
    replace (&found->deepest, way);
}

static TowerSite *
make_site (TowerScout *self, size_t site)
{
  while (self->sites.len <= site)
    *plumb_push (&self->sites) = (TowerSite){ 0 };
  return &self->sites.data[site];
}

void
tower_scout_offer (TowerScout *self, PlumbIndex to, TowerOffer offer)
{
  if (to < self->quest->first)
    return;

  size_t site = to - self->quest->first;
  const TowerOffers *offers = &make_site (self, site)->offers;
  const TowerScoutLeap *last = offers->len > 0 ? offers->data[offers->len - 1].leap : NULL;

  if (offer.leap->is_last_resort && last != NULL && last->from == offer.leap->from && last->is_firm)
    return;
  self->next = site < self->next ? site : self->next;
  offer.leap->ref_count++;
  *plumb_push (&self->sites.data[site].offers) = offer;
}

TowerScout *
tower_scout_new (const TowerQuest *quest)
{
  TowerScout *self = plumb_alloc (1, sizeof *self);
  TowerWay *start = plumb_alloc (1, sizeof *start);

  *start = (TowerWay){ .ref_count = 3,
                       .at = tower_footing (quest->reader, &quest->start),
                       .state = quest->start,
                       .merit = tower_merit_of (quest->rules, &quest->start) };
  start->state.frame = 0;
  self->quest = quest;
  self->start = start;
  self->found
      = (TowerFindings){ .chart = tower_chart_new (quest), .richest = start, .deepest = start };
  if (start->at != PLUMB_NO_INDEX && quest->start.outcome != PLUMB_DEAD)
    tower_scout_record (self, start);
  return self;
}

static void
clear_offers (TowerOffers *offers)
{
  for (size_t i = 0; i < offers->len; i++)
    tower_scout_leap_unref (offers->data[i].leap);
  free (offers->data);
}

static void
forget_sites (TowerScout *self)
{
  for (size_t i = 0; i < self->sites.len; i++)
    {
      clear_offers (&self->sites.data[i].offers);
      free (self->sites.data[i].kept.data);
    }
  self->sites.len = self->next = 0;
}

void
tower_scout_free (TowerScout *self)
{
  forget_sites (self);
  free (self->sites.data);
  tower_chart_clear (&self->found.chart);
  tower_way_unref (self->found.finish);
  tower_way_unref (self->found.richest);
  tower_way_unref (self->found.deepest);
  tower_way_unref (self->start);
  plumb_inputs_clear (&self->scratch);
  free (self);
}

const TowerFindings *
tower_scout_get_findings (const TowerScout *self)
{
  return &self->found;
}

static void
take_offers (TowerScout *self)
{
  const TowerQuest *quest = self->quest;
  TowerEffort effort = self->effort;

  while (self->next < self->sites.len)
    {
      size_t place = self->next++;
      PlumbIndex index = quest->first + (PlumbIndex) place;
      TowerSite *site = &self->sites.data[place];
      TowerOffers offers = site->offers;

      self->effort = site->is_near_tight ? TOWER_EFFORT_DOGGED : effort;
      site->offers = (TowerOffers){ 0 };
      if (place >= REMEMBERED_SITES)
        {
          free (site[-REMEMBERED_SITES].kept.data);
          site[-REMEMBERED_SITES].kept = (TowerKepts){ 0 };
        }
      if (offers.len > 0)
        tower_scout_choose (self, index, &offers);
      clear_offers (&offers);
      self->passed = index > self->passed ? index : self->passed;
      if (!plumb_job_proceed (quest->job, self->passed))
        return;
    }
}

static void
leave_in_all_ways (TowerScout *self, TowerWay *way)
{
  if (way->state.outcome == PLUMB_PLAYING
      && (way->at == PLUMB_NO_INDEX || !tower_quest_ends_on (self->quest, way->at)))
    tower_scout_leave (self, way, TOWER_FOR_ANYTHING, TOWER_BOLDLY);
}

void
tower_scout_sweep (TowerScout *self, TowerEffort effort)
{
  forget_sites (self);
  self->effort = effort;
  leave_in_all_ways (self, self->start);
  take_offers (self);
}

/* Marks the platforms from a few hops above a tight one down to its end. */
static void
mark_near_tight (TowerScout *self, const TowerWay *way)
{
  PlumbIndex first = way->at;
  PlumbIndex last = way->at;

  for (int hops = 0; hops <= LOOSENED_HOPS && (way = way->before) != NULL; hops++)
    if (way->at != PLUMB_NO_INDEX)
      {
        first = way->at < first ? way->at : first;
        last = way->at > last ? way->at : last;
      }
  for (PlumbIndex index = first; index <= last; index++)
    make_site (self, index - self->quest->first)->is_near_tight = true;
}

void
tower_scout_loosen (TowerScout *self)
{
  forget_sites (self);
  for (const TowerWay *way = self->found.finish; way != NULL; way = way->before)
    if (way->tight != NULL)
      mark_near_tight (self, way);
  if (self->sites.len == 0)
    return;
  self->effort = TOWER_EFFORT_KEEN;
  leave_in_all_ways (self, self->start);
  take_offers (self);
}

void
tower_scout_adopt (TowerScout *self, TowerWay *from, const PlumbInputs *inputs)
{
  PlumbReader *reader = self->quest->reader;
  TowerWay *way = tower_way_ref (from != NULL ? from : self->start);
  PlumbPlayhead playhead = { .state = way->state };

  forget_sites (self);
  self->effort = TOWER_EFFORT_KEEN;
  self->scratch.holds.len = 0;
  self->scratch.frames = 0;
  while (plumb_playhead_advance (&playhead, reader, inputs) && playhead.state.outcome != PLUMB_DEAD)
    {
      PlumbIndex at = tower_footing (reader, &playhead.state);

      plumb_inputs_append (&self->scratch, playhead.input, 1);
      if (at == PLUMB_NO_INDEX || at == way->at)
        continue;
      if (at < self->quest->first)
        break;

      TowerWay *next = tower_scout_end_hop (self, way, &playhead.state, TOWER_HOP_JUDGED);

      tower_way_unref (way);
      way = next;
      tower_scout_record (self, way);
      leave_in_all_ways (self, way);
      self->scratch.holds.len = 0;
      self->scratch.frames = 0;
    }
  tower_way_unref (way);
  take_offers (self);
}
