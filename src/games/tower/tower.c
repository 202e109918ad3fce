/* The tower's tables. */
#include "tower.h"

#include "tower-descent.h"
#include "tower-living.h"
#include "tower-motion.h"
#include "tower-params.h"
#include "tower-physics.h"
#include "tower-problems.h"
#include "tower-rules.h"
#include "tower/players/tower-player.h"
#include "tower/repair/tower-repair.h"

#define COINS .unit = N_ ("coins"), .step = 1, .valid = { 0, MAX_COINS }, .slider = { 0, 20 }

#define FIRST_LIFE_FIELD (TOWER_CEILING_SPEED + 1)
#define FIRST_ADAPT_FIELD (FIRST_LIFE_FIELD + TOWER_N_LIFE_FIELDS)

static const PlumbChoice draws[] = {
  [TOWER_DRAWS_SCALED] = { "scaled", N_ ("Scaled") },
  [TOWER_DRAWS_REMAINDER] = { "remainder", N_ ("Remainder") },
  { NULL, NULL },
};

static const PlumbChoice margins[] = {
  [TOWER_MARGIN_AUTO] = { "auto", N_ ("With own physics") },
  [TOWER_MARGIN_ON] = { "on", N_ ("On") },
  [TOWER_MARGIN_OFF] = { "off", N_ ("Off") },
  { NULL, NULL },
};

static const PlumbChoice reaches[] = {
  [TOWER_REACH_FIXED] = { "fixed", N_ ("Fixed") },
  [TOWER_REACH_DROP] = { "drop", N_ ("From the drop") },
  { NULL, NULL },
};

static const PlumbChoice air_frictions[] = {
  [TOWER_AIR_FRICTION_SCALED] = { "scaled", N_ ("By air control") },
  [TOWER_AIR_FRICTION_FULL] = { "full", N_ ("Full") },
  [TOWER_AIR_FRICTION_NONE] = { "none", N_ ("None") },
  { NULL, NULL },
};

static const PlumbChoice integrations[] = {
  [TOWER_VELOCITY_FIRST] = { "velocity_first", N_ ("Velocity first") },
  [TOWER_POSITION_FIRST] = { "position_first", N_ ("Position first") },
  { NULL, NULL },
};

#define STEERING_RATE                                                \
  .group = N_ ("Steering"), ACCELERATION, .valid = { 0, MAX_SPEED }, \
  .slider = { 0, PLUMB_MOTION_PX (3) }
#define SWITCH .valid = { 0, 1 }, .slider = { 0, 1 }, .step = 1
#define PLATFORM_ID                                        \
  .group = N_ ("Start and goals"), .missing = PLUMB_NO_ID, \
  .valid = { PLUMB_NO_ID, INT64_C (1) << 53 }
#define FURTHER_GOAL(number)                                                                     \
  {                                                                                              \
    .name = "goal_" #number, .label = N_ ("Further goal"), PLATFORM_ID, .role = PLUMB_ROLE_GOAL, \
    .help = N_ ("The id of another platform that wins.")                                         \
  }

