#include "tower-hop.h"

#include "tower-arc.h"

#define NO_WAY (INT64_C (1) << 60)
/* With this much fall to spare, missing a platform only loses time. */
#define HARMLESS_FALL PLUMB_MOTION_PX (1000)
/* What letting go before the edge, or a harmless miss, loses. */
#define FUMBLE_FRAMES 36
#define MOST_TARGETS 8
/* It looks again after this much of a fall into the unknown. */
#define BLIND_FRAMES 8
/* What it would risk for an item, and what it dreads in a wound that it survives. */
#define ITEM_VALUE 1500
#define WOUND_COST 4000
/* It weighs waiting for something that moves, in these steps. */
#define WAIT_FRAMES 12
#define MOST_WAITS 5
#define MOST_WALKED 4000

typedef struct
{
  const TowerRules *rules;
  const TowerStyle *style;
  const TowerSurvey *survey;
  /* The last frame before the fall, or any frame of it. */
  int64_t x;
  int64_t y;
  int64_t vy;
  int64_t heading;
  bool from_edge;
  int64_t fell_from;
  int64_t ceiling_speed;
  /* How far the ceiling is above the head, which is known only for the next drop. */
  bool is_next;
  int64_t headroom;
  /* The platforms below start here in the survey, and the fall reaches each on this frame. */
  int first;
  int64_t frames[TOWER_MOST_SEEN];
  /* The survey's platforms, each where the fall will find it. */
  const TowerPlatform *platforms;
  /* These are for the next drop in a living level. A bounce must get clear of its spring. */
  int64_t health;
  const TowerPlatform *spring;
  int64_t spring_frame;
} Drop;

typedef struct
{
  TowerHop hop;
  int64_t cost;
} Choice;

static int64_t
time_cost (int64_t frames, int64_t ceiling_speed)
{
  return plumb_min (frames, PLUMB_MAX_FRAMES) * (10 + ceiling_speed * 40 / PLUMB_MOTION_PX (1));
}

static int64_t
square (int64_t value)
{
  return value * value;
}

static int64_t
edge (const TowerPlatform *platform, int64_t side)
{
  return side < 0 ? platform->left : platform->right;
}

static bool
is_open (const TowerRules *rules, const TowerPlatform *platform, int64_t side)
{
  return side < 0 ? platform->left > rules->walls.min : platform->right < rules->walls.max;
}

static int64_t
x_after (const Drop *drop, const TowerHop *hop, int64_t frames)
{
  int64_t x = drop->x;

  for (int i = 0; i < 2; i++)
    {
      int64_t steered = plumb_min (frames, hop->steered[i]);

      x = plumb_clamp (x + hop->directions[i] * steered * drop->rules->move_speed,
                       drop->rules->walls.min, drop->rules->walls.max);
      frames -= steered;
    }
  return x;
}

static bool
is_caught_before (const Drop *drop, const TowerHop *hop, int target)
{
  if (drop->spring != NULL)
    {
      int64_t x = x_after (drop, hop, drop->spring_frame);

      if (x >= drop->spring->left && x <= drop->spring->right)
        return true;
    }

  for (int i = drop->first; i < target; i++)
    {
      const TowerPlatform *platform = &drop->platforms[i];
      int64_t x = x_after (drop, hop, drop->frames[i]);

      if (x >= platform->left && x <= platform->right)
        return true;
    }
  return false;
}

/* The deviation of a landing whose variance is `halves` / 2 times that of one key let go. */
static int64_t
scatter (const Drop *drop, int64_t halves)
{
  /* √(n / 2), in 16ths. */
  static const int64_t roots[] = { 0, 11, 16, 20, 23, 25, 28, 30, 32, 34, 36, 38, 39 };

  /* Slips that it cannot foresee, such as those of the last move, add to any other. */
  int64_t timing = drop->style->timing > 0 ? drop->style->timing + PLUMB_SUBFRAMES / 2 : 0;

  return drop->style->jitter
         + drop->rules->move_speed * timing * roots[halves] / (16 * PLUMB_SUBFRAMES);
}

