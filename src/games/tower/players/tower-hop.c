#include "tower-hop-private.h"

/* With this much fall to spare, missing a platform only loses time. */
#define HARMLESS_FALL PLUMB_MOTION_PX (1000)
/* What letting go before the edge, or a harmless miss, loses. */
#define FUMBLE_FRAMES 36

static int64_t
square (int64_t value)
{
  return value * value;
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

int64_t
tower_crush_risk (const Drop *drop, int64_t headroom, int64_t speed)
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

void
tower_weigh (const Drop *drop, TowerHop hop, int target, int64_t side, Choice *best)
{
  const TowerRules *rules = drop->rules;
  const TowerPlatform *platform = &drop->platforms[target];
  int64_t x = x_after (drop, &hop, hop.frames);

  if (x < platform->left || x > platform->right)
    return;

  bool is_last = drop->survey->wins[target];
  bool pays = !rules->pays_for_passing && (!rules->physics.is_own || platform->top > drop->deepest);
  int64_t walk = is_last ? 0 : plumb_abs (edge (platform, side) - x) / rules->move_speed;
  Footwork footwork = { 0 };

  if (rules->physics.has_momentum && !is_last)
    footwork = tower_footwork (drop, &hop, side);
  walk += footwork.frames;

  int64_t cost = drop->survey->onward[target][side > 0]
                 + time_cost (hop.frames, drop->ceiling_speed)
                 + time_cost (walk, platform->ceiling_speed)
                 - (pays ? platform->coins * drop->style->coin_value : 0);

  if (drop->survey->kinds[target] != TOWER_PLAIN)
    cost += tower_kind_cost (drop, target, side, walk);
  if (cost >= best->cost || is_caught_before (drop, &hop, target))
    return;

  int64_t deviation = scatter (drop, count_halves (drop, &hop, side));
  int64_t fumble = time_cost (FUMBLE_FRAMES, drop->ceiling_speed);
  int64_t miss = 0;

  for (int64_t end = -1; end <= 1; end += 2)
    if (is_open (rules, platform, end) && drop->survey->joined[target][end > 0] == 0)
      miss += plumb_chance_beyond (
          (edge (platform, end) - x) * end - (end != side ? footwork.skid : 0), deviation);
  cost += is_harmless_to_miss (drop, platform) ? miss * fumble / PLUMB_CERTAIN : miss;
  if (drop->from_edge)
    cost += (fumble
             + tower_crush_risk (drop, drop->headroom - FUMBLE_FRAMES * drop->ceiling_speed,
                                 drop->ceiling_speed))
            * plumb_chance_beyond ((2 * (hop.steered[0] + rules->physics.is_own) - 1)
                                       * PLUMB_SUBFRAMES / 2,
                                   drop->style->timing)
            / PLUMB_CERTAIN;
  if (!is_last)
    {
      int64_t headroom
          = plumb_min (drop->headroom + platform->top - drop->y - hop.frames * drop->ceiling_speed,
                       tower_full_slack (rules));

      cost += tower_crush_risk (
          drop, headroom - plumb_min (walk, PLUMB_MAX_FRAMES) * platform->ceiling_speed,
          platform->ceiling_speed);
    }
  if (cost < best->cost)
    *best = (Choice){ hop, cost };
}

int64_t
tower_aim_at (const Drop *drop, const TowerPlatform *platform, int64_t side, int64_t halves)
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
  int64_t ahead
      = frames_to_cover (drop, (tower_aim_at (drop, platform, side, 3) - drop->x) * heading);

  tower_weigh (drop, (TowerHop){ { heading }, { most }, frames }, target, side, best);
  if (ahead > 0 && ahead < most)
    tower_weigh (drop, (TowerHop){ { heading }, { ahead }, frames }, target, side, best);

  /* Off an edge, it goes on for a bold or a careful while before it lets go or turns back. */
  for (int64_t care = 1; care <= (!drop->from_edge ? 1 : drop->is_next ? 3 : 2); care++)
    {
      int64_t over = drop->from_edge
                         ? 1 + plumb_ceil_div (drop->style->timing * care * 3 / 4, PLUMB_SUBFRAMES)
                         : 0;
      TowerHop hop = { { heading }, { plumb_min (over, most) }, frames };
      int64_t rest
          = tower_aim_at (drop, platform, side, heading != 0 ? 5 : 2) - x_after (drop, &hop, most);

      tower_weigh (drop, hop, target, side, best);
      hop.directions[1] = rest < 0 ? -1 : 1;
      hop.steered[1] = plumb_min (frames_to_cover (drop, plumb_abs (rest)), most - hop.steered[0]);
      if (hop.directions[1] != heading && hop.steered[1] > 0)
        tower_weigh (drop, hop, target, side, best);
    }
}

