/* What became of a map's contents, in words. */
#include "plumb-tiled.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

#define MOST_IDS_LISTED 8

const PlumbChoice plumb_tiled_reasons[PLUMB_TILED_N_REASONS] = {
  [PLUMB_TILED_ELLIPSE] = { "ellipse", N_ ("ellipses") },
  [PLUMB_TILED_CAPSULE] = { "capsule", N_ ("capsules") },
  [PLUMB_TILED_POINT] = { "point", N_ ("points") },
  [PLUMB_TILED_POLYGON] = { "polygon", N_ ("polygons") },
  [PLUMB_TILED_POLYLINE] = { "polyline", N_ ("polylines") },
  [PLUMB_TILED_TEXT] = { "text", N_ ("texts") },
  [PLUMB_TILED_TILE_OBJECT] = { "tile_object", N_ ("tile objects") },
  [PLUMB_TILED_NO_AREA] = { "no_area", N_ ("rectangles with no area") },
  [PLUMB_TILED_ROTATED] = { "rotated", N_ ("rotated objects") },
  [PLUMB_TILED_ISOMETRIC] = { "isometric", N_ ("objects of an isometric or oblique map") },
  [PLUMB_TILED_NO_TEMPLATE] = { "no_template", N_ ("objects whose template cannot be read") },
  [PLUMB_TILED_OUT_OF_RANGE] = { "out_of_range", N_ ("objects too large or too far out") },
  [PLUMB_TILED_LEFT_OUT] = { "left_out", N_ ("objects that a rule leaves out") },
  [PLUMB_TILED_ROUTE] = { "route", N_ ("lines of an exported route") },
  [PLUMB_TILED_TILES_LEFT_OUT] = { "tiles_left_out", N_ ("tiles that a rule leaves out") },
  [PLUMB_TILED_TILES_NOT_SOLID] = { "tiles_not_solid", N_ ("tiles that are not solid") },
  [PLUMB_TILED_TILES_OFF_GRID] = { "tiles_off_grid", N_ ("tiles on no orthogonal grid") },
  [PLUMB_TILED_TILES_OUT_OF_RANGE] = { "tiles_out_of_range", N_ ("tiles too far out") },
  [PLUMB_TILED_IMAGE] = { "image", N_ ("images") },
  [PLUMB_TILED_LAYER_PROPERTIES] = { "layer_properties", N_ ("its own properties") },
  [PLUMB_TILED_MAP_PROPERTIES] = { "map_properties", N_ ("its own properties") },
};

char *
plumb_tiled_omission_describe (const PlumbTiledOmission *omission)
{
  const char *what = _ (plumb_tiled_reasons[omission->reason].label);
  PlumbNumber count = plumb_number ((int64_t) omission->count, 0);
  g_autoptr (GString) ids = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  if (omission->layer != NULL)
    g_string_printf (text, _ ("Layer “%s”, %s: %s"), omission->layer, what, count.text);
  else
    g_string_printf (text, _ ("The map, %s: %s"), what, count.text);

  for (size_t i = 0; i < MIN (omission->ids.len, MOST_IDS_LISTED + 1); i++)
    plumb_list_append (ids,
                       i < MOST_IDS_LISTED ? plumb_number (omission->ids.data[i], 0).text : "…");
  if (ids->len > 0)
    g_string_append_printf (text, ngettext (" (id %s)", " (ids %s)", omission->ids.len), ids->str);
  return g_string_free (text, FALSE);
}

char *
plumb_tiled_report_describe_tiles (const PlumbTiledReport *report)
{
  if (report->n_tiles_imported + report->n_tiles_skipped == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("Made %s more object from %s of %s tiles",
                "Made %s more objects from %s of %s tiles", report->n_runs),
      plumb_number ((int64_t) report->n_runs, 0).text,
      plumb_number ((int64_t) report->n_tiles_imported, 0).text,
      plumb_number ((int64_t) (report->n_tiles_imported + report->n_tiles_skipped), 0).text);
}

gboolean
plumb_tiled_report_is_plain (const PlumbTiledReport *report)
{
  for (size_t i = 0; i < report->omissions.len; i++)
    if (report->omissions.data[i].reason != PLUMB_TILED_ROUTE)
      return FALSE;
  return report->has_settings && report->n_runs == 0;
}

void
plumb_tiled_report_free (PlumbTiledReport *report)
{
  for (size_t i = 0; i < report->omissions.len; i++)
    free (report->omissions.data[i].ids.data);
  free (report->omissions.data);
  free (report->skipped.data);
  for (size_t i = 0; i < PLUMB_TILED_N_SELECTORS; i++)
    g_ptr_array_unref (report->tallies[i]);
  g_free (report);
}
