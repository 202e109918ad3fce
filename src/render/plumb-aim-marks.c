#include "plumb-aim-marks.h"

#include "plumb-path.h"
#include "plumb-skins.h"

#include <glib/gi18n.h>

#define STALE_OPACITY 0.3
#define GHOST_OPACITY 0.6
#define LABEL_SIZE 11
#define LABEL_GAP 11

static void
draw_place (const PlumbPlace *place,
            const char *label,
            PlumbColour colour,
            PlumbReader *reader,
            PlumbPainter *painter)
{
  PlumbProblem problem;
  PlumbState state;

  if (place == NULL || !plumb_start_at (reader, *place, &state, &problem))
    return;

  PlumbShape shape = reader->game->hitbox (reader, &state);
  PlumbObject box = { .x = shape.x, .y = shape.y, .width = shape.width, .height = shape.height };
  PlumbPoint top = plumb_view_to_picture (&painter->view, box.x + box.width / 2, box.y);

  painter->opacity = GHOST_OPACITY;
  plumb_skins_draw_state (reader, &state, painter);
  painter->opacity = 1;
  plumb_painter_outline (painter, &box, (PlumbStroke){ colour, 1.5, PLUMB_LINE_SOLID }, 1);
  if (label != NULL)
    plumb_painter_text (painter, (PlumbPoint){ top.x, top.y - LABEL_GAP }, 0.5, LABEL_SIZE, label,
                        painter->palette->field, colour);
}

void
plumb_aim_marks_draw (const PlumbAimMarks *marks, PlumbReader *reader, PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;

  painter->opacity = marks->is_stale ? STALE_OPACITY : 1;
  if (marks->explored != NULL)
    plumb_explored_draw (marks->explored, &painter->pen);
  if (marks->run != NULL)
    plumb_path_draw (marks->run, (PlumbRange){ 0, marks->run->end.frame },
                     (PlumbStroke){ palette->selection, 2.5, PLUMB_LINE_SOLID }, painter);
  if (marks->run != NULL && marks->frame > 0)
    {
      g_autoptr (PlumbReader) own = plumb_reader_new (marks->run->level);
      PlumbState state = plumb_run_seek (marks->run, own, marks->frame).state;

      plumb_skins_draw_state (own, &state, painter);
    }
  painter->opacity = 1;
  draw_place (marks->start, _ ("From"), palette->selection, reader, painter);
  draw_place (marks->target, _ ("To"), palette->paints[PLUMB_PAINT_GOAL], reader, painter);
  draw_place (marks->hover, NULL, palette->faint_text, reader, painter);
}
