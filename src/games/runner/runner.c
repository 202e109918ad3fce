/* The runner's tables. */
#include "runner.h"

#include "plumb-shorthand.h"
#include "runner-jumps.h"
#include "runner-problems.h"

#define MAX_LEVELS 10000

#define RATE .unit = N_ ("px/s"), .decimals = PLUMB_GEOMETRY_DECIMALS, .step = PX (5)
#define RUN_SPEED \
  RATE, .missing = PX (300), .valid = { PX (1), PX (2400) }, .slider = { PX (100), PX (800) }

static const PlumbChoice draws[] = {
  [RUNNER_DRAWS_STREAMS] = { "streams", N_ ("Streams") },
  [RUNNER_DRAWS_MULBERRY32] = { "mulberry32", N_ ("Mulberry32") },
  { NULL, NULL },
};

static const PlumbChoice layouts[] = {
  [RUNNER_LAYOUT_ROW] = { "row", N_ ("Row") },
  [RUNNER_LAYOUT_ARC] = { "arc", N_ ("Jump arc") },
  { NULL, NULL },
};

static const PlumbParam settings[] = {
  [RUNNER_INDEX] = {
    .name = "index", .label = N_ ("Level"), .group = N_ ("Campaign"),
    .help = N_ ("Which level of the campaign is open, counting from 0."),
    .valid = { 0, MAX_LEVELS - 1 }, .slider = { 0, 99 }, .step = 1, .generator_only = true,
  },
  [RUNNER_COUNT] = {
    .name = "count", .label = N_ ("Levels"), .group = N_ ("Campaign"), .unit = N_ ("levels"),
    .help = N_ ("How many levels the campaign has."),
    .missing = 40, .valid = { 1, MAX_LEVELS }, .slider = { 1, 100 }, .step = 1, .generator_only = true,
  },
  [RUNNER_LENGTH] = {
    .name = "length", .label = N_ ("Length"), .group = N_ ("Campaign"), LENGTH,
    .help = N_ ("The distance from the start to the goal in level 0."),
    .missing = PX (2400), .valid = { PX (1), PX (10000000) }, .slider = { PX (1000), PX (100000) },
    .logarithmic = true, .generator_only = true,
  },
  [RUNNER_LENGTH_STEP] = {
    .name = "length_step", .label = N_ ("Length step"), .group = N_ ("Campaign"), LENGTH,
    .help = N_ ("How much longer each level is than the one before."),
    .missing = PX (240), .valid = { 0, PX (10000) }, .slider = { 0, PX (600) }, .generator_only = true,
  },
  [RUNNER_RUN_IN] = {
    .name = "run_in", .label = N_ ("Run-in"), .group = N_ ("Campaign"), LENGTH,
    .help = N_ ("The distance from the start to the centre of the first obstacle."),
    .missing = PX (600), .valid = { 0, PX (100000) }, .slider = { PX (100), PX (1500) }, .generator_only = true,
  },
  [RUNNER_RUN_OUT] = {
    .name = "run_out", .label = N_ ("Run-out"), .group = N_ ("Campaign"), LENGTH,
    .help = N_ ("No obstacle’s centre is this close to the goal."),
    .missing = PX (300), .valid = { 0, PX (100000) }, .slider = { PX (100), PX (1500) }, .generator_only = true,
  },
  [RUNNER_DRAWS] = {
    .name = "draws", .label = N_ ("Random draws"), .group = N_ ("Campaign"),
    .help = N_ ("With streams a slider bends a level; with one mulberry32 sequence it may reshuffle it, and different seeds share levels."),
    .choices = draws, .missing = RUNNER_DRAWS_STREAMS, .generator_only = true,
  },
  [RUNNER_JUMP_SPEED] = {
    .name = "jump_speed", .label = N_ ("Jump speed"), .group = N_ ("Physics"), RATE,
    .help = N_ ("The speed upwards at the start of a jump."),
    .missing = PX (900), .valid = { PX (1), PX (10000) }, .slider = { PX (300), PX (1500) },
  },
  [RUNNER_GRAVITY] = {
    .name = "gravity", .label = N_ ("Gravity"), .group = N_ ("Physics"),
    .unit = N_ ("px/s²"), .decimals = PLUMB_GEOMETRY_DECIMALS, .step = PX (50),
    .help = N_ ("How much faster a fall gets in each second."),
    .missing = PX (3000), .valid = { PX (100), PX (100000) }, .slider = { PX (1000), PX (6000) },
  },
  [RUNNER_PLAYER_WIDTH] = {
    .name = "player_width", .label = N_ ("Player width"), .group = N_ ("Physics"), LENGTH,
    .help = N_ ("The width of the box that meets obstacles and coins. Only its centre meets pits."),
    .missing = PX (40), .valid = { PX (1), PX (1000) }, .slider = { PX (10), PX (100) },
  },
  [RUNNER_PLAYER_HEIGHT] = {
    .name = "player_height", .label = N_ ("Player height"), .group = N_ ("Physics"), LENGTH,
    .help = N_ ("The height of the box that meets obstacles and coins."),
    .missing = PX (60), .valid = { PX (1), PX (1000) }, .slider = { PX (10), PX (120) },
  },
  [RUNNER_HUMANS] = PLUMB_HUMAN_SETTINGS,
};

