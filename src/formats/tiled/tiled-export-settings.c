/* What a map says of its level beyond the objects: its settings, and its layers' colours. */
#include "tiled-writer.h"

#include "plumb-palette.h"

#define OPAQUE 0xff

typedef struct
{
  PlumbPen pen;
  PlumbPaint paint;
  double area;
} Sampler;

/* What the level's file holds that has no property of its own, or NULL. */
static char *
describe_rest (const PlumbRecipe *recipe, const char *path)
{
  static const char *const told[] = { "format", "version", "game", "name", "settings", "objects" };
  g_autoptr (PlumbRecipe) bare
      = plumb_read_options_make_recipe (&(PlumbReadOptions){ .base = recipe }, NULL, "");

  bare->extra = plumb_strdup (recipe->extra);

  g_autoptr (GString) text = plumb_recipe_serialise_for (bare, path);
  /* A path may be in another encoding. */
  g_autofree char *valid = g_utf8_make_valid (text->str, -1);
  g_autoptr (PlumbJson) json = plumb_json_new ("", valid, strlen (valid), NULL, NULL);
  PlumbJsonValue root = plumb_json_root (json);
  PlumbJsonObject level;

  plumb_json_get_object (&root, &level, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (told); i++)
    plumb_json_member (&level, told[i]);

  char *others = plumb_json_take_unknown (&level, NULL);
  PlumbJsonWriter rest = plumb_json_open (g_string_new (NULL), '{', PLUMB_JSON_ONE_LINE);

  if (recipe->settings_extra != NULL)
    {
      PlumbJsonWriter settings = plumb_json_open_line (&rest, "settings", '{');

      plumb_json_add_unknown (&settings, recipe->settings_extra);
      plumb_json_close (&settings);
    }
  plumb_json_add_unknown (&rest, others);
  plumb_json_close (&rest);
  free (others);
  return g_string_free (rest.out, !rest.has_items);
}

void
tiled_write_settings (TiledNode *map, const PlumbExport *export, int64_t origin)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (export->level);
  const PlumbGame *game = recipe->game;
  g_autofree char *rest = describe_rest (recipe, export->path);
  TiledNode list = tiled_node_open_list (map, "properties");

  tiled_node_add_property (&list, TILED_GAME, PLUMB_VALUE_TEXT, game->name);
  tiled_node_add_property (&list, TILED_NAME, PLUMB_VALUE_TEXT,
                           recipe->name != NULL ? recipe->name : "");
  if (rest != NULL)
    tiled_node_add_property (&list, TILED_REST, PLUMB_VALUE_TEXT, rest);
  if (origin != 0)
    tiled_node_add_property (&list, TILED_ORIGIN, PLUMB_VALUE_TEXT,
                             plumb_number (origin, PLUMB_GEOMETRY_DECIMALS).text);
  for (size_t i = 0; i < game->settings.count; i++)
    if (game->generate == NULL || i != game->count_setting)
      tiled_node_add_param (&list, &game->settings.params[i], recipe->settings[i]);
  tiled_node_close (&list);
}

static void
sample (PlumbPen *pen, const PlumbShape *shape)
{
  Sampler *sampler = (Sampler *) pen;
  double area = (double) shape->width * (double) shape->height;
  gboolean is_bold = (plumb_palette_get (FALSE)->paints[shape->paint] & OPAQUE) == OPAQUE
                     && shape->paint != PLUMB_PAINT_EYE;

  if (is_bold && area > sampler->area)
    *sampler = (Sampler){ *pen, shape->paint, area };
}

/* It is the paint that the game mostly draws it in, or if another kind has that, a band's. */
char *
tiled_pick_colour (PlumbReader *reader, const PlumbObject *object, guint64 *used)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  int64_t position = plumb_object_position (object, recipe->game->axis);
  Sampler sampler = { .pen = { .draw = sample,
                               .pixel = PLUMB_PX (1),
                               .detailed = TRUE,
                               .visible = { position, position + PLUMB_PX (100) } },
                      .paint = PLUMB_PAINT_MAGIC };

  if (!plumb_studio_is_marker (recipe->studio, object))
    recipe->game->draw_object (reader, object, &sampler.pen);
  for (size_t band = 0; band < PLUMB_N_BAND_COLOURS && sampler.paint != PLUMB_PAINT_HAZARD
                        && (*used & (UINT64_C (1) << sampler.paint));
       band++)
    sampler.paint = plumb_band_paint (band);
  *used |= UINT64_C (1) << sampler.paint;
  return g_strdup_printf ("#%06x", plumb_palette_get (FALSE)->paints[sampler.paint] >> 8);
}
