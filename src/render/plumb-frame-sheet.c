#include "plumb-frame-sheet.h"

#include "plumb-glyphs.h"

#include <math.h>

#define TEXT_SIZE 12.0
/* Generous at that size, which spares measuring every cell. */
#define DIGIT_WIDTH 7.7
#define LETTER_WIDTH 8.0
#define FLOAT_DECIMALS 4
#define PADDING 6.0
#define MARKER_WIDTH 12.0
#define KEY_WIDTH 20.0
#define MOMENT_WIDTH 20.0

static double
key_left (const PlumbSheetColumns *columns, unsigned key)
{
  double left = columns->frame_width;

  for (unsigned before = 0; before < key; before++)
    left += columns->keys & (1U << before) ? KEY_WIDTH : 0;
  return left;
}

PlumbInput
plumb_sheet_key_at (const PlumbSheetColumns *columns, double x)
{
  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if (x >= key_left (columns, key) && x < key_left (columns, key + 1))
      return 1U << key;
  return 0;
}

double
plumb_sheet_measure_fixed (const PlumbSheetColumns *columns)
{
  return key_left (columns, PLUMB_N_KEYS) + MOMENT_WIDTH;
}

double
plumb_sheet_measure_fields (const PlumbSheetColumns *columns)
{
  double width = 0;

  for (size_t field = 0; field < columns->game->fields.count; field++)
    width += columns->field_widths[field];
  return width;
}

/* A float is cut to a few decimals, since all of them would crowd the other columns out. */
static PlumbNumber
cell_text (const PlumbSample *sample, const PlumbTable *fields, size_t field)
{
  PlumbNumber number = plumb_sample_text (sample, fields, field);
  int64_t rounded;

  if (fields->params[field].floating && strchr (number.text, 'e') == NULL
      && plumb_fixed_parse (number.text, FLOAT_DECIMALS, &rounded))
    return plumb_number (rounded, FLOAT_DECIMALS);
  return number;
}

static void
widen (double *width, const char *text, double extra)
{
  double needed = 2 * PADDING + extra;

  for (; *text != '\0'; text++)
    needed += g_ascii_isalpha (*text) ? LETTER_WIDTH : DIGIT_WIDTH;
  *width = fmax (*width, needed);
}

void
plumb_sheet_fit (PlumbSheetColumns *columns, const PlumbSheetRows *rows)
{
  const PlumbTable *fields = &columns->game->fields;

  widen (&columns->frame_width, plumb_number (MAX (rows->last_frame, 1000), 0).text, MARKER_WIDTH);
  for (size_t field = 0; field < fields->count; field++)
    if (columns->fields & (1U << field))
      {
        widen (&columns->field_widths[field], fields->params[field].name, 0);
        for (size_t i = 0; i < rows->count; i++)
          widen (&columns->field_widths[field],
                 cell_text (&rows->rows[i].sample, fields, field).text, 0);
      }
}

static double
row_top (size_t row)
{
  return PLUMB_SHEET_HEADER_HEIGHT + (double) row * PLUMB_SHEET_ROW_HEIGHT;
}

static void
fill_cell (PlumbPainter *painter, PlumbColour colour, double left, double right, size_t row)
{
  plumb_painter_fill_strip (painter, colour, left, right, row_top (row), row_top (row + 1));
}

static PlumbColour
row_colour (const PlumbSheetRows *rows, size_t row, const PlumbPalette *palette)
{
  int64_t frame = rows->first + (int64_t) row;
  PlumbColour colour = plumb_colour_mix (palette->field, palette->outside,
                                         frame > rows->last_played ? 1
                                         : frame % 2 == 1          ? 0.25
                                                                   : 0);

  if (frame >= rows->selection.min && frame <= rows->selection.max)
    colour = plumb_colour_mix (colour, palette->selection, 0.16);
  return frame == rows->playhead ? plumb_colour_mix (colour, palette->route, 0.3) : colour;
}

static void
write_cell (PlumbPainter *painter,
            double right,
            double middle,
            const char *text,
            PlumbColour colour)
{
  if (*text != '\0')
    plumb_painter_text (painter, (PlumbPoint){ right - PADDING, middle }, 1, TEXT_SIZE, text,
                        colour, 0);
}

