#include "plumb-timeline-chart.h"

#include "plumb-glyphs.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define RULER_HEIGHT 26.0
#define MOMENTS_HEIGHT 26.0
#define KEY_HEIGHT 16.0
#define MIN_PLOT_HEIGHT 14.0
#define USUAL_PLOT_HEIGHT 44.0
#define MAX_LANES (2 + PLUMB_N_KEYS + PLUMB_MAX_FIELDS)
#define TEXT_SIZE 11.0
#define SMALL_TEXT_SIZE 9.5
#define MIN_TICK_PIXELS 70.0
#define MIN_GRID_PIXELS 6.0
#define MIN_GLYPH_PIXELS 5.0
#define FLAG_WIDTH 120.0
#define FLAG_HEIGHT 15.0
/* cairo's time for one path grows faster than its length. */
#define SPANS_PER_STROKE 32

/* The frames in view, shared out over at most one span a pixel. */
typedef struct
{
  const PlumbTimelineChart *chart;
  PlumbPainter *painter;
  PlumbRange frames;
  int64_t count;
  PlumbSpan *spans;
  PlumbSpan *ghost_spans;
} Drawing;

static const PlumbGame *
get_game (const PlumbTimelineChart *chart)
{
  return plumb_level_get_game (chart->run->level);
}

static size_t
list_lanes (const PlumbTimelineChart *chart, double plot_height, PlumbTimelineLane *lanes)
{
  size_t count = 0;
  double top = 0;

  lanes[count++] = (PlumbTimelineLane){ PLUMB_LANE_RULER, 0, 0, RULER_HEIGHT };
  lanes[count++] = (PlumbTimelineLane){ PLUMB_LANE_MOMENTS, 0, 0, MOMENTS_HEIGHT };
  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if (plumb_level_get_keys (chart->run->level) & (1U << key))
      lanes[count++] = (PlumbTimelineLane){ PLUMB_LANE_KEY, key, 0, KEY_HEIGHT };
  for (unsigned field = 0; field < get_game (chart)->fields.count; field++)
    if (chart->plotted & (1U << field))
      lanes[count++] = (PlumbTimelineLane){ PLUMB_LANE_PLOT, field, 0, plot_height };

  for (size_t i = 0; i < count; i++)
    {
      lanes[i].top = top;
      top += lanes[i].height;
    }
  return count;
}

static double
measure_height (const PlumbTimelineChart *chart, double plot_height)
{
  PlumbTimelineLane lanes[MAX_LANES];
  size_t last = list_lanes (chart, plot_height, lanes) - 1;

  return lanes[last].top + lanes[last].height;
}

int
plumb_timeline_chart_least_height (const PlumbTimelineChart *chart)
{
  /* Many plots share the room of two. */
  return (int) fmax (measure_height (chart, MIN_PLOT_HEIGHT / 2),
                     fmin (measure_height (chart, USUAL_PLOT_HEIGHT),
                           measure_height (chart, 0) + 2 * USUAL_PLOT_HEIGHT));
}

/* The plots share whatever height the other lanes leave. */
static size_t
lay_out (const PlumbTimelineChart *chart, PlumbTimelineLane *lanes)
{
  double fixed = measure_height (chart, 0);
  double n_plots = measure_height (chart, 1) - fixed;

  return list_lanes (chart, floor ((chart->size.y - fixed) / fmax (n_plots, 1)), lanes);
}

PlumbTimelineLane
plumb_timeline_chart_lane_at (const PlumbTimelineChart *chart, double y)
{
  PlumbTimelineLane lanes[MAX_LANES];
  size_t index = lay_out (chart, lanes) - 1;

  while (index > 0 && y < lanes[index].top)
    index--;
  return lanes[index];
}

static int64_t
span_start (const Drawing *self, int64_t span)
{
  return self->frames.min + (self->frames.max - self->frames.min + 1) * span / self->count;
}

static double
span_edge (const Drawing *self, int64_t span)
{
  return plumb_timeline_chart_locate (self->chart, (double) span_start (self, span));
}

