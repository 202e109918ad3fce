/* The bound on a platform: the set grows frame by frame, and what leaves it sets off in batches. */
#include "tower-bound-private.h"

#include <stdlib.h>

/* Past either, the set is taken to fill the platform, so that it stops growing. */
#define MAX_STAY 400
#define MAX_VISITS 6

enum
{
  OFF_LEFT,
  OFF_RIGHT,
  JUMP,
  N_WAYS_OFF
};

/* Runs that leave in several frames, taken to leave in the first. */
typedef struct
{
  TowerCrowd waiting;
  TowerCrowd sent;
  int64_t frames;
  int n_sent;
} Batch;

typedef struct
{
  TowerBounder *bounder;
  TowerLedge ledge;
  TowerPrecision precision;
  TowerCrowd crowd;
  TowerBoxes *moved;
  Batch batches[N_WAYS_OFF];
} Stay;

static bool
covers (const TowerCrowd *crowd, const TowerCrowd *other)
{
  return tower_luck_is_as_good (crowd->luck, other->luck)
         && tower_boxes_contain (crowd->set, other->set);
}

static void
send (Stay *stay, int way)
{
  const TowerRules *rules = stay->bounder->quest->rules;
  const TowerLedge *ledge = &stay->ledge;
  Batch *batch = &stay->batches[way];

  batch->frames = 0;
  if (!tower_boxes_is_empty (batch->waiting.set) && !covers (&batch->sent, &batch->waiting))
    {
      TowerFlock flock = { .crowd = { tower_boxes_copy (batch->waiting.set), batch->waiting.luck },
                           .from = ledge->index,
                           .from_top = ledge->top,
                           .ceiling_speed = ledge->ceiling_speed,
                           .y = ledge->top };
      TowerCrowd earlier = batch->sent;

      batch->sent = batch->waiting;
      batch->waiting = earlier;
      batch->n_sent++;
      if (way == JUMP)
        flock.vy = ledge->kind == TOWER_SPRING ? -rules->life.spring_speed : -rules->jump_speed;
      else
        {
          flock.coyote = rules->physics.coyote_frames;
          tower_flock_cross (stay->bounder, &flock);
        }
      tower_flock_fly (stay->bounder, flock);
    }
  tower_boxes_empty (batch->waiting.set);
}

static int64_t
batch_length (const Stay *stay, int way)
{
  if (stay->precision == TOWER_BOUND_ROUGH)
    return INT64_MAX;
  if (stay->precision == TOWER_BOUND_FINEST)
    return 1;
  /* A way that races the ceiling seldom has time for a jump. */
  return INT64_C (1) << plumb_min (stay->batches[way].n_sent * (way == JUMP ? 4 : 1) / 2, 16);
}

static void
leave (Stay *stay, int way, TowerBox within)
{
  Batch *batch = &stay->batches[way];
  TowerLuck luck = stay->crowd.luck;

  if (batch->frames >= batch_length (stay, way)
      && !tower_luck_is_as_good (luck, batch->waiting.luck))
    send (stay, way);
  batch->waiting.luck = batch->frames > 0 ? tower_luck_best (batch->waiting.luck, luck) : luck;
  tower_boxes_merge (batch->waiting.set, stay->moved, within, 0);
  batch->frames += !tower_boxes_is_empty (batch->waiting.set);
}

static void
walk_off (Stay *stay)
{
  const TowerGrip *grip = &stay->bounder->quest->rules->physics.ground;
  const TowerLedge *ledge = &stay->ledge;
  PlumbRange all = TOWER_EVERYWHERE;

  if (ledge->core.min > ledge->core.max)
    {
      leave (stay, OFF_LEFT, tower_box_over (all));
      return;
    }

  /* Off a platform that carries nothing, the player moved outwards, and has braked once at most. */
  int64_t back = ledge->carry.min == ledge->carry.max
                     ? plumb_max (plumb_max (grip->acceleration, grip->friction), 0)
                     : all.max;

  leave (stay, OFF_LEFT, (TowerBox){ { all.min, ledge->core.min - 1 }, { all.min, back } });
  leave (stay, OFF_RIGHT, (TowerBox){ { ledge->core.max + 1, all.max }, { -back, all.max } });
}

