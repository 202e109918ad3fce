/* What going on from each platform in view costs under a studio's own physics, where the way may
 * lead along a row or back up. */
#include "tower-hop-private.h"

#include "plumb-ends.h"

/* So many of the platforms in view may be above the player. */
#define MOST_ABOVE 10

/* The speed that a run along a platform gets to, or about. */
static int64_t
run_up_speed (const TowerRules *rules, const TowerPlatform *platform)
{
  int64_t rate = rules->physics.ground.acceleration;
  int64_t speed = rules->move_speed;

  while (rate > 0 && speed * (speed / rate) / 2 > platform->right - platform->left)
    speed = speed * 7 / 8;
  return speed;
}

static int64_t
cost_of_leaving (const Drop *base, int index, int64_t x, int64_t vx, int64_t vy)
{
  const TowerPlatform *platform = &base->survey->platforms[index];
  Drop drop = *base;

  drop.x = tower_confine (base->rules, x);
  drop.vx = base->rules->physics.has_momentum ? vx : 0;
  drop.vy = vy;
  drop.y = platform->top + tower_pull (base->rules, &drop.vy);
  drop.fell_from = platform->top;
  drop.deepest = plumb_max (base->deepest, platform->top);
  drop.heading = plumb_compare (vx, 0);
  drop.from_edge = vy == 0;
  drop.ceiling_speed = platform->ceiling_speed;
  drop.shunned = index + 1;
  return tower_choose_flight (drop, -1).cost
         + (vy < 0 && base->survey->kinds[index] != TOWER_SPRING ? JUMP_COST : 0);
}

static int64_t
price_end (const Drop *base, int index, int64_t side)
{
  const TowerRules *rules = base->rules;
  const TowerSurvey *survey = base->survey;
  const TowerPlatform *platform = &survey->platforms[index];
  int next = survey->joined[index][side > 0] - 1;
  int64_t end = edge (platform, side);
  int64_t speed = side * run_up_speed (rules, platform);
  int64_t room = plumb_min (3 * rules->move_speed, (platform->right - platform->left) / 2);
  int64_t cost = NO_WAY;

  if (survey->kinds[index] == TOWER_SPRING)
    return cost_of_leaving (base, index, end - side * room, side, -rules->life.spring_speed);

  if (next >= 0)
    {
      const TowerPlatform *neighbour = &survey->platforms[next];

      cost = survey->onward[next][side > 0]
             + time_cost ((neighbour->right - neighbour->left) / rules->move_speed + 1,
                          neighbour->ceiling_speed);
    }
  else if (is_open (rules, platform, side))
    {
      cost = cost_of_leaving (base, index, end + speed / 2, speed, 0);
      if (cost > RISKY && rules->physics.has_momentum)
        cost = plumb_min (cost, cost_of_leaving (base, index, end + speed / 6, speed / 3, 0));
    }
  if (cost > RISKY && rules->physics.climbs)
    cost = plumb_min (cost,
                      cost_of_leaving (base, index, end - side * room, speed, -rules->jump_speed));
  if (cost > RISKY && rules->physics.climbs)
    cost = plumb_min (cost,
                      cost_of_leaving (base, index, (platform->left + end + platform->right) / 3, 0,
                                       -rules->jump_speed));
  return cost;
}

/* One pass upwards prices every way down. Ways along and up are left to further ones. */
static void
price (const Drop *base, TowerSurvey *survey)
{
  const TowerPhysics *physics = &base->rules->physics;
  bool improved = true;

  for (int pass = 0; improved && pass < TOWER_MOST_SEEN; pass++)
    {
      improved = false;
      for (int i = survey->count - 1; i >= 0; i--)
        for (int64_t side = -1; side <= 1; side += 2)
          {
            int64_t *onward = &survey->onward[i][side > 0];

            if (*onward <= RISKY || survey->platforms[i].left > survey->platforms[i].right)
              continue;

            int64_t cost = plumb_min (price_end (base, i, side), DEAD_END);

            improved |= cost < *onward - UNSEEN_COST && (physics->climbs || physics->walks_across);
            *onward = plumb_min (*onward, cost);
          }
    }
}

