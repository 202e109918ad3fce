/* The layout of a plot, and everything on it but its series. */
#include "plumb-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 12.0
#define TEXT_SIZE 11.0
#define TITLE_SIZE 13.0
#define LINE_HEIGHT 18.0
#define SAMPLE_WIDTH 26.0
#define KEY_WIDTH 52.0
#define KEY_STEPS 16
#define X_TICK_ROOM 48.0
#define Y_TICK_ROOM 34.0
#define LEAST_MARKED_STRETCH 6.0
#define LEAST_NAMED_HEIGHT 180.0

typedef struct
{
  const PlumbPlot *plot;
  PlumbPainter painter;
  PangoLayout *layout;
  PlumbPoint size;
  PlumbPlotFrame frame;
  PlumbPoint step;
} Drawing;

/* Lays out text for show_text (), and returns its width. */
static double
set_text (Drawing *drawing, const char *text, double room)
{
  int width;

  pango_layout_set_text (drawing->layout, text, -1);
  pango_layout_set_width (drawing->layout, (int) fmax (room, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (drawing->layout, &width, NULL);
  return width;
}

static void
show_text (Drawing *drawing, double left, double middle, PlumbColour colour)
{
  int height;

  pango_layout_get_pixel_size (drawing->layout, NULL, &height);
  plumb_painter_set_colour (&drawing->painter, colour);
  cairo_move_to (drawing->painter.cr, round (left), round (middle - height / 2.0));
  pango_cairo_show_layout (drawing->painter.cr, drawing->layout);
  cairo_new_path (drawing->painter.cr);
}

static void
draw_small_text (Drawing *drawing, const char *text, PlumbPoint at, double align, double room)
{
  if (text != NULL)
    show_text (drawing, at.x - set_text (drawing, text, room) * align, at.y,
               drawing->painter.palette->faint_text);
}

static void
draw_upright_text (Drawing *drawing, const char *text, double x)
{
  const PlumbScale *y = &drawing->frame.y;
  cairo_t *cr = drawing->painter.cr;

  cairo_save (cr);
  cairo_translate (cr, round (x), round ((y->from + y->to) / 2));
  cairo_rotate (cr, -G_PI_2);
  draw_small_text (drawing, text, (PlumbPoint){ 0, 0 }, 0.5, y->from - y->to + 2 * MARGIN);
  cairo_restore (cr);
}

static void
set_font (Drawing *drawing, double size, PangoWeight weight)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (drawing->layout, font);
  pango_font_description_free (font);
}

static void
fill_box (Drawing *drawing, PlumbColour colour, double left, double top, double right, double end)
{
  plumb_painter_set_colour (&drawing->painter, colour);
  plumb_painter_box (&drawing->painter, (PlumbPoint){ left, top }, (PlumbPoint){ right, end }, 0);
  cairo_fill (drawing->painter.cr);
}

/* Draws the title and the legend, and returns where they end. */
static double
draw_heading (Drawing *drawing)
{
  const PlumbPlot *plot = drawing->plot;
  PlumbColour ink = drawing->painter.palette->paints[PLUMB_PAINT_TEXT];
  double room = drawing->size.x - 2 * MARGIN;
  PlumbPoint at = { MARGIN, MARGIN + 5 };

  if (plot->title != NULL)
    {
      set_font (drawing, TITLE_SIZE, PANGO_WEIGHT_BOLD);
      at.x += set_text (drawing, plot->title, room) + 16;
      show_text (drawing, MARGIN, at.y, ink);
    }
  set_font (drawing, TEXT_SIZE, PANGO_WEIGHT_NORMAL);
  for (size_t i = plot->n_unlisted; i < plot->series->len && at.y < drawing->size.y / 3; i++)
    {
      const PlumbSeries *series = plot->series->pdata[i];

      if (plumb_series_get_label (series) == NULL)
        continue;

      double width = set_text (drawing, plumb_series_get_label (series), room - SAMPLE_WIDTH);

      if (at.x > MARGIN && at.x + SAMPLE_WIDTH + width > MARGIN + room)
        at = (PlumbPoint){ MARGIN, at.y + LINE_HEIGHT };
      plumb_series_draw_sample (series, (PlumbPoint){ at.x + 10, at.y }, &drawing->painter);
      show_text (drawing, at.x + SAMPLE_WIDTH, at.y, ink);
      at.x += SAMPLE_WIDTH + width + 14;
    }
  return at.x > MARGIN ? at.y + LINE_HEIGHT : MARGIN;
}

/* Sets a scale's values, given its pixels, and returns the step between its ticks. */
static double
fit_scale (PlumbScale *scale, const PlumbPlotAxis *axis, double tick_room, gboolean round_ends)
{
  gboolean fixed = axis->max > axis->min;

  if (fixed)
    *scale = (PlumbScale){ axis->min, axis->max, scale->from, scale->to };
  else if (scale->min > scale->max)
    *scale = (PlumbScale){ 0, 1, scale->from, scale->to };
  else if (axis->from_zero)
    scale->min = fmin (scale->min, 0);
  if (scale->min == scale->max)
    {
      double reach = axis->percent ? 0.01 : 1;

      scale->min -= axis->from_zero ? 0 : reach;
      scale->max += reach;
    }

  double ticks = fmax (fabs (scale->to - scale->from) / tick_room, 2);
  double step = fmax (plumb_plot_round_step ((scale->max - scale->min) / ticks), axis->whole);

  if (round_ends && !fixed)
    {
      scale->min = floor (scale->min / step + 1e-6) * step;
      scale->max = fmax (ceil (scale->max / step - 1e-6) * step, scale->min + step);
    }
  return step;
}

static void
lay_out (Drawing *drawing, double top)
{
  const PlumbPlot *plot = drawing->plot;
  const PlumbPlotGrid *grid = &plot->grid;
  PlumbPlotFrame *frame = &drawing->frame;
  PlumbPoint low = { INFINITY, INFINITY };
  PlumbPoint high = { -INFINITY, -INFINITY };
  double bottom
      = drawing->size.y - 6 - LINE_HEIGHT * (1 + (plot->x.label != NULL) + (plot->note != NULL));
  double widest = 0;

  if (grid->values != NULL)
    {
      low = (PlumbPoint){ grid->x.start, grid->y.start };
      high = (PlumbPoint){ low.x + grid->x.width * (double) grid->x.count,
                           low.y + grid->y.width * (double) grid->y.count };
    }
  for (size_t i = 0; i < plot->series->len; i++)
    plumb_series_extend (plot->series->pdata[i], &low, &high);

  frame->axis = PLUMB_AXIS_RIGHT;
  frame->y = (PlumbScale){ low.y, high.y, fmax (bottom, top + 1), top };
  drawing->step.y = fit_scale (&frame->y, &plot->y, Y_TICK_ROOM, grid->values == NULL);
  for (int end = 0; end < 2; end++)
    {
      g_autofree char *text
          = plumb_plot_axis_format (&plot->y, end ? frame->y.max : frame->y.min, drawing->step.y);

      widest = fmax (widest, set_text (drawing, text, drawing->size.x));
    }

  /* The least width lines up plots that stand above each other. */
  double left = MARGIN + (plot->y.label != NULL ? LINE_HEIGHT : 0) + fmax (widest, 32) + 4;
  double right = drawing->size.x - MARGIN - (grid->values != NULL ? KEY_WIDTH : 6);

  frame->x = (PlumbScale){ low.x, high.x, left, fmax (right, left + 1) };
  drawing->step.x = fit_scale (&frame->x, &plot->x, X_TICK_ROOM, FALSE);
}

static void
draw_ticks (Drawing *drawing, gboolean upright)
{
  const PlumbPalette *palette = drawing->painter.palette;
  const PlumbPlotFrame *frame = &drawing->frame;
  const PlumbScale *scale = upright ? &frame->y : &frame->x;
  double step = upright ? drawing->step.y : drawing->step.x;
  double first = ceil (scale->min / step - 1e-6);

  for (int i = 0; i < 200 && first + i <= scale->max / step + 1e-6; i++)
    {
      double at = round (plumb_scale_to_pixel (scale, (first + i) * step));
      g_autofree char *text = plumb_plot_axis_format (
          upright ? &drawing->plot->y : &drawing->plot->x, (first + i) * step, step);

      if (upright)
        {
          fill_box (drawing, plumb_colour_fade (palette->wall, 0.3), frame->x.from, at, frame->x.to,
                    at + 1);
          draw_small_text (drawing, text, (PlumbPoint){ frame->x.from - 6, at }, 1, 200);
          continue;
        }

      double width = set_text (drawing, text, 200);

      fill_box (drawing, palette->wall, at, frame->y.from, at + 1, frame->y.from + 4);
      show_text (drawing, fmin (at - width / 2, drawing->size.x - width - 2), frame->y.from + 13,
                 palette->faint_text);
    }
}

/* A line and a name, for those who cannot tell the tints apart. */
static void
mark_stretch (Drawing *drawing, size_t band, double from, double to)
{
  const PlumbPalette *palette = drawing->painter.palette;
  const PlumbPlotFrame *frame = &drawing->frame;
  g_autofree char *name = g_strdup_printf (_ ("Band %u"), (guint) band);

  fill_box (drawing, plumb_colour_fade (palette->wall, 0.5), from, frame->y.to, from + 1,
            frame->y.from);
  if (frame->y.from - frame->y.to >= LEAST_NAMED_HEIGHT
      && set_text (drawing, name, drawing->size.x) + 8 <= to - from)
    show_text (drawing, from + 5, frame->y.to + 9, palette->faint_text);
}

static void
draw_stretches (Drawing *drawing)
{
  const PlumbPalette *palette = drawing->painter.palette;
  const PlumbPlotFrame *frame = &drawing->frame;
  double drawn = -INFINITY;

  for (size_t i = 0; i < drawing->plot->stretches->len; i++)
    {
      PlumbPlotStretch *stretch = &g_array_index (drawing->plot->stretches, PlumbPlotStretch, i);
      PlumbColour tint = plumb_palette_band (palette, stretch->band);
      double from = fmax (plumb_scale_to_pixel (&frame->x, stretch->from), frame->x.from);
      double to = fmin (plumb_scale_to_pixel (&frame->x, stretch->to), frame->x.to);

      if (to <= from || to - drawn < 1)
        continue;
      drawn = to;
      fill_box (drawing, plumb_colour_mix (palette->field, tint, 0.07), from, frame->y.to, to,
                frame->y.from);
      fill_box (drawing, tint, from, frame->y.from + 1, to, frame->y.from + 3);
      if (to - from >= LEAST_MARKED_STRETCH)
        mark_stretch (drawing, stretch->band, from, to);
    }
}

/* It darkens steadily in the light theme and brightens in the dark, so it reads in grey too. */
static PlumbColour
shade (const PlumbPalette *palette, double share)
{
  return share < 0.7 ? plumb_colour_mix (palette->field, palette->route, 0.16 + share * 1.2)
                     : plumb_colour_mix (palette->route, palette->paints[PLUMB_PAINT_TEXT],
                                         (share - 0.7) * 2.2);
}

static void
draw_key (Drawing *drawing, const PlumbScale *key, double step)
{
  const PlumbPlotAxis *axis = &drawing->plot->grid.key;
  double left = drawing->frame.x.to + 10;
  double pitch = (key->from - key->to) / KEY_STEPS;

  for (int i = 0; i < KEY_STEPS; i++)
    fill_box (drawing, shade (drawing->painter.palette, i / (KEY_STEPS - 1.0)), left,
              key->from - (i + 1) * pitch, left + 10, key->from - i * pitch);
  for (int end = 0; end < 2; end++)
    {
      g_autofree char *text = plumb_plot_axis_format (axis, end ? key->max : key->min, step);

      draw_small_text (drawing, text, (PlumbPoint){ left + 14, end ? key->to + 4 : key->from - 4 },
                       0, KEY_WIDTH);
    }
  draw_upright_text (drawing, axis->label, left + 22);
}

static void
draw_grid (Drawing *drawing)
{
  const PlumbPlotGrid *grid = &drawing->plot->grid;
  size_t count = grid->x.count * grid->y.count;
  PlumbScale key = { INFINITY, -INFINITY, drawing->frame.y.from, drawing->frame.y.to };

  for (size_t i = 0; i < count; i++)
    {
      key.min = fmin (key.min, grid->values[i]);
      key.max = fmax (key.max, grid->values[i]);
    }
  draw_key (drawing, &key, fit_scale (&key, &grid->key, Y_TICK_ROOM, TRUE));
  for (size_t row = 0; row < grid->y.count; row++)
    for (size_t column = 0; column < grid->x.count; column++)
      {
        double share = (grid->values[row * grid->x.count + column] - key.min) / (key.max - key.min);
        double x = grid->x.start + grid->x.width * (double) column;
        double y = grid->y.start + grid->y.width * (double) row;
        PlumbPoint low = plumb_plot_frame_to_picture (&drawing->frame, x, y + grid->y.width);
        PlumbPoint high = plumb_plot_frame_to_picture (&drawing->frame, x + grid->x.width, y);

        if (!isnan (share))
          fill_box (drawing, shade (drawing->painter.palette, CLAMP (share, 0, 1)), low.x, low.y,
                    high.x, high.y);
      }
}

static void
draw_data (Drawing *drawing)
{
  const PlumbPlot *plot = drawing->plot;
  const PlumbPlotFrame *frame = &drawing->frame;
  cairo_t *cr = drawing->painter.cr;

  cairo_save (cr);
  cairo_rectangle (cr, round (frame->x.from) - 4, round (frame->y.to) - 4,
                   round (frame->x.to - frame->x.from) + 8,
                   round (frame->y.from - frame->y.to) + 8);
  cairo_clip (cr);
  for (size_t i = 0; i < plot->series->len; i++)
    plumb_series_draw (plot->series->pdata[i], frame, &drawing->painter);
  cairo_restore (cr);

  for (size_t i = 0; i < plot->alerts->len; i++)
    {
      PlumbPoint alert = g_array_index (plot->alerts, PlumbPoint, i);
      PlumbPoint at = plumb_plot_frame_to_picture (frame, alert.x, alert.y);

      plumb_painter_badge (&drawing->painter, (PlumbPoint){ at.x, fmax (at.y - 11, frame->y.to) },
                           PLUMB_BADGE_ALERT, drawing->painter.palette->warning);
    }
}

PlumbPlotFrame
plumb_plot_draw (const PlumbPlot *plot,
                 cairo_t *cr,
                 PangoContext *fonts,
                 const PlumbPalette *palette,
                 PlumbPoint size)
{
  Drawing drawing = { .plot = plot, .layout = pango_layout_new (fonts), .size = size };
  const PlumbPlotFrame *frame = &drawing.frame;

  cairo_save (cr);
  plumb_painter_init (&drawing.painter, cr, fonts,
                      &(PlumbView){ PLUMB_AXIS_RIGHT, { 0, 1, size.x }, { 0, 1, size.y } }, palette,
                      1);
  pango_layout_set_ellipsize (drawing.layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (drawing.layout, TRUE);
  fill_box (&drawing, palette->field, 0, 0, size.x, size.y);
  lay_out (&drawing, draw_heading (&drawing));

  draw_stretches (&drawing);
  draw_ticks (&drawing, TRUE);
  draw_ticks (&drawing, FALSE);
  if (plot->grid.values != NULL)
    draw_grid (&drawing);
  fill_box (&drawing, palette->wall, frame->x.from, frame->y.from, frame->x.to, frame->y.from + 1);
  draw_upright_text (&drawing, plot->y.label, MARGIN + 5);
  draw_small_text (&drawing, plot->x.label,
                   (PlumbPoint){ (frame->x.from + frame->x.to) / 2, frame->y.from + 30 }, 0.5,
                   frame->x.to - frame->x.from);
  draw_small_text (&drawing, plot->note, (PlumbPoint){ MARGIN, size.y - MARGIN }, 0,
                   size.x - 2 * MARGIN);
  draw_data (&drawing);

  g_object_unref (drawing.layout);
  plumb_painter_clear (&drawing.painter);
  cairo_restore (cr);
  return drawing.frame;
}