static const PlumbParam settings[] = {
  [TOWER_COUNT] = {
    .name = "count", .label = N_ ("Floors"), .group = N_ ("Tower"), .unit = N_ ("floors"),
    .help = N_ ("How many floors to generate."),
    .missing = 1000, .valid = { 1, PLUMB_MAX_FLOORS }, .slider = { 1, 1000000 }, .step = 1,
    .logarithmic = true, .generator_only = true, .may_be_endless = true,
  },
  [TOWER_WIDTH] = {
    .name = "width", .label = N_ ("Width"), .group = N_ ("Tower"), LENGTH,
    .help = N_ ("The distance between the walls."),
    .missing = PX (480), .valid = { 1, PX (1000000) }, .slider = { PX (200), PX (1200) },
    .not_below = "player_width",
  },
  [TOWER_DRAWS] = {
    .name = "draws", .label = N_ ("Random draws"), .group = N_ ("Tower"),
    .help = N_ ("With scaled draws a slider bends the tower; with remainders it reshuffles it."),
    .choices = draws, .missing = TOWER_DRAWS_SCALED, .generator_only = true,
  },
  [TOWER_MAX_FALL] = {
    .name = "max_fall", .label = N_ ("Max fall"), .group = N_ ("Physics"), LENGTH,
    .help = N_ ("The longest drop that the player survives."),
    .missing = PX (78), .valid = { 0, PX (100000000000) }, .slider = { PX (20), PX (500) },
  },
  [TOWER_CEILING_LEAD] = TOWER_PARAM_CEILING_LEAD,
  [TOWER_MOVE_SPEED] = TOWER_PARAM_MOVE_SPEED,
  [TOWER_GRAVITY] = TOWER_PARAM_GRAVITY,
  [TOWER_TERMINAL_SPEED] = TOWER_PARAM_TERMINAL_SPEED,
  [TOWER_PLAYER_WIDTH] = TOWER_PARAM_PLAYER_WIDTH,
  [TOWER_PLAYER_HEIGHT] = TOWER_PARAM_PLAYER_HEIGHT,
  [TOWER_ACCELERATION] = {
    .name = "acceleration", .label = N_ ("Acceleration"), STEERING_RATE,
    .help = N_ ("How much a held key changes the speed on each frame. With 0, the player is at full speed at once."),
  },
  [TOWER_FRICTION] = {
    .name = "friction", .label = N_ ("Friction"), STEERING_RATE,
    .help = N_ ("How much speed is lost on each frame without a key. With 0, the player stops as fast as it starts."),
  },
  [TOWER_AIR_CONTROL] = {
    .name = "air_control", .label = N_ ("Air control"), .group = N_ ("Steering"), .unit = N_ ("%"),
    .help = N_ ("The part of the acceleration that acts in the air, or without acceleration, of the move speed."),
    .decimals = 2, .missing = TOWER_FULL_CONTROL, .valid = { 0, TOWER_FULL_CONTROL },
    .slider = { 0, TOWER_FULL_CONTROL }, .step = 100,
  },
  [TOWER_AIR_FRICTION] = {
    .name = "air_friction", .label = N_ ("Air friction"), .group = N_ ("Steering"),
    .help = N_ ("How much of the friction acts in the air: the same part as the air control, all of it, or none."),
    .choices = air_frictions, .missing = TOWER_AIR_FRICTION_SCALED,
  },
  [TOWER_JUMP_SPEED] = {
    .name = "jump_speed", .label = N_ ("Jump speed"), .group = N_ ("Jump"), SPEED,
    .help = N_ ("How fast a jump sets off upwards. With 0, there is no jump."),
    .valid = { 0, MAX_JUMP }, .slider = { 0, PLUMB_MOTION_PX (14) },
  },
  [TOWER_COYOTE_FRAMES] = {
    .name = "coyote_frames", .label = N_ ("Coyote time"), .group = N_ ("Jump"), .unit = N_ ("frames"),
    .help = N_ ("For how long after walking off a platform the player can still jump."),
    .valid = { 0, TOWER_MAX_COYOTE }, .slider = { 0, 20 }, .step = 1,
  },
  [TOWER_TICK_RATE] = {
    .name = "tick_rate", .label = N_ ("Tick rate"), .group = N_ ("Engine"), .unit = N_ ("Hz"),
    .help = N_ ("How many frames the game steps in a second."),
    .missing = 60, .valid = { 10, 1000 }, .slider = { 20, 144 }, .step = 1,
  },
  [TOWER_UNIT_SIZE] = {
    .name = "unit_size", .label = N_ ("Unit size"), .group = N_ ("Engine"), .unit = N_ ("px"),
    .help = N_ ("The pixels in one of your engine’s units, so that values can be typed as 9.81u/s2. It does not change play."),
    .decimals = 4, .valid = { 0, 1000000000 }, .slider = { 0, 2000000 }, .step = 10000,
  },
  [TOWER_INTEGRATION] = {
    .name = "integration", .label = N_ ("Integration"), .group = N_ ("Engine"),
    .help = N_ ("Whether a frame changes the velocity and then moves by it, as most engines do, or moves first."),
    .choices = integrations, .missing = TOWER_VELOCITY_FIRST,
  },
  [TOWER_FEET_WIDTH] = {
    .name = "feet_width", .label = N_ ("Feet width"), .group = N_ ("Engine"), LENGTH,
    .help = N_ ("The width that meets platforms. With 0, only the point between the feet does."),
    .valid = { 0, PX (10000) }, .slider = { 0, PX (100) },
  },
  [TOWER_WRAP] = {
    .name = "wrap", .label = N_ ("Walls wrap"), .group = N_ ("Engine"), SWITCH,
    .help = N_ ("A player who leaves by one side comes back by the other."),
  },
  [TOWER_WALK_ACROSS] = {
    .name = "walk_across", .label = N_ ("Walk across"), .group = N_ ("Engine"), SWITCH,
    .help = N_ ("A step from one platform on to another at the same height is no fall."),
  },
  [TOWER_START] = {
    .name = "start", .label = N_ ("Start"), PLATFORM_ID, .role = PLUMB_ROLE_START,
    .help = N_ ("The id of the platform on which play starts. With −1, it is the highest."),
  },
  [TOWER_GOAL] = {
    .name = "goal", .label = N_ ("Goal"), PLATFORM_ID, .role = PLUMB_ROLE_GOAL,
    .help = N_ ("The id of a platform that wins. If no goal is named, the lowest platforms win."),
  },
  FURTHER_GOAL (2), FURTHER_GOAL (3), FURTHER_GOAL (4), FURTHER_GOAL (5),
  FURTHER_GOAL (6), FURTHER_GOAL (7), FURTHER_GOAL (8),
  [TOWER_MARGIN] = {
    .name = "margin", .label = N_ ("Margin"), .group = N_ ("Safety margin"),
    .help = N_ ("Ask for a route that survives being a little off, and list where it is tight. The verdict stays the same."),
    .choices = margins, .missing = TOWER_MARGIN_AUTO,
  },
  [TOWER_MARGIN_PIXELS] = {
    .name = "margin_pixels", .label = N_ ("Pixels off"), .group = N_ ("Safety margin"), LENGTH,
    .help = N_ ("How far to either side the player may be, and how much nearer the ceiling and max fall."),
    .missing = PX (2), .valid = { 0, PX (1000) }, .slider = { 0, PX (20) },
  },
  [TOWER_MARGIN_FRAMES] = {
    .name = "margin_frames", .label = N_ ("Frames off"), .group = N_ ("Safety margin"), .unit = N_ ("frames"),
    .help = N_ ("How early or late the keys of a hop may come."),
    .missing = 1, .valid = { 0, 60 }, .slider = { 0, 8 }, .step = 1,
  },
  [TOWER_JUMP_REACH] = {
    .name = "jump_reach", .label = N_ ("Jump reach"), .group = N_ ("Nominal model"), LENGTH,
    .help = N_ ("How far beyond a platform’s ends the nominal model reaches. It does not change play."),
    .missing = PX (96), .valid = { 0, PX (100000000) }, .slider = { 0, PX (300) },
  },
  [TOWER_REACH] = {
    .name = "reach", .label = N_ ("Reach"), .group = N_ ("Nominal model"),
    .help = N_ ("Use the jump reach for every edge, or the distance that the player can steer during each edge’s drop."),
    .choices = reaches, .missing = TOWER_REACH_FIXED,
  },
  [TOWER_LIFE_SETTING] = TOWER_LIFE_SETTINGS,
  [TOWER_HUMANLIKE_REACH] = {
    .name = "humanlike_reach", .label = N_ ("Reach"), .group = N_ ("Humanlike pilot"), .unit = N_ ("%"),
    .help = N_ ("How much of the distance that it can steer in a fall the pilot plans with."),
    .missing = 85, .valid = { 1, 100 }, .slider = { 50, 100 }, .step = 1,
  },
  [TOWER_HUMANLIKE_JITTER] = {
    .name = "humanlike_jitter", .label = N_ ("Jitter"), .group = N_ ("Humanlike pilot"), LENGTH,
    .help = N_ ("The standard deviation of where the pilot lands, about where it aimed."),
    .missing = PX (8), .valid = { 0, PX (1000) }, .slider = { 0, PX (40) },
  },
  [TOWER_ADAPTIVE] = PLUMB_ADAPT_SETTINGS,
  [TOWER_HUMANS] = PLUMB_HUMAN_SETTINGS,
};