static void
join_rows (const TowerRules *rules, TowerSurvey *survey)
{
  for (int i = 0; i < survey->count; i++)
    for (int other = 0; other < survey->count; other++)
      for (int64_t side = -1; side <= 1; side += 2)
        {
          const TowerPlatform *platform = &survey->platforms[i];
          const TowerPlatform *neighbour = &survey->platforms[other];

          if (other != i && neighbour->top == platform->top && is_open (rules, platform, side)
              && tower_foothold_has (rules, (PlumbRange){ neighbour->left, neighbour->right },
                                     edge (platform, side) + side))
            survey->joined[i][side > 0] = (int8_t) (other + 1);
        }
}

static void
make (PlumbReader *reader, const Drop *base, PlumbRange goals, TowerSurvey *survey)
{
  const TowerRules *rules = reader->rules;

  /* Nothing below the last goal is worth a blind fall. */
  survey->sees_bottom |= goals.max <= survey->limit;
  for (int i = 0; i < survey->count; i++)
    {
      TowerPlatform *platform = &survey->platforms[i];
      PlumbRange foothold = tower_foothold (rules, platform);
      bool is_gone = survey->kinds[i] == TOWER_FRAGILE && platform->top < base->deepest;
      bool leads_up = goals.min <= survey->origin && goals.max <= base->deepest
                      && rules->physics.climbs && platform->top == survey->platforms[0].top;

      platform->left = foothold.min;
      platform->right = is_gone ? foothold.min - 1 : foothold.max;
      survey->onward[i][0] = survey->onward[i][1] = survey->wins[i] ? 0
                                                    : leads_up      ? UNSEEN_COST
                                                                    : NO_WAY;
    }
  if (rules->physics.walks_across)
    join_rows (rules, survey);
  price (base, survey);
}

static PlumbRange
find_goals (PlumbReader *reader, TowerNotes *notes)
{
  PlumbRange goals;

  if (!notes->knows_goals)
    notes->goals = plumb_reader_find_goals (reader, &goals)
                       ? (PlumbRange){ plumb_to_motion (goals.min), plumb_to_motion (goals.max) }
                       : (PlumbRange){ INT64_MAX, INT64_MAX };
  notes->knows_goals = true;
  return notes->goals;
}

/* It looks a jump above its platform, or as far as it can if no goal lies below. */
static int64_t
find_origin (PlumbReader *reader, int64_t top, bool looks_up, const TowerStyle *style)
{
  const TowerRules *rules = reader->rules;

  if (!rules->physics.climbs)
    return top - 1;

  PlumbIndex below = tower_first_below (reader, top);
  int64_t origin
      = top - 1
        - plumb_max (tower_leap_height (rules, rules->jump_speed), looks_up ? style->view : 0);

  if (below > MOST_ABOVE)
    origin
        = plumb_max (origin, plumb_to_motion (plumb_reader_at (reader, below - MOST_ABOVE - 1)->y));
  return plumb_min (origin, top - 1);
}

const TowerSurvey *
tower_survey_around (PlumbReader *reader,
                     const PlumbState *state,
                     const TowerStyle *style,
                     TowerNotes *notes)
{
  const TowerRules *rules = reader->rules;
  const int64_t *fields = state->fields;
  PlumbRange goals = find_goals (reader, notes);
  int64_t deepest = tower_deepest_top (rules, fields);
  bool fell_far = fields[TOWER_Y] - deepest > style->view / 2;
  int64_t origin
      = fell_far ? fields[TOWER_Y]
                 : find_origin (reader, fields[TOWER_PLATFORM_Y], goals.max <= deepest, style);
  int64_t limit
      = plumb_min (tower_view_limit (reader, state), (fell_far ? origin : deepest) + style->view);
  TowerSurvey *survey = tower_survey_find (notes, origin, limit - origin);

  if (!survey->made)
    {
      const Drop base = { .rules = rules, .style = style, .survey = survey, .deepest = deepest };

      tower_survey_look (reader, origin, limit - origin, survey);
      make (reader, &base, goals, survey);
    }
  return survey;
}
