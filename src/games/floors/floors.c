/* The tables of floors. */
#include "floors.h"

#include "tower/tower-descent.h"
#include "tower/tower-living.h"
#include "tower/tower-params.h"

#define MAX_WIDTH PX (10000)
/* Further than any two heights lie apart. */
#define ANY_FALL (4 * MAX_MOTION)

#define POINTS .unit = N_ ("points"), .step = 10, .valid = { 0, MAX_COINS }, .slider = { 0, 500 }
#define STARS .unit = N_ ("stars"), .step = 1, .valid = { 0, PLUMB_MAX_BANDS }, .slider = { 0, 10 }
#define GAP LENGTH, .valid = { PX (1), MAX_WIDTH }, .slider = { PX (10), PX (200) }

#define FIRST_LIFE_FIELD (TOWER_DEEPEST + 1)

static const PlumbChoice draws[] = {
  [FLOORS_DRAWS_SCALED] = { "scaled", N_ ("Scaled") },
  [FLOORS_DRAWS_JAVA] = { "java", N_ ("Java") },
  { NULL, NULL },
};

static const PlumbChoice staggerings[] = {
  [FLOORS_STAGGER_ALWAYS] = { "always", N_ ("Always") },
  [FLOORS_STAGGER_ONCE] = { "once", N_ ("One try") },
  { NULL, NULL },
};

static const PlumbParam settings[] = {
  [FLOORS_COUNT] = {
    .name = "count", .label = N_ ("Floors"), .group = N_ ("Building"), .unit = N_ ("floors"),
    .help = N_ ("How many floors lie between the ledge and the ground."),
    .missing = 100, .valid = { 1, PLUMB_MAX_FLOORS }, .slider = { 1, 10000 }, .step = 1,
    .logarithmic = true, .generator_only = true, .may_be_endless = true,
  },
  [FLOORS_WIDTH] = {
    .name = "width", .label = N_ ("Width"), .group = N_ ("Building"), LENGTH,
    .help = N_ ("The distance between the walls."),
    .missing = PX (500), .valid = { PX (10), MAX_WIDTH }, .slider = { PX (200), PX (1200) },
    .not_below = "player_width",
  },
  [FLOORS_DRAWS] = {
    .name = "draws", .label = N_ ("Random draws"), .group = N_ ("Building"),
    .help = N_ ("With scaled draws a slider bends the level; with those of java.util.Random it reshuffles it."),
    .choices = draws, .missing = FLOORS_DRAWS_SCALED, .generator_only = true,
  },
  [FLOORS_STAGGERING] = {
    .name = "staggering", .label = N_ ("Staggering"), .group = N_ ("Building"),
    .help = N_ ("Draw a gap only where it keeps the stagger, or move it once by half the width, which can fail."),
    .choices = staggerings, .missing = FLOORS_STAGGER_ALWAYS, .generator_only = true,
  },
  [FLOORS_CEILING_LEAD] = TOWER_PARAM_CEILING_LEAD,
  [FLOORS_MOVE_SPEED] = TOWER_PARAM_MOVE_SPEED,
  [FLOORS_JUMP_SPEED] = {
    .name = "jump_speed", .label = N_ ("Jump speed"), .group = N_ ("Physics"), SPEED,
    .help = N_ ("How fast a jump leaves the floor. Unless it is above gravity, there is no jump."),
    .missing = PLUMB_MOTION_PX (10), .valid = { 0, MAX_JUMP }, .slider = { 0, PLUMB_MOTION_PX (20) },
  },
  [FLOORS_GRAVITY] = TOWER_PARAM_GRAVITY,
  [FLOORS_TERMINAL_SPEED] = TOWER_PARAM_TERMINAL_SPEED,
  [FLOORS_PLAYER_WIDTH] = TOWER_PARAM_PLAYER_WIDTH,
  [FLOORS_PLAYER_HEIGHT] = TOWER_PARAM_PLAYER_HEIGHT,
  [FLOORS_LIFE_SETTING] = TOWER_LIFE_SETTINGS,
  [FLOORS_RAY_SPACING] = {
    .name = "ray_spacing", .label = N_ ("Ray spacing"), .group = N_ ("Raycast pilot"), LENGTH,
    .help = N_ ("How far apart the pilot’s rays meet a floor. It can overlook a narrower gap."),
    .missing = PX (20), .valid = { PX (5), MAX_WIDTH }, .slider = { PX (5), PX (120) },
  },
  [FLOORS_RAY_RANGE] = {
    .name = "ray_range", .label = N_ ("Ray range"), .group = N_ ("Raycast pilot"), LENGTH,
    .help = N_ ("How far the pilot sees to either side."),
    .missing = PX (500), .valid = { 0, MAX_WIDTH }, .slider = { 0, PX (1200) },
  },
  [FLOORS_ADAPTIVE] = PLUMB_ADAPT_SETTINGS,
  [FLOORS_HUMANS] = PLUMB_HUMAN_SETTINGS,
};