static double
span_middle (const Drawing *self, int64_t span)
{
  return (span_edge (self, span) + span_edge (self, span + 1)) / 2;
}

/* Inputs go on past the run's end, and are known before an edit has been played. */
static void
overlay_inputs (Drawing *self, const PlumbInputs *inputs)
{
  size_t hold = 0;
  int64_t passed = 0;

  for (int64_t span = 0; span < self->count; span++)
    {
      int64_t first = span_start (self, span);
      int64_t end = span_start (self, span + 1);
      PlumbSpan *own = &self->spans[span];

      own->any_keys = 0;
      own->all_keys = ~(PlumbInput) 0;
      for (; hold < inputs->holds.len && passed + 1 < end;
           passed += inputs->holds.data[hold++].frames)
        {
          int64_t last = passed + inputs->holds.data[hold].frames;

          if (last >= first)
            {
              own->any_keys |= inputs->holds.data[hold].keys;
              own->all_keys &= inputs->holds.data[hold].keys;
            }
          if (last >= end)
            break;
        }
    }
}

static void
fill (PlumbPainter *painter,
      PlumbColour colour,
      double left,
      double right,
      double top,
      double height)
{
  plumb_painter_fill_strip (painter, colour, left, right, top, top + height);
}

static void
draw_key (const Drawing *self, const PlumbTimelineLane *lane)
{
  const PlumbPalette *palette = self->painter->palette;
  PlumbColour colour = plumb_glyph_key_colour (palette, lane->index);
  PlumbInput key = 1U << lane->index;

  for (int64_t span = 0, end; span < self->count; span = end)
    {
      PlumbInput any = self->spans[span].any_keys & key;
      PlumbInput all = self->spans[span].all_keys & any;

      for (end = span + 1; end < self->count && (self->spans[end].any_keys & key) == any
                           && (self->spans[end].all_keys & any) == all;)
        end++;
      if (any != 0)
        fill (self->painter, plumb_colour_mix (palette->field, colour, all != 0 ? 1 : 0.55),
              span_edge (self, span), span_edge (self, end), lane->top + 2, lane->height - 3);
    }
}

static void
draw_moments (const Drawing *self, const PlumbTimelineLane *lane)
{
  static const double heights[PLUMB_N_MOMENTS] = {
    [PLUMB_MOMENT_LANDING] = 22,    [PLUMB_MOMENT_COIN] = 15, [PLUMB_MOMENT_NEAR_MISS] = 7,
    [PLUMB_MOMENT_BAND_CHANGE] = 8, [PLUMB_MOMENT_WIN] = 10,  [PLUMB_MOMENT_DEATH] = 10,
    [PLUMB_MOMENT_ITEM] = 15,       [PLUMB_MOMENT_HURT] = 15,
  };

  for (unsigned moment = 0; moment < PLUMB_N_MOMENTS; moment++)
    {
      double last = -INFINITY;

      for (int64_t span = 0; span < self->count; span++)
        if ((self->spans[span].moments & (1U << moment))
            && span_middle (self, span) >= last + MIN_GLYPH_PIXELS)
          {
            last = span_middle (self, span);
            plumb_glyph_draw_moment (self->painter, moment,
                                     (PlumbPoint){ last, lane->top + heights[moment] });
          }
    }
}

typedef struct
{
  double low;
  double high;
} Scale;

static void
widen (Scale *scale, const PlumbSpan *spans, int64_t count, unsigned field)
{
  for (int64_t i = 0; spans != NULL && i < count; i++)
    if (spans[i].n_frames > 0)
      *scale = (Scale){ fmin (scale->low, spans[i].low[field]),
                        fmax (scale->high, spans[i].high[field]) };
}

static double
plot_y (const PlumbTimelineLane *lane, Scale scale, double value)
{
  double share = scale.high > scale.low ? (value - scale.low) / (scale.high - scale.low) : 0.5;

  return lane->top + 4 + (1 - share) * (lane->height - 8);
}

