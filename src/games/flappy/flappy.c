/* Flappy's tables. */
#include "flappy.h"

#include "flappy-corridor.h"
#include "flappy-mpc.h"
#include "flappy-problems.h"
#include "plumb-shorthand.h"

#define MOTION(pixels) PLUMB_MOTION_PX (pixels)

/* In millionths of a pixel, a height still fits 32 bits. */
#define MAX_HEIGHT PX (2000)
#define MAX_PIPE_WIDTH PX (400)
#define MAX_INTERVAL 600
#define MAX_WIND MOTION (10)

#define DURATION FRAMES, .step = 1
#define FLIGHT_SPEED SPEED, .missing = MOTION (3), .valid = { 100000, MOTION (1000) }
#define MPC .group = N_ ("Model-predictive pilot")
#define WEIGHT MPC, .decimals = 2, .step = 5, .valid = { 0, 10000 }, .slider = { 0, 300 }

static const PlumbChoice draws[] = {
  [FLAPPY_DRAWS_SCALED] = { "scaled", N_ ("Scaled") },
  [FLAPPY_DRAWS_JAVA] = { "java", N_ ("java.util.Random") },
  { NULL, NULL },
};

static const PlumbParam settings[] = {
  [FLAPPY_COUNT] = {
    .name = "count", .label = N_ ("Pipes"), .group = N_ ("World"), .unit = N_ ("pipes"),
    .help = N_ ("How many pipes to generate."),
    .missing = 100, .valid = { 1, PLUMB_MAX_FLOORS }, .slider = { 1, 10000 }, .step = 1,
    .logarithmic = true, .generator_only = true,
  },
  [FLAPPY_HEIGHT] = {
    .name = "height", .label = N_ ("Height"), .group = N_ ("World"), LENGTH,
    .help = N_ ("The distance between the deadly edges. The bird starts halfway."),
    .missing = PX (600), .valid = { PX (1), MAX_HEIGHT }, .slider = { PX (300), PX (1000) },
  },
  [FLAPPY_FIRST_PIPE] = {
    .name = "first_pipe", .label = N_ ("First pipe"), .group = N_ ("World"), LENGTH,
    .help = N_ ("The left side of the first pipe."),
    .missing = PX (500), .valid = { 0, PX (100000) }, .slider = { PX (200), PX (1200) },
    .generator_only = true,
  },
  [FLAPPY_DRAWS] = {
    .name = "draws", .label = N_ ("Random draws"), .group = N_ ("World"),
    .help = N_ ("With scaled draws a slider bends the level; with Java’s it reshuffles it."),
    .choices = draws, .missing = FLAPPY_DRAWS_SCALED, .generator_only = true,
  },
  [FLAPPY_GRAVITY] = {
    .name = "gravity", .label = N_ ("Gravity"), .group = N_ ("Bird"),
    ACCELERATION,
    .help = N_ ("How much faster the bird falls on each frame without a flap."),
    .missing = 500000, .valid = { 10000, MOTION (10) }, .slider = { 100000, 1500000 },
  },
  [FLAPPY_FLAP_SPEED] = {
    .name = "flap_speed", .label = N_ ("Flap speed"), .group = N_ ("Bird"), SPEED,
    .help = N_ ("The speed upwards that a flap sets, whatever it was before."),
    .missing = MOTION (8), .valid = { 10000, MOTION (100) }, .slider = { MOTION (2), MOTION (16) },
  },
  [FLAPPY_FLAP_INTERVAL] = {
    .name = "flap_interval", .label = N_ ("Time between flaps"), .group = N_ ("Bird"), DURATION,
    .help = N_ ("The least time from one flap to the next."),
    .missing = 1, .valid = { 1, MAX_INTERVAL }, .slider = { 1, 40 },
  },
  [FLAPPY_RADIUS] = {
    .name = "radius", .label = N_ ("Radius"), .group = N_ ("Bird"), LENGTH,
    .help = N_ ("Half the side of the square that collides."),
    .missing = PX (10), .valid = { 0, PX (200) }, .slider = { PX (4), PX (40) },
  },
  [FLAPPY_START_X] = {
    .name = "start_x", .label = N_ ("Start"), .group = N_ ("Bird"), LENGTH,
    .help = N_ ("The x at which the bird starts."),
    .missing = PX (100), .valid = { -PX (100000), PX (100000) }, .slider = { 0, PX (400) },
  },
  [FLAPPY_GUST_STRENGTH] = {
    .name = "gust_strength", .label = N_ ("Strength"), .group = N_ ("Gusts"), SPEED,
    .help = N_ ("The fastest that a gust carries the bird up or down. At 0 the air is still."),
    .valid = { 0, MAX_WIND }, .slider = { 0, MOTION (4) },
  },
  [FLAPPY_GUST_CHANCE] = {
    .name = "gust_chance", .label = N_ ("Chance"), .group = N_ ("Gusts"), CHANCE,
    .help = N_ ("The chance of a gust in each stretch of air."), .missing = 50,
  },
  [FLAPPY_GUST_LENGTH] = {
    .name = "gust_length", .label = N_ ("Length"), .group = N_ ("Gusts"), LENGTH,
    .help = N_ ("The length of each stretch of air."),
    .missing = PX (90), .valid = { PX (1), PX (100000) }, .slider = { PX (40), PX (500) },
  },
  [FLAPPY_GUST_SEED] = {
    .name = "gust_seed", .label = N_ ("Seed"), .group = N_ ("Gusts"),
    .help = N_ ("Picks the gusts, and leaves the pipes as they are."),
    .valid = { 0, UINT32_MAX }, .slider = { 0, 100 }, .step = 1,
  },
  [FLAPPY_MPC_HORIZON] = {
    .name = "mpc_horizon", .label = N_ ("Horizon"), MPC, DURATION,
    .help = N_ ("The longest wait for the next flap that the pilot weighs."),
    .missing = 60, .valid = { 1, FLAPPY_MPC_MAX_HORIZON }, .slider = { 1, FLAPPY_MPC_MAX_HORIZON },
  },
  [FLAPPY_MPC_PIPES] = {
    .name = "mpc_pipes", .label = N_ ("Pipes ahead"), MPC, .unit = N_ ("pipes"),
    .help = N_ ("How many pipes the pilot checks each flap against."),
    .missing = 2, .valid = { 1, FLAPPY_MPC_MAX_PIPES }, .slider = { 1, FLAPPY_MPC_MAX_PIPES }, .step = 1,
  },
  [FLAPPY_MPC_CLEARANCE] = {
    .name = "mpc_clearance", .label = N_ ("Safe margin"), MPC, LENGTH,
    .help = N_ ("The least predicted margin for a flap to be in the safe window."),
    .missing = PX (12), .valid = { 0, PX (1000) }, .slider = { 0, PX (40) },
  },
  [FLAPPY_MPC_CADENCE] = {
    .name = "mpc_cadence", .label = N_ ("Climb cadence"), MPC, DURATION,
    .help = N_ ("The time between flaps that the pilot counts on for a climb. A longer one keeps more in reserve."),
    .missing = 8, .valid = { 1, MAX_INTERVAL }, .slider = { 1, 30 },
  },
  [FLAPPY_MPC_CENTRE_WEIGHT] = {
    .name = "mpc_centre_weight", .label = N_ ("Centre weight"), WEIGHT,
    .help = N_ ("The cost of each pixel between the middle of a hop and the middle of the gap."),
    .missing = 100,
  },
  [FLAPPY_MPC_MARGIN_WEIGHT] = {
    .name = "mpc_margin_weight", .label = N_ ("Margin weight"), WEIGHT,
    .help = N_ ("The reward for each pixel of the least predicted margin."),
    .missing = 80,
  },
  [FLAPPY_MPC_DELAY_WEIGHT] = {
    .name = "mpc_delay_weight", .label = N_ ("Delay weight"), WEIGHT,
    .help = N_ ("The cost of each frame before the flap."),
    .missing = 5,
  },
  [FLAPPY_MPC_GRAVITY_ERROR] = {
    .name = "mpc_gravity_error", .label = N_ ("Gravity error"), MPC, PERCENT,
    .help = N_ ("How much stronger the pilot believes gravity to be than it is."),
    .valid = { -90, 200 }, .slider = { -60, 60 },
  },
  [FLAPPY_HUMANS] = PLUMB_HUMAN_SETTINGS,
};