/* A value that is the same as on the frame before is faint, so that changes stand out. */
static void
draw_field (const PlumbSheetColumns *columns,
            const PlumbSheetRows *rows,
            size_t field,
            double right,
            PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  double left = right - columns->field_widths[field];

  for (size_t i = 0; i < rows->count; i++)
    {
      const PlumbFrameRow *row = &rows->rows[i];
      gboolean is_same = i > 0
                         && row->sample.playhead.state.fields[field]
                                == row[-1].sample.playhead.state.fields[field];

      if (row->differing & (1U << field))
        {
          fill_cell (painter, plumb_colour_fade (palette->paints[PLUMB_PAINT_GUIDE], 0.2), left + 1,
                     right, i);
          fill_cell (painter, palette->paints[PLUMB_PAINT_GUIDE], right - 2, right, i);
        }
      write_cell (painter, right, row_top (i) + PLUMB_SHEET_ROW_HEIGHT / 2.0,
                  cell_text (&row->sample, &columns->game->fields, field).text,
                  is_same ? palette->faint_text : palette->paints[PLUMB_PAINT_TEXT]);
    }
  write_cell (painter, right, PLUMB_SHEET_HEADER_HEIGHT / 2.0,
              columns->game->fields.params[field].name, palette->paints[PLUMB_PAINT_TEXT]);
}

static void
draw_fixed_cells (const PlumbSheetColumns *columns,
                  const PlumbSheetRows *rows,
                  size_t i,
                  PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  const PlumbFrameRow *row = &rows->rows[i];
  int64_t frame = rows->first + (int64_t) i;
  double middle = row_top (i) + PLUMB_SHEET_ROW_HEIGHT / 2.0;
  size_t marker = plumb_markers_seek (rows->markers, frame);

  if (frame == rows->playhead)
    fill_cell (painter, palette->route, 0, 3, i);
  if (marker < rows->markers->len && rows->markers->data[marker].frame == frame)
    plumb_glyph_draw_marker (painter, (PlumbPoint){ 7, middle + 7 });
  write_cell (painter, columns->frame_width, middle, plumb_number (frame, 0).text,
              frame <= rows->last_frame ? palette->paints[PLUMB_PAINT_TEXT] : palette->wall);

  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if (row->sample.has_input && (row->sample.playhead.input & columns->keys & (1U << key)))
      {
        double left = key_left (columns, key);

        plumb_painter_fill_strip (painter, plumb_glyph_key_colour (palette, key), left + 1,
                                  left + KEY_WIDTH, row_top (i) + 1, row_top (i + 1));
        plumb_painter_text (painter, (PlumbPoint){ left + KEY_WIDTH / 2, middle }, 0.5, TEXT_SIZE,
                            plumb_keys[key].name, palette->paints[PLUMB_PAINT_PUPIL], 0);
      }

  if (row->moments != 0)
    plumb_glyph_draw_moment (
        painter, (PlumbMoment) g_bit_nth_msf (row->moments, -1),
        (PlumbPoint){ plumb_sheet_measure_fixed (columns) - MOMENT_WIDTH / 2, middle });
}

void
plumb_sheet_draw (const PlumbSheetColumns *columns,
                  const PlumbSheetRows *rows,
                  PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  PlumbColour rule = plumb_colour_fade (palette->wall, 0.45);
  PlumbPoint size = plumb_view_size (&painter->view);

  plumb_painter_fill_strip (painter, plumb_colour_mix (palette->field, palette->outside, 0.55), 0,
                            size.x, 0, row_top (0));
  for (size_t i = 0; i < rows->count; i++)
    fill_cell (painter, row_colour (rows, i, palette), 0, size.x, i);
  plumb_painter_fill_strip (painter, rule, 0, size.x, row_top (0) - 1, row_top (0));

  for (size_t i = 0; i < rows->count; i++)
    draw_fixed_cells (columns, rows, i, painter);
  for (unsigned key = 0; key <= PLUMB_N_KEYS; key++)
    {
      double left = key_left (columns, key);

      if (key < PLUMB_N_KEYS && !(columns->keys & (1U << key)))
        continue;
      plumb_painter_fill_strip (painter, rule, left, left + 1, 0, size.y);
      if (key < PLUMB_N_KEYS)
        plumb_painter_text (
            painter, (PlumbPoint){ left + KEY_WIDTH / 2, PLUMB_SHEET_HEADER_HEIGHT / 2.0 }, 0.5,
            TEXT_SIZE, plumb_keys[key].name, palette->paints[PLUMB_PAINT_TEXT], 0);
    }

  double fixed = plumb_sheet_measure_fixed (columns);
  double left = fixed - columns->shift;

  cairo_rectangle (painter->cr, fixed, 0, size.x, size.y);
  cairo_clip (painter->cr);
  for (size_t field = 0; field < columns->game->fields.count && left < size.x; field++)
    {
      left += columns->field_widths[field];
      if (columns->field_widths[field] > 0 && left > fixed)
        draw_field (columns, rows, field, left, painter);
    }
}
