#include "plumb-mapping.h"

#include "plumb-games.h"
#include "plumb-json-path.h"

#include <glib/gi18n.h>

#define SCALE_DECIMALS 6
#define ONE INT64_C (1000000)
#define SCALE .decimals = SCALE_DECIMALS, .missing = ONE, .valid = { 1, 1000000 * ONE }, .step = ONE
#define LENGTH .unit = N_ ("px"), .decimals = PLUMB_GEOMETRY_DECIMALS, .step = PLUMB_PX (1)
#define OFFSET LENGTH, .valid = { -PLUMB_PX (1000000000), PLUMB_PX (1000000000) }
#define SIZE LENGTH, .valid = { 0, PLUMB_PX (10000000) }

static const PlumbChoice files[] = {
  [PLUMB_FILE_JSON] = { "json", "JSON" },
  [PLUMB_FILE_CSV] = { "csv", "CSV" },
  { NULL, NULL },
};

static const PlumbChoice anchors[] = {
  [PLUMB_ANCHOR_TOP_LEFT] = { "top_left", N_ ("Top left corner") },
  [PLUMB_ANCHOR_TOP_CENTRE] = { "top_centre", N_ ("Middle of the top") },
  [PLUMB_ANCHOR_CENTRE] = { "centre", N_ ("Centre") },
  [PLUMB_ANCHOR_BOTTOM_LEFT] = { "bottom_left", N_ ("Bottom left corner") },
  [PLUMB_ANCHOR_BOTTOM_CENTRE] = { "bottom_centre", N_ ("Middle of the bottom") },
  { NULL, NULL },
};

static const PlumbChoice y_axes[] = {
  [PLUMB_Y_DOWN] = { "down", N_ ("Downwards") },
  [PLUMB_Y_UP] = { "up", N_ ("Upwards") },
  { NULL, NULL },
};

static const PlumbChoice others[] = {
  [PLUMB_OTHERS_LEFT] = { "leave", N_ ("Leave alone") },
  [PLUMB_OTHERS_BY_NAME] = { "by_name", N_ ("Match by name") },
  { NULL, NULL },
};

static const PlumbParam params[] = {
  [PLUMB_MAPPING_FILE] = { .name = "file", .label = N_ ("File"), .choices = files },
  [PLUMB_MAPPING_ANCHOR] = { .name = "anchor",
                             .label = N_ ("Position is"),
                             .help = N_ ("The point of an object’s box that its x and y give."),
                             .choices = anchors },
  [PLUMB_MAPPING_Y_AXIS] = { .name = "y_axis", .label = N_ ("Y grows"), .choices = y_axes },
  [PLUMB_MAPPING_SCALE] = { .name = "scale",
                            .label = N_ ("Pixels a unit"),
                            .help = N_ ("What positions, sizes and lengths are multiplied by."),
                            SCALE },
  [PLUMB_MAPPING_OFFSET_X] = { .name = "offset_x",
                               .label = N_ ("Their x = 0 is at"),
                               .help = N_ ("In pixels from the left of the playing field."),
                               OFFSET },
  [PLUMB_MAPPING_OFFSET_Y] = { .name = "offset_y",
                               .label = N_ ("Their y = 0 is at"),
                               .help = N_ ("In pixels downwards."),
                               OFFSET },
  [PLUMB_MAPPING_USUAL_WIDTH]
  = { .name = "usual_width",
      .label = N_ ("Width if missing"),
      .help = N_ ("In pixels, for an object that gives none. 0 takes that of its kind."),
      SIZE },
  [PLUMB_MAPPING_USUAL_HEIGHT]
  = { .name = "usual_height",
      .label = N_ ("Height if missing"),
      .help = N_ ("In pixels, for an object that gives none. 0 takes that of its kind."),
      SIZE },
  [PLUMB_MAPPING_SPEED_SCALE]
  = { .name = "speed_scale",
      .label = N_ ("Speed scale"),
      .help = N_ ("What an object’s speeds are multiplied by, to give pixels a frame."),
      SCALE },
  [PLUMB_MAPPING_OTHERS]
  = { .name = "other_properties",
      .label = N_ ("Other properties"),
      .help = N_ ("Whether a property that is given no field goes by its own name."),
      .choices = others },
};