static void
draw_line (const Drawing *self,
           const PlumbSpan *spans,
           const PlumbTimelineLane *lane,
           Scale scale,
           PlumbStroke stroke)
{
  cairo_t *cr = self->painter->cr;
  gboolean is_crowded = self->chart->pixels_per_frame < 1;
  const PlumbSpan *previous = NULL;

  plumb_painter_set_stroke (self->painter, stroke);
  cairo_new_path (cr);
  for (int64_t i = 0; i < self->count; i++)
    {
      if (spans[i].n_frames == 0)
        continue;

      double low = spans[i].low[lane->index];
      double high = spans[i].high[lane->index];
      double x = span_middle (self, i);

      /* A column that reaches its neighbour is far cheaper than a zigzag. */
      if (is_crowded && previous != NULL)
        {
          double top = plot_y (lane, scale, fmax (high, previous->low[lane->index]));
          double bottom = plot_y (lane, scale, fmin (low, previous->high[lane->index]));

          fill (self->painter, stroke.colour, floor (x), floor (x) + 1, top - 0.5,
                bottom - top + 1);
        }
      else if (!is_crowded)
        {
          cairo_line_to (cr, x, plot_y (lane, scale, high));
          if (i % SPANS_PER_STROKE == 0)
            {
              cairo_stroke (cr);
              cairo_move_to (cr, x, plot_y (lane, scale, high));
            }
        }
      previous = &spans[i];
    }
  cairo_stroke (cr);
}

static Scale
draw_plot (const Drawing *self, const PlumbTimelineLane *lane)
{
  const PlumbTimelineChart *chart = self->chart;
  const PlumbPalette *palette = self->painter->palette;
  const PlumbSpan *own = plumb_run_has_field (chart->run, lane->index) ? self->spans : NULL;
  const PlumbSpan *ghost = chart->ghost != NULL && plumb_run_has_field (chart->ghost, lane->index)
                               ? self->ghost_spans
                               : NULL;
  Scale scale = { INFINITY, -INFINITY };

  widen (&scale, own, self->count, lane->index);
  widen (&scale, ghost, self->count, lane->index);
  if (ghost != NULL)
    draw_line (self, ghost, lane, scale,
               (PlumbStroke){ plumb_colour_fade (palette->paints[PLUMB_PAINT_GUIDE], 0.8), 1.4,
                              PLUMB_LINE_DOTTED });
  if (own != NULL)
    draw_line (self, own, lane, scale, (PlumbStroke){ palette->route, 1.4, PLUMB_LINE_SOLID });
  return scale;
}

static void
write_text (PlumbPainter *painter, double x, double y, double align, double size, const char *text)
{
  plumb_painter_text (painter, (PlumbPoint){ x, y }, align, size, text,
                      size < TEXT_SIZE ? painter->palette->faint_text
                                       : painter->palette->paints[PLUMB_PAINT_TEXT],
                      0);
}