static const PlumbParam band_params[] = {
  [FLOORS_BAND_SPACING] = {
    .name = "spacing", .label = N_ ("Spacing"), .group = N_ ("Floors"), LENGTH,
    .help = N_ ("The drop from a floor to the next."),
    .missing = PX (140), .valid = { PX (1), PX (10000) }, .slider = { PX (50), PX (300) },
  },
  [FLOORS_BAND_POINTS] = {
    .name = "points", .label = N_ ("Points"), .group = N_ ("Floors"), POINTS,
    .help = N_ ("What passing a floor scores."), .missing = 100,
  },
  [FLOORS_BAND_STARS] = {
    .name = "stars", .label = N_ ("Stars"), .group = N_ ("Floors"), STARS,
    .help = N_ ("The difficulty shown to the player. With 0, the first band shows one star, the second two, and so on."),
  },
  [FLOORS_BAND_GAPS] = {
    .name = "gaps", .label = N_ ("Gaps a floor"), .group = N_ ("Gaps"), .unit = N_ ("gaps"),
    .help = N_ ("How many gaps a floor has, where there is room for them."),
    .missing = 1, .valid = { 1, FLOORS_MAX_GAPS }, .slider = { 1, FLOORS_MAX_GAPS }, .step = 1,
  },
  [FLOORS_BAND_GAP_MIN] = {
    .name = "gap_min", .label = N_ ("Width, min"), .group = N_ ("Gaps"), GAP,
    .help = N_ ("The width of the narrowest gap."), .missing = PX (40),
  },
  [FLOORS_BAND_GAP_MAX] = {
    .name = "gap_max", .label = N_ ("Width, max"), .group = N_ ("Gaps"), GAP,
    .help = N_ ("The width of the widest gap."), .missing = PX (119), .not_below = "gap_min",
  },
  [FLOORS_BAND_STAGGER] = {
    .name = "stagger", .label = N_ ("Stagger"), .group = N_ ("Gaps"), LENGTH,
    .help = N_ ("The least distance from a gap’s centre to that of any gap in the floor above."),
    .missing = PX (80), .valid = { 0, MAX_WIDTH }, .slider = { 0, PX (250) },
  },
  [FLOORS_BAND_DRIFT] = {
    .name = "drift", .label = N_ ("Drift"), .group = N_ ("Gaps"), LENGTH,
    .help = N_ ("The greatest distance from the centre of a floor’s first gap to that of the one above."),
    .missing = PX (500), .valid = { 0, MAX_WIDTH }, .slider = { 0, PX (1200) },
  },
  [FLOORS_BAND_CEILING_SPEED] = TOWER_PARAM_BAND_CEILING_SPEED,
  [FLOORS_BAND_MIX] = TOWER_MIX_PARAMS,
};

