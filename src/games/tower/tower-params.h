/* Table entries for every game that runs on the tower's rules. Only tables include this. */
#pragma once

#include "plumb-table.h"

#define PX(pixels) PLUMB_PX (pixels)
#define MAX_SPEED PLUMB_MOTION_PX (1000)
#define MAX_COINS 1000000
#define MAX_MOTION PLUMB_MOTION_PX (300000000000)

#define LENGTH .unit = N_ ("px"), .decimals = PLUMB_GEOMETRY_DECIMALS, .step = PX (1)
#define SPEED .unit = N_ ("px/frame"), .decimals = PLUMB_MOTION_DECIMALS, .step = 50000
#define POSITION \
  .unit = N_ ("px"), .decimals = PLUMB_MOTION_DECIMALS, .valid = { -MAX_MOTION, MAX_MOTION }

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

#define TOWER_PARAM_GRAVITY                                                                        \
  {                                                                                                \
    .name = "gravity", .label = N_ ("Gravity"), .group = N_ ("Physics"), .unit = N_ ("px/frame²"), \
    .decimals = PLUMB_MOTION_DECIMALS, .step = 10000,                                              \
    .help = N_ ("How much faster a fall gets on each frame."), .missing = 400000,                  \
    .valid = { 1, MAX_SPEED }, .slider = { 50000, PLUMB_MOTION_PX (2) },                           \
  }

#define TOWER_PARAM_TERMINAL_SPEED                                                            \
  {                                                                                           \
    .name = "terminal_speed", .label = N_ ("Terminal speed"), .group = N_ ("Physics"), SPEED, \
    .help = N_ ("The fastest that the player falls."), .missing = PLUMB_MOTION_PX (12),       \
    .valid = { 1, MAX_SPEED }, .slider = { PLUMB_MOTION_PX (1), PLUMB_MOTION_PX (30) },       \
  }

#define TOWER_PARAM_PLAYER_WIDTH                                                                  \
  {                                                                                               \
    .name = "player_width", .label = N_ ("Player width"), .group = N_ ("Physics"), LENGTH,        \
    .help                                                                                         \
        = N_ ("The width that the walls stop. Only the point between the feet meets platforms."), \
    .missing = PX (30), .valid = { 0, PX (10000) }, .slider = { PX (4), PX (100) },               \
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

#define TOWER_PARAM_PROP_CEILING_SPEED                                                       \
  {                                                                                          \
    .name = "ceiling_speed", .label = N_ ("Ceiling speed"), SPEED, .valid = { 0, MAX_SPEED } \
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