const PlumbTable plumb_mapping_table = PLUMB_TABLE (params);

int
plumb_pairs_find (const PlumbPairs *pairs, const char *key)
{
  for (size_t i = 0; i < pairs->len; i++)
    if (plumb_name_equal (pairs->data[i].key, key))
      return (int) i;
  return -1;
}

void
plumb_pairs_set (PlumbPairs *pairs, const char *key, const char *value)
{
  int index = plumb_pairs_find (pairs, key);
  char *copy = g_strdup (value);

  if (index < 0)
    *plumb_push (pairs) = (PlumbPair){ g_strdup (key), copy };
  else
    {
      g_free (pairs->data[index].value);
      pairs->data[index].value = copy;
    }
}

void
plumb_pairs_remove (PlumbPairs *pairs, const char *key)
{
  int index = plumb_pairs_find (pairs, key);

  if (index < 0)
    return;

  PlumbPair *pair = &pairs->data[index];

  g_free (pair->key);
  g_free (pair->value);
  memmove (pair, pair + 1, (--pairs->len - (size_t) index) * sizeof *pair);
}

static PlumbPairs
copy_pairs (const PlumbPairs *pairs)
{
  PlumbPairs copy = { 0 };

  for (size_t i = 0; i < pairs->len; i++)
    *plumb_push (&copy)
        = (PlumbPair){ g_strdup (pairs->data[i].key), g_strdup (pairs->data[i].value) };
  return copy;
}

void
plumb_pairs_clear (PlumbPairs *pairs)
{
  for (size_t i = 0; i < pairs->len; i++)
    {
      g_free (pairs->data[i].key);
      g_free (pairs->data[i].value);
    }
  free (pairs->data);
  *pairs = (PlumbPairs){ 0 };
}

PlumbMapping *
plumb_mapping_new (const PlumbGame *game, PlumbFileType file)
{
  PlumbMapping *mapping = g_new0 (PlumbMapping, 1);

  mapping->game = game != NULL ? game : plumb_games[0];
  mapping->list = g_strdup ("");
  plumb_table_fill (&plumb_mapping_table, mapping->values);
  mapping->values[PLUMB_MAPPING_FILE] = file;
  return mapping;
}

PlumbMapping *
plumb_mapping_copy (const PlumbMapping *mapping)
{
  PlumbMapping *copy = g_memdup2 (mapping, sizeof *mapping);

  copy->list = g_strdup (mapping->list);
  copy->fields = copy_pairs (&mapping->fields);
  copy->kinds = copy_pairs (&mapping->kinds);
  return copy;
}

void
plumb_mapping_free (PlumbMapping *mapping)
{
  if (mapping == NULL)
    return;

  g_free (mapping->list);
  plumb_pairs_clear (&mapping->fields);
  plumb_pairs_clear (&mapping->kinds);
  g_free (mapping);
}

void
plumb_mapping_set_list (PlumbMapping *mapping, const char *list)
{
  g_free (mapping->list);
  mapping->list = g_strdup (list);
}

gboolean
plumb_mapping_check (const PlumbMapping *mapping, GError **error)
{
  for (size_t i = PLUMB_BOX_X; i <= PLUMB_BOX_Y; i++)
    if (plumb_pairs_find (&mapping->fields, plumb_box_table.params[i].name) < 0)
      {
        g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("name the field that holds “%s”"),
                     plumb_box_table.params[i].name);
        return FALSE;
      }
  if (mapping->fields.len > PLUMB_MAPPING_MAX_FIELDS)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
                   _ ("a mapping may have at most %d fields"), PLUMB_MAPPING_MAX_FIELDS);
      return FALSE;
    }
  if (plumb_mapping_is_csv (mapping))
    return TRUE;
  for (size_t i = 0; i < mapping->fields.len; i++)
    if (!plumb_json_path_check (mapping->fields.data[i].value, error))
      return FALSE;
  return plumb_json_path_check (mapping->list, error);
}