static const PlumbParam band_params[] = {
  [FLAPPY_BAND_GAP] = {
    .name = "gap", .label = N_ ("Gap"), .group = N_ ("Difficulty"), LENGTH,
    .help = N_ ("The height of the opening in each pipe."),
    .missing = PX (120), .valid = { 1, MAX_HEIGHT }, .slider = { PX (30), PX (300) },
  },
  [FLAPPY_BAND_SPACING] = {
    .name = "spacing", .label = N_ ("Spacing"), .group = N_ ("Difficulty"), LENGTH,
    .help = N_ ("The distance from a pipe’s left side to the next one’s."),
    .missing = PX (240), .valid = { PX (1), PX (10000) }, .slider = { PX (80), PX (600) },
  },
  [FLAPPY_BAND_SPEED] = {
    .name = "speed", .label = N_ ("Speed"), .group = N_ ("Difficulty"), FLIGHT_SPEED,
    .help = N_ ("How fast the bird flies up to and through these pipes."),
    .slider = { MOTION (1), MOTION (10) },
  },
  [FLAPPY_BAND_HEIGHT_CHANGE] = {
    .name = "height_change", .label = N_ ("Height change"), .group = N_ ("Difficulty"), LENGTH,
    .help = N_ ("How far above or below the last gap’s middle the next one’s may lie."),
    .missing = PX (600), .valid = { 0, MAX_HEIGHT }, .slider = { 0, PX (600) },
  },
  [FLAPPY_BAND_PIPE_WIDTH] = {
    .name = "pipe_width", .label = N_ ("Width"), .group = N_ ("Pipes"), LENGTH,
    .help = N_ ("The width of each pipe."),
    .missing = PX (60), .valid = { 1, MAX_PIPE_WIDTH }, .slider = { PX (10), PX (200) },
  },
  [FLAPPY_BAND_EDGE_MARGIN] = {
    .name = "edge_margin", .label = N_ ("Edge margin"), .group = N_ ("Pipes"), LENGTH,
    .help = N_ ("The least length of pipe above and below a gap."),
    .missing = PX (80), .valid = { 0, MAX_HEIGHT }, .slider = { 0, PX (250) },
  },
};

