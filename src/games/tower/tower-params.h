/* Table entries for every game that runs on the tower's rules. Only tables include this. */
#pragma once

#include "plumb-shorthand.h"
#include "tower-kinds.h"

#define MAX_SPEED PLUMB_MOTION_PX (1000)
#define MAX_JUMP PLUMB_MOTION_PX (100)
#define MAX_COINS 1000000

#define TOWER_PARAM_CEILING_LEAD                                                              \
  {                                                                                           \
    .name = "ceiling_lead", .label = N_ ("Ceiling lead"), .group = N_ ("Physics"), LENGTH,    \
    .help = N_ (                                                                              \
        "How far above the player’s feet the ceiling starts. It never lags further behind."), \
    .missing = PX (400), .valid = { 2, PX (100000000000) }, .slider = { PX (50), PX (1000) }, \
    .not_below = "player_height", .strictly_above = true,                                     \
  }

#define TOWER_PARAM_MOVE_SPEED                                                        \
  {                                                                                   \
    .name = "move_speed", .label = N_ ("Move speed"), .group = N_ ("Physics"), SPEED, \
    .help = N_ ("How fast the player moves sideways, standing or falling."),          \
    .missing = PLUMB_MOTION_PX (5), .valid = { 1, MAX_SPEED },                        \
    .slider = { 500000, PLUMB_MOTION_PX (12) },                                       \
  }

#define TOWER_PARAM_GRAVITY                                                            \
  {                                                                                    \
    .name = "gravity", .label = N_ ("Gravity"), .group = N_ ("Physics"), ACCELERATION, \
    .help = N_ ("How much faster a fall gets on each frame."), .missing = 400000,      \
    .valid = { 1, MAX_SPEED }, .slider = { 50000, PLUMB_MOTION_PX (2) },               \
  }

#define TOWER_PARAM_TERMINAL_SPEED                                                            \
  {                                                                                           \
    .name = "terminal_speed", .label = N_ ("Terminal speed"), .group = N_ ("Physics"), SPEED, \
    .help = N_ ("The fastest that the player falls."), .missing = PLUMB_MOTION_PX (12),       \
    .valid = { 1, MAX_SPEED }, .slider = { PLUMB_MOTION_PX (1), PLUMB_MOTION_PX (30) },       \
  }

#define TOWER_PARAM_PLAYER_WIDTH                                                           \
  {                                                                                        \
    .name = "player_width", .label = N_ ("Player width"), .group = N_ ("Physics"), LENGTH, \
    .help = N_ ("The width that the walls stop. Only the feet meet platforms."),           \
    .missing = PX (30), .valid = { 0, PX (10000) }, .slider = { PX (4), PX (100) },        \
  }

#define TOWER_PARAM_PLAYER_HEIGHT                                                               \
  {                                                                                             \
    .name = "player_height", .label = N_ ("Player height"), .group = N_ ("Physics"), LENGTH,    \
    .help = N_ ("The ceiling kills when it comes this close to the feet."), .missing = PX (40), \
    .valid = { 0, PX (10000) }, .slider = { PX (4), PX (120) },                                 \
  }

#define TOWER_PARAM_BAND_CEILING_SPEED                                                      \
  {                                                                                         \
    .name = "ceiling_speed", .label = N_ ("Ceiling speed"), .group = N_ ("Ceiling"), SPEED, \
    .help = N_ ("How fast the ceiling descends once the player has landed in this band."),  \
    .valid = { 0, MAX_SPEED }, .slider = { 0, PLUMB_MOTION_PX (8) },                        \
  }

#define TOWER_PARAM_PROP_CEILING_SPEED                                                        \
  {                                                                                           \
    .name = "ceiling_speed", .label = N_ ("Ceiling speed"), SPEED, .valid = { 0, MAX_SPEED }, \
    .help = N_ ("How fast the ceiling descends once the player has landed on it.")            \
  }

#define TOWER_FIELD_X                                                                  \
  {                                                                                    \
    .name = "x", .label = N_ ("X"), POSITION, .help = N_ ("The centre of the player.") \
  }

#define TOWER_FIELD_Y                                                           \
  {                                                                             \
    .name = "y", .label = N_ ("Y"), POSITION, .help = N_ ("The player’s feet.") \
  }

