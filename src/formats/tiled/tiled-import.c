#include "tiled-import.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

#define MAX_WARNINGS 20

typedef struct
{
  int64_t id;
  size_t index;
} Numbered;

void
tiled_import_warn (TiledImport *import, const char *format, ...)
{
  va_list arguments;

  if (import->warnings->len >= MAX_WARNINGS)
    return;
  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_ptr_array_add (import->warnings, g_strconcat (import->name, ": ", text, NULL));
}

gboolean
tiled_import_proceed (const TiledImport *import, GError **error)
{
  const PlumbTiledOptions *options = import->options->tiled;

  if (options == NULL || plumb_job_proceed (options->job, (int64_t) import->objects.len))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("the import was cancelled"));
  return FALSE;
}

PlumbTiledOmission *
tiled_import_omit (TiledImport *import, PlumbTiledReason reason, gsize count)
{
  PlumbTiledReport *report = import->report;
  const TiledLabel *label = tiled_import_get_layer (import)->label;
  size_t at = import->first_omission;

  while (at < report->omissions.len && report->omissions.data[at].reason != reason)
    at++;
  if (at == report->omissions.len)
    *plumb_push (&report->omissions)
        = (PlumbTiledOmission){ .layer = label != NULL ? label->tally.name : NULL,
                                .reason = reason };
  report->omissions.data[at].count += count;
  return &report->omissions.data[at];
}

/* By the first layer, the map has said all that it says of itself. */
static gboolean
begin (TiledImport *import, GError **error)
{
  if (import->recipe != NULL)
    return TRUE;
  if ((import->recipe = tiled_make_recipe (import, error)) == NULL)
    return FALSE;
  *plumb_push (&import->layers)
      = (TiledLayer){ NULL, TILED_NO_RULE, TILED_NO_RULE, import->origin };
  return tiled_read_rules (import, error);
}

gboolean
tiled_import_open_layer (TiledImport *import, const char *name, TiledPoint offset, GError **error)
{
  if (++import->n_layers > PLUMB_TILED_MAX_LAYERS)
    return tiled_refuse_excess (error, _ ("a map may have at most %s layers"),
                                PLUMB_TILED_MAX_LAYERS);
  if (!begin (import, error))
    return FALSE;

  TiledLayer layer = *tiled_import_get_layer (import);

  layer.label = tiled_find_label (import, PLUMB_TILED_BY_LAYER, name);
  layer.ruled = layer.label->ruled != TILED_NO_RULE ? layer.label->ruled : layer.ruled;
  layer.named = layer.label->named != TILED_NO_RULE ? layer.label->named : layer.named;
  layer.offset = (TiledPoint){ layer.offset.x + offset.x, layer.offset.y + offset.y };
  *plumb_push (&import->layers) = layer;
  import->first_omission = import->report->omissions.len;
  return MAX (ABS (layer.offset.x), ABS (layer.offset.y)) <= TILED_MAX_LENGTH
         || tiled_refuse (error, _ ("its offsets put this layer too far out"));
}

void
tiled_import_close_layer (TiledImport *import)
{
  tiled_import_runs (import);
  import->layers.len--;
  import->first_omission = import->report->omissions.len;
}

static int
compare_numbered (const void *a, const void *b)
{
  const Numbered *first = a;
  const Numbered *second = b;

  return first->id != second->id ? plumb_compare (first->id, second->id)
                                 : plumb_compare ((int64_t) first->index, (int64_t) second->index);
}

static int
compare_claims (const void *a, const void *b)
{
  const TiledClaim *first = a;
  const TiledClaim *second = b;

  return first->id != second->id
             ? plumb_compare (first->id, second->id)
             : compare_numbered (&(Numbered){ first->tiled_id, first->index },
                                 &(Numbered){ second->tiled_id, second->index });
}

/* Tiles have no id, and a map that a script wrote may repeat one or give none. */
static PlumbIds
make_ids_unique (TiledImport *import)
{
  PlumbObject *objects = import->objects.data;
  g_autofree Numbered *order = g_new (Numbered, import->objects.len + 1);
  gboolean sorted = TRUE;
  PlumbIds ids = { 0 };

  for (size_t i = 0; i < import->objects.len; i++)
    {
      order[i] = (Numbered){ objects[i].id, i };
      sorted = sorted && (i == 0 || objects[i - 1].id <= objects[i].id);
    }
  if (!sorted)
    qsort (order, import->objects.len, sizeof *order, compare_numbered);

  for (size_t i = 0; i < import->objects.len; i++)
    {
      if (order[i].id == 0 || (i > 0 && order[i].id == order[i - 1].id))
        objects[order[i].index].id = ++import->last_id;
      if (import->claims.len > 0)
        *plumb_push (&ids) = objects[order[i].index].id;
    }
  plumb_ids_sort (&ids);
  return ids;
}

