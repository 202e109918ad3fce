#include "plumb-path.h"

#include <math.h>

/* cairo's time for one path grows faster than its length. */
#define POINTS_PER_STROKE 64
#define MIN_SEGMENT 4.0

/* A run that dawdles for longer than this in one view is drawn from its checkpoints. */
#define MAX_PLAYED_FRAMES 100000
#define MAX_SAMPLES 400

#define TANGLE_FRAMES_PER_PIXEL 2
#define UNTANGLED_FRAMES INT64_C (300)

#define PICK_PIXELS 12.0

typedef struct
{
  PlumbPainter *painter;
  PlumbPoint last;
  int count;
} Line;

static gboolean
is_near_view (const PlumbPainter *painter, PlumbPoint point)
{
  PlumbPoint size = plumb_view_size (&painter->view);

  return point.x > -32 && point.y > -32 && point.x < size.x + 32 && point.y < size.y + 32;
}

static void
flush (Line *line)
{
  if (line->count > 0)
    cairo_stroke (line->painter->cr);
  line->count = 0;
}

static void
extend (Line *line, PlumbPoint point)
{
  if (is_near_view (line->painter, line->last) && is_near_view (line->painter, point))
    {
      if (line->count++ == 0)
        cairo_move_to (line->painter->cr, line->last.x, line->last.y);
      cairo_line_to (line->painter->cr, point.x, point.y);
      if (line->count == POINTS_PER_STROKE)
        flush (line);
    }
  else
    {
      flush (line);
      plumb_painter_line (line->painter, line->last, point);
    }
  line->last = point;
}

void
plumb_path_draw (const PlumbRun *run, PlumbRange frames, PlumbStroke stroke, PlumbPainter *painter)
{
  PlumbRange visible = plumb_run_frames_within (run, painter->pen.visible);
  int64_t first = MAX (frames.min, visible.min);
  int64_t last = MIN (frames.max, visible.max);

  if (first >= last)
    return;

  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, first);
  Line line = { painter, plumb_view_locate (&painter->view, reader->game, &playhead.state), 0 };

  plumb_painter_set_stroke (painter, stroke);
  while (playhead.state.frame < last)
    {
      if (last - first > MAX_PLAYED_FRAMES)
        playhead = plumb_run_seek (run, reader,
                                   MIN (playhead.state.frame + (last - first) / MAX_SAMPLES, last));
      else
        plumb_run_advance (run, reader, &playhead);

      PlumbPoint point = plumb_view_locate (&painter->view, reader->game, &playhead.state);
      double round = plumb_view_unwrap (&painter->view, run->level, line.last, point);

      if (round != 0)
        {
          PlumbPoint before = line.last;

          extend (&line, (PlumbPoint){ point.x + round, point.y });
          flush (&line);
          line.last = (PlumbPoint){ before.x - round, before.y };
        }
      if (round != 0 || playhead.events != 0 || playhead.state.frame == last
          || fabs (point.x - line.last.x) + fabs (point.y - line.last.y) >= MIN_SEGMENT)
        extend (&line, point);
    }
  flush (&line);
}

PlumbRange
plumb_path_choose_frames (const PlumbRun *run, const PlumbView *view, int64_t around)
{
  PlumbRange visible = plumb_view_visible (view, 0);
  PlumbRange frames = plumb_run_frames_within (run, visible);

  around = CLAMP (around, frames.min, frames.max);
  if (frames.max - frames.min
      > MAX (TANGLE_FRAMES_PER_PIXEL * (visible.max - visible.min) / PLUMB_PX (1),
             4 * UNTANGLED_FRAMES))
    return (PlumbRange){ around - UNTANGLED_FRAMES, around + UNTANGLED_FRAMES };
  return (PlumbRange){ 0, PLUMB_MAX_FRAMES };
}

int64_t
plumb_path_pick (const PlumbRun *run, const PlumbView *view, PlumbPoint point, int64_t around)
{
  double along = plumb_axis_orient (view->axis, point.x, point.y).y;
  PlumbRange frames = plumb_run_frames_within (
      run, (PlumbRange){ (int64_t) plumb_side_to_level (&view->along, along - PICK_PIXELS),
                         (int64_t) plumb_side_to_level (&view->along, along + PICK_PIXELS) });
  PlumbRange drawn = plumb_path_choose_frames (run, view, around);
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, MAX (frames.min, drawn.min));
  double least = PICK_PIXELS;
  int64_t picked = -1;

  do
    {
      PlumbPoint at = plumb_view_locate (view, reader->game, &playhead.state);
      double distance = hypot (at.x - point.x, at.y - point.y);

      if (distance < least
          || (distance == least && ABS (playhead.state.frame - around) < ABS (picked - around)))
        {
          least = distance;
          picked = playhead.state.frame;
        }
    }
  while (playhead.state.frame < MIN (frames.max, drawn.max)
         && plumb_run_advance (run, reader, &playhead));
  return picked;
}
