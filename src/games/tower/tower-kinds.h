/* The kinds of platform and the items, as the tower and floors share them. */
#pragma once

#include "plumb-game.h"

enum
{
  TOWER_PLAIN,
  TOWER_MOVING,
  TOWER_FRAGILE,
  TOWER_SPRING,
  TOWER_CONVEYOR,
  TOWER_SPIKED,
  /* Plain platforms that hold an item. */
  TOWER_CLOCK,
  TOWER_XRAY,
  TOWER_N_KINDS
};

/* Settings, band parameters and state fields, each counted from where a game's table has them. */
enum
{
  TOWER_SET_HEALTH,
  TOWER_SET_SPIKE_DAMAGE,
  TOWER_SET_FRAGILE_FRAMES,
  TOWER_SET_SPRING_SPEED,
  TOWER_SET_CLOCK_FRAMES,
  TOWER_SET_XRAY_FRAMES,
  TOWER_SET_VIEW,
  TOWER_N_LIFE_SETTINGS
};

/* First comes the share of each kind but the plain one. */
enum
{
  TOWER_MIX_TRAVEL = TOWER_N_KINDS - 1,
  TOWER_N_MIX_PARAMS
};

enum
{
  TOWER_PHASE,
  TOWER_HEALTH,
  TOWER_CRUMBLE,
  TOWER_CLOCK_LEFT,
  TOWER_XRAY_LEFT,
  TOWER_N_LIFE_FIELDS
};

enum
{
  TOWER_BELT_RIGHT,
  TOWER_BELT_LEFT,
};

/* Everything that moves repeats after this many frames. */
#define TOWER_PERIOD 120
#define TOWER_XRAY_FLOORS 3

/* Where a game's tables have the shared entries. */
typedef struct
{
  size_t first_setting;
  size_t first_mix_param;
  size_t first_field;
  /* A moving platform's travel, or a conveyor's direction. */
  size_t motion_prop;
} TowerLayout;

typedef struct
{
  /* Bit n is set if the level may have kind n; the plain one has no bit. A level with any is
   * *living*, and only then do the fields from `first_field` on play a part. */
  unsigned kinds;
  size_t first_field;
  size_t motion_prop;
  int64_t health;
  int64_t spike_damage;
  int64_t fragile_frames;
  int64_t spring_speed;
  int64_t clock_frames;
  int64_t xray_frames;
  /* In floors; 0 for no limit. */
  int64_t view;
} TowerLife;

extern const PlumbChoice tower_belts[];

TowerLife tower_life_of (const PlumbRecipe *recipe, const TowerLayout *layout, int64_t gravity);

static inline bool
tower_mix_is_plain (const int64_t *mix)
{
  return (mix[0] | mix[1] | mix[2] | mix[3] | mix[4] | mix[5] | mix[6]) == 0;
}

/* Draws the kind of a plain platform that was just generated. */
void tower_draw_kind (const PlumbRecipe *recipe,
                      const PlumbBand *band,
                      const TowerLayout *layout,
                      PlumbObject *platform);
