#include "plumb-skins.h"

#include "plumb-members.h"
#include "plumb-slices.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_DRAWN_MARKERS 2000
#define MAX_NAMED_MARKERS 100
#define NAME_SIZE 9
#define MAX_NAME_CHARACTERS 24

/* A pen that draws as its painter's does, but with a skin for a body. */
typedef struct
{
  PlumbPen pen;
  PlumbPainter *painter;
  const PlumbSkin *skin;
  PlumbImage *image;
} Dresser;

static void
draw_plain (PlumbPen *pen, const PlumbShape *shape)
{
  PlumbPen *own = &((Dresser *) pen)->painter->pen;

  own->draw (own, shape);
}

static void
draw_skin (PlumbPen *pen, const PlumbShape *box)
{
  Dresser *dresser = (Dresser *) pen;

  plumb_slices_draw (dresser->painter, dresser->skin, dresser->image, box);
}

static void
clear_dresser (Dresser *dresser)
{
  g_clear_pointer (&dresser->image, plumb_image_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Dresser, clear_dresser)

/* False if the subject has no picture to show. */
static gboolean
dress (Dresser *dresser, const PlumbRecipe *recipe, const char *subject, PlumbPainter *painter)
{
  int index = plumb_studio_find_skin (recipe->studio, subject);

  if (index < 0)
    return FALSE;

  const PlumbSkin *skin = &recipe->studio->skins.data[index];
  g_autoptr (PlumbImage) image = plumb_image_peek (skin->path);

  if (image == NULL && !painter->never_waits)
    image = plumb_image_load (skin->path);
  if (image == NULL || image->problem != NULL)
    return FALSE;

  *dresser = (Dresser){ painter->pen, painter, skin, g_steal_pointer (&image) };
  dresser->pen.draw = draw_plain;
  dresser->pen.wear = draw_skin;
  return TRUE;
}

/* Its first colour property, or else one that tells its kind from others. */
static PlumbColour
colour_of (const PlumbRecipe *recipe, const PlumbObject *object, const PlumbPainter *painter)
{
  g_autoptr (GArray) members
      = painter->pen.detailed ? plumb_members_list (recipe, object, TRUE) : NULL;

  for (guint i = 0; members != NULL && i < members->len; i++)
    {
      const PlumbMember *member = &g_array_index (members, PlumbMember, i);

      if (member->type == PLUMB_VALUE_COLOUR)
        return (PlumbColour) (g_ascii_strtoull (member->text + 1, NULL, 16)
                              << (strlen (member->text) == strlen ("#rrggbb") ? 8 : 0))
               | 0xff;
    }
  return plumb_palette_band (painter->palette, object->own_kind - 1U);
}

static void
draw_name (const PlumbOwnKind *kind, const PlumbObject *object, PlumbPainter *painter)
{
  PlumbPoint foot = plumb_view_to_picture (&painter->view, object->x + object->width / 2,
                                           object->y + object->height);
  char name[4 * MAX_NAME_CHARACTERS + 1];

  if (painter->pen.detailed && !painter->is_sample)
    plumb_painter_text (painter, (PlumbPoint){ foot.x, foot.y + NAME_SIZE }, 0.5, NAME_SIZE,
                        g_utf8_strncpy (name, kind->name, MAX_NAME_CHARACTERS),
                        painter->palette->paints[PLUMB_PAINT_TEXT], 0);
}

/* A see-through box with a diamond, since nothing stands on it. */
static void
draw_plain_marker (const PlumbRecipe *recipe, const PlumbObject *object, PlumbPainter *painter)
{
  PlumbColour colour = colour_of (recipe, object, painter);
  PlumbPoint low = plumb_view_to_picture (&painter->view, object->x, object->y);
  PlumbPoint centre = plumb_view_to_picture (&painter->view, object->x + object->width / 2,
                                             object->y + object->height / 2);
  double reach = fmin (fmin (centre.x - low.x, centre.y - low.y) * 0.6, 8);
  PlumbPoint size = plumb_view_size (&painter->view);

  plumb_painter_set_colour (painter, plumb_colour_fade (colour, 0.18));
  plumb_painter_object_box (painter, object, 0);
  cairo_fill (painter->cr);
  plumb_painter_outline (painter, object, (PlumbStroke){ colour, 1.2, PLUMB_LINE_DOTTED }, 0);
  if (fabs (centre.x) > 2 * size.x || fabs (centre.y) > 2 * size.y)
    return;
  cairo_move_to (painter->cr, centre.x, centre.y - reach);
  cairo_line_to (painter->cr, centre.x + reach, centre.y);
  cairo_line_to (painter->cr, centre.x, centre.y + reach);
  cairo_line_to (painter->cr, centre.x - reach, centre.y);
  cairo_fill (painter->cr);
}

void
plumb_skins_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPainter *painter)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  const PlumbOwnKind *own = plumb_studio_get_kind (recipe->studio, object);
  g_auto (Dresser) dresser = { .image = NULL };
  gboolean has_own_skin = own != NULL && dress (&dresser, recipe, own->name, painter);

  /* The game's drawing may move the reader on. */
  PlumbObject drawn = *object;

  if (own == NULL || own->plays_as != PLUMB_MARKER)
    reader->game->draw_object (
        reader, &drawn,
        has_own_skin || dress (&dresser, recipe, reader->game->kinds[drawn.kind].name, painter)
            ? &dresser.pen
            : &painter->pen);
  else if (has_own_skin)
    plumb_pen_wear (&dresser.pen, &drawn, 0);
  else
    draw_plain_marker (recipe, &drawn, painter);

  if (own != NULL && !has_own_skin)
    draw_name (own, &drawn, painter);
}