_Static_assert(PLUMB_N_ELEMENTS (settings) <= PLUMB_MAX_PARAMS, "A recipe holds every setting");

#define HALF_WIDTH LENGTH, .valid = { 1, PX (500000) }, .slider = { PX (4), PX (120) }
#define GAP LENGTH, .valid = { 1, PX (10000) }, .slider = { PX (20), PX (240) }
#define SIDE_OFFSET LENGTH, .valid = { 1, PX (10000) }, .slider = { PX (1), PX (150) }

static const PlumbParam band_params[] = {
  [TOWER_BAND_HALF_WIDTH_MIN] = {
    .name = "half_width_min", .label = N_ ("Half-width, min"), .group = N_ ("Main platforms"), HALF_WIDTH,
    .help = N_ ("Half the width of the narrowest main platform."), .missing = PX (28),
  },
  [TOWER_BAND_HALF_WIDTH_MAX] = {
    .name = "half_width_max", .label = N_ ("Half-width, max"), .group = N_ ("Main platforms"), HALF_WIDTH,
    .help = N_ ("Half the width of the widest main platform."), .missing = PX (51), .not_below = "half_width_min",
  },
  [TOWER_BAND_GAP_MIN] = {
    .name = "gap_min", .label = N_ ("Gap, min"), .group = N_ ("Main platforms"), GAP,
    .help = N_ ("The shortest drop from a floor to the next."), .missing = PX (40),
  },
  [TOWER_BAND_GAP_MAX] = {
    .name = "gap_max", .label = N_ ("Gap, max"), .group = N_ ("Main platforms"), GAP,
    .help = N_ ("The longest drop from a floor to the next."), .missing = PX (75), .not_below = "gap_min",
  },
  [TOWER_BAND_DRIFT] = {
    .name = "drift", .label = N_ ("Drift"), .group = N_ ("Main platforms"), LENGTH,
    .help = N_ ("How far to either side a floor’s centre may lie from the one above."),
    .missing = PX (90), .valid = { 0, PX (1000000) }, .slider = { 0, PX (300) },
  },
  [TOWER_BAND_COINS_MIN] = {
    .name = "coins_min", .label = N_ ("Coins, min"), .group = N_ ("Main platforms"), COINS,
    .help = N_ ("The fewest coins on a main platform."), .missing = 1,
  },
  [TOWER_BAND_COINS_MAX] = {
    .name = "coins_max", .label = N_ ("Coins, max"), .group = N_ ("Main platforms"), COINS,
    .help = N_ ("The most coins on a main platform."), .missing = 3, .not_below = "coins_min",
  },
  [TOWER_BAND_CEILING_SPEED] = TOWER_PARAM_BAND_CEILING_SPEED,
  [TOWER_BAND_SIDE_CHANCE] = {
    .name = "side_chance", .label = N_ ("Chance"), .group = N_ ("Side platforms"), .unit = N_ ("%"),
    .help = N_ ("The chance of a side platform on each side of a floor, where there is room for it."),
    .valid = { 0, 100 }, .slider = { 0, 100 }, .step = 1,
  },
  [TOWER_BAND_SIDE_HALF_WIDTH_MIN] = {
    .name = "side_half_width_min", .label = N_ ("Half-width, min"), .group = N_ ("Side platforms"), HALF_WIDTH,
    .help = N_ ("Half the width of the narrowest side platform."), .missing = PX (20),
  },
  [TOWER_BAND_SIDE_HALF_WIDTH_MAX] = {
    .name = "side_half_width_max", .label = N_ ("Half-width, max"), .group = N_ ("Side platforms"), HALF_WIDTH,
    .help = N_ ("Half the width of the widest side platform."), .missing = PX (30), .not_below = "side_half_width_min",
  },
  [TOWER_BAND_SIDE_DISTANCE_MIN] = {
    .name = "side_distance_min", .label = N_ ("Distance, min"), .group = N_ ("Side platforms"), SIDE_OFFSET,
    .help = N_ ("The least clear space between a side platform and its floor’s main platform."), .missing = PX (25),
  },
  [TOWER_BAND_SIDE_DISTANCE_MAX] = {
    .name = "side_distance_max", .label = N_ ("Distance, max"), .group = N_ ("Side platforms"), SIDE_OFFSET,
    .help = N_ ("The most clear space between a side platform and its floor’s main platform."), .missing = PX (60), .not_below = "side_distance_min",
  },
  [TOWER_BAND_SIDE_DROP_MIN] = {
    .name = "side_drop_min", .label = N_ ("Drop, min"), .group = N_ ("Side platforms"), SIDE_OFFSET,
    .help = N_ ("The least that a side platform lies below its floor."), .missing = PX (20),
  },
  [TOWER_BAND_SIDE_DROP_MAX] = {
    .name = "side_drop_max", .label = N_ ("Drop, max"), .group = N_ ("Side platforms"), SIDE_OFFSET,
    .help = N_ ("The most that a side platform lies below its floor. It always stays above the next floor."), .missing = PX (45), .not_below = "side_drop_min",
  },
  [TOWER_BAND_SIDE_COINS_MIN] = {
    .name = "side_coins_min", .label = N_ ("Coins, min"), .group = N_ ("Side platforms"), COINS,
    .help = N_ ("The fewest coins on a side platform."), .missing = 3,
  },
  [TOWER_BAND_SIDE_COINS_MAX] = {
    .name = "side_coins_max", .label = N_ ("Coins, max"), .group = N_ ("Side platforms"), COINS,
    .help = N_ ("The most coins on a side platform."), .missing = 6, .not_below = "side_coins_min",
  },
  [TOWER_BAND_MIX] = TOWER_MIX_PARAMS,
};

