/* The bound's long falls. Followed one by one, they would take time that grows with the square of
 * the level's length. */
#include "tower-bound-private.h"

/* Keeps the ceiling's sums within range. */
#define MAX_FRAMES_APART INT64_C (1000000000)

/* Takes the rain down to a platform, at the terminal speed, and leaves it at its halt. */
static void
pour (TowerBounder *self, TowerRain rain, PlumbIndex index)
{
  const TowerRules *rules = self->quest->rules;
  const PlumbObject *object = plumb_reader_at (self->quest->reader, index);

  if (object == NULL || plumb_to_motion (object->y) > rain.lowest || rain.open.min > rain.open.max)
    return;

  int64_t top = plumb_to_motion (object->y);
  int64_t frames = plumb_min ((top - rain.y) / rules->terminal_speed, MAX_FRAMES_APART);
  int64_t rest = (top - rain.y) % rules->terminal_speed;

  if (!self->plan->without_ceiling)
    {
      rain.luck.ceiling = plumb_max (rain.luck.ceiling + rain.ceiling_speed * frames
                                         + rain.ceiling_speed * rest / rules->terminal_speed,
                                     top - rules->terminal_speed - rules->ceiling_lead
                                         - rain.ceiling_speed * (rain.luck.clock + 1));
      if (rain.luck.ceiling >= top - rules->player_height)
        return;
    }
  rain.open = top > rain.y ? rules->walls : rain.open;
  rain.y = top;

  TowerRain *kept = &tower_bounder_call_at (self, index)->rain;

  if (kept->falls)
    {
      rain.luck = tower_luck_best (rain.luck, kept->luck);
      rain.ceiling_speed = plumb_min (rain.ceiling_speed, kept->ceiling_speed);
      rain.lowest = plumb_max (rain.lowest, kept->lowest);
      rain.open = plumb_range_hull (rain.open, kept->open);
    }
  *kept = rain;
}

void
tower_rain_begin (TowerBounder *self, const TowerFlock *flock, PlumbIndex next)
{
  const TowerRules *rules = self->quest->rules;
  TowerRain rain = { .falls = true,
                     .luck = flock->crowd.luck,
                     .y = flock->y,
                     .ceiling_speed = flock->ceiling_speed,
                     .lowest = flock->from_top + rules->max_fall,
                     .open = rules->walls };

  if (!self->plan->without_ceiling)
    rain.luck.ceiling -= rain.ceiling_speed * (rain.luck.clock + 1);
  tower_chart_open (&self->result.chart, flock->from);
  pour (self, rain, next);
}

void
tower_rain_fall (TowerBounder *self, PlumbIndex index)
{
  TowerRain rain = tower_bounder_call_at (self, index)->rain;
  TowerLedge ledge = tower_bounder_ledge (self, index);
  TowerFlock flock = { .crowd.luck = rain.luck, .from = PLUMB_NO_INDEX, .from_top = INT64_MIN };
  TowerCrowd landed;

  tower_bounder_call_at (self, index)->rain.falls = false;
  if (tower_flock_touch_down (self, &flock, &ledge, &landed.luck))
    {
      landed.set = tower_boxes_new ((TowerRows){ 0 });
      tower_bounder_fill (self, &ledge, landed.set);
      /* An edge to itself is not listed. */
      tower_bounder_arrive (self, index, index, landed);
    }
  if (ledge.core.min <= rain.open.min && ledge.core.max >= rain.open.min)
    rain.open.min = ledge.core.max + 1;
  else if (ledge.core.min <= rain.open.max && ledge.core.max >= rain.open.max)
    rain.open.max = ledge.core.min - 1;
  pour (self, rain, index + 1);
}