void
plumb_skins_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPainter *painter)
{
  g_auto (Dresser) dresser = { .image = NULL };

  reader->game->draw_state (
      reader, state,
      dress (&dresser, plumb_level_get_recipe (reader->level), PLUMB_SKIN_PLAYER, painter)
          ? &dresser.pen
          : &painter->pen);
}

void
plumb_skins_draw_markers (PlumbReader *reader, PlumbPainter *painter)
{
  size_t count;
  const PlumbObject *markers
      = plumb_level_find_markers (reader->level, painter->pen.visible, &count);
  bool detailed = painter->pen.detailed;

  painter->pen.detailed = detailed && count <= MAX_NAMED_MARKERS;
  for (size_t i = 0; count <= MAX_DRAWN_MARKERS && i < count; i++)
    plumb_skins_draw_object (reader, &markers[i], painter);
  painter->pen.detailed = detailed;
}

const PlumbPalette *
plumb_skins_find_palette (const PlumbRecipe *recipe, PlumbPainter *painter)
{
  g_auto (Dresser) dresser = { .image = NULL };

  return dress (&dresser, recipe, PLUMB_SKIN_BACKGROUND, painter) && dresser.image->covers
             ? plumb_palette_get (dresser.image->is_dark)
             : painter->palette;
}

const PlumbPalette *
plumb_skins_draw_background (const PlumbRecipe *recipe, PlumbPainter *painter)
{
  const PlumbGame *game = recipe->game;
  g_auto (Dresser) dresser = { .image = NULL };

  if (!dress (&dresser, recipe, PLUMB_SKIN_BACKGROUND, painter))
    return painter->palette;

  PlumbRange breadth = game->breadth (recipe);

  if (plumb_game_is_room (game))
    {
      PlumbRange length = game->room_length (recipe);
      PlumbRange x = game->axis == PLUMB_AXIS_DOWN ? breadth : length;
      PlumbRange y = game->axis == PLUMB_AXIS_DOWN ? length : breadth;

      draw_skin (
          &dresser.pen,
          &(PlumbShape){ .x = x.min, .y = y.min, .width = x.max - x.min, .height = y.max - y.min });
    }
  else
    plumb_slices_repeat (painter, dresser.skin, dresser.image, breadth);
  return plumb_skins_find_palette (recipe, painter);
}

GPtrArray *
plumb_skins_list_problems (const PlumbStudio *studio, gboolean read)
{
  GPtrArray *problems = g_ptr_array_new_with_free_func (g_free);

  for (size_t i = 0; i < studio->skins.len; i++)
    {
      const PlumbSkin *skin = &studio->skins.data[i];
      g_autoptr (PlumbImage) image = read ? plumb_image_load (skin->path) : NULL;
      g_autofree char *cause
          = read ? g_strdup (image->problem) : plumb_image_check_file (skin->path);

      if (cause != NULL)
        /* Translators: a kind of object, and then as "a.png: No such file or directory". */
        g_ptr_array_add (problems,
                         g_strdup_printf (_ ("“%s” is drawn plain: %s"), skin->subject, cause));
    }
  return problems;
}
