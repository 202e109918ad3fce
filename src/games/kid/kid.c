/* The kid's tables. */
#include "kid.h"

#include "kid-bullets.h"
#include "kid-notation.h"
#include "kid-problems.h"
#include "kid-rules.h"
#include "kid-solver.h"
#include "kid-tools.h"
#include "plumb-shorthand.h"

#define MAX_PLACE (INT64_C (5) * KID_MAX_ROOM)

#define SIZE .unit = N_ ("px"), .valid = { 32, KID_MAX_ROOM }, .slider = { 32, 2400 }, .step = 32
#define PLACE .unit = N_ ("px"), .floating = true, .valid = { -MAX_PLACE, MAX_PLACE }
#define ROOM .group = N_ ("Room")
#define RULES .group = N_ ("Rules")
#define START .group = N_ ("Start")

static const PlumbChoice numbers[] = {
  [KID_NUMBERS_FLOAT] = { "float", N_ ("Float (jtool)") },
  [KID_NUMBERS_DOUBLE] = { "double", N_ ("Double (GameMaker 8)") },
  { NULL, NULL },
};

static const PlumbChoice switches[]
    = { { "off", N_ ("Off") }, { "on", N_ ("On") }, { NULL, NULL } };
static const PlumbChoice borders[]
    = { { "deadly", N_ ("Deadly") }, { "solid", N_ ("Solid") }, { NULL, NULL } };
static const PlumbChoice save_types[]
    = { { "bullet", N_ ("Touch or bullet") }, { "touch", N_ ("Touch only") }, { NULL, NULL } };
static const PlumbChoice facings[]
    = { { "right", N_ ("Right") }, { "left", N_ ("Left") }, { NULL, NULL } };
static const PlumbChoice gravities[]
    = { { "down", N_ ("Down") }, { "up", N_ ("Up") }, { NULL, NULL } };

static const PlumbChoice apple_masks[] = {
  [KID_APPLES_ALTERNATE] = { "alternate", N_ ("In turn") },
  [KID_APPLES_BOTH] = { "both", N_ ("Both at once") },
  { NULL, NULL },
};

static const PlumbChoice starts[] = {
  [KID_START_AT_MARKER] = { "marker", N_ ("Start marker") },
  [KID_START_AT_SAVED] = { "saved", N_ ("Saved position") },
  { NULL, NULL },
};

static const PlumbParam settings[] = {
  [KID_NUMBERS] = {
    .name = "numbers", .label = N_ ("Numbers"), ROOM, .choices = numbers,
    .help = N_ ("Whether positions and speeds are kept in 32 bits or in 64."),
  },
  [KID_WIDTH] = {
    .name = "width", .label = N_ ("Width"), ROOM, SIZE, .missing = 800,
    .help = N_ ("The room’s width. It is 800 in jtool."),
  },
  [KID_HEIGHT] = {
    .name = "height", .label = N_ ("Height"), ROOM, SIZE, .missing = 608,
    .help = N_ ("The room’s height. It is 608 in jtool."),
  },
  [KID_BORDER] = {
    .name = "border", .label = N_ ("Edges"), ROOM, .choices = borders,
    .help = N_ ("Whether the edges kill, or have solid walls just outside them."),
  },
  [KID_INFINITE_JUMP] = {
    .name = "infinite_jump", .label = N_ ("Infinite jump"), RULES, .choices = switches,
    .help = N_ ("The kid can jump in the air any number of times."),
  },
  [KID_DOT_KID] = {
    .name = "dot_kid", .label = N_ ("Dot kid"), RULES, .choices = switches,
    .help = N_ ("The kid collides as 2 by 2 pixels at his feet."),
  },
  [KID_SAVE_TYPE] = {
    .name = "save_type", .label = N_ ("Saves"), RULES, .choices = save_types,
    .help = N_ ("Shooting while touching a save always works. A bullet may work too."),
  },
  [KID_BULLET_BUG] = {
    .name = "bullet_bug", .label = N_ ("Bullet bug"), RULES, .choices = switches, .missing = 1,
    .help = N_ ("As in jtool 1.3.5, the kid keeps a platform’s jump while a bullet is within 64 px."),
  },
  [KID_APPLE_PHASE] = {
    .name = "apple_phase", .label = N_ ("Apple phase"), RULES, .unit = N_ ("frames"), .step = 1,
    .help = N_ ("How far the apples are through their two shapes when play starts."),
    .valid = { 0, 2 * KID_APPLE_FRAMES - 1 }, .slider = { 0, 2 * KID_APPLE_FRAMES - 1 },
  },
  [KID_APPLE_MASKS] = {
    .name = "apple_masks", .label = N_ ("Apple shapes"), RULES, .choices = apple_masks,
    .help = N_ ("With both shapes at once, a route works in any phase."),
  },
  [KID_START_AT] = {
    .name = "start_at", .label = N_ ("Start at"), START, .choices = starts,
    .help = N_ ("Where the kid appears. Placing or moving the start marker picks the marker."),
  },
  [KID_SAVED_X] = {
    .name = "saved_x", .label = N_ ("Saved x"), START, PLACE, .slider = { 0, 800 }, .step = 1,
    .help = N_ ("The x of the saved position."),
  },
  [KID_SAVED_Y] = {
    .name = "saved_y", .label = N_ ("Saved y"), START, PLACE, .slider = { 0, 608 }, .step = 1,
    .help = N_ ("The y of the saved position. Its fraction is the starting v-align."),
  },
  [KID_SAVED_FACING] = {
    .name = "saved_facing", .label = N_ ("Saved facing"), START, .choices = facings,
    .help = N_ ("The way that the kid faces at the saved position."),
  },
  [KID_SAVED_GRAVITY] = {
    .name = "saved_gravity", .label = N_ ("Saved gravity"), START, .choices = gravities,
    .help = N_ ("The way that the kid falls at the saved position."),
  },
};