/* The keys of one fall slip mostly together, so what counts most is the change of direction from
 * first to last. Setting off for the next edge matters only if it comes early, so it counts half.
 */
static int64_t
count_halves (const Drop *drop, const TowerHop *hop, int64_t side)
{
  bool lets_go = hop->steered[0] + hop->steered[1] < hop->frames;
  int64_t direction = drop->heading;
  int64_t squares = 0;

  for (int i = 0; i < 2; i++)
    if (hop->steered[i] > 0)
      {
        squares += square (hop->directions[i] - direction);
        direction = hop->directions[i];
      }
  squares += lets_go ? square (direction) : 0;
  direction = lets_go ? 0 : direction;
  return (8 * square (direction - drop->heading) + 2 * squares + 2) / 5 + square (side - direction);
}

/* The chance of being caught before a fall outruns the ceiling. */
static int64_t
crush_risk (const Drop *drop, int64_t headroom, int64_t speed)
{
  if (!drop->is_next || speed == 0)
    return 0;

  int64_t spare = headroom / speed - speed / (2 * drop->rules->gravity);

  return plumb_chance_beyond (plumb_clamp (spare, -1000, 1000) * PLUMB_SUBFRAMES,
                              2 * drop->style->timing + 2 * PLUMB_SUBFRAMES);
}

static bool
is_harmless_to_miss (const Drop *drop, const TowerPlatform *platform)
{
  return drop->rules->max_fall - (platform->top - drop->fell_from) > HARMLESS_FALL;
}

static int64_t
bounce_cost (const Drop *drop, int target)
{
  const TowerRules *rules = drop->rules;
  const TowerPlatform *spring = &drop->platforms[target];
  TowerArc arc = tower_arc (rules, -rules->life.spring_speed);
  int64_t rise = plumb_min (tower_arc_slow_frames (&arc, 1), MOST_WALKED);
  int64_t headroom = plumb_min (drop->headroom + spring->top - drop->y
                                    - drop->frames[target] * drop->ceiling_speed,
                                rules->ceiling_lead - rules->player_height);

  return time_cost (2 * rise, spring->ceiling_speed)
         + crush_risk (drop, headroom + tower_arc_depth (&arc, rise) - rise * spring->ceiling_speed,
                       spring->ceiling_speed);
}

/* What landing on a platform of another kind than the plain one adds to a hop's cost. */
static int64_t
kind_cost (const Drop *drop, int target, int64_t side, int64_t walk)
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

static void
weigh (const Drop *drop, TowerHop hop, int target, int64_t side, Choice *best)
{
  const TowerRules *rules = drop->rules;
  const TowerPlatform *platform = &drop->platforms[target];
  int64_t x = x_after (drop, &hop, hop.frames);

  if (x < platform->left || x > platform->right)
    return;

  bool is_last = drop->survey->sees_bottom
                 && platform->top == drop->survey->platforms[drop->survey->count - 1].top;
  int64_t walk = is_last ? 0 : plumb_abs (edge (platform, side) - x) / rules->move_speed;
  int64_t cost = drop->survey->onward[target][side > 0]
                 + time_cost (hop.frames, drop->ceiling_speed)
                 + time_cost (walk, platform->ceiling_speed)
                 - (rules->pays_for_passing ? 0 : platform->coins * drop->style->coin_value);

  if (drop->survey->kinds[target] != TOWER_PLAIN)
    cost += kind_cost (drop, target, side, walk);
  if (cost >= best->cost || is_caught_before (drop, &hop, target))
    return;

  int64_t deviation = scatter (drop, count_halves (drop, &hop, side));
  int64_t fumble = time_cost (FUMBLE_FRAMES, drop->ceiling_speed);
  int64_t miss = 0;

  for (int64_t end = -1; end <= 1; end += 2)
    if (is_open (rules, platform, end))
      miss += plumb_chance_beyond (plumb_abs (edge (platform, end) - x), deviation);
  cost += is_harmless_to_miss (drop, platform) ? miss * fumble / PLUMB_CERTAIN : miss;
  if (drop->from_edge)
    cost += (fumble
             + crush_risk (drop, drop->headroom - FUMBLE_FRAMES * drop->ceiling_speed,
                           drop->ceiling_speed))
            * plumb_chance_beyond ((2 * hop.steered[0] - 1) * PLUMB_SUBFRAMES / 2,
                                   drop->style->timing)
            / PLUMB_CERTAIN;
  if (!is_last)
    {
      int64_t headroom
          = plumb_min (drop->headroom + platform->top - drop->y - hop.frames * drop->ceiling_speed,
                       rules->ceiling_lead - rules->player_height);

      cost += crush_risk (drop,
                          headroom - plumb_min (walk, PLUMB_MAX_FRAMES) * platform->ceiling_speed,
                          platform->ceiling_speed);
    }
  if (cost < best->cost)
    *best = (Choice){ hop, cost };
}