#define WIDTH LENGTH, .valid = { PX (1), RUNNER_WIDEST_GENERATED }, .slider = { PX (20), PX (400) }
#define HEIGHT LENGTH, .valid = { PX (1), RUNNER_WIDEST_GENERATED }, .slider = { PX (10), PX (160) }
#define COINS                                                         \
  .unit = N_ ("coins"), .step = 1, .valid = { 0, RUNNER_MOST_COINS }, \
  .slider = { 0, RUNNER_MOST_COINS }
#define COIN_HEIGHT LENGTH, .valid = { 0, PX (10000) }, .slider = { PX (10), PX (300) }

static const PlumbParam band_params[] = {
  [RUNNER_BAND_SPEED] = {
    .name = "speed", .label = N_ ("Speed"), .group = N_ ("Pace"), RUN_SPEED,
    .help = N_ ("How fast the runner runs. A faster jump carries further."),
  },
  [RUNNER_BAND_GAP] = {
    .name = "gap", .label = N_ ("Gap"), .group = N_ ("Pace"), LENGTH,
    .help = N_ ("The least distance from an obstacle’s centre to the next one’s."),
    .missing = PX (420), .valid = { PX (20), PX (100000) }, .slider = { PX (100), PX (900) },
  },
  [RUNNER_BAND_GAP_SPREAD] = {
    .name = "gap_spread", .label = N_ ("Gap spread"), .group = N_ ("Pace"), LENGTH,
    .help = N_ ("The most that is added to a gap at random."),
    .missing = PX (120), .valid = { 0, PX (100000) }, .slider = { 0, PX (400) },
  },
  [RUNNER_BAND_BLOCK_WIDTH_MIN] = {
    .name = "block_width_min", .label = N_ ("Width, min"), .group = N_ ("Blocks"), WIDTH,
    .help = N_ ("The width of the narrowest block."), .missing = PX (120),
  },
  [RUNNER_BAND_BLOCK_WIDTH_MAX] = {
    .name = "block_width_max", .label = N_ ("Width, max"), .group = N_ ("Blocks"), WIDTH,
    .help = N_ ("The width of the widest block."), .missing = PX (240), .not_below = "block_width_min",
  },
  [RUNNER_BAND_BLOCK_HEIGHT_MIN] = {
    .name = "block_height_min", .label = N_ ("Height, min"), .group = N_ ("Blocks"), HEIGHT,
    .help = N_ ("The height of the lowest block, which stands 10 px clear of the ground."), .missing = PX (40),
  },
  [RUNNER_BAND_BLOCK_HEIGHT_MAX] = {
    .name = "block_height_max", .label = N_ ("Height, max"), .group = N_ ("Blocks"), HEIGHT,
    .help = N_ ("The height of the tallest block."), .missing = PX (40), .not_below = "block_height_min",
  },
  [RUNNER_BAND_HAZARD_CHANCE] = {
    .name = "hazard_chance", .label = N_ ("Chance"), .group = N_ ("Hazards"), CHANCE,
    .help = N_ ("The chance that an obstacle other than a pit is spikes or a saw, not a block."),
  },
  [RUNNER_BAND_SPIKES_MAX] = {
    .name = "spikes_max", .label = N_ ("Spikes in a row"), .group = N_ ("Hazards"), .unit = N_ ("spikes"),
    .help = N_ ("The most spikes, each 40 px wide, that stand side by side."),
    .missing = 1, .valid = { 1, 15 }, .slider = { 1, 6 }, .step = 1,
  },
  [RUNNER_BAND_SAW_CHANCE] = {
    .name = "saw_chance", .label = N_ ("Saws"), .group = N_ ("Hazards"), CHANCE,
    .help = N_ ("The chance that a hazard is a saw."),
  },
  [RUNNER_BAND_SAW_SIZE] = {
    .name = "saw_size", .label = N_ ("Saw size"), .group = N_ ("Hazards"), HEIGHT,
    .help = N_ ("The width and height of a saw."), .missing = PX (50),
  },
  [RUNNER_BAND_PIT_CHANCE] = {
    .name = "pit_chance", .label = N_ ("Chance"), .group = N_ ("Pits"), CHANCE,
    .help = N_ ("The chance that an obstacle is a pit."),
  },
  [RUNNER_BAND_PIT_WIDTH_MIN] = {
    .name = "pit_width_min", .label = N_ ("Width, min"), .group = N_ ("Pits"), WIDTH,
    .help = N_ ("The width of the narrowest pit."), .missing = PX (60),
  },
  [RUNNER_BAND_PIT_WIDTH_MAX] = {
    .name = "pit_width_max", .label = N_ ("Width, max"), .group = N_ ("Pits"), WIDTH,
    /* xgettext: no-c-format */
    .help = N_ ("The width of the widest pit. None is wider than 90% of a jump."), .missing = PX (120), .not_below = "pit_width_min",
  },
  [RUNNER_BAND_COINS_MIN] = {
    .name = "coins_min", .label = N_ ("Coins, min"), .group = N_ ("Coins"), COINS,
    .help = N_ ("The fewest coins at an obstacle."), .missing = 1,
  },
  [RUNNER_BAND_COINS_MAX] = {
    .name = "coins_max", .label = N_ ("Coins, max"), .group = N_ ("Coins"), COINS,
    .help = N_ ("The most coins at an obstacle."), .missing = 3, .not_below = "coins_min",
  },
  [RUNNER_BAND_COIN_LAYOUT] = {
    .name = "coin_layout", .label = N_ ("Layout"), .group = N_ ("Coins"),
    .help = N_ ("A row at random heights, or along the jump over the obstacle or off the block."),
    .choices = layouts, .missing = RUNNER_LAYOUT_ROW,
  },
  [RUNNER_BAND_COIN_HEIGHT_MIN] = {
    .name = "coin_height_min", .label = N_ ("Row height, min"), .group = N_ ("Coins"), COIN_HEIGHT,
    .help = N_ ("The least height above the ground of a coin in a row."), .missing = PX (190),
  },
  [RUNNER_BAND_COIN_HEIGHT_MAX] = {
    .name = "coin_height_max", .label = N_ ("Row height, max"), .group = N_ ("Coins"), COIN_HEIGHT,
    .help = N_ ("The greatest height above the ground of a coin in a row."), .missing = PX (250), .not_below = "coin_height_min",
  },
};