static const PlumbParam unknown_props[] = {
  [KID_PROP_TYPE]
  = { .name = "type",
      .label = N_ ("jtool id"),
      .help = N_ ("The number that jtool knows this object by. It is kept, and does nothing."),
      .valid = { 0, INT32_MAX },
      .slider = { 0, 31 },
      .step = 1 },
};

#define CELL .width = PX (32), .height = PX (32)
#define HALF_CELL .width = PX (16), .height = PX (16)

static const PlumbKind kinds[] = {
  [KID_BLOCK] = { "block", N_ ("block"), CELL },
  [KID_MINI_BLOCK] = { "mini_block", N_ ("mini block"), HALF_CELL },
  [KID_SPIKE_UP] = { "spike_up", N_ ("spike up"), CELL },
  [KID_SPIKE_RIGHT] = { "spike_right", N_ ("spike right"), CELL },
  [KID_SPIKE_LEFT] = { "spike_left", N_ ("spike left"), CELL },
  [KID_SPIKE_DOWN] = { "spike_down", N_ ("spike down"), CELL },
  [KID_MINI_SPIKE_UP] = { "mini_spike_up", N_ ("mini spike up"), HALF_CELL },
  [KID_MINI_SPIKE_RIGHT] = { "mini_spike_right", N_ ("mini spike right"), HALF_CELL },
  [KID_MINI_SPIKE_LEFT] = { "mini_spike_left", N_ ("mini spike left"), HALF_CELL },
  [KID_MINI_SPIKE_DOWN] = { "mini_spike_down", N_ ("mini spike down"), HALF_CELL },
  [KID_APPLE] = { "apple", N_ ("apple"), .width = PX (21), .height = PX (24), .origin_x = PX (10),
                  .origin_y = PX (12) },
  [KID_SAVE] = { "save", N_ ("save"), CELL },
  [KID_PLATFORM] = { "platform", N_ ("platform"), .width = PX (32), .height = PX (16) },
  [KID_WATER1] = { "water1", N_ ("water 1"), CELL },
  [KID_WATER2] = { "water2", N_ ("water 2"), CELL },
  [KID_VINE_LEFT] = { "vine_left", N_ ("left vine"), CELL },
  [KID_VINE_RIGHT] = { "vine_right", N_ ("right vine"), CELL },
  [KID_KILLER_BLOCK] = { "killer_block", N_ ("killer block"), CELL },
  [KID_BULLET_BLOCKER] = { "bullet_blocker", N_ ("bullet blocker"), CELL },
  [KID_START] = { "start", N_ ("start marker"), CELL },
  [KID_WARP] = { "warp", N_ ("warp"), CELL },
  [KID_JUMP_REFRESHER] = { "jump_refresher", N_ ("jump refresher"), .width = PX (13),
                           .height = PX (13), .origin_x = PX (6), .origin_y = PX (6) },
  [KID_WATER3] = { "water3", N_ ("water 3"), CELL },
  [KID_GRAVITY_UP] = { "gravity_up", N_ ("gravity up"), CELL },
  [KID_GRAVITY_DOWN] = { "gravity_down", N_ ("gravity down"), CELL },
  [KID_SAVE_FLIPPED] = { "save_flipped", N_ ("flipped save"), CELL },
  [KID_MINI_KILLER] = { "mini_killer", N_ ("mini killer"), .width = PX (1), .height = PX (1),
                        .origin_x = PX (1), .origin_y = PX (1) },
  [KID_UNKNOWN] = { "unknown", N_ ("unknown object"), PLUMB_TABLE (unknown_props), CELL },
};