/* As near to the end that it will leave by as is safe. */
static int64_t
aim_at (const Drop *drop, const TowerPlatform *platform, int64_t side, int64_t halves)
{
  int64_t deviation = scatter (drop, halves);
  int64_t margin = drop->rules->move_speed
                   + (is_harmless_to_miss (drop, platform) ? deviation : deviation * 7 / 2);

  return edge (platform, side) - side * plumb_min (margin, (platform->right - platform->left) / 2);
}

static int64_t
frames_to_cover (const Drop *drop, int64_t distance)
{
  return (distance + drop->rules->move_speed / 2) / drop->rules->move_speed;
}

static void
weigh_target (const Drop *drop, int target, int64_t side, Choice *best)
{
  const TowerPlatform *platform = &drop->platforms[target];
  int64_t frames = drop->frames[target];
  int64_t most = plumb_max (frames * drop->style->reach_percent / 100, 1);
  int64_t heading = drop->heading;
  int64_t ahead = frames_to_cover (drop, (aim_at (drop, platform, side, 3) - drop->x) * heading);

  weigh (drop, (TowerHop){ { heading }, { most }, frames }, target, side, best);
  if (ahead > 0 && ahead < most)
    weigh (drop, (TowerHop){ { heading }, { ahead }, frames }, target, side, best);

  /* Off an edge, it goes on for a bold or a careful while before it lets go or turns back. */
  for (int64_t care = 1; care <= (!drop->from_edge ? 1 : drop->is_next ? 3 : 2); care++)
    {
      int64_t over = drop->from_edge
                         ? 1 + plumb_ceil_div (drop->style->timing * care * 3 / 4, PLUMB_SUBFRAMES)
                         : 0;
      TowerHop hop = { { heading }, { plumb_min (over, most) }, frames };
      int64_t rest
          = aim_at (drop, platform, side, heading != 0 ? 5 : 2) - x_after (drop, &hop, most);

      weigh (drop, hop, target, side, best);
      hop.directions[1] = rest < 0 ? -1 : 1;
      hop.steered[1] = plumb_min (frames_to_cover (drop, plumb_abs (rest)), most - hop.steered[0]);
      if (hop.directions[1] != heading && hop.steered[1] > 0)
        weigh (drop, hop, target, side, best);
    }
}

static Choice
choose (Drop *drop)
{
  const TowerSurvey *survey = drop->survey;
  TowerArc arc = tower_arc (drop->rules, drop->vy);
  Choice best = { { { drop->heading }, { drop->from_edge }, BLIND_FRAMES }, NO_WAY };

  /* Whatever is out of view, getting there at a crawl is the most that it fears. */
  if (!survey->sees_bottom && survey->limit - drop->fell_from < drop->rules->max_fall)
    best.cost = PLUMB_CERTAIN / 100
                + time_cost (plumb_max (survey->limit - drop->y, 0) * 8 / drop->rules->move_speed,
                             drop->ceiling_speed);

  while (drop->first < survey->count
         && survey->platforms[drop->first].top <= plumb_max (drop->y, drop->fell_from))
    drop->first++;

  for (int i = drop->first; i < survey->count && i < drop->first + MOST_TARGETS; i++)
    {
      if (survey->platforms[i].top - drop->fell_from > drop->rules->max_fall)
        break;
      drop->frames[i] = tower_arc_frames (&arc, survey->platforms[i].top - drop->y,
                                          i > drop->first ? drop->frames[i - 1] : 1);
      for (int64_t side = -1; side <= 1; side += 2)
        if (survey->onward[i][side > 0] < NO_WAY)
          weigh_target (drop, i, side, &best);
    }
  return best;
}