static const PlumbParam start_props[] = {
  [RUNNER_PROP_SPEED] = { .name = "speed",
                          .label = N_ ("Speed"),
                          RUN_SPEED,
                          .help = N_ ("How fast the runner runs. A faster jump carries further.") },
};

static const PlumbKind kinds[] = {
  [RUNNER_BLOCK] = { .name = "block", .label = N_ ("block"), .width = PX (120), .height = PX (40) },
  [RUNNER_SPIKE] = { .name = "spike", .label = N_ ("spike"), .width = PX (40), .height = PX (30) },
  [RUNNER_SAW] = { .name = "saw", .label = N_ ("saw"), .width = PX (50), .height = PX (50) },
  [RUNNER_PIT]
  = { .name = "pit", .label = N_ ("pit"), .width = PX (120), .height = RUNNER_PIT_DEPTH },
  [RUNNER_COIN] = { .name = "coin", .label = N_ ("coin"), .width = PX (20), .height = PX (20) },
  [RUNNER_START] = { .name = "start",
                     .label = N_ ("start"),
                     .props = PLUMB_TABLE (start_props),
                     .width = PX (40),
                     .height = PX (100) },
  [RUNNER_GOAL] = { .name = "goal", .label = N_ ("goal"), .width = PX (50), .height = PX (160) },
};