#define FLAG .valid = { 0, 1 }
#define BULLET                                          \
  .valid = { 0, KID_MAX_BULLET_FIELD }, .packed = true, \
  .help = N_ ("A bullet’s place, direction and life, packed.")
#define RESTS                                        \
  .valid = { 0, KID_MAX_REST_WORD }, .packed = true, \
  .help = N_ ("Up to three that rest, and for how long, packed.")

static const PlumbParam fields[] = {
  [KID_X] = { .name = "x", .label = N_ ("X"), PLACE, .help = N_ ("The kid’s middle column.") },
  [KID_Y] = {
    .name = "y", .label = N_ ("Y"), PLACE, .help = N_ ("The kid’s feet are 8 px from it."),
  },
  [KID_VX] = {
    .name = "vx", .label = N_ ("Run speed"), .unit = N_ ("px/frame"),
    .valid = { -KID_VINE_JUMP_SPEED, KID_VINE_JUMP_SPEED }, .help = N_ ("The speed to the right."),
  },
  [KID_VY] = {
    .name = "vy", .label = N_ ("Fall speed"), .unit = N_ ("px/frame"), .floating = true,
    .valid = { -1000, 1000 }, .help = N_ ("The speed downwards."),
  },
  [KID_AIR_JUMP] = {
    .name = "air_jump", .label = N_ ("Air jump"), FLAG,
    .help = N_ ("1 while the kid has a jump left in the air."),
  },
  [KID_ON_PLATFORM] = {
    .name = "on_platform", .label = N_ ("On platform"), FLAG,
    .help = N_ ("1 while a platform gives the kid a full jump."),
  },
  [KID_FACING] = {
    .name = "facing", .label = N_ ("Facing"), .choices = facings,
    .help = N_ ("The way that the kid shoots."),
  },
  [KID_GRAVITY] = {
    .name = "gravity", .label = N_ ("Gravity"), .choices = gravities,
    .help = N_ ("The way that the kid falls."),
  },
  [KID_HELD] = {
    .name = "held", .label = N_ ("Keys held"), .valid = { 0, KID_HELD_KEYS },
    .help = N_ ("The sum of 1 for left, 2 for right, 4 for jump and 8 for shoot."),
  },
  [KID_APPLE_CLOCK] = {
    .name = "apple_clock", .label = N_ ("Apple clock"), .unit = N_ ("frames"),
    .valid = { 0, 2 * KID_APPLE_FRAMES - 1 }, .help = N_ ("Apples have their second shape from 15 on."),
  },
  [KID_COINS] = {
    .name = "coins", .label = N_ ("Saves"), .valid = { 0, INT64_C (1) << 52 },
    .help = N_ ("How often the kid has saved."),
  },
  [KID_SAVE_X] = {
    .name = "save_x", .label = N_ ("Saved x"), PLACE, .help = N_ ("Where the kid last saved."),
  },
  [KID_SAVE_Y] = {
    .name = "save_y", .label = N_ ("Saved y"), PLACE, .help = N_ ("Where the kid last saved."),
  },
  [KID_SAVE_POSE] = {
    .name = "save_pose", .label = N_ ("Saved pose"), .valid = { 0, KID_POSE_LEFT | KID_POSE_FLIPPED },
    .help = N_ ("The sum of 1 for facing left and 2 for gravity up."),
  },
  [KID_BULLETS] = { .name = "bullet_1", .label = N_ ("Bullet 1"), BULLET },
  { .name = "bullet_2", .label = N_ ("Bullet 2"), BULLET },
  { .name = "bullet_3", .label = N_ ("Bullet 3"), BULLET },
  { .name = "bullet_4", .label = N_ ("Bullet 4"), BULLET },
  [KID_RESTING_SAVES] = { .name = "resting_saves", .label = N_ ("Resting saves"), RESTS },
  [KID_RESTING_REFRESHERS] = { .name = "resting_1", .label = N_ ("Refreshers 1"), RESTS },
  { .name = "resting_2", .label = N_ ("Refreshers 2"), RESTS },
  { .name = "resting_3", .label = N_ ("Refreshers 3"), RESTS },
  { .name = "resting_4", .label = N_ ("Refreshers 4"), RESTS },
  { .name = "resting_5", .label = N_ ("Refreshers 5"), RESTS },
};

