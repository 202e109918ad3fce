#include "plumbline-private.h"

#include "plumb-palette.h"

/* Ornament may stand this far outside its object's box. */
#define MARGIN PLUMB_PX (64)

SAME_VALUE (PLUMBLINE_SHAPE_ELLIPSE, PLUMB_SHAPE_ELLIPSE);
SAME_VALUE (PLUMBLINE_SHAPE_TEETH_DOWN, PLUMB_SHAPE_TEETH_DOWN);
SAME_VALUE (PLUMBLINE_SHAPE_TEETH_UP, PLUMB_SHAPE_TEETH_UP);
SAME_VALUE (PLUMBLINE_SHAPE_TRIANGLE, PLUMB_SHAPE_TRIANGLE);
SAME_VALUE (PLUMBLINE_SHAPE_STAR, PLUMB_SHAPE_STAR);
SAME_VALUE (PLUMBLINE_SHAPE_SAW, PLUMB_SHAPE_SAW);
SAME_VALUE (PLUMBLINE_SHAPE_LINE, PLUMB_SHAPE_LINE);
SAME_VALUE (PLUMBLINE_SHAPE_BOLD_LINE, PLUMB_SHAPE_BOLD_LINE);
SAME_VALUE (PLUMBLINE_SHAPE_NUMBER, PLUMB_SHAPE_NUMBER);

typedef struct
{
  PlumbPen pen;
  PlumblineRun *run;
  const PlumbPalette *palette;
} Collector;

static void
add_shape (PlumblineRun *run, const PlumbShape *shape, PlumbColour colour)
{
  bool size_is_length = shape->type == PLUMB_SHAPE_BOX || shape->type == PLUMB_SHAPE_TEETH_DOWN
                        || shape->type == PLUMB_SHAPE_TEETH_UP;

  *plumb_push (&run->shapes) = (PlumblineShape){
    .x = library_to_pixels (shape->x),
    .y = library_to_pixels (shape->y),
    .width = library_to_pixels (shape->width),
    .height = library_to_pixels (shape->height),
    .size = size_is_length ? library_to_pixels (shape->size) : (double) shape->size,
    .type = (PlumblineShapeType) shape->type,
    .colour = colour,
  };
}

static void
collect (PlumbPen *pen, const PlumbShape *shape)
{
  Collector *collector = (Collector *) pen;

  add_shape (collector->run, shape, collector->palette->paints[shape->paint]);
}

static PlumbShape
find_field (const PlumbReader *reader, PlumbRange visible)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  PlumbRange across = reader->game->breadth (recipe);
  PlumbRange along
      = plumb_game_is_room (reader->game) ? reader->game->room_length (recipe) : visible;
  PlumbRange x = reader->game->axis == PLUMB_AXIS_RIGHT ? along : across;
  PlumbRange y = reader->game->axis == PLUMB_AXIS_RIGHT ? across : along;

  return (PlumbShape){ .x = x.min, .y = y.min, .width = x.max - x.min, .height = y.max - y.min };
}

const PlumblineShape *
plumbline_run_draw (PlumblineRun *run, double from, double length, bool dark, size_t *count)
{
  PlumbReader *reader = run->level->reader;
  const PlumbGame *game = reader->game;
  int64_t start = library_to_geometry (from);
  int64_t end
      = start + plumb_clamp (library_to_geometry (length), 0, PLUMB_PX (PLUMBLINE_MAX_VIEW));
  Collector collector = {
    .pen = { .draw = collect,
             .visible = { start - MARGIN, end + MARGIN },
             .detailed = true,
             .pixel = PLUMB_PX (1),
             .state = &run->state,
             .in_play = true },
    .run = run,
    .palette = plumb_palette_get (dark),
  };
  PlumbPen *pen = &collector.pen;
  PlumbShape field = find_field (reader, pen->visible);

  run->shapes.len = 0;
  add_shape (run, &field, collector.palette->field);
  if (game->draw_backdrop != NULL)
    game->draw_backdrop (reader, pen);

  PlumbIndex first = plumb_reader_seek_overlapping (reader, pen->visible.min);
  PlumbIndex past = plumb_reader_seek (reader, pen->visible.max + 1);

  for (PlumbIndex index = first; index < past; index++)
    if (!library_level_has_taken (run->level, index))
      game->draw_object (reader, plumb_reader_at (reader, index), pen);
  game->draw_state (reader, &run->state, pen);
  *count = run->shapes.len;
  return run->shapes.data;
}