#define PLATFORM_PROPS                                                        \
  [TOWER_PROP_COINS] = { .name = "coins",                                     \
                         .label = N_ ("Coins"),                               \
                         COINS,                                               \
                         .help = N_ ("What the first landing on it pays.") }, \
  [TOWER_PROP_CEILING_SPEED] = TOWER_PARAM_PROP_CEILING_SPEED

static const PlumbParam platform_props[] = { PLATFORM_PROPS };
static const PlumbParam moving_props[] = { PLATFORM_PROPS, TOWER_PROP_TRAVEL };
static const PlumbParam conveyor_props[] = { PLATFORM_PROPS, TOWER_PROP_DIRECTION };

static const PlumbKind kinds[]
    = { TOWER_KINDS (platform_props, moving_props, conveyor_props, TOWER_PLATFORM_HEIGHT) };

const TowerLayout tower_layout
    = { TOWER_LIFE_SETTING, TOWER_BAND_MIX, FIRST_LIFE_FIELD, TOWER_PROP_MOTION };

static const char *const slot_names[] = {
  [TOWER_SLOT_MAIN] = N_ ("floor {0}"),
  [TOWER_SLOT_LEFT] = N_ ("the left platform of floor {0}"),
  [TOWER_SLOT_RIGHT] = N_ ("the right platform of floor {0}"),
};

