/* The templates and tilesets that a map refers to. */
#include "tiled-import.h"

#include "plumb-file.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define MIB(count) ((gsize) (count) << 20)

static gboolean
parse (TiledParser *parser, TiledRoot root, const char *path, const GString *text, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (plumb_tiled_recognise_xml (text->str, text->len))
    return tiled_parse_xml (parser, name, text->str, text->len, error);

  g_autoptr (PlumbJson) json = plumb_json_new (name, text->str, text->len, NULL, error);

  if (json == NULL)
    return FALSE;

  PlumbJsonValue value = plumb_json_root (json);

  return tiled_parse_json (parser, root, &value, error);
}

static TiledFile *
load (TiledImport *import, TiledRoot root, const char *path, GError **error)
{
  if (++import->n_files > PLUMB_TILED_MAX_FILES
      || import->file_bytes > MIB (PLUMB_TILED_MAX_ALL_FILES_MIB))
    {
      tiled_refuse (error, _ ("a map may refer to at most %d files, of %d MiB in all"),
                    PLUMB_TILED_MAX_FILES, PLUMB_TILED_MAX_ALL_FILES_MIB);
      return NULL;
    }

  g_autoptr (GString) text = plumb_file_read_regular (path, PLUMB_TILED_MAX_FILE_MIB, error);

  if (text == NULL)
    return NULL;

  g_autoptr (TiledFile) file = tiled_file_new ();
  g_autoptr (TiledParser) parser = tiled_parser_new (root, path, file, NULL);

  import->file_bytes += text->len;
  if (!parse (parser, root, path, text, error))
    return NULL;
  if (root == TILED_TILESET || file->has_object)
    return g_steal_pointer (&file);

  g_autofree char *name = g_filename_display_name (path);

  tiled_refuse (error, _ ("%s: it holds no object"), name);
  return NULL;
}

static TiledFile *
find_file (TiledImport *import, TiledRoot root, const char *path)
{
  g_autoptr (GError) error = NULL;
  gpointer file;

  if (g_hash_table_lookup_extended (import->files[root], path, NULL, &file))
    return file;

  file = load (import, root, path, &error);
  if (file == NULL)
    tiled_import_warn (import,
                       root == TILED_TEMPLATE
                           ? _ ("a template’s objects are skipped: %s")
                           : _ ("a tileset is not read, so all its tiles count as solid: %s"),
                       error->message);
  g_hash_table_insert (import->files[root], g_strdup (path), file);
  return file;
}

TiledFile *
tiled_find_template (TiledImport *import, const char *source)
{
  gpointer file;

  if (g_hash_table_lookup_extended (import->templates, source, NULL, &file))
    return file;

  g_autofree char *path = plumb_path_resolve (source, import->options->path);

  file = find_file (import, TILED_TEMPLATE, path);
  g_hash_table_insert (import->templates, g_strdup (source), file);
  return file;
}

const TiledTileset *
tiled_find_tileset (TiledImport *import, TiledFile *file, guint32 gid, const TiledTile **tile)
{
  size_t low = 0;

  gid &= ~TILED_GID_FLAGS;
  *tile = NULL;
  for (size_t high = file->uses.len; low < high;)
    {
      size_t middle = (low + high) / 2;

      if (file->uses.data[middle].first_gid <= gid)
        low = middle + 1;
      else
        high = middle;
    }
  if (low == 0)
    return NULL;

  TiledTilesetUse *use = &file->uses.data[low - 1];

  if (use->path != NULL)
    {
      const TiledFile *external = find_file (import, TILED_TILESET, use->path);

      use->tileset = external != NULL ? external->tilesets->pdata[0] : NULL;
      g_clear_pointer (&use->path, g_free);
    }
  if (use->tileset != NULL)
    *tile = g_hash_table_lookup (use->tileset->tiles, GUINT_TO_POINTER (gid - use->first_gid));
  return use->tileset;
}