static const char *const slot_names[] = {
  [RUNNER_SLOT_OBSTACLE] = N_ ("obstacle {0}"),
  [RUNNER_SLOT_COIN] = N_ ("the first coin of obstacle {0}"),
  N_ ("the second coin of obstacle {0}"),
  N_ ("the third coin of obstacle {0}"),
  N_ ("the fourth coin of obstacle {0}"),
  N_ ("the fifth coin of obstacle {0}"),
  [RUNNER_SLOT_START] = N_ ("the start"),
  [RUNNER_SLOT_GOAL] = N_ ("the goal"),
};

static const PlumbChoice movements[] = {
  [RUNNER_RUNNING] = { "running", N_ ("Running") },
  [RUNNER_AIRBORNE] = { "airborne", N_ ("In the air") },
  { NULL, NULL },
};

static const PlumbParam fields[] = {
  [RUNNER_X] = { .name = "x", .label = N_ ("X"), POSITION, .help = N_ ("The centre of the runner."), },
  [RUNNER_Y] = { .name = "y", .label = N_ ("Y"), POSITION, .help = N_ ("The runner’s feet."), },
  [RUNNER_VY] = {
    .name = "vy", .label = N_ ("Fall speed"), .unit = N_ ("px/s"), .decimals = PLUMB_MOTION_DECIMALS,
    .valid = { -RUNNER_TERMINAL_SPEED, RUNNER_TERMINAL_SPEED }, .help = N_ ("The speed downwards."),
  },
  [RUNNER_COINS] = {
    .name = "coins", .label = N_ ("Coins"), .valid = { 0, INT64_C (1) << 52 },
    .help = N_ ("The coins gathered so far."),
  },
  [RUNNER_MOVEMENT] = {
    .name = "movement", .label = N_ ("Movement"), .choices = movements,
    .help = N_ ("Whether the runner is on the ground or a block, and so can jump."),
  },
  [RUNNER_SPEED] = { .name = "speed", .label = N_ ("Speed"), RUN_SPEED, .help = N_ ("The speed to the right, which the start gave."), },
  [RUNNER_TAKEN] = {
    .name = "taken", .label = N_ ("Coins abreast"), .valid = { 0, (INT64_C (1) << RUNNER_COINS_ABREAST) - 1 },
    .packed = true, .help = N_ ("A bit for each coin that the runner is passing, set once it is taken."),
  },
};