static const PlumbChoice movements[] = {
  [TOWER_STANDING] = { "standing", N_ ("Standing") },
  [TOWER_FALLING] = { "falling", N_ ("Falling") },
  [TOWER_JUMPING] = { "jumping", N_ ("Rising") },
  { NULL, NULL },
};

static const PlumbParam fields[] = {
  [TOWER_X] = TOWER_FIELD_X,
  [TOWER_Y] = TOWER_FIELD_Y,
  [TOWER_VY]
  = { .name = "vy",
      .label = N_ ("Fall speed"),
      SPEED,
      .valid = { -MAX_JUMP, MAX_SPEED },
      .help = N_ ("The speed downwards; it is negative while a jump or a bounce rises.") },
  [TOWER_COINS] = { .name = "coins",
                    .label = N_ ("Coins"),
                    .valid = { 0, INT64_C (1) << 52 },
                    .help = N_ ("The coins gathered so far.") },
  [TOWER_CEILING] = TOWER_FIELD_CEILING,
  [TOWER_MOVEMENT] = { .name = "movement",
                       .label = N_ ("Movement"),
                       .choices = movements,
                       .help = N_ ("Whether the player is on a platform.") },
  [TOWER_PLATFORM] = TOWER_FIELD_PLATFORM,
  [TOWER_PLATFORM_Y] = TOWER_FIELD_PLATFORM_Y,
  [TOWER_CEILING_SPEED] = TOWER_FIELD_CEILING_SPEED,
  [FIRST_LIFE_FIELD] = TOWER_LIFE_FIELDS,
  [FIRST_ADAPT_FIELD] = PLUMB_ADAPT_FIELDS,
  [TOWER_VX] = { .name = "vx",
                 .label = N_ ("Side speed"),
                 SPEED,
                 .valid = { -MAX_SPEED, MAX_SPEED },
                 .help = N_ ("The speed to the right, without what a platform adds.") },
  [TOWER_COYOTE]
  = { .name = "coyote",
      .label = N_ ("Coyote time"),
      FRAMES,
      .valid = { 0, TOWER_MAX_COYOTE },
      .help = N_ ("The frames for which a player who has walked off can still jump.") },
  [TOWER_DEEPEST_TOP] = { .name = "deepest",
                          .label = N_ ("Deepest"),
                          POSITION,
                          .help = N_ ("The lowest top stood on. Only a landing below it pays.") },
};

