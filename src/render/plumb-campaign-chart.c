#include "plumb-campaign-chart.h"

#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define CELL_TOP (PLUMB_CAMPAIGN_BAND_HEIGHT + 4)
#define CELL_BOTTOM (CELL_TOP + 22)
#define TEXT_SIZE 10.0
#define MIN_CELL_WIDTH 3.0
#define MIN_BADGE_WIDTH 11.0
#define MIN_NAME_WIDTH 50.0

/* From best to worst. */
typedef enum
{
  NOT_PROVED,
  CLEAN,
  HAS_PROBLEMS,
  UNKNOWN,
  BROKEN,
} Standing;

static Standing
worst_standing (const PlumbCampaign *campaign, size_t first, size_t end)
{
  Standing worst = NOT_PROVED;

  for (size_t i = first; campaign != NULL && i < MIN (end, campaign->count); i++)
    {
      const PlumbCampaignLevel *level = &campaign->levels[i];
      Standing standing = level->n_problems > 0 ? HAS_PROBLEMS : CLEAN;

      if (level->verdict != PLUMB_COMPLETE)
        standing = level->verdict == PLUMB_BROKEN ? BROKEN : UNKNOWN;
      worst = MAX (worst, standing);
    }
  return worst;
}

static void
draw_cell (Standing standing, double from, double to, PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  const PlumbColour colours[] = { palette->wall, palette->paints[PLUMB_PAINT_GOAL],
                                  palette->warning, palette->faint_text, palette->problem };
  PlumbPoint centre = { (from + to) / 2, (CELL_TOP + CELL_BOTTOM) / 2 };
  gboolean roomy = to - from >= MIN_BADGE_WIDTH;
  /* With no room for a sign, the worse a cell is, the taller. */
  double top
      = roomy ? CELL_TOP : CELL_BOTTOM - (CELL_BOTTOM - CELL_TOP) * (standing + 1) / (BROKEN + 1);

  plumb_painter_set_colour (painter, plumb_colour_mix (palette->field, colours[standing],
                                                       standing == BROKEN || !roomy ? 1 : 0.22));
  plumb_painter_box (painter, (PlumbPoint){ from + roomy, top },
                     (PlumbPoint){ to - roomy, CELL_BOTTOM }, roomy ? 3 : 0);
  cairo_fill (painter->cr);

  if (roomy && (standing == CLEAN || standing == BROKEN))
    plumb_painter_badge (painter, centre, standing == CLEAN ? PLUMB_BADGE_TICK : PLUMB_BADGE_CROSS,
                         standing == CLEAN ? colours[CLEAN] : palette->field);
  else if (roomy && standing != NOT_PROVED)
    plumb_painter_text (painter, centre, 0.5, TEXT_SIZE + 2, standing == UNKNOWN ? "?" : "!",
                        colours[standing], 0);
}

static void
draw_bands (const PlumbRecipe *recipe, double pitch, PlumbPainter *painter)
{
  double numbered = -MIN_NAME_WIDTH;

  for (size_t band = 0; band < recipe->bands.len; band++)
    {
      PlumbRange levels = plumb_recipe_band_floors (recipe, band);
      PlumbColour colour = plumb_palette_band (painter->palette, band);
      double from = (double) levels.min * pitch;
      double to = (double) (levels.max + 1) * pitch;

      if (levels.min > levels.max)
        return;
      plumb_painter_fill_strip (painter, plumb_colour_mix (painter->palette->field, colour, 0.3), 0,
                                PLUMB_CAMPAIGN_BAND_HEIGHT, from, to);
      plumb_painter_fill_strip (painter, colour, 0, PLUMB_CAMPAIGN_BAND_HEIGHT, from, from + 3);
      if (to - from >= MIN_NAME_WIDTH)
        {
          g_autofree char *name = g_strdup_printf (_ ("Band %u"), (guint) band);

          plumb_painter_text (painter, (PlumbPoint){ from + 7, PLUMB_CAMPAIGN_BAND_HEIGHT / 2 }, 0,
                              TEXT_SIZE, name, painter->palette->paints[PLUMB_PAINT_TEXT], 0);
        }
      if (from - numbered >= MIN_NAME_WIDTH * 0.7)
        {
          numbered = from;
          plumb_painter_text (painter, (PlumbPoint){ from + 2, CELL_BOTTOM + TEXT_SIZE }, 0,
                              TEXT_SIZE, plumb_number (levels.min, 0).text,
                              painter->palette->faint_text, 0);
        }
    }
}

void
plumb_campaign_chart_draw (const PlumbRecipe *recipe,
                           const PlumbCampaign *campaign,
                           gboolean stale,
                           PlumbPainter *painter)
{
  size_t count = (size_t) plumb_recipe_count (recipe);
  int64_t index = recipe->settings[recipe->game->index_setting];
  double pitch = painter->view.along.size / (double) count;

  /* Where levels are too many to tell apart, a cell shows the worst of several. */
  size_t per_cell = (size_t) ceil (MIN_CELL_WIDTH / pitch);

  draw_bands (recipe, pitch, painter);
  painter->opacity = stale ? 0.35 : 1;
  for (size_t first = 0; first < count; first += per_cell)
    draw_cell (worst_standing (campaign, first, first + per_cell), (double) first * pitch,
               (double) (first + per_cell) * pitch, painter);
  painter->opacity = 1;

  double from = (double) index * pitch;
  double middle = CLAMP (from + pitch / 2, 12, painter->view.along.size - 12);

  plumb_painter_set_stroke (painter, (PlumbStroke){ painter->palette->route, 2, PLUMB_LINE_SOLID });
  plumb_painter_box (painter, (PlumbPoint){ from + 1, CELL_TOP - 1 },
                     (PlumbPoint){ from + pitch - 1, CELL_BOTTOM + 1 }, 3);
  cairo_stroke (painter->cr);
  plumb_painter_text (painter, (PlumbPoint){ middle, CELL_BOTTOM + TEXT_SIZE }, 0.5, TEXT_SIZE,
                      plumb_number (index, 0).text, painter->palette->field,
                      painter->palette->route);
}
