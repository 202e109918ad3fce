/* How a simulated player steers in the air under a studio's own physics. */
#include "tower-hop-private.h"

static void
glide (const TowerRules *rules, int64_t wanted, int64_t rate, int64_t frames, TowerBody *course)
{
  *course = tower_coast (&rules->physics, *course, wanted, rate, frames);
  if (rules->physics.wrap == 0)
    *course = tower_meet_walls (rules, *course);
}

TowerBody
tower_course_after (const Drop *drop, const TowerHop *hop, int64_t frames)
{
  const TowerGrip *grip = &drop->rules->physics.air;
  TowerBody course = { drop->x, drop->vx };

  for (int i = 0; i <= 2 && frames > 0; i++)
    {
      int64_t direction = i < 2 ? hop->directions[i] : 0;
      int64_t held = i < 2 ? plumb_min (frames, hop->steered[i]) : frames;
      int64_t rate = direction != 0 ? grip->acceleration : grip->friction;
      /* A wall may be met before the turn is done. */
      int64_t turning = rate > 0 && direction * course.vx < 0
                            ? plumb_min (plumb_abs (course.vx) / rate, held)
                            : 0;

      if (turning > 0)
        glide (drop->rules, direction * grip->speed, rate, turning, &course);
      if (held > turning)
        glide (drop->rules, direction * grip->speed, rate, held - turning, &course);
      frames -= held;
    }
  return course;
}

Footwork
tower_footwork (const Drop *drop, const TowerHop *hop, int64_t side)
{
  const TowerGrip *grip = &drop->rules->physics.ground;

  if (grip->acceleration == TOWER_AT_ONCE)
    return (Footwork){ 0 };

  int64_t away = -side * tower_course_after (drop, hop, hop->frames).vx;
  int64_t lacking = grip->speed + away;

  return (Footwork){ away > 0 ? away * (away / grip->acceleration) / 2 : 0,
                     lacking * (lacking / grip->acceleration) / (2 * grip->speed) };
}

/* The hop with one stretch so long. If `brakes`, the other fills the rest of `most`. */
static TowerHop
stretch_to (TowerHop hop, int stretch, int64_t frames, int64_t most, bool brakes)
{
  hop.steered[stretch] = frames;
  if (brakes)
    hop.steered[1] = most - frames;
  return hop;
}

/* Lengthens a stretch of a hop until it lands nearest to `aim`. */
static TowerHop
steer_for (const Drop *drop, TowerHop hop, int stretch, int64_t aim, int64_t most, bool brakes)
{
  int64_t direction = hop.directions[stretch];
  int64_t short_of = hop.steered[stretch] - 1;
  int64_t past = most + 1 - (stretch == 1 ? hop.steered[0] : 0);
  int64_t shortfall = INT64_MAX;
  int64_t excess = INT64_MAX;

  while (past - short_of > 1)
    {
      int64_t middle = short_of + (past - short_of) / 2;
      TowerHop trial = stretch_to (hop, stretch, middle, most, brakes);
      int64_t beyond = (x_after (drop, &trial, hop.frames) - aim) * direction;

      *(beyond < 0 ? &short_of : &past) = middle;
      *(beyond < 0 ? &shortfall : &excess) = plumb_abs (beyond);
    }
  return stretch_to (hop, stretch, shortfall < excess ? short_of : past, most, brakes);
}

static void
weigh_target (const Drop *drop, int target, int64_t side, Choice *best)
{
  const TowerPlatform *platform = &drop->platforms[target];
  int64_t frames = drop->frames[target];
  int64_t most = plumb_max (frames * drop->style->reach_percent / 100, 1);
  int64_t heading = drop->heading;
  bool steps_off = drop->from_edge && heading != 0;
  int64_t aim = tower_aim_at (drop, platform, side, 3);
  TowerHop ahead = { { heading }, { 0 }, frames };

  if (heading != 0)
    {
      tower_weigh (drop, (TowerHop){ { heading }, { most }, frames }, target, side, best);
      if ((aim - x_after (drop, &ahead, frames)) * heading > 0)
        tower_weigh (drop, steer_for (drop, ahead, 0, aim, most, false), target, side, best);
    }

  /* Off an edge, it goes on for a bold or a careful while before it lets go or turns back. */
  aim = tower_aim_at (drop, platform, side, heading != 0 ? 5 : 2);
  for (int64_t care = 1; care <= (!steps_off ? 1 : drop->is_next ? 3 : 2); care++)
    {
      int64_t over
          = steps_off ? plumb_ceil_div (drop->style->timing * care * 3 / 4, PLUMB_SUBFRAMES) : 0;
      TowerHop hop = { { heading }, { plumb_min (over, most) }, frames };

      tower_weigh (drop, hop, target, side, best);
      hop.directions[1] = aim < x_after (drop, &hop, frames) ? -1 : 1;
      if (hop.directions[1] != heading)
        tower_weigh (drop, steer_for (drop, hop, 1, aim, most, false), target, side, best);
    }

  /* With momentum, it pays to turn in the air, and to land slowly or heading for the next edge. */
  for (int64_t first = -1; drop->rules->physics.has_momentum && first <= 1; first += 2)
    if (first == heading || (!steps_off && first == -side))
      {
        TowerHop hop = { { first, -first }, { 0 }, frames };

        tower_weigh (drop, steer_for (drop, hop, 0, aim, most, true), target, side, best);
      }
}