static void
step (Stay *stay)
{
  TowerBounder *bounder = stay->bounder;
  const TowerRules *rules = bounder->quest->rules;
  const TowerLedge *ledge = &stay->ledge;
  TowerBoxes *set = stay->crowd.set;

  tower_boxes_steer (set, rules, &rules->physics.ground, ledge->carry, stay->moved);
  bounder->result.work += 2 * (int64_t) (set->end - set->first);
  if (ledge->kind == TOWER_SPRING || rules->jump_speed > 0)
    leave (stay, JUMP, tower_box_over (TOWER_EVERYWHERE));
  if (ledge->kind != TOWER_SPRING)
    {
      walk_off (stay);
      tower_boxes_merge (set, stay->moved, tower_box_over (ledge->span), 0);
    }
  if (!tower_luck_tick (bounder, &stay->crowd.luck, ledge->ceiling_speed, ledge->top))
    tower_boxes_empty (set);
}

/* False if runs as good have been followed from here. */
static bool
remember (TowerCrowds *followed, const TowerCrowd *crowd)
{
  for (size_t i = followed->len; i > 0; i--)
    if (covers (&followed->data[i - 1], crowd))
      return false;
  if (followed->len > 0 && covers (crowd, &followed->data[followed->len - 1]))
    free (followed->data[--followed->len].set);
  *plumb_push (followed) = (TowerCrowd){ tower_boxes_copy (crowd->set), crowd->luck };
  return true;
}

void
tower_bounder_fill (const TowerBounder *self, const TowerLedge *ledge, TowerBoxes *set)
{
  const TowerRules *rules = self->quest->rules;
  int64_t speed = rules->physics.has_momentum ? self->top_speed : 0;
  PlumbRange span = ledge->span;

  if (rules->physics.wrap == 0)
    span = plumb_range_meet (span, rules->walls);
  tower_boxes_add (set, (TowerBox){ span, { -speed, speed } });
}

/* Lets in the arrivals from `next` on that come before the following frame. */
static size_t
admit (Stay *stay, const TowerCrowds *arrivals, size_t next)
{
  TowerCrowd *crowd = &stay->crowd;

  if (tower_boxes_is_empty (crowd->set))
    crowd->luck = arrivals->data[next].luck;
  for (; next < arrivals->len
         && arrivals->data[next].luck.ceiling
                < crowd->luck.ceiling + plumb_max (stay->ledge.ceiling_speed, 1);
       next++)
    {
      tower_boxes_merge (crowd->set, arrivals->data[next].set, tower_box_over (TOWER_EVERYWHERE),
                         0);
      crowd->luck = tower_luck_best (crowd->luck, arrivals->data[next].luck);
    }
  return next;
}

void
tower_bounder_stand (TowerBounder *self, PlumbIndex index, const TowerCrowds *arrivals)
{
  Stay stay = { .bounder = self, .ledge = tower_bounder_ledge (self, index) };
  size_t halt = index - self->quest->first;

  stay.precision = tower_bounder_precision (self, stay.ledge.top);

  TowerRows rows = tower_bounder_rows (self, stay.precision);

  stay.crowd.set = tower_boxes_new (rows);
  stay.moved = tower_boxes_new (rows);
  for (int way = 0; way < N_WAYS_OFF; way++)
    stay.batches[way]
        = (Batch){ .waiting.set = tower_boxes_new (rows), .sent.set = tower_boxes_new (rows) };

  for (size_t next = 0, frames = 0; (next < arrivals->len || !tower_boxes_is_empty (stay.crowd.set))
                                    && self->result.work <= self->allowance;
       frames++)
    {
      next = admit (&stay, arrivals, next);
      if (frames > MAX_STAY || self->halts.data[halt].visits > MAX_VISITS)
        tower_bounder_fill (self, &stay.ledge, stay.crowd.set);
      if (remember (&self->halts.data[halt].followed, &stay.crowd))
        step (&stay);
      else
        tower_boxes_empty (stay.crowd.set);
    }

  for (int way = 0; way < N_WAYS_OFF; way++)
    {
      send (&stay, way);
      free (stay.batches[way].waiting.set);
      free (stay.batches[way].sent.set);
    }
  free (stay.crowd.set);
  free (stay.moved);
}