#define PLATFORM_PROPS                                                                            \
  [TOWER_PROP_COINS] = { .name = "coins",                                                         \
                         .label = N_ ("Points"),                                                  \
                         POINTS,                                                                  \
                         .help = N_ ("What passing a floor scores.") },                           \
  [TOWER_PROP_CEILING_SPEED] = TOWER_PARAM_PROP_CEILING_SPEED,                                    \
  [FLOORS_PROP_BAND] = { .name = "band",                                                          \
                         .label = N_ ("Band"),                                                    \
                         .valid = { 0, PLUMB_MAX_BANDS },                                         \
                         .help = N_ ("The band whose colour it has. It does not change play.") }, \
  [FLOORS_PROP_STARS] = { .name = "stars",                                                        \
                          .label = N_ ("Stars"),                                                  \
                          STARS,                                                                  \
                          .help = N_ ("The difficulty that it shows. It does not change play.") }

static const PlumbParam platform_props[] = { PLATFORM_PROPS };
static const PlumbParam moving_props[] = { PLATFORM_PROPS, TOWER_PROP_TRAVEL };
static const PlumbParam conveyor_props[] = { PLATFORM_PROPS, TOWER_PROP_DIRECTION };

static const PlumbKind kinds[]
    = { TOWER_KINDS (platform_props, moving_props, conveyor_props, FLOORS_PLATFORM_HEIGHT) };

const TowerLayout floors_layout
    = { FLOORS_LIFE_SETTING, FLOORS_BAND_MIX, FIRST_LIFE_FIELD, FLOORS_PROP_MOTION };

static const char *const slot_names[] = {
  N_ ("floor {0}"),
  N_ ("the second part of floor {0}"),
  N_ ("the third part of floor {0}"),
  N_ ("the fourth part of floor {0}"),
  N_ ("the fifth part of floor {0}"),
  [FLOORS_SLOT_LEDGE] = N_ ("the starting ledge"),
  [FLOORS_SLOT_GROUND] = N_ ("the ground"),
};

static const PlumbChoice movements[] = {
  [TOWER_STANDING] = { "standing", N_ ("Standing") },
  [TOWER_FALLING] = { "falling", N_ ("Falling") },
  [TOWER_JUMPING] = { "jumping", N_ ("Jumping") },
  { NULL, NULL },
};

static const PlumbParam fields[] = {
  [TOWER_X] = TOWER_FIELD_X,
  [TOWER_Y] = TOWER_FIELD_Y,
  [TOWER_VY] = { .name = "vy",
                 .label = N_ ("Fall speed"),
                 SPEED,
                 .valid = { -MAX_JUMP, MAX_SPEED },
                 .help = N_ ("The speed downwards; it is negative while a jump rises.") },
  [TOWER_COINS] = { .name = "coins",
                    .label = N_ ("Score"),
                    .valid = { 0, INT64_C (1) << 52 },
                    .help = N_ ("The points for the floors passed so far.") },
  [TOWER_CEILING] = TOWER_FIELD_CEILING,
  [TOWER_MOVEMENT] = { .name = "movement",
                       .label = N_ ("Movement"),
                       .choices = movements,
                       .help = N_ ("Whether the player is on a platform, rising or falling.") },
  [TOWER_PLATFORM] = TOWER_FIELD_PLATFORM,
  [TOWER_PLATFORM_Y] = TOWER_FIELD_PLATFORM_Y,
  [TOWER_CEILING_SPEED] = TOWER_FIELD_CEILING_SPEED,
  [TOWER_DEEPEST]
  = { .name = "deepest",
      .label = N_ ("Deepest"),
      POSITION,
      .help = N_ ("The lowest that the feet have been. The floors above it have scored.") },
  [FIRST_LIFE_FIELD] = TOWER_LIFE_FIELDS,
  PLUMB_ADAPT_FIELDS,
};

static const PlumbDescent descent
    = { FLOORS_ADAPTIVE, PLUMB_N_ELEMENTS (fields) - PLUMB_N_ADAPT_FIELDS, tower_descent_slack,
        tower_grade_floor, tower_descent_climb };

static const PlumbChoice causes[] = {
  [TOWER_DIED_FALLING] = { "fall", N_ ("The fall missed the ground") },
  [TOWER_DIED_CRUSHED] = { "ceiling", N_ ("The ceiling caught up") },
  [TOWER_DIED_SPIKED] = TOWER_CAUSE_SPIKES,
  { NULL, NULL },
};