/* A platform where the flight will find it, on the nearer side of a seam. */
static TowerPlatform
foresee (const Drop *drop, int index, int64_t phase)
{
  const TowerRules *rules = drop->rules;
  const TowerSurvey *survey = drop->survey;
  TowerPlatform platform = survey->platforms[index];
  int64_t wrap = rules->physics.wrap;
  int64_t shift = phase < 0 ? 0
                            : tower_shift (survey->kinds[index], survey->motions[index],
                                           (phase + drop->frames[index]) % TOWER_PERIOD)
                                  * rules->move_speed;

  if (wrap > 0)
    {
      int64_t coasted = x_after (drop, &(TowerHop){ 0 }, drop->frames[index]);
      int64_t middle = (platform.left + platform.right) / 2 + shift;

      shift += plumb_floor_div (coasted - middle + wrap / 2, wrap) * wrap;
    }
  platform.left += shift;
  platform.right += shift;
  return platform;
}

/* A bounce gets clear of its spring, and falls on from there. Only if that is no good does it
 * come down on the spring again. */
static void
weigh_bounce (const Drop *drop, int spring, int64_t phase, Choice *best)
{
  const TowerRules *rules = drop->rules;
  const TowerPlatform *platform = &drop->platforms[spring];
  int64_t frames = drop->frames[spring];
  TowerArc arc = tower_arc_in_order (rules, drop->vy);

  for (int64_t side = -1; side <= 1; side += 2)
    {
      TowerHop hop
          = steer_for (drop, (TowerHop){ { side }, { 0 }, frames }, 0,
                       edge (platform, side) + 4 * side * rules->move_speed, frames, false);
      TowerBody course = tower_course_after (drop, &hop, frames);
      int64_t clearance = (course.x - edge (platform, side)) * side;
      Choice again = { .cost = NO_WAY };
      Drop past = *drop;

      weigh_target (drop, spring, side, &again);
      if (again.cost + RISKY < best->cost)
        *best = (Choice){ again.hop, again.cost + RISKY };
      if (clearance <= 0 || !is_open (rules, platform, side))
        continue;

      past.x = course.x;
      past.vx = course.vx;
      past.y += tower_arc_depth (&arc, frames);
      past.vy = plumb_min (past.vy + frames * rules->gravity, rules->terminal_speed);
      past.heading = hop.steered[0] == frames ? side : 0;
      past.headroom += past.y - drop->y - frames * drop->ceiling_speed;

      int64_t cost = tower_choose_flight (past, phase < 0 ? phase : phase + frames).cost
                     + time_cost (frames, drop->ceiling_speed)
                     + plumb_chance_beyond (clearance, rules->move_speed) / 10;

      if (cost < best->cost)
        *best = (Choice){ hop, cost };
    }
}

Choice
tower_choose_flight (Drop drop, int64_t phase)
{
  const TowerRules *rules = drop.rules;
  const TowerSurvey *survey = drop.survey;
  TowerArc arc = tower_arc_in_order (rules, drop.vy);
  int64_t rise = tower_arc_slow_frames (&arc, 1);
  int64_t apex = drop.y + tower_arc_depth (&arc, rise);
  int64_t above = tower_lands_below (rules, apex, drop.fell_from);
  TowerPlatform platforms[TOWER_MOST_SEEN];
  Choice best = tower_blind_choice (&drop);

  drop.platforms = platforms;
  for (drop.first = 0; drop.first < survey->count && survey->platforms[drop.first].top <= above;)
    drop.first++;

  for (int i = drop.first, n_below = 0; i < survey->count && n_below < MOST_TARGETS; i++)
    {
      if (survey->platforms[i].top - drop.fell_from > rules->max_fall)
        break;
      n_below += survey->platforms[i].top > drop.fell_from;
      drop.frames[i] = tower_arc_frames (&arc, survey->platforms[i].top - drop.y,
                                         i > drop.first ? drop.frames[i - 1] : rise + 1);
      platforms[i] = foresee (&drop, i, phase);

      if (survey->kinds[i] == TOWER_SPRING && platforms[i].top == drop.fell_from)
        {
          weigh_bounce (&drop, i, phase, &best);
          continue;
        }

      /* It is most often out of reach, or leads on too dearly to be worth a thought. */
      TowerHop leftmost = { { -1 }, { drop.frames[i] }, drop.frames[i] };
      TowerHop rightmost = { { 1 }, { drop.frames[i] }, drop.frames[i] };
      int64_t most_gain = platforms[i].coins * drop.style->coin_value + UNSEEN_COST / 4;

      if (i + 1 == drop.shunned || x_after (&drop, &leftmost, drop.frames[i]) > platforms[i].right
          || x_after (&drop, &rightmost, drop.frames[i]) < platforms[i].left)
        continue;
      for (int64_t side = -1; side <= 1; side += 2)
        if (survey->onward[i][side > 0] < plumb_min (best.cost + most_gain, NO_WAY))
          weigh_target (&drop, i, side, &best);
    }

  if (rise > 0)
    best.cost += tower_crush_risk (&drop, drop.headroom + apex - drop.y - rise * drop.ceiling_speed,
                                   drop.ceiling_speed);
  return best;
}
