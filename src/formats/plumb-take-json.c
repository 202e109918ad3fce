#include "plumb-take-json.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

static const PlumbParam frames_param = { .valid = { 0, PLUMB_MAX_FRAMES } };

static gboolean
read_keys (const PlumbJsonValue *value, PlumbInput *keys, GError **error)
{
  const char *text;

  return plumb_json_get_string (value, &text, error)
         && (plumb_input_parse (text, keys, error) || plumb_json_blame (value, error));
}

static gboolean
read_hold (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbJsonValue frames_value = plumb_json_element (value, 0);
  PlumbJsonValue keys_value = plumb_json_element (value, 1);

  if (keys_value.node == NULL || plumb_json_element (value, 2).node != NULL)
    return plumb_json_fail (
        value, error, PLUMB_ERROR_INVALID,
        _ ("expected a number of frames and the keys held, such as [12, \"R\"]"));

  PlumbInput keys = 0;
  int64_t frames;

  if (!plumb_json_get_param (&frames_value, &frames_param, &frames, error)
      || !read_keys (&keys_value, &keys, error))
    return FALSE;
  if (!plumb_inputs_append (data, keys, frames))
    return plumb_json_fail (value, error, PLUMB_ERROR_TOO_LARGE,
                            _ ("a replay may have at most %s frames"),
                            plumb_number (PLUMB_MAX_FRAMES, 0).text);
  return TRUE;
}

/* Passes a character and the space around it, or gives NULL. */
static const char *
pass (const char *at, char wanted)
{
  at = plumb_json_skip_space (at);
  return *at == wanted ? plumb_json_skip_space (at + 1) : NULL;
}

/* Returns where the text goes on, or NULL. */
static const char *
skim_hold (const char *at, PlumbInputs *inputs)
{
  PlumbInput keys = 0;
  int64_t frames = 0;

  if ((at = pass (at, '[')) == NULL)
    return NULL;
  for (; g_ascii_isdigit (*at) && frames <= PLUMB_MAX_FRAMES; at++)
    frames = 10 * frames + (*at - '0');
  if ((at = pass (at, ',')) == NULL || *at++ != '"')
    return NULL;
  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if (*at == PLUMB_KEY_LETTERS[key])
      {
        keys |= 1U << key;
        at++;
      }
  return *at == '"' && plumb_inputs_append (inputs, keys, frames) ? pass (at + 1, ']') : NULL;
}

/* A replay may have millions of holds, so those that are written the usual way are read in one
 * pass. Any other is left to read_hold (), which can say what is wrong. */
static gboolean
skim_inputs (const char *at, PlumbInputs *inputs)
{
  do
    at = skim_hold (at + 1, inputs);
  while (at != NULL && *at == ',');

  if (at == NULL)
    plumb_inputs_clear (inputs);
  return at != NULL;
}

gboolean
plumb_inputs_json_read (PlumbJsonObject *parent, PlumbInputs *inputs, GError **error)
{
  PlumbJsonValue value = plumb_json_member (parent, "inputs");
  const char *source = plumb_json_get_source (&value);

  return (source != NULL && *source == '[' && skim_inputs (source, inputs))
         || plumb_json_foreach (&value, read_hold, inputs, error);
}

static gboolean
read_marker (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbMarkers *markers = data;
  PlumbMarker *marker = plumb_push (markers);
  PlumbJsonObject object;

  *marker = (PlumbMarker){ 0 };
  if (!plumb_json_get_object (value, &object, error))
    return FALSE;

  PlumbJsonValue frame = plumb_json_member (&object, "frame");

  if (!plumb_json_get_param (&frame, &frames_param, &marker->frame, error)
      || !plumb_json_dup_optional_string (&object, "note", &marker->note, error))
    return FALSE;
  marker->extra = plumb_json_take_unknown (&object, NULL);
  return TRUE;
}

static int
compare_markers (gconstpointer a, gconstpointer b, gpointer unused)
{
  return plumb_compare (((const PlumbMarker *) a)->frame, ((const PlumbMarker *) b)->frame);
}

gboolean
plumb_markers_json_read (PlumbJsonObject *parent, PlumbMarkers *markers, GError **error)
{
  PlumbJsonValue value = plumb_json_member (parent, "markers");

  if (value.node != NULL && !plumb_json_foreach (&value, read_marker, markers, error))
    return FALSE;

  /* A stable sort, so that markers on one frame keep their order. */
  if (markers->len > 1)
    g_qsort_with_data (markers->data, (int) markers->len, sizeof *markers->data, compare_markers,
                       NULL);
  return TRUE;
}

static gboolean
read_branch (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbTakes *branches = data;
  PlumbJsonObject object;

  if (branches->len == PLUMB_MAX_BRANCHES)
    return plumb_json_fail (value, error, PLUMB_ERROR_TOO_LARGE,
                            _ ("a replay may have at most %d branches"), PLUMB_MAX_BRANCHES);

  PlumbTake *branch = plumb_push (branches);

  *branch = (PlumbTake){ 0 };
  if (!plumb_json_get_object (value, &object, error)
      || !plumb_json_dup_optional_string (&object, "name", &branch->name, error)
      || !plumb_markers_json_read (&object, &branch->markers, error)
      || !plumb_inputs_json_read (&object, &branch->inputs, error))
    return FALSE;
  branch->extra = plumb_json_take_unknown (&object, NULL);
  return TRUE;
}

gboolean
plumb_branches_json_read (PlumbJsonObject *parent, PlumbTakes *branches, GError **error)
{
  PlumbJsonValue value = plumb_json_member (parent, "branches");

  return value.node == NULL || plumb_json_foreach (&value, read_branch, branches, error);
}