static const PlumbOverlay overlays[] = {
  { "route", N_ ("Best route"), N_ ("The fastest route that can be played, jumps included."), 0,
    PLUMB_OVERLAY_ROUTE, true, NULL },
  { "headroom", N_ ("Headroom"),
    N_ ("Wherever the best route leaves a floor, the pixels between the player’s head and the ceiling."),
    0, PLUMB_OVERLAY_OWN_LINES, false, floors_draw_headroom },
  TOWER_OVERLAY_WAITS,
};

static const PlumbPilot *const pilots[]
    = { &plumb_best_pilot, &floors_raycast_pilot, PLUMB_HUMAN_PILOTS };

static void
prepare (const PlumbRecipe *recipe, void *rules)
{
  const int64_t *values = recipe->settings;
  /* A jump that never rose would sink through its own floor. */
  bool jumps = values[FLOORS_JUMP_SPEED] > values[FLOORS_GRAVITY];

  *(FloorsRules *) rules = (FloorsRules){
    .tower = {
      .walls = tower_walls (values[FLOORS_WIDTH], values[FLOORS_PLAYER_WIDTH]),
      .move_speed = values[FLOORS_MOVE_SPEED],
      .gravity = values[FLOORS_GRAVITY],
      .terminal_speed = values[FLOORS_TERMINAL_SPEED],
      .max_fall = ANY_FALL,
      .ceiling_lead = plumb_to_motion (values[FLOORS_CEILING_LEAD]),
      .player_height = plumb_to_motion (values[FLOORS_PLAYER_HEIGHT]),
      .jump_speed = jumps ? values[FLOORS_JUMP_SPEED] : 0,
      .pays_for_passing = true,
      .life = tower_life_of (recipe, &floors_layout, values[FLOORS_GRAVITY]),
    },
    .ray_spacing = plumb_to_motion (values[FLOORS_RAY_SPACING]),
    .ray_range = plumb_to_motion (values[FLOORS_RAY_RANGE]),
  };
}

static PlumbRange
breadth (const PlumbRecipe *recipe)
{
  return (PlumbRange){ 0, recipe->settings[FLOORS_WIDTH] };
}

const PlumbGame floors_game = {
  .name = "floors",
  .label = N_ ("Floors"),
  .axis = PLUMB_AXIS_DOWN,
  .fixed_rate = 60,
  .settings = PLUMB_TABLE (settings),
  .profiled = (const char *const[]){ "width", "Physics", "Kinds and items", NULL },
  .count_setting = FLOORS_COUNT,
  .band_params = PLUMB_TABLE (band_params),
  .kinds = kinds,
  .n_kinds = PLUMB_N_ELEMENTS (kinds),
  .slot_names = slot_names,
  .n_slots = PLUMB_N_ELEMENTS (slot_names),
  .floor_label = N_ ("Floor"),
  .longest_generated = FLOORS_GROUND_HEIGHT,
  .fields = PLUMB_TABLE (fields),
  .fields_in_use = tower_fields_in_use,
  .period = tower_period,
  .phase_field = FIRST_LIFE_FIELD + TOWER_PHASE,
  .coins_field = TOWER_COINS,
  .scores_points = true,
  .keys = PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT | PLUMB_KEY_JUMP,
  .causes = causes,
  .win_message = N_ ("Reached the ground"),
  .models = { &floors_exact_model },
  .n_models = 1,
  .overlays = overlays,
  .n_overlays = PLUMB_N_ELEMENTS (overlays),
  .pilots = pilots,
  .n_pilots = PLUMB_N_ELEMENTS (pilots),
  .planner = &floors_planner,
  .descent = &descent,
  .repairer = &floors_repairer,
  .begin = floors_begin,
  .generate = floors_generate,
  .rules_size = sizeof (FloorsRules),
  .prepare = prepare,
  .start = floors_start,
  .resume = tower_resume,
  .step = floors_step,
  .inspect = floors_inspect,
  .breadth = breadth,
  .draw_object = floors_draw_object,
  .draw_state = tower_draw_state,
  .hitbox = tower_hitbox,
};