_Static_assert(FIRST_ADAPT_FIELD + PLUMB_N_ADAPT_FIELDS == TOWER_VX, "No field is left out");

static const PlumbDescent descent = { TOWER_ADAPTIVE, FIRST_ADAPT_FIELD, tower_descent_slack,
                                      tower_grade_platform, tower_descent_climb };

static const PlumbChoice causes[] = {
  [TOWER_DIED_FALLING] = { "fall", N_ ("The fall was too long") },
  [TOWER_DIED_CRUSHED] = { "ceiling", N_ ("The ceiling caught up") },
  [TOWER_DIED_SPIKED] = TOWER_CAUSE_SPIKES,
  { NULL, NULL },
};

static const PlumbOverlay overlays[] = {
  { "route", N_ ("Best route"),
    N_ ("The richest route that can be played, as the player really moves."), 0,
    PLUMB_OVERLAY_ROUTE, true, NULL },
  { "exact-edges", N_ ("Exact edges"),
    N_ ("Every drop that some input can make, ahead of the ceiling. A dotted one works only at some moments."),
    0, PLUMB_OVERLAY_EDGES, true, NULL },
  { "nominal-edges", N_ ("Nominal edges"),
    N_ ("Every drop within max fall and reach, ignoring timing, the ceiling and platforms in the way."),
    1, PLUMB_OVERLAY_EDGES, false, NULL },
  { "disagreement", N_ ("Model disagreements"),
    N_ ("Crossed: a nominal edge that cannot be played. Ringed: a playable edge that the nominal model misses."),
    1, PLUMB_OVERLAY_DISAGREEMENT, false, NULL },
  { "scores", N_ ("Best scores"), N_ ("The most coins that a player can hold on each platform."), 0,
    PLUMB_OVERLAY_SCORES, false, NULL },
  { "unreachable", N_ ("Unreachable platforms"), N_ ("Platforms that no input reaches."), 0,
    PLUMB_OVERLAY_UNREACHABLE, true, NULL },
  { "dead-ends", N_ ("Dead ends"),
    N_ ("Platforms that can be reached, but from which no input gets on to the bottom."), 0,
    PLUMB_OVERLAY_DEAD_ENDS, true, NULL },
  TOWER_OVERLAY_WAITS,
};