Choice
tower_blind_choice (const Drop *drop)
{
  const TowerSurvey *survey = drop->survey;
  Choice best = { { { drop->heading }, { drop->from_edge }, BLIND_FRAMES }, NO_WAY };

  /* Whatever is out of view, getting there at a crawl is the most that it fears. */
  if (!survey->sees_bottom && survey->limit - drop->fell_from < drop->rules->max_fall)
    best.cost = UNSEEN_COST
                + time_cost (plumb_max (survey->limit - drop->y, 0) * 8 / drop->rules->move_speed,
                             drop->ceiling_speed);
  return best;
}

Choice
tower_choose_drop (Drop *drop)
{
  const TowerSurvey *survey = drop->survey;
  TowerArc arc = tower_arc (drop->rules, drop->vy);
  Choice best = tower_blind_choice (drop);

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

void
tower_survey_look (PlumbReader *reader, int64_t origin, int64_t view, TowerSurvey *survey)
{
  const TowerRules *rules = reader->rules;
  PlumbIndex index = tower_first_below (reader, origin);
  const PlumbObject *object;

  *survey = (TowerSurvey){ .made = true, .origin = origin, .view = view, .limit = origin + view };
  while ((object = plumb_reader_at (reader, index++)) != NULL
         && plumb_to_motion (object->y) <= survey->limit && survey->count < TOWER_MOST_SEEN)
    {
      survey->wins[survey->count] = tower_is_named_goal (&rules->physics, object->id);
      survey->kinds[survey->count] = (int8_t) object->kind;
      survey->motions[survey->count] = (int8_t) tower_motion_of (rules, object);
      survey->platforms[survey->count++] = tower_platform (object);
    }
  survey->sees_bottom = object == NULL;
  if (object != NULL)
    survey->limit = plumb_min (survey->limit, plumb_to_motion (object->y));
  for (int i = 0; i < survey->count && survey->sees_bottom && rules->physics.n_goals == 0; i++)
    survey->wins[i] = survey->platforms[i].top == survey->platforms[survey->count - 1].top;
}

TowerSurvey *
tower_survey_find (TowerNotes *notes, int64_t origin, int64_t view)
{
  for (int i = 0; i < TOWER_N_SURVEYS; i++)
    if (notes->surveys[i].made && notes->surveys[i].origin == origin
        && notes->surveys[i].view == view)
      return &notes->surveys[i];

  TowerSurvey *survey = &notes->surveys[notes->n_made++ % TOWER_N_SURVEYS];

  survey->made = false;
  return survey;
}

static void
price_survey (const TowerRules *rules, const TowerStyle *style, TowerSurvey *survey)
{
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
        if (survey->wins[i])
          *onward = 0;
        else if (is_open (rules, platform, side))
          *onward = plumb_min (tower_choose_drop (&drop).cost, DEAD_END);
        else
          *onward = side > 0 && !is_open (rules, platform, -1) ? DEAD_END : NO_WAY;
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
  TowerSurvey *survey = tower_survey_find (notes, origin, view);

  if (!survey->made)
    {
      tower_survey_look (reader, origin, view, survey);
      price_survey (reader->rules, style, survey);
    }
  return survey;
}

TowerHop
tower_settle_first (const Drop *standing, const TowerPlatform *platform, TowerHop hop)
{
  int64_t step = standing->rules->move_speed;
  int64_t heading = standing->heading;
  int64_t safe = plumb_min (scatter (standing, 2) * 7 / 2, (platform->right - platform->left) / 2);
  int64_t further = (safe - plumb_abs (standing->x - edge (platform, -heading))) / step;

  if (heading != 0 && hop.directions[0] == -heading && further > 0)
    return (TowerHop){ { heading }, { further }, further };
  return hop;
}

int64_t
tower_turning_risk (const Drop *standing, const TowerPlatform *platform, int64_t side)
{
  if (side != -standing->heading || !is_open (standing->rules, platform, -side))
    return 0;
  return plumb_chance_beyond (plumb_abs (edge (platform, -side) - standing->x),
                              scatter (standing, 2))
         / 2;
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

      Choice choice = tower_choose_drop (&drop);

      choice.cost += time_cost (walk, drop.ceiling_speed)
                     + tower_crush_risk (&drop, drop.headroom, drop.ceiling_speed);
      choice.hop.steered[0] += walk;
      choice.hop.frames += walk;
      choice.cost += tower_turning_risk (standing, platform, side);
      if (choice.cost < best.cost)
        best = choice;
    }

  return tower_settle_first (standing, platform, best.hop);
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
    .headroom = tower_headroom (rules, fields),
  };
  PlumbIndex footing = tower_footing (reader, state);

  if (rules->life.kinds != 0)
    return tower_choose_living (reader, state, &drop, footing);
  if (footing == PLUMB_NO_INDEX)
    return tower_choose_drop (&drop).hop;

  TowerPlatform platform = tower_platform (plumb_reader_at (reader, footing));

  return leave (&drop, &platform);
}