#define TOWER_FIELD_CEILING                               \
  {                                                       \
    .name = "ceiling", .label = N_ ("Ceiling"), POSITION, \
    .help = N_ ("The tips of the ceiling’s spikes.")      \
  }

#define TOWER_FIELD_PLATFORM                                                          \
  {                                                                                   \
    .name = "platform", .label = N_ ("Platform"), .valid = { -1, INT64_C (1) << 53 }, \
    .help = N_ ("The id of the platform last stood on.")                              \
  }

#define TOWER_FIELD_PLATFORM_Y                                              \
  {                                                                         \
    .name = "platform_y", .label = N_ ("Platform top"), POSITION,           \
    .help = N_ ("The top of that platform, from which a fall is measured.") \
  }

#define TOWER_FIELD_CEILING_SPEED                                                             \
  {                                                                                           \
    .name = "ceiling_speed", .label = N_ ("Ceiling speed"), SPEED, .valid = { 0, MAX_SPEED }, \
    .help = N_ ("That platform’s ceiling speed.")                                             \
  }

#define HEARTS .unit = N_ ("hearts")
#define MAX_HEALTH 100
#define MAX_DURATION 36000
#define DURATION FRAMES, .valid = { 1, MAX_DURATION }

/* clang-format off */
#define TOWER_LIFE_SETTINGS                                                                        \
  { .name = "health", .label = N_ ("Health"), .group = N_ ("Kinds and items"), HEARTS,                     \
    .help = N_ ("The health at the start, and the most. Only spikes take any; a new platform gives one back."), \
    .missing = 10, .valid = { 1, MAX_HEALTH }, .slider = { 1, 20 }, .step = 1 },                   \
  { .name = "spike_damage", .label = N_ ("Spike damage"), .group = N_ ("Kinds and items"), HEARTS,         \
    .help = N_ ("The health that each landing on a spiked platform takes."),                       \
    .missing = 3, .valid = { 1, MAX_HEALTH }, .slider = { 1, 20 }, .step = 1 },                    \
  { .name = "fragile_frames", .label = N_ ("Crumble time"), .group = N_ ("Kinds and items"),       \
    .help = N_ ("How long a fragile platform lasts once it is stood on."), .unit = N_ ("frames"),  \
    .missing = 30, .valid = { 1, TOWER_PERIOD }, .slider = { 1, 60 }, .step = 1 },                 \
  { .name = "spring_speed", .label = N_ ("Spring speed"), .group = N_ ("Kinds and items"), SPEED,  \
    .help = N_ ("How fast a spring throws the player up."), .missing = PLUMB_MOTION_PX (6),        \
    .valid = { 1, MAX_JUMP }, .slider = { PLUMB_MOTION_PX (1), PLUMB_MOTION_PX (14) } },           \
  { .name = "clock_frames", .label = N_ ("Clock time"), .group = N_ ("Kinds and items"), DURATION,   \
    .help = N_ ("A clock stops the ceiling for this long, and then up to the next multiple of 120 frames."),                                            \
    .missing = 90, .slider = { 10, 600 }, .step = 10 },                                           \
  { .name = "xray_frames", .label = N_ ("X-ray time"), .group = N_ ("Kinds and items"), DURATION,    \
    .help = N_ ("How long an x-ray shows three floors more than the view does."),                  \
    .missing = 480, .slider = { 10, 1200 }, .step = 10 },                                          \
  { .name = "view", .label = N_ ("View"), .group = N_ ("Kinds and items"), .unit = N_ ("floors"),  \
    .help = N_ ("How many floors a player sees below its own, real or simulated. With 0, there is no limit."), \
    .valid = { 0, 100 }, .slider = { 0, 10 }, .step = 1 }

#define TOWER_SHARE(kind, title, text)                                                             \
  { .name = kind "_share", .label = (title), .group = N_ ("Kinds and items"), .unit = N_ ("%"),    \
    .help = (text), .valid = { 0, 100 }, .slider = { 0, 100 }, .step = 1 }

