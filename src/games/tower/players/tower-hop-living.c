/* What a simulated player makes of platforms of other kinds than the plain one. */
#include "tower-hop-private.h"

/* What it would risk for an item, and what it dreads in a wound that it survives. */
#define ITEM_VALUE 1500
#define WOUND_COST 4000

static int64_t
bounce_cost (const Drop *drop, int target)
{
  const TowerRules *rules = drop->rules;
  const TowerPlatform *spring = &drop->platforms[target];
  TowerArc arc = tower_arc (rules, -rules->life.spring_speed);
  int64_t rise = plumb_min (tower_arc_slow_frames (&arc, 1), MOST_WALKED);
  int64_t headroom = plumb_min (drop->headroom + spring->top - drop->y
                                    - drop->frames[target] * drop->ceiling_speed,
                                tower_full_slack (rules));

  return time_cost (2 * rise, spring->ceiling_speed)
         + tower_crush_risk (drop,
                             headroom + tower_arc_depth (&arc, rise) - rise * spring->ceiling_speed,
                             spring->ceiling_speed);
}

int64_t
tower_kind_cost (const Drop *drop, int target, int64_t side, int64_t walk)
{
  const TowerRules *rules = drop->rules;
  int64_t speed = drop->platforms[target].ceiling_speed;

  switch (drop->survey->kinds[target])
    {
    case TOWER_SPIKED:
      if (drop->is_next && drop->health <= rules->life.spike_damage)
        return 2 * PLUMB_CERTAIN;
      return drop->is_next ? WOUND_COST * rules->life.health / drop->health : WOUND_COST;
    case TOWER_SPRING:
      return bounce_cost (drop, target);
    case TOWER_CONVEYOR:
      return drop->survey->motions[target] == side ? 0 : time_cost (walk, speed);
    case TOWER_CLOCK:
      return -ITEM_VALUE;
    case TOWER_XRAY:
      return rules->life.view > 0 ? -ITEM_VALUE : 0;
    default:
      return 0;
    }
}

/* Chooses for a drop that begins in a phase, foreseeing where moving platforms will be. */
static Choice
choose_in_phase (Drop drop, int64_t phase)
{
  const TowerSurvey *survey = drop.survey;
  TowerArc arc = tower_arc (drop.rules, drop.vy);
  TowerPlatform platforms[TOWER_MOST_SEEN];

  for (int i = 0; i < survey->count; i++)
    {
      platforms[i] = survey->platforms[i];
      if (survey->kinds[i] != TOWER_MOVING || platforms[i].top <= drop.y)
        continue;

      int64_t then = (phase + tower_arc_frames (&arc, platforms[i].top - drop.y, 1)) % TOWER_PERIOD;
      int64_t shift = tower_shift (TOWER_MOVING, survey->motions[i], then) * drop.rules->move_speed;

      platforms[i].left += shift;
      platforms[i].right += shift;
    }
  drop.platforms = platforms;
  return tower_choose_drop (&drop);
}

/* Plays a walk through in its mind, since the platform may carry it or go. */
static Choice
walk_off (PlumbReader *reader, PlumbState state, const Drop *standing, int64_t side)
{
  const TowerRules *rules = standing->rules;
  int64_t most = 2 * (rules->walls.max - rules->walls.min) / rules->move_speed + TOWER_PERIOD;
  PlumbState next = state;
  Drop drop = *standing;
  int64_t walk = 0;

  /* The ceiling is weighed as a risk, so that a hopeless player still runs. */
  for (;; walk++, state = next)
    {
      next.fields[TOWER_CEILING] = next.fields[TOWER_Y] - rules->ceiling_lead;
      if (plumb_step (reader, &next, side < 0 ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT) != 0)
        break;
      if (walk > plumb_min (most, MOST_WALKED))
        return (Choice){ .cost = INT64_MAX };
    }

  const int64_t *life = tower_life_in (rules, &state);

  drop.x = next.fields[TOWER_X] - side * rules->move_speed;
  drop.heading = side;
  drop.from_edge = true;
  drop.ceiling_speed = life[TOWER_CLOCK_LEFT] > 0 ? 0 : drop.ceiling_speed;
  drop.headroom -= walk * drop.ceiling_speed;

  Choice choice = choose_in_phase (drop, life[TOWER_PHASE]);

  choice.cost += time_cost (walk, drop.ceiling_speed)
                 + tower_crush_risk (&drop, drop.headroom, drop.ceiling_speed);
  choice.hop.steered[0] += walk;
  choice.hop.frames += walk;
  return choice;
}

bool
tower_sees_motion (const TowerSurvey *survey, int first)
{
  for (int i = first; i < survey->count && i < first + MOST_TARGETS / 2; i++)
    if (survey->kinds[i] == TOWER_MOVING)
      return true;
  return false;
}