static Drop
drop_from (const Drop *base, const TowerPlatform *platform, int64_t x, int64_t side)
{
  Drop drop = *base;

  drop.x = x;
  drop.y = drop.fell_from = platform->top;
  drop.heading = side;
  drop.from_edge = true;
  drop.ceiling_speed = platform->ceiling_speed;
  return drop;
}

static void
make_survey (PlumbReader *reader,
             const TowerStyle *style,
             int64_t origin,
             int64_t view,
             TowerSurvey *survey)
{
  const TowerRules *rules = reader->rules;
  PlumbIndex index = tower_first_below (reader, origin);
  const PlumbObject *object;

  *survey = (TowerSurvey){ .made = true, .origin = origin, .view = view, .limit = origin + view };
  while ((object = plumb_reader_at (reader, index++)) != NULL
         && plumb_to_motion (object->y) <= survey->limit && survey->count < TOWER_MOST_SEEN)
    {
      survey->kinds[survey->count] = (int8_t) object->kind;
      survey->motions[survey->count] = (int8_t) tower_motion_of (rules, object);
      survey->platforms[survey->count++] = tower_platform (object);
    }
  survey->sees_bottom = object == NULL;
  if (object != NULL)
    survey->limit = plumb_min (survey->limit, plumb_to_motion (object->y));

  const Drop base
      = { .rules = rules, .style = style, .survey = survey, .platforms = survey->platforms };

  for (int i = survey->count - 1; i >= 0; i--)
    for (int64_t side = -1; side <= 1; side += 2)
      {
        const TowerPlatform *platform = &survey->platforms[i];
        Drop drop = drop_from (&base, platform,
                               edge (platform, side) - side * rules->move_speed / 2, side);
        int64_t *onward = &survey->onward[i][side > 0];

        drop.first = i;
        /* A dead end is still better than no landing at all. */
        if (survey->sees_bottom && platform->top == survey->platforms[survey->count - 1].top)
          *onward = 0;
        else if (is_open (rules, platform, side))
          *onward = plumb_min (choose (&drop).cost, 100 * PLUMB_CERTAIN);
        else
          *onward = side > 0 && !is_open (rules, platform, -1) ? 100 * PLUMB_CERTAIN : NO_WAY;
      }
}

static const TowerSurvey *
find_survey (PlumbReader *reader,
             const PlumbState *state,
             const TowerStyle *style,
             TowerNotes *notes)
{
  const int64_t *fields = state->fields;
  int64_t limit = tower_view_limit (reader, state);
  bool fell_far = fields[TOWER_Y] - fields[TOWER_PLATFORM_Y] > style->view / 2;
  int64_t origin = fields[fell_far ? TOWER_Y : TOWER_PLATFORM_Y];
  int64_t view = limit < origin + style->view ? limit - origin : style->view;

  for (int i = 0; i < TOWER_N_SURVEYS; i++)
    if (notes->surveys[i].made && notes->surveys[i].origin == origin
        && notes->surveys[i].view == view)
      return &notes->surveys[i];

  TowerSurvey *survey = &notes->surveys[notes->n_made++ % TOWER_N_SURVEYS];

  make_survey (reader, style, origin, view, survey);
  return survey;
}

