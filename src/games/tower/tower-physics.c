/* From the tower's settings to its rules. */
#include "tower-physics.h"

static int64_t
in_the_air (const int64_t *settings, int64_t value)
{
  return (value * settings[TOWER_AIR_CONTROL] + TOWER_FULL_CONTROL / 2) / TOWER_FULL_CONTROL;
}

static TowerGrip
ground_grip (const int64_t *settings)
{
  int64_t acceleration
      = settings[TOWER_ACCELERATION] > 0 ? settings[TOWER_ACCELERATION] : TOWER_AT_ONCE;

  return (TowerGrip){ settings[TOWER_MOVE_SPEED], acceleration,
                      settings[TOWER_FRICTION] > 0 ? settings[TOWER_FRICTION] : acceleration };
}

static TowerGrip
air_grip (const int64_t *settings)
{
  TowerGrip grip = ground_grip (settings);

  if (grip.acceleration == TOWER_AT_ONCE)
    grip.speed = in_the_air (settings, grip.speed);
  else
    grip.acceleration = in_the_air (settings, grip.acceleration);

  if (settings[TOWER_AIR_FRICTION] == TOWER_AIR_FRICTION_NONE)
    grip.friction = 0;
  else if (settings[TOWER_AIR_FRICTION] == TOWER_AIR_FRICTION_SCALED
           && grip.friction != TOWER_AT_ONCE)
    grip.friction = in_the_air (settings, grip.friction);
  return grip;
}

static PlumbMargin
margin_of (const int64_t *settings, bool moves_otherwise)
{
  bool is_another_engine
      = moves_otherwise
        || settings[TOWER_TICK_RATE] != tower_game.settings.params[TOWER_TICK_RATE].missing;
  bool is_kept = settings[TOWER_MARGIN] == TOWER_MARGIN_AUTO
                     ? is_another_engine
                     : settings[TOWER_MARGIN] == TOWER_MARGIN_ON;

  return (PlumbMargin){ is_kept, plumb_to_motion (settings[TOWER_MARGIN_PIXELS]),
                        settings[TOWER_MARGIN_FRAMES] };
}

void
tower_prepare_physics (const int64_t *settings, TowerRules *rules)
{
  TowerPhysics physics = {
    .position_first = settings[TOWER_INTEGRATION] == TOWER_POSITION_FIRST,
    .walks_across = settings[TOWER_WALK_ACROSS] != 0,
    .climbs = settings[TOWER_JUMP_SPEED] > 0,
    .ground = ground_grip (settings),
    .air = air_grip (settings),
    .half_feet = plumb_to_motion (settings[TOWER_FEET_WIDTH]) / 2,
    .half_player = rules->walls.min,
    .wrap = settings[TOWER_WRAP] != 0 ? plumb_to_motion (settings[TOWER_WIDTH]) : 0,
  };

  for (size_t i = 0; i < TOWER_MAX_GOALS; i++)
    if (settings[TOWER_GOAL + i] != PLUMB_NO_ID)
      physics.goals[physics.n_goals++] = settings[TOWER_GOAL + i];
  if (physics.wrap > 0)
    rules->walls = (PlumbRange){ 0, physics.wrap - 1 };
  if (physics.climbs)
    {
      /* A jump that never rose would sink through its platform. */
      rules->jump_speed = plumb_max (settings[TOWER_JUMP_SPEED], rules->gravity + 1);
      physics.coyote_frames = settings[TOWER_COYOTE_FRAMES];
    }

  physics.has_momentum = physics.air.friction != TOWER_AT_ONCE;

  bool moves_otherwise = physics.has_momentum || physics.air.speed != rules->move_speed
                         || physics.position_first || physics.walks_across || physics.climbs
                         || physics.half_feet > 0 || physics.wrap > 0;

  physics.is_own = moves_otherwise || physics.n_goals > 0;
  rules->margin = margin_of (settings, moves_otherwise);
  rules->physics = physics;
  rules->start = settings[TOWER_START];
  rules->names_start = rules->start != PLUMB_NO_ID;
}

bool
tower_wraps (const void *rules)
{
  return ((const TowerRules *) rules)->physics.wrap > 0;
}

PlumbInput
tower_keys_in_use (const void *rules)
{
  return PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT
         | (((const TowerRules *) rules)->jump_speed > 0 ? PLUMB_KEY_JUMP : 0);
}
