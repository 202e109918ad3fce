#include "plumb-run-marks.h"

#include "plumb-path.h"
#include "plumb-skins.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_SKINS 4
#define SKIN_FRAMES 4
/* The velocity's arrow is as long as this many frames' travel. */
#define ARROW_FRAMES 8
#define BODY_MARGIN 6.0
#define GHOST_OPACITY 0.55
#define LABEL_SIZE 11.0
#define LABEL_RISE 26.0

static PlumbObject
locate_hitbox (PlumbReader *reader, const PlumbState *state)
{
  PlumbShape box = reader->game->hitbox (reader, state);

  return (PlumbObject){ .x = box.x, .y = box.y, .width = box.width, .height = box.height };
}

/* Clipped, since a game draws more of a state than its player, such as a ceiling. */
static void
draw_body (PlumbReader *reader, const PlumbState *state, double opacity, PlumbPainter *painter)
{
  PlumbObject box = locate_hitbox (reader, state);

  cairo_save (painter->cr);
  if (plumb_painter_object_box (painter, &box, BODY_MARGIN))
    {
      cairo_clip (painter->cr);
      cairo_push_group (painter->cr);
      plumb_skins_draw_state (reader, state, painter);
      cairo_pop_group_to_source (painter->cr);
      cairo_paint_with_alpha (painter->cr, opacity);
    }
  cairo_restore (painter->cr);
}

static void
draw_onion_skins (const PlumbRun *run, PlumbReader *reader, int64_t frame, PlumbPainter *painter)
{
  for (int64_t skin = N_SKINS; skin > 0; skin--)
    for (int side = -1; side <= 1; side += 2)
      {
        int64_t at = frame + side * skin * SKIN_FRAMES;

        if (at < run->start.frame || at > run->end.frame)
          continue;

        PlumbState state = plumb_run_get_drawable (run, reader, at);

        draw_body (reader, &state, (side < 0 ? 0.5 : 0.3) * (1 - (double) skin / (N_SKINS + 1)),
                   painter);
      }
}

static void
draw_ghost (const PlumbRun *run, int64_t frame, PlumbStroke stroke, PlumbPainter *painter)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbState state = plumb_run_get_drawable (run, reader, frame);
  PlumbObject box = locate_hitbox (reader, &state);

  draw_body (reader, &state, GHOST_OPACITY, painter);
  stroke.width = 1.5;
  plumb_painter_outline (painter, &box, stroke, 3);
}

static void
mark_frame (const PlumbRun *run,
            PlumbReader *reader,
            int64_t frame,
            const char *label,
            double rise,
            PlumbColour colour,
            PlumbPainter *painter)
{
  PlumbState state = plumb_run_seek (run, reader, frame).state;
  PlumbPoint at = plumb_view_locate (&painter->view, reader->game, &state);
  PlumbPoint size = plumb_view_size (&painter->view);
  int side = at.x > size.x / 2 ? -1 : 1;
  PlumbPoint end = { at.x + side * 40, at.y - rise };

  plumb_painter_set_stroke (painter, (PlumbStroke){ colour, 1.2, PLUMB_LINE_SOLID });
  plumb_painter_line (painter, at, end);
  plumb_painter_badge (painter, at, PLUMB_BADGE_RING, colour);
  plumb_painter_text (painter, end, side < 0, LABEL_SIZE, label, painter->palette->field, colour);
}

static void
draw_trail (int64_t around,
            const PlumbRun *run,
            PlumbRange frames,
            PlumbStroke stroke,
            PlumbPainter *painter)
{
  PlumbRange chosen = plumb_path_choose_frames (run, &painter->view, around);

  plumb_path_draw (run, (PlumbRange){ MAX (frames.min, chosen.min), MIN (frames.max, chosen.max) },
                   stroke, painter);
}