static const PlumbParam solver_options[] = {
  [KID_OPTION_SINGLE_RELEASE] = {
    .name = "single-release", .label = N_ ("Single release"), FLAG, .slider = { 0, 1 }, .step = 1,
    .help = N_ ("Release each jump at most once"),
  },
  [KID_OPTION_INPUT_GAP] = {
    .name = "input-gap", .label = N_ ("Input gap"), .unit = N_ ("frames"), .step = 1,
    .help = N_ ("The least number of frames from one change of keys to the next"),
    .missing = 1, .valid = { 1, 50 }, .slider = { 1, 10 },
  },
  [KID_OPTION_BUDGET] = {
    .name = "budget", .label = N_ ("Budget"), .unit = N_ ("million states"), .step = 1,
    .help = N_ ("The most states to search, in millions"),
    .missing = 60, .valid = { 1, 2000 }, .slider = { 1, 400 }, .logarithmic = true,
  },
};

static const PlumbChoice causes[] = {
  [KID_DIED_KILLER] = { "killer", N_ ("The kid touched a spike or a killer") },
  [KID_DIED_APPLE] = { "apple", N_ ("The kid touched an apple") },
  [KID_DIED_EDGE] = { "edge", N_ ("The kid left the room") },
  { NULL, NULL },
};

static const PlumbOverlay overlays[] = {
  { "route", N_ ("Best route"), N_ ("The fastest route to a warp that a quick search finds."), 0,
    PLUMB_OVERLAY_ROUTE, true, NULL },
  { "explored", N_ ("Explored area"), N_ ("Every place that the search has taken the kid."), 0,
    PLUMB_OVERLAY_OWN_AREA, false, kid_draw_explored },
};

static const PlumbPilot *const pilots[] = { &plumb_best_pilot };

static const PlumbTool *const tools[]
    = { &kid_reach_tool, &kid_classes_tool, &kid_jump_tool, &kid_map_tool };

const PlumbGame kid_game = {
  .name = "kid",
  .label = N_ ("Kid"),
  .axis = PLUMB_AXIS_DOWN,
  .fixed_rate = 50,
  .settings = PLUMB_TABLE (settings),
  .profiled = (const char *const[]){ "Rules", NULL },
  .kinds = kinds,
  .n_kinds = PLUMB_N_ELEMENTS (kinds),
  .floor_label = N_ ("Row"),
  .fields = PLUMB_TABLE (fields),
  .coins_field = KID_COINS,
  .is_timed = true,
  .keys = KID_HELD_KEYS | PLUMB_KEY_PRESS | PLUMB_KEY_RELEASE,
  .causes = causes,
  .win_message = N_ ("Reached the warp"),
  .models = { &kid_search_model },
  .n_models = 1,
  .overlays = overlays,
  .n_overlays = PLUMB_N_ELEMENTS (overlays),
  .pilots = pilots,
  .n_pilots = PLUMB_N_ELEMENTS (pilots),
  .tools = tools,
  .n_tools = PLUMB_N_ELEMENTS (tools),
  .tools_label = N_ ("V-aligns"),
  .solver_options = PLUMB_TABLE (solver_options),
  .reaches = kid_reaches,
  .find_footing = kid_find_footing,
  .settle = kid_settle,
  .rules_size = sizeof (KidRoom),
  .prepare = kid_room_prepare,
  .clear_rules = kid_room_clear,
  .start = kid_start,
  .resume = kid_resume,
  .respawn = kid_respawn,
  .step = kid_step,
  .list_facts = kid_list_facts,
  .inspect = kid_inspect,
  .room_length = kid_room_length,
  .breadth = kid_breadth,
  .draw_backdrop = kid_draw_backdrop,
  .draw_object = kid_draw_object,
  .draw_state = kid_draw_state,
  .hitbox = kid_hitbox,
  .draw_object_hitbox = kid_draw_object_hitbox,
};