/* A copy made in Tiled claims the id of its original, which is older. */
static void
settle_ids (TiledImport *import)
{
  PlumbIds taken = make_ids_unique (import);
  TiledClaim *claims = import->claims.data;

  if (import->claims.len > 1)
    qsort (claims, import->claims.len, sizeof *claims, compare_claims);
  for (size_t i = 0; i < import->claims.len; i++)
    if ((i == 0 || claims[i].id != claims[i - 1].id)
        && plumb_ids_find (&taken, claims[i].id) == taken.len)
      import->objects.data[claims[i].index].id = claims[i].id;
  free (taken.data);
}

static void
warn_of_omissions (TiledImport *import)
{
  gsize n_objects = 0;

  for (size_t i = 0; i < import->report->omissions.len; i++)
    if (import->report->omissions.data[i].reason < PLUMB_TILED_ROUTE)
      n_objects += import->report->omissions.data[i].count;
  if (n_objects > 0 || import->report->n_tiles_skipped > 0)
    tiled_import_warn (
        import,
        _ ("not all is imported (objects skipped: %s, tiles skipped: %s); “import” lists them, and can give them kinds"),
        plumb_number ((int64_t) n_objects, 0).text,
        plumb_number ((int64_t) import->report->n_tiles_skipped, 0).text);
}

gboolean
tiled_import_finish (TiledImport *import, GError **error)
{
  const GArray *properties = import->file->map.properties;

  if (!begin (import, error))
    return FALSE;
  if (plumb_members_find (properties, TILED_GAME) != NULL)
    return tiled_refuse (error, _ ("the map’s properties must come before its layers"));
  if (properties->len > 0)
    tiled_import_omit (import, PLUMB_TILED_MAP_PROPERTIES, properties->len);

  settle_ids (import);
  tiled_fit_field (import);
  tiled_warn_of_idle_rules (import);
  if (import->options->tiled == NULL)
    warn_of_omissions (import);
  return TRUE;
}

static void
free_label (gpointer data)
{
  g_free (((TiledLabel *) data)->tally.name);
  g_free (data);
}

static TiledImport
new_import (const char *name, const PlumbReadOptions *options, PlumbLoaded *loaded)
{
  TiledImport import = {
    .name = name,
    .options = options,
    .warnings = loaded->warnings,
    .report = loaded->tiled = g_new0 (PlumbTiledReport, 1),
    .file = tiled_file_new (),
    .members = tiled_properties_new (),
    .extra = g_string_new (NULL),
    .templates = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  for (size_t i = 0; i < PLUMB_TILED_N_SELECTORS; i++)
    {
      import.report->tallies[i] = g_ptr_array_new_with_free_func (free_label);
      import.labels[i] = g_hash_table_new (g_str_hash, g_str_equal);
      import.rules[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    }
  for (size_t i = 0; i < G_N_ELEMENTS (import.files); i++)
    import.files[i]
        = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) tiled_file_free);
  return import;
}

static gboolean
end_import (TiledImport *import, gboolean valid, PlumbLoaded *loaded)
{
  if (valid)
    {
      plumb_recipe_set_placed (
          import->recipe,
          plumb_object_list_new (import->recipe->game->axis, import->objects, import->extras));
      *plumb_push (&loaded->imports)
          = (PlumbImport){ import->recipe, import->n_imported, import->n_skipped };
    }
  else
    {
      plumb_recipe_free (import->recipe);
      plumb_strings_clear (&import->extras);
      free (import->objects.data);
    }

  for (size_t i = 0; i < PLUMB_TILED_N_SELECTORS; i++)
    {
      g_hash_table_unref (import->labels[i]);
      g_hash_table_unref (import->rules[i]);
    }
  for (size_t i = 0; i < G_N_ELEMENTS (import->files); i++)
    g_hash_table_unref (import->files[i]);
  g_hash_table_unref (import->templates);
  g_string_free (import->extra, TRUE);
  g_array_unref (import->members);
  tiled_file_free (import->file);
  free (import->layers.data);
  free (import->claims.data);
  free (import->runs.data);
  return valid;
}

gboolean
plumb_tiled_read_xml (const char *name,
                      const char *text,
                      gsize length,
                      const PlumbReadOptions *options,
                      PlumbLoaded *loaded,
                      GError **error)
{
  TiledImport import = new_import (name, options, loaded);
  g_autoptr (TiledParser) parser
      = tiled_parser_new (TILED_MAP, options->path, import.file, &import);

  return end_import (&import, tiled_parse_xml (parser, name, text, length, error), loaded);
}

gboolean
plumb_tiled_read_json (const char *name,
                       const PlumbJsonValue *root,
                       const PlumbReadOptions *options,
                       PlumbLoaded *loaded,
                       GError **error)
{
  TiledImport import = new_import (name, options, loaded);
  g_autoptr (TiledParser) parser
      = tiled_parser_new (TILED_MAP, options->path, import.file, &import);

  return end_import (&import, tiled_parse_json (parser, TILED_MAP, root, error), loaded);
}