static const PlumbChoice causes[] = {
  [RUNNER_BLOCK] = { "block", N_ ("Ran into a block") },
  [RUNNER_SPIKE] = { "spike", N_ ("Hit the spikes") },
  [RUNNER_SAW] = { "saw", N_ ("Hit a saw") },
  [RUNNER_PIT] = { "pit", N_ ("Fell into a pit") },
  { NULL, NULL },
};

static const PlumbOverlay overlays[] = {
  { "route", N_ ("Best route"),
    N_ ("The winning run with the most coins, as the runner’s feet move."), 0, PLUMB_OVERLAY_ROUTE,
    true, NULL },
  { "arcs", N_ ("Jump arcs"),
    N_ ("A jump at this level’s speed, from the middle of each window. Dotted: over an obstacle that nothing gets past."),
    0, PLUMB_OVERLAY_OWN_LINES, true, runner_draw_arcs },
  { "windows", N_ ("Jump windows"),
    N_ ("Before each obstacle, the stretch from which a jump survives, with its length in frames."),
    0, PLUMB_OVERLAY_OWN_AREA, true, runner_draw_windows },
};

static const PlumbPilot *const pilots[] = { &plumb_best_pilot, PLUMB_HUMAN_PILOTS };

PlumbObject
runner_object (int kind, int64_t x)
{
  return (PlumbObject){
    .x = x,
    .y = RUNNER_GROUND - (kind == RUNNER_PIT ? 0 : kinds[kind].height),
    .width = kinds[kind].width,
    .height = kinds[kind].height,
    .kind = (uint8_t) kind,
  };
}

/* High enough for a jump from a tall block. */
static PlumbRange
breadth (const PlumbRecipe *recipe)
{
  RunnerRules rules;

  runner_prepare (recipe, &rules);

  int64_t reach
      = plumb_to_geometry (runner_jump_rise (&rules, rules.jump_frames / 2) + rules.height);

  return (PlumbRange){ RUNNER_GROUND - plumb_max (reach + PX (115), PX (310)),
                       RUNNER_GROUND + RUNNER_PIT_DEPTH };
}

const PlumbGame runner_game = {
  .name = "runner",
  .label = N_ ("Runner"),
  .axis = PLUMB_AXIS_RIGHT,
  .fixed_rate = RUNNER_FRAME_RATE,
  .settings = PLUMB_TABLE (settings),
  .profiled = (const char *const[]){ "Physics", NULL },
  .count_setting = RUNNER_COUNT,
  .is_campaign = true,
  .index_setting = RUNNER_INDEX,
  .band_params = PLUMB_TABLE (band_params),
  .kinds = kinds,
  .n_kinds = PLUMB_N_ELEMENTS (kinds),
  .slot_names = slot_names,
  .n_slots = PLUMB_N_ELEMENTS (slot_names),
  .floor_label = N_ ("Obstacle"),
  .longest_generated = RUNNER_WIDEST_GENERATED,
  .fields = PLUMB_TABLE (fields),
  .coins_field = RUNNER_COINS,
  .keys = PLUMB_KEY_JUMP,
  .causes = causes,
  .win_message = N_ ("Reached the goal"),
  .models = { &runner_exact_model },
  .n_models = 1,
  .overlays = overlays,
  .n_overlays = PLUMB_N_ELEMENTS (overlays),
  .pilots = pilots,
  .n_pilots = PLUMB_N_ELEMENTS (pilots),
  .planner = &runner_planner,
  .repairer = &runner_repairer,
  .begin = runner_begin,
  .generate = runner_generate,
  .rules_size = sizeof (RunnerRules),
  .prepare = runner_prepare,
  .start = runner_start,
  .resume = runner_resume,
  .step = runner_step,
  .list_taken = runner_list_taken,
  .inspect = runner_inspect,
  .breadth = breadth,
  .draw_backdrop = runner_draw_backdrop,
  .draw_object = runner_draw_object,
  .draw_state = runner_draw_state,
  .hitbox = runner_hitbox,
};