static const PlumbPilot *const pilots[]
    = { &plumb_best_pilot, &tower_humanlike_pilot, PLUMB_HUMAN_PILOTS };

static void
prepare (const PlumbRecipe *recipe, void *rules)
{
  const int64_t *values = recipe->settings;

  *(TowerRules *) rules = (TowerRules){
    .walls = tower_walls (values[TOWER_WIDTH], values[TOWER_PLAYER_WIDTH]),
    .move_speed = values[TOWER_MOVE_SPEED],
    .gravity = values[TOWER_GRAVITY],
    .terminal_speed = values[TOWER_TERMINAL_SPEED],
    .max_fall = plumb_to_motion (values[TOWER_MAX_FALL]),
    .ceiling_lead = plumb_to_motion (values[TOWER_CEILING_LEAD]),
    .player_height = plumb_to_motion (values[TOWER_PLAYER_HEIGHT]),
    .life = tower_life_of (recipe, &tower_layout, values[TOWER_GRAVITY]),
  };
  tower_prepare_physics (values, rules);
}

static PlumbRange
breadth (const PlumbRecipe *recipe)
{
  return (PlumbRange){ 0, recipe->settings[TOWER_WIDTH] };
}

const PlumbGame tower_game = {
  .name = "tower",
  .label = N_ ("Tower"),
  .axis = PLUMB_AXIS_DOWN,
  .rate_setting = TOWER_TICK_RATE,
  .settings = PLUMB_TABLE (settings),
  .profiled = (const char *const[]){ "width", "Physics", "Steering", "Jump", "Engine",
                                     "Kinds and items", NULL },
  .count_setting = TOWER_COUNT,
  .band_params = PLUMB_TABLE (band_params),
  .kinds = kinds,
  .n_kinds = PLUMB_N_ELEMENTS (kinds),
  .slot_names = slot_names,
  .n_slots = PLUMB_N_ELEMENTS (slot_names),
  .floor_label = N_ ("Floor"),
  .longest_generated = TOWER_PLATFORM_HEIGHT,
  .fields = PLUMB_TABLE (fields),
  .fields_in_use = tower_fields_in_use,
  .period = tower_period,
  .phase_field = FIRST_LIFE_FIELD + TOWER_PHASE,
  .coins_field = TOWER_COINS,
  .keys = PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT | PLUMB_KEY_JUMP,
  .keys_in_use = tower_keys_in_use,
  .causes = causes,
  .win_message = N_ ("Reached the bottom"),
  .models = { &tower_exact_model, &tower_nominal_model },
  .n_models = 2,
  .overlays = overlays,
  .n_overlays = PLUMB_N_ELEMENTS (overlays),
  .pilots = pilots,
  .n_pilots = PLUMB_N_ELEMENTS (pilots),
  .planner = &tower_planner,
  .descent = &descent,
  .repairer = &tower_repairer,
  .motion = &tower_motion,
  .begin = tower_begin,
  .generate = tower_generate,
  .rules_size = sizeof (TowerRules),
  .prepare = prepare,
  .start = tower_start,
  .resume = tower_resume,
  .step = tower_step,
  .inspect = tower_inspect,
  .breadth = breadth,
  .wraps = tower_wraps,
  .draw_object = tower_draw_object,
  .draw_state = tower_draw_state,
  .hitbox = tower_hitbox,
};
