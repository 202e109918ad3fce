#include "plumb-palette.h"

static const PlumbPalette light = {
  .paints = {
    [PLUMB_PAINT_SOLID] = 0x4a5b76ff,
    [PLUMB_PAINT_SOLID_SIDE] = 0x9a7b55ff,
    [PLUMB_PAINT_SHINE] = 0xffffff55,
    [PLUMB_PAINT_COIN] = 0xf9cf3fff,
    [PLUMB_PAINT_COIN_RIM] = 0xb9820aff,
    [PLUMB_PAINT_HAZARD] = 0xd3262fff,
    [PLUMB_PAINT_HAZARD_BODY] = 0x6b1a2044,
    [PLUMB_PAINT_GOAL] = 0x1f9d62ff,
    [PLUMB_PAINT_PLAYER] = 0xff8a1fff,
    [PLUMB_PAINT_EYE] = 0xffffffff,
    [PLUMB_PAINT_PUPIL] = 0x241f31ff,
    [PLUMB_PAINT_TEXT] = 0x33313bff,
    [PLUMB_PAINT_GROUND] = 0xa58a66ff,
    [PLUMB_PAINT_FOLIAGE] = 0x5cb849ff,
    [PLUMB_PAINT_FOLIAGE_DARK] = 0x3b8a34ff,
    [PLUMB_PAINT_METAL] = 0x8d929cff,
    [PLUMB_PAINT_SHADE] = 0x00000038,
    [PLUMB_PAINT_WATER] = 0x2f8fe050,
    [PLUMB_PAINT_CLOTH] = 0x2457d6ff,
    [PLUMB_PAINT_SKIN] = 0xf6bd8aff,
    [PLUMB_PAINT_HAIR] = 0x4a2c17ff,
    [PLUMB_PAINT_MAGIC] = 0x8a4fd8ff,
    [PLUMB_PAINT_FOG] = 0xd8d7deff,
    [PLUMB_PAINT_GUIDE] = 0x9141acff,
    [PLUMB_PAINT_GUIDE_FAINT] = 0x9141ac55,
    [PLUMB_PAINT_CHOSEN] = 0xc75b00ff,
    [PLUMB_PAINT_SAFE_AREA] = 0x26a26938,
    [PLUMB_PAINT_BAND] = 0x33b27aff, 0x3a9bdcff, 0x8a6fe0ff, 0xe0952fff, 0xe0566bff, 0x2fb5b0ff,
  },
  .outside = 0xe6e5e6ff,
  .field = 0xfdfdfdff,
  .wall = 0xa9a7afff,
  .faint_text = 0x6a6872ff,
  .route = 0x1c71d8ff,
  .edge = 0x5e6c8480,
  .other_edge = 0x9141acc0,
  .warning = 0xc75b00ff,
  .problem = 0xd3262fff,
  .selection = 0xc2188fff,
};

static const PlumbPalette dark = {
  .paints = {
    [PLUMB_PAINT_SOLID] = 0x93a6c6ff,
    [PLUMB_PAINT_SOLID_SIDE] = 0xb8966bff,
    [PLUMB_PAINT_SHINE] = 0xffffff66,
    [PLUMB_PAINT_COIN] = 0xf9d54aff,
    [PLUMB_PAINT_COIN_RIM] = 0xc4900eff,
    [PLUMB_PAINT_HAZARD] = 0xf25c58ff,
    [PLUMB_PAINT_HAZARD_BODY] = 0xf25c5830,
    [PLUMB_PAINT_GOAL] = 0x4fd58cff,
    [PLUMB_PAINT_PLAYER] = 0xffa040ff,
    [PLUMB_PAINT_EYE] = 0xffffffff,
    [PLUMB_PAINT_PUPIL] = 0x241f31ff,
    [PLUMB_PAINT_TEXT] = 0xeeedf2ff,
    [PLUMB_PAINT_GROUND] = 0x6b5943ff,
    [PLUMB_PAINT_FOLIAGE] = 0x58b04aff,
    [PLUMB_PAINT_FOLIAGE_DARK] = 0x37802fff,
    [PLUMB_PAINT_METAL] = 0xaab0bcff,
    [PLUMB_PAINT_SHADE] = 0x00000048,
    [PLUMB_PAINT_WATER] = 0x4aa8f050,
    [PLUMB_PAINT_CLOTH] = 0x4f86f7ff,
    [PLUMB_PAINT_SKIN] = 0xf8c99bff,
    [PLUMB_PAINT_HAIR] = 0x9a6236ff,
    [PLUMB_PAINT_MAGIC] = 0xb385f2ff,
    [PLUMB_PAINT_FOG] = 0x0e0e11ff,
    [PLUMB_PAINT_GUIDE] = 0xd58ae6ff,
    [PLUMB_PAINT_GUIDE_FAINT] = 0xd58ae666,
    [PLUMB_PAINT_CHOSEN] = 0xffa348ff,
    [PLUMB_PAINT_SAFE_AREA] = 0x57e38938,
    [PLUMB_PAINT_BAND] = 0x45c98dff, 0x55aeeaff, 0x9f87efff, 0xeda94aff, 0xee7083ff, 0x45c9c4ff,
  },
  .outside = 0x161618ff,
  .field = 0x212127ff,
  .wall = 0x55545eff,
  .faint_text = 0xa3a1adff,
  .route = 0x6cb0ffff,
  .edge = 0xaab6cc70,
  .other_edge = 0xd58ae6c0,
  .warning = 0xffa348ff,
  .problem = 0xff6b66ff,
  .selection = 0xff7ad4ff,
};

const PlumbPalette *
plumb_palette_get (bool is_dark)
{
  return is_dark ? &dark : &light;
}

PlumbColour
plumb_colour_fade (PlumbColour colour, double opacity)
{
  return (colour & 0xffffff00) | (uint32_t) ((colour & 0xff) * opacity);
}

PlumbColour
plumb_colour_mix (PlumbColour base, PlumbColour tint, double share)
{
  PlumbColour mixed = 0xff;

  for (int shift = 8; shift < 32; shift += 8)
    mixed |= (uint32_t) (((base >> shift) & 0xff) * (1 - share) + ((tint >> shift) & 0xff) * share)
             << shift;
  return mixed;
}