/* Turning back on the frame of landing would miss the platform, if the turn came early. */
static TowerHop
settle_first (const Drop *standing, const TowerPlatform *platform, TowerHop hop)
{
  int64_t step = standing->rules->move_speed;
  int64_t heading = standing->heading;
  int64_t safe = plumb_min (scatter (standing, 2) * 7 / 2, (platform->right - platform->left) / 2);
  int64_t further = (safe - plumb_abs (standing->x - edge (platform, -heading))) / step;

  if (heading != 0 && hop.directions[0] == -heading && further > 0)
    return (TowerHop){ { heading }, { further }, further };
  return hop;
}

static TowerHop
leave (const Drop *standing, const TowerPlatform *platform)
{
  int64_t step = standing->rules->move_speed;
  Choice best = { .cost = INT64_MAX };

  for (int64_t side = -1; side <= 1; side += 2)
    {
      if (!is_open (standing->rules, platform, side))
        continue;

      int64_t walk
          = plumb_min (plumb_abs (edge (platform, side) - standing->x) / step, PLUMB_MAX_FRAMES);
      Drop drop = drop_from (standing, platform, standing->x + side * walk * step, side);

      drop.headroom -= walk * drop.ceiling_speed;

      Choice choice = choose (&drop);

      choice.cost += time_cost (walk, drop.ceiling_speed)
                     + crush_risk (&drop, drop.headroom, drop.ceiling_speed);
      choice.hop.steered[0] += walk;
      choice.hop.frames += walk;
      if (side == -standing->heading && is_open (standing->rules, platform, -side))
        choice.cost += plumb_chance_beyond (plumb_abs (edge (platform, -side) - standing->x),
                                            scatter (standing, 2))
                       / 2;
      if (choice.cost < best.cost)
        best = choice;
    }

  return settle_first (standing, platform, best.hop);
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
  return choose (&drop);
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
                 + crush_risk (&drop, drop.headroom, drop.ceiling_speed);
  choice.hop.steered[0] += walk;
  choice.hop.frames += walk;
  return choice;
}

static bool
sees_motion (const TowerSurvey *survey)
{
  for (int i = 0; i < survey->count && i < MOST_TARGETS / 2; i++)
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
                      && sees_motion (standing->survey));
  Choice best = { .cost = INT64_MAX };
  Drop drop = *standing;

  for (int64_t waited = 0;
       waited <= (may_wait ? MOST_WAITS * WAIT_FRAMES : 0) && state.outcome == PLUMB_PLAYING;
       waited += WAIT_FRAMES)
    {
      drop.headroom = state.fields[TOWER_Y] - rules->player_height - state.fields[TOWER_CEILING];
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
  return settle_first (standing, &platform, best.hop);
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

static TowerHop
choose_living (PlumbReader *reader, const PlumbState *state, Drop *drop, PlumbIndex footing)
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

TowerHop
tower_choose_hop (PlumbReader *reader,
                  const PlumbState *state,
                  int64_t heading,
                  const TowerStyle *style,
                  TowerNotes *notes)
{
  const TowerRules *rules = reader->rules;
  const int64_t *fields = state->fields;
  const TowerSurvey *survey = find_survey (reader, state, style, notes);
  Drop drop = {
    .rules = rules,
    .style = style,
    .survey = survey,
    .platforms = survey->platforms,
    .x = fields[TOWER_X],
    .y = fields[TOWER_Y],
    .vy = fields[TOWER_VY],
    .heading = heading,
    .fell_from = fields[TOWER_PLATFORM_Y],
    .ceiling_speed = fields[TOWER_CEILING_SPEED],
    .is_next = true,
    .headroom = fields[TOWER_Y] - rules->player_height - fields[TOWER_CEILING],
  };
  PlumbIndex footing = tower_footing (reader, state);

  if (rules->life.kinds != 0)
    return choose_living (reader, state, &drop, footing);
  if (footing == PLUMB_NO_INDEX)
    return choose (&drop).hop;

  TowerPlatform platform = tower_platform (plumb_reader_at (reader, footing));

  return leave (&drop, &platform);
}