static TowerHop
leave_living (PlumbReader *reader, PlumbState state, const Drop *standing, PlumbIndex footing)
{
  const TowerRules *rules = standing->rules;
  const PlumbObject *object = plumb_reader_at (reader, footing);
  TowerPlatform platform
      = tower_platform_at (rules, object, tower_life_in (rules, &state)[TOWER_PHASE]);
  bool may_wait = object->kind == TOWER_MOVING
                  || (object->kind != TOWER_CONVEYOR && object->kind != TOWER_FRAGILE
                      && tower_sees_motion (standing->survey, 0));
  Choice best = { .cost = INT64_MAX };
  Drop drop = *standing;

  for (int64_t waited = 0;
       waited <= (may_wait ? MOST_WAITS * WAIT_FRAMES : 0) && state.outcome == PLUMB_PLAYING;
       waited += WAIT_FRAMES)
    {
      drop.headroom = tower_headroom (rules, state.fields);
      for (int64_t side = -1; side <= 1; side += 2)
        {
          Choice choice = walk_off (reader, state, &drop, side);

          if (choice.cost < best.cost - time_cost (waited, drop.ceiling_speed))
            best = (Choice){ waited > 0 ? (TowerHop){ .frames = waited } : choice.hop,
                             choice.cost + time_cost (waited, drop.ceiling_speed) };
        }
      for (int frame = 0; may_wait && frame < WAIT_FRAMES; frame++)
        plumb_step (reader, &state, 0);
    }
  return tower_settle_first (standing, &platform, best.hop);
}

/* To get clear of a spring, it steers one way past an end, and then drops as from there. With no
 * way in sight, it makes for the nearer open end. */
static TowerHop
choose_bounce (const Drop *bounce, int64_t phase)
{
  const TowerRules *rules = bounce->rules;
  const TowerPlatform *spring = bounce->spring;
  Choice best = { .cost = INT64_MAX };

  if (bounce->x < spring->left || bounce->x > spring->right)
    return choose_in_phase (*bounce, phase).hop;

  for (int64_t side = -1; side <= 1; side += 2)
    {
      int64_t distance = (edge (spring, side) - bounce->x) * side;
      int64_t frames = distance / rules->move_speed + 4;

      if (!is_open (rules, spring, side))
        continue;

      TowerHop clear = { { side }, { frames }, frames };
      int64_t spare = bounce->spring_frame - frames;
      TowerArc arc = tower_arc (rules, bounce->vy);
      Drop beyond = *bounce;

      /* Beyond one bounce's reach, it counts on getting there in several. */
      beyond.x = x_after (bounce, &clear, frames);
      beyond.heading = side;
      beyond.spring_frame = plumb_max (spare, 0);
      beyond.y += tower_arc_depth (&arc, plumb_min (frames, bounce->spring_frame - 1));
      beyond.vy
          = plumb_min (beyond.vy + plumb_min (frames, bounce->spring_frame - 1) * rules->gravity,
                       rules->terminal_speed);

      int64_t cost = choose_in_phase (beyond, phase + frames).cost
                     + time_cost (frames, bounce->ceiling_speed);

      if (cost < best.cost)
        best = (Choice){ clear, cost };
    }
  return best.hop;
}

TowerHop
tower_choose_living (PlumbReader *reader, const PlumbState *state, Drop *drop, PlumbIndex footing)
{
  const TowerRules *rules = drop->rules;
  const int64_t *life = tower_life_in (rules, state);
  int64_t own[PLUMB_MAX_FIELDS]
      = { [TOWER_Y] = drop->fell_from, [TOWER_PLATFORM] = state->fields[TOWER_PLATFORM] };
  PlumbIndex left = tower_find_own_platform (reader, own);
  bool bounces = left != PLUMB_NO_INDEX && plumb_reader_at (reader, left)->kind == TOWER_SPRING;

  drop->health = plumb_max (life[TOWER_HEALTH], 1);
  if (footing != PLUMB_NO_INDEX && !bounces)
    return leave_living (reader, *state, drop, footing);
  if (!bounces || drop->y > drop->fell_from)
    return choose_in_phase (*drop, life[TOWER_PHASE]).hop;

  TowerPlatform spring = tower_platform (plumb_reader_at (reader, left));
  Drop bounce = *drop;

  bounce.vy = footing != PLUMB_NO_INDEX ? -rules->life.spring_speed : drop->vy;

  TowerArc arc = tower_arc (rules, bounce.vy);

  bounce.spring = &spring;
  bounce.spring_frame
      = tower_arc_frames (&arc, spring.top - drop->y, tower_arc_slow_frames (&arc, 1) + 1);
  return choose_bounce (&bounce, life[TOWER_PHASE]);
}