#define TOWER_MIX_PARAMS                                                                           \
  TOWER_SHARE ("moving", N_ ("Moving"), N_ ("The share of platforms that move to and fro.")),      \
  TOWER_SHARE ("fragile", N_ ("Fragile"), N_ ("The share of platforms that go soon after they are stood on.")), \
  TOWER_SHARE ("spring", N_ ("Spring"), N_ ("The share of platforms that throw the player up.")),  \
  TOWER_SHARE ("conveyor", N_ ("Conveyor"), N_ ("The share of platforms that carry the player sideways.")), \
  TOWER_SHARE ("spiked", N_ ("Spiked"), N_ ("The share of platforms that take health.")),          \
  TOWER_SHARE ("clock", N_ ("Clock"), N_ ("The share of platforms that hold a clock, which stops the ceiling.")), \
  TOWER_SHARE ("xray", N_ ("X-ray"), N_ ("The share of platforms that hold an x-ray, which shows three floors further.")), \
  { .name = "travel", .label = N_ ("Travel"), .group = N_ ("Kinds and items"), LENGTH,             \
    .help = N_ ("How far a moving platform goes to either side."),                                 \
    .missing = PX (40), .valid = { 0, PX (30000) }, .slider = { 0, PX (150) } }

#define TOWER_PROP_TRAVEL                                                                          \
  { .name = "travel", .label = N_ ("Travel"), LENGTH, .missing = PX (40),                          \
    .help = N_ ("How far it goes to either side. If this is negative, it sets off to the left."),  \
    .valid = { -PX (30000), PX (30000) }, .slider = { -PX (150), PX (150) } }

#define TOWER_PROP_DIRECTION                                                                       \
  { .name = "direction", .label = N_ ("Direction"), .choices = tower_belts, \
    .help = N_ ("The way that it carries the player, at half of the move speed.") }

#define TOWER_KIND(id, title, table, thickness, above)                                             \
  { .name = (id), .label = (title), .props = PLUMB_TABLE (table), .height = (thickness), .crest = (above) }

#define TOWER_KINDS(plain, moving, conveyor, thickness)                                            \
  TOWER_KIND ("platform", N_ ("platform"), plain, thickness, 0),                                   \
  TOWER_KIND ("moving", N_ ("moving platform"), moving, thickness, 0),                             \
  TOWER_KIND ("fragile", N_ ("fragile platform"), plain, thickness, 0),                            \
  TOWER_KIND ("spring", N_ ("spring"), plain, thickness, 0),                                       \
  TOWER_KIND ("conveyor", N_ ("conveyor"), conveyor, thickness, 0),                                \
  TOWER_KIND ("spiked", N_ ("spiked platform"), plain, thickness, 0),                              \
  TOWER_KIND ("clock", N_ ("clock platform"), plain, thickness, PX (20)),                          \
  TOWER_KIND ("xray", N_ ("x-ray platform"), plain, thickness, PX (20))

#define TOWER_LIFE_FIELDS                                                                          \
  { .name = "phase", .label = N_ ("Phase"), FRAMES, .valid = { 0, TOWER_PERIOD - 1 },                      \
    .help = N_ ("The frame of the period that all moving things share.") },                        \
  { .name = "health", .label = N_ ("Health"), .valid = { 0, MAX_HEALTH },                          \
    .help = N_ ("Spikes take some, and a new platform gives one back.") },                         \
  { .name = "crumble", .label = N_ ("Crumble"), FRAMES, .valid = { 0, TOWER_PERIOD + 1 },                  \
    .help = N_ ("The frames since a fragile platform at this height was first stood on.") },       \
  { .name = "clock", .label = N_ ("Clock"), FRAMES, .valid = { 0, MAX_DURATION + TOWER_PERIOD },                     \
    .help = N_ ("The frames for which the ceiling is still stopped.") },                           \
  { .name = "xray", .label = N_ ("X-ray"), FRAMES, .valid = { 0, MAX_DURATION },                           \
    .help = N_ ("The frames for which the x-ray still shows further.") }

#define TOWER_CAUSE_SPIKES { "spikes", N_ ("The spikes took the last health") }

#define TOWER_OVERLAY_WAITS                                                                        \
  { "waits", N_ ("Waits"),                                                                         \
    N_ ("Where the best route waits for something that moves or crumbles, and for how many frames."), \
    0, PLUMB_OVERLAY_OWN_PAUSES, true, tower_draw_waits }
/* clang-format on */