void
plumb_run_marks_draw_under (const PlumbRunMarks *marks,
                            const PlumbRun *run,
                            PlumbReader *reader,
                            const PlumbState *state,
                            PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;

  if (marks->selection.max > marks->selection.min)
    draw_trail (state->frame, run, marks->selection,
                (PlumbStroke){ plumb_colour_mix (palette->field, palette->selection, 0.4), 7,
                               PLUMB_LINE_SOLID },
                painter);
  if (!marks->hides_trail)
    {
      draw_trail (state->frame, run, (PlumbRange){ 0, state->frame },
                  (PlumbStroke){ palette->route, 2, PLUMB_LINE_SOLID }, painter);
      draw_trail (marks->frame, run, (PlumbRange){ state->frame, PLUMB_MAX_FRAMES },
                  (PlumbStroke){ plumb_colour_fade (palette->route, 0.6), 1.5, PLUMB_LINE_DOTTED },
                  painter);
    }
  if (marks->onion_skins)
    draw_onion_skins (run, reader, state->frame, painter);

  if (marks->rescue != NULL)
    {
      PlumbStroke stroke = { palette->paints[PLUMB_PAINT_GOAL], 2, PLUMB_LINE_DASHED };

      draw_trail (marks->frame, marks->rescue,
                  (PlumbRange){ marks->rescue_frame, PLUMB_MAX_FRAMES }, stroke, painter);
      if (marks->frame > marks->rescue_frame)
        draw_ghost (marks->rescue, marks->frame, stroke, painter);
      mark_frame (run, reader, marks->rescue_frame, _ ("Last chance"), LABEL_RISE, stroke.colour,
                  painter);
    }
  if (marks->ghost != NULL)
    {
      PlumbStroke stroke = { palette->paints[PLUMB_PAINT_GUIDE], 2.5, PLUMB_LINE_DOTTED };

      if (!marks->hides_trail)
        draw_trail (marks->frame, marks->ghost, (PlumbRange){ 0, PLUMB_MAX_FRAMES }, stroke,
                    painter);
      draw_ghost (marks->ghost, marks->frame, stroke, painter);
      /* Higher, since the last chance is often the frame before. */
      if (marks->difference >= 0)
        mark_frame (run, reader, marks->difference, _ ("First difference"), 2 * LABEL_RISE,
                    stroke.colour, painter);
    }
}

static void
draw_hitboxes (PlumbReader *reader, const PlumbState *state, PlumbPainter *painter)
{
  PlumbRange objects = plumb_view_objects (&painter->view, reader, 0);
  PlumbObject player = locate_hitbox (reader, state);
  PlumbStroke stroke = { painter->palette->paints[PLUMB_PAINT_CHOSEN], 1.2, PLUMB_LINE_SOLID };

  for (int64_t index = objects.min; index < objects.max; index++)
    {
      const PlumbObject *object = plumb_reader_at (reader, (PlumbIndex) index);

      if (reader->game->draw_object_hitbox != NULL)
        reader->game->draw_object_hitbox (reader, object, &painter->pen);
      else
        plumb_painter_outline (painter, object, stroke, 0);
    }

  stroke.colour = painter->palette->selection;
  plumb_painter_outline (painter, &player, stroke, 0);
  plumb_painter_badge (painter, plumb_view_locate (&painter->view, reader->game, state),
                       PLUMB_BADGE_CROSS, stroke.colour);
}

static void
draw_velocity (const PlumbRun *run,
               PlumbReader *reader,
               const PlumbState *state,
               PlumbPainter *painter)
{
  PlumbState before = plumb_run_seek (run, reader, state->frame - 1).state;
  PlumbPoint from = plumb_view_locate (&painter->view, reader->game, &before);
  PlumbPoint at = plumb_view_locate (&painter->view, reader->game, state);

  from.x += plumb_view_unwrap (&painter->view, run->level, at, from);
  if (fabs (at.x - from.x) + fabs (at.y - from.y) < 0.1)
    return;

  plumb_painter_set_stroke (
      painter, (PlumbStroke){ painter->palette->paints[PLUMB_PAINT_TEXT], 2, PLUMB_LINE_SOLID });
  plumb_painter_arrow (
      painter, at,
      (PlumbPoint){ at.x + (at.x - from.x) * ARROW_FRAMES, at.y + (at.y - from.y) * ARROW_FRAMES });
}

void
plumb_run_marks_draw_over (const PlumbRunMarks *marks,
                           const PlumbRun *run,
                           PlumbReader *reader,
                           const PlumbState *state,
                           PlumbPainter *painter)
{
  if (marks->hitboxes)
    draw_hitboxes (reader, state, painter);
  if (marks->velocity && run != NULL)
    draw_velocity (run, reader, state, painter);
}

void
plumb_run_marks_draw_hint (const PlumbRunMarks *marks, PlumbPainter *painter)
{
  if (marks->hint == NULL)
    return;

  const PlumbRun *run = marks->hint->run;
  gboolean gets_on = marks->hint->verdict == PLUMB_COMPLETE;
  PlumbColour colour = painter->palette->paints[gets_on ? PLUMB_PAINT_MAGIC : PLUMB_PAINT_HAZARD];
  double opacity = marks->hint_is_stale ? 0.6 : 1;
  PlumbRange frames = { 0, run->end.frame };

  plumb_path_draw (run, frames,
                   (PlumbStroke){ plumb_colour_fade (colour, 0.16 * opacity), 8, PLUMB_LINE_SOLID },
                   painter);
  plumb_path_draw (run, frames,
                   (PlumbStroke){ plumb_colour_fade (colour, opacity), 2, PLUMB_LINE_DASHED },
                   painter);
  if (marks->hint->verdict == PLUMB_BROKEN && !marks->hint_is_stale)
    {
      g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);

      mark_frame (run, reader, run->end.frame, _ ("No way on"), LABEL_RISE, colour, painter);
    }
}