static void
draw_name (const Drawing *self, const PlumbTimelineLane *lane, Scale scale)
{
  double middle = lane->top + lane->height / 2;

  if (lane->type == PLUMB_LANE_MOMENTS)
    write_text (self->painter, 10, middle, 0, TEXT_SIZE, _ ("Events"));
  else if (lane->type == PLUMB_LANE_KEY)
    write_text (self->painter, 10, middle, 0, TEXT_SIZE, _ (plumb_keys[lane->index].label));
  else if (lane->type == PLUMB_LANE_PLOT && lane->height >= MIN_PLOT_HEIGHT - 2)
    write_text (self->painter, 10, middle, 0, TEXT_SIZE,
                get_game (self->chart)->fields.params[lane->index].name);

  for (int end = 0; scale.low <= scale.high && lane->height >= USUAL_PLOT_HEIGHT - 8 && end < 2;
       end++)
    {
      char text[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (text, sizeof text, "%.6g", end == 0 ? scale.high : scale.low);
      write_text (self->painter, PLUMB_TIMELINE_GUTTER - 5,
                  lane->top + (end == 0 ? 7 : lane->height - 7), 1, SMALL_TEXT_SIZE, text);
    }
}

static int64_t
choose_tick (double least)
{
  for (int64_t power = 1;; power *= 10)
    for (int64_t factor = 1; factor <= 5; factor += factor == 1 ? 1 : 3)
      if ((double) (power * factor) >= least)
        return power * factor;
}

static void
draw_ruler (const Drawing *self)
{
  const PlumbTimelineChart *chart = self->chart;
  const PlumbPalette *palette = self->painter->palette;
  int64_t tick = choose_tick (MIN_TICK_PIXELS / chart->pixels_per_frame);
  int64_t step = chart->pixels_per_frame >= MIN_GRID_PIXELS ? 1 : tick;

  for (int64_t frame = self->frames.min / tick * tick; frame <= self->frames.max; frame += step)
    {
      double x = round (plumb_timeline_chart_locate (chart, (double) frame));
      gboolean is_named = frame % tick == 0;
      double top = is_named ? RULER_HEIGHT / 2 : RULER_HEIGHT;

      fill (self->painter, plumb_colour_fade (palette->wall, is_named ? 0.5 : 0.2), x, x + 1, top,
            chart->size.y);
      if (is_named)
        write_text (self->painter, x + 4, RULER_HEIGHT - 7, 0, SMALL_TEXT_SIZE,
                    plumb_number (frame, 0).text);
    }
}

static void
draw_markers (const Drawing *self)
{
  const PlumbTimelineChart *chart = self->chart;
  const PlumbMarkers *markers = chart->take != NULL ? &chart->take->markers : &(PlumbMarkers){ 0 };

  for (size_t i = plumb_markers_seek (markers, self->frames.min);
       i < markers->len && markers->data[i].frame <= self->frames.max;)
    {
      double x = round (plumb_timeline_chart_locate (chart, (double) markers->data[i].frame + 0.5));

      plumb_glyph_draw_marker (self->painter, (PlumbPoint){ x, 15 });
      fill (self->painter, plumb_colour_fade (self->painter->palette->selection, 0.5), x - 1, x, 15,
            chart->size.y);
      i = MAX (i + 1, plumb_markers_seek (markers,
                                          (int64_t) plumb_timeline_chart_frame_at (chart, x + 3)));
    }
}

static double
locate_flag (const PlumbTimelineChart *chart, size_t flag)
{
  return round (plumb_timeline_chart_locate (chart, (double) chart->flags[flag].frame + 0.5));
}

/* Flags often stand a few frames apart, so a label goes below those that it could cover. */
static void
draw_flags (const Drawing *self)
{
  const PlumbTimelineChart *chart = self->chart;

  for (size_t i = 0; i < chart->n_flags; i++)
    fill (self->painter, chart->flags[i].colour, locate_flag (chart, i) - 1,
          locate_flag (chart, i) + 1, 2, chart->size.y);

  for (size_t i = 0; i < chart->n_flags; i++)
    {
      const PlumbTimelineFlag *flag = &chart->flags[i];
      double x = locate_flag (chart, i);
      gboolean is_late = x > chart->size.x - FLAG_WIDTH;
      double y = 8;

      for (size_t before = 0; before < i; before++)
        if (fabs (locate_flag (chart, before) - x) < FLAG_WIDTH * (is_late ? 2 : 1))
          y += FLAG_HEIGHT;
      if (flag->frame >= self->frames.min && flag->frame <= self->frames.max)
        plumb_painter_text (self->painter, (PlumbPoint){ x + (is_late ? -9 : 9), y }, is_late,
                            SMALL_TEXT_SIZE, flag->label, self->painter->palette->field,
                            flag->colour);
    }
}

static PlumbSpan *
sample (const Drawing *self, const PlumbRun *run, const PlumbDigest *digest)
{
  PlumbSpan *spans = run != NULL ? g_new (PlumbSpan, self->count) : NULL;

  if (run != NULL)
    plumb_digest_sample (digest, run, self->frames, spans, (size_t) self->count);
  return spans;
}

void
plumb_timeline_chart_draw (const PlumbTimelineChart *chart, PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  PlumbColour rule = plumb_colour_mix (palette->field, palette->wall, 0.45);
  PlumbColour margin = plumb_colour_mix (palette->field, palette->outside, 0.55);
  Drawing self = { .chart = chart,
                   .painter = painter,
                   .frames = { MAX ((int64_t) chart->first, 0),
                               (int64_t) plumb_timeline_chart_frame_at (chart, chart->size.x) } };
  PlumbTimelineLane lanes[MAX_LANES];
  Scale scales[MAX_LANES];
  size_t n_lanes = lay_out (chart, lanes);

  self.frames.max = MAX (self.frames.max, self.frames.min);
  self.count = CLAMP ((int64_t) chart->size.x, 1, self.frames.max - self.frames.min + 1);
  self.spans = sample (&self, chart->run, chart->digest);
  self.ghost_spans = sample (&self, chart->ghost, chart->ghost_digest);
  if (chart->take != NULL)
    overlay_inputs (&self, &chart->take->inputs);

  fill (painter, palette->outside, 0, chart->size.x, 0, chart->size.y);
  fill (painter, palette->field, 0,
        plumb_timeline_chart_locate (chart, (double) chart->run->end.frame + 1), 0, chart->size.y);
  fill (painter, margin, 0, chart->size.x, 0, RULER_HEIGHT);
  for (size_t i = 0; i < n_lanes; i++)
    if (lanes[i].type == PLUMB_LANE_KEY)
      draw_key (&self, &lanes[i]);
  draw_ruler (&self);
  draw_markers (&self);
  for (size_t i = 0; i < n_lanes; i++)
    {
      scales[i] = lanes[i].type == PLUMB_LANE_PLOT ? draw_plot (&self, &lanes[i]) : (Scale){ 1, 0 };
      if (lanes[i].type == PLUMB_LANE_MOMENTS)
        draw_moments (&self, &lanes[i]);
    }

  draw_flags (&self);
  fill (painter, margin, 0, PLUMB_TIMELINE_GUTTER, 0, chart->size.y);
  fill (painter, rule, PLUMB_TIMELINE_GUTTER - 1, PLUMB_TIMELINE_GUTTER, 0, chart->size.y);
  for (size_t i = 0; i < n_lanes; i++)
    {
      fill (painter, rule, 0, chart->size.x, lanes[i].top, 1);
      draw_name (&self, &lanes[i], scales[i]);
    }
  g_free (self.spans);
  g_free (self.ghost_spans);
}

void
plumb_timeline_chart_draw_cursor (const PlumbTimelineChart *chart,
                                  int64_t frame,
                                  PlumbRange selection,
                                  PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  PlumbColour ink = palette->paints[PLUMB_PAINT_TEXT];
  double left
      = fmax (plumb_timeline_chart_locate (chart, (double) selection.min), PLUMB_TIMELINE_GUTTER);
  double right = plumb_timeline_chart_locate (chart, (double) selection.max + 1);
  double x = round (plumb_timeline_chart_locate (chart, (double) frame + 0.5));

  if (selection.min <= selection.max && right > left)
    fill (painter, plumb_colour_fade (palette->selection, 0.16), left, fmax (right, left + 1), 0,
          chart->size.y);
  if (x < PLUMB_TIMELINE_GUTTER || x > chart->size.x)
    return;

  fill (painter, ink, x - 1, x + 1, RULER_HEIGHT - 8, chart->size.y);
  cairo_move_to (painter->cr, x - 5, RULER_HEIGHT - 9);
  cairo_line_to (painter->cr, x + 5, RULER_HEIGHT - 9);
  cairo_line_to (painter->cr, x, RULER_HEIGHT);
  cairo_fill (painter->cr);
}