static const PlumbParam pipe_props[] = {
  [FLAPPY_PROP_SPEED] = { .name = "speed",
                          .label = N_ ("Speed"),
                          FLIGHT_SPEED,
                          .help = N_ ("How fast the bird flies up to and through this pipe.") },
};

static const PlumbKind kinds[] = {
  { .name = "pipe",
    .label = N_ ("pipe"),
    .props = PLUMB_TABLE (pipe_props),
    .width = PX (60),
    .height = PX (120) },
};

static const char *const slot_names[] = { N_ ("pipe {0}") };

static const PlumbParam fields[] = {
  [FLAPPY_X] = {
    .name = "x", .label = N_ ("X"), POSITION, .help = N_ ("The centre of the bird."),
  },
  [FLAPPY_Y] = {
    .name = "y", .label = N_ ("Y"), POSITION, .help = N_ ("The centre of the bird."),
  },
  [FLAPPY_VY] = {
    .name = "vy", .label = N_ ("Fall speed"), SPEED, .valid = { -MOTION (10000), MOTION (10000) },
    .help = N_ ("The speed downwards, through the air."),
  },
  [FLAPPY_COINS] = {
    .name = "coins", .label = N_ ("Points"), .valid = { 0, INT64_C (1) << 52 },
    .help = N_ ("The pipes passed so far."),
  },
  [FLAPPY_WAIT] = {
    .name = "wait", .label = N_ ("Wait"), DURATION, .valid = { 0, MAX_INTERVAL },
    .help = N_ ("How many more frames ignore a flap."),
  },
  [FLAPPY_WIND] = {
    .name = "wind", .label = N_ ("Wind"), SPEED, .valid = { -MAX_WIND, MAX_WIND },
    .help = N_ ("How far down a gust carried the bird on this frame."),
  },
};

static const PlumbChoice causes[] = {
  [FLAPPY_DIED_PIPE] = { "pipe", N_ ("The bird hit a pipe") },
  [FLAPPY_DIED_GROUND] = { "ground", N_ ("The bird hit the ground") },
  [FLAPPY_DIED_CEILING] = { "ceiling", N_ ("The bird flew too high") },
  { NULL, NULL },
};

static const PlumbOverlay overlays[] = {
  { "route", N_ ("Best route"),
    N_ ("A flight that gets as far as any, keeping clear of the pipes."), 0, PLUMB_OVERLAY_ROUTE,
    true, NULL },
  { "corridor", N_ ("Corridor"),
    N_ ("From the highest to the lowest place where the bird’s centre can be and still survive."),
    0, PLUMB_OVERLAY_OWN_AREA, true, flappy_draw_corridor },
  { "gusts", N_ ("Gusts"), N_ ("Which way, and how hard, the air carries the bird."), 0,
    PLUMB_OVERLAY_OWN_LINES, true, flappy_draw_gusts },
};

static const PlumbPilot *const pilots[]
    = { &plumb_best_pilot, &flappy_mpc_pilot, PLUMB_HUMAN_PILOTS };

const PlumbGame flappy_game = {
  .name = "flappy",
  .label = N_ ("Flappy"),
  .axis = PLUMB_AXIS_RIGHT,
  .fixed_rate = 60,
  .settings = PLUMB_TABLE (settings),
  .profiled = (const char *const[]){ "height", "Bird", NULL },
  .count_setting = FLAPPY_COUNT,
  .band_params = PLUMB_TABLE (band_params),
  .kinds = kinds,
  .n_kinds = PLUMB_N_ELEMENTS (kinds),
  .slot_names = slot_names,
  .n_slots = PLUMB_N_ELEMENTS (slot_names),
  .floor_label = N_ ("Pipe"),
  .longest_generated = MAX_PIPE_WIDTH,
  .fields = PLUMB_TABLE (fields),
  .coins_field = FLAPPY_COINS,
  .scores_points = true,
  .keys = PLUMB_KEY_JUMP,
  .taps = true,
  .causes = causes,
  .win_message = N_ ("Passed every pipe"),
  .models = { &flappy_exact_model },
  .n_models = 1,
  .overlays = overlays,
  .n_overlays = PLUMB_N_ELEMENTS (overlays),
  .pilots = pilots,
  .n_pilots = PLUMB_N_ELEMENTS (pilots),
  .planner = &flappy_planner,
  .repairer = &flappy_repairer,
  .begin = flappy_begin,
  .generate = flappy_generate,
  .rules_size = sizeof (FlappyRules),
  .prepare = flappy_prepare,
  .start = flappy_start,
  .resume = flappy_resume,
  .step = flappy_step,
  .inspect = flappy_inspect,
  .breadth = flappy_breadth,
  .draw_object = flappy_draw_object,
  .draw_state = flappy_draw_state,
  .hitbox = flappy_hitbox,
};
