#include "plumb-mapped-private.h"

#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

/* Below this many steps, a double is off by far less than the second's share of one. */
#define MOST_SURE_STEPS 1e12
#define NEAR_A_HALF 0.01

static void
take_by_name (PlumbMapping *mapping, const char *name)
{
  g_autoptr (GError) error = NULL;

  for (size_t i = 0; i < mapping->fields.len; i++)
    if (plumb_name_equal (mapping->fields.data[i].value, name))
      return;
  if (plumb_pairs_find (&mapping->fields, name) >= 0)
    return;
  plumb_pairs_set (&mapping->fields, name, name);
  if (!plumb_mapping_check (mapping, &error))
    plumb_pairs_remove (&mapping->fields, name);
}

PlumbMapping *
mapped_make_plain (const PlumbGame *game)
{
  PlumbMapping *mapping = plumb_mapping_new (game, PLUMB_FILE_CSV);

  mapping->values[PLUMB_MAPPING_OTHERS] = PLUMB_OTHERS_BY_NAME;
  for (size_t i = 0; i < PLUMB_N_BOX_PARAMS; i++)
    {
      plumb_pairs_set (&mapping->fields, plumb_box_table.params[i].name,
                       plumb_box_table.params[i].name);
      if (i == PLUMB_BOX_ID)
        plumb_pairs_set (&mapping->fields, PLUMB_KIND_FIELD, PLUMB_KIND_FIELD);
    }
  return mapping;
}

void
mapped_init (Mapped *mapped, const PlumbMapping *mapping, const PlumbRecipe *recipe)
{
  *mapped = (Mapped){ .mapping = plumb_mapping_copy (mapping), .recipe = recipe };
  if (mapping->values[PLUMB_MAPPING_OTHERS] == PLUMB_OTHERS_BY_NAME)
    {
      for (size_t kind = 0; kind < recipe->game->n_kinds; kind++)
        for (size_t i = 0; i < recipe->game->kinds[kind].props.count; i++)
          take_by_name (mapped->mapping, recipe->game->kinds[kind].props.params[i].name);
      for (size_t i = 0; i < recipe->studio->properties.len; i++)
        take_by_name (mapped->mapping, recipe->studio->properties.data[i].name);
    }
  for (size_t i = 0; i < PLUMB_N_BOX_PARAMS; i++)
    mapped->box[i] = plumb_pairs_find (&mapping->fields, plumb_box_table.params[i].name);
  mapped->kind = plumb_pairs_find (&mapping->fields, PLUMB_KIND_FIELD);
}

void
mapped_clear (Mapped *mapped)
{
  g_clear_pointer (&mapped->sheet, plumb_sheet_free);
  g_clear_pointer (&mapped->mapping, plumb_mapping_free);
}

gboolean
mapped_is_game_property (const PlumbGame *game, const char *name)
{
  for (size_t kind = 0; kind < game->n_kinds; kind++)
    if (plumb_table_find (&game->kinds[kind].props, name) >= 0)
      return TRUE;
  return FALSE;
}

static gboolean
holds_number (const Mapped *mapped, const char *name)
{
  const PlumbStudio *studio = mapped->recipe->studio;
  int property = plumb_studio_find_property (studio, name);

  if (plumb_table_find (&plumb_box_table, name) > PLUMB_BOX_ID
      || mapped_is_game_property (mapped->recipe->game, name))
    return TRUE;
  return property >= 0 && studio->properties.data[property].type <= PLUMB_VALUE_NUMBER;
}

PlumbSheetSource
mapped_describe (const Mapped *mapped, const char *name, const char *text)
{
  const PlumbMapping *mapping = mapped->mapping;
  PlumbSheetSource source = { .name = name,
                              .text = text,
                              .file = (PlumbFileType) mapping->values[PLUMB_MAPPING_FILE],
                              .list = mapping->list,
                              .n_fields = mapping->fields.len };

  for (int i = 0; i < (int) source.n_fields; i++)
    source.fields[i]
        = (PlumbSheetField){ mapping->fields.data[i].value,
                             holds_number (mapped, mapping->fields.data[i].key),
                             i == mapped->box[PLUMB_BOX_X] || i == mapped->box[PLUMB_BOX_Y]
                                 || i == mapped->box[PLUMB_BOX_WIDTH] };
  return source;
}

PlumbCell
mapped_get (const Mapped *mapped, size_t record, int field)
{
  return field != MAPPED_NO_FIELD && record < mapped->sheet->records.len
             ? plumb_sheet_get (mapped->sheet, record, (size_t) field)
             : (PlumbCell){ PLUMB_CELL_MISSING, "" };
}

int
mapped_read_kind (const Mapped *mapped, PlumbCell cell)
{
  const PlumbPairs *kinds = &mapped->mapping->kinds;
  gboolean is_named = cell.type != PLUMB_CELL_MISSING;
  int pair = is_named ? plumb_pairs_find (kinds, cell.text) : -1;
  int number = is_named && pair < 0 ? plumb_kinds_find (mapped->recipe, cell.text) : -1;

  if (number >= 0)
    return number;
  if (pair < 0 && (pair = plumb_pairs_find (kinds, PLUMB_OTHER_KINDS)) < 0)
    return is_named ? MAPPED_UNKNOWN : 0;

  const char *ours = kinds->data[pair].value;

  if (ours == NULL)
    return MAPPED_LEFT_OUT;
  number = plumb_kinds_find (mapped->recipe,
                             plumb_name_equal (ours, PLUMB_MARKER_NAME) ? cell.text : ours);
  return number >= 0 ? number : MAPPED_UNKNOWN;
}

int64_t *
mapped_list_ids (const Mapped *mapped, const PlumbIds *skipped, int64_t *next_id)
{
  size_t count = mapped->sheet->records.len;
  int64_t *ids = plumb_alloc (count + 1, sizeof *ids);
  PlumbIds distinct = { 0 };
  size_t n_kept = 0;

  *next_id = (int64_t) count;
  for (size_t i = 0; i < count; i++)
    {
      const char *text = mapped_get (mapped, i, mapped->box[PLUMB_BOX_ID]).text;
      int64_t id = 0;
      gboolean is_whole = plumb_fixed_parse (text, 0, &id)
                          && (double) id == g_ascii_strtod (text, NULL) && id >= 0
                          && id <= plumb_box_table.params[PLUMB_BOX_ID].valid.max / 2;

      ids[i] = is_whole ? id : 0;
      *next_id = MAX (*next_id, ids[i] + is_whole);
      if (plumb_ids_find (skipped, (int64_t) i) < skipped->len)
        continue;
      n_kept++;
      if (is_whole)
        *plumb_push (&distinct) = id;
    }
  plumb_ids_sort (&distinct);
  for (size_t i = 0; distinct.len < n_kept && i < count; i++)
    ids[i] = (int64_t) i;
  free (distinct.data);
  return ids;
}

static double
get_real (const Mapped *mapped, size_t value)
{
  return plumb_value_real (&plumb_mapping_table.params[value], mapped->mapping->values[value]);
}

MappedScale
mapped_scale_of (const Mapped *mapped, const PlumbParam *param)
{
  return (MappedScale){ param,
                        g_strcmp0 (param->unit, "px") == 0 ? get_real (mapped, PLUMB_MAPPING_SCALE)
                        : g_strcmp0 (param->unit, "px/frame") == 0
                            ? get_real (mapped, PLUMB_MAPPING_SPEED_SCALE)
                            : 1,
                        0 };
}

MappedScale
mapped_scale_of_position (const Mapped *mapped, size_t member, double size)
{
  static const double shares[][2] = {
    [PLUMB_ANCHOR_TOP_LEFT] = { 0, 0 },        [PLUMB_ANCHOR_TOP_CENTRE] = { 0.5, 0 },
    [PLUMB_ANCHOR_CENTRE] = { 0.5, 0.5 },      [PLUMB_ANCHOR_BOTTOM_LEFT] = { 0, 1 },
    [PLUMB_ANCHOR_BOTTOM_CENTRE] = { 0.5, 1 },
  };
  const int64_t *values = mapped->mapping->values;
  size_t axis = member - PLUMB_BOX_X;
  MappedScale scale = mapped_scale_of (mapped, &plumb_box_table.params[member]);

  if (member == PLUMB_BOX_Y && values[PLUMB_MAPPING_Y_AXIS] == PLUMB_Y_UP)
    scale.factor = -scale.factor;
  scale.offset = get_real (mapped, PLUMB_MAPPING_OFFSET_X + axis)
                 - shares[values[PLUMB_MAPPING_ANCHOR]][axis] * size;
  return scale;
}

int64_t
mapped_usual_size (const Mapped *mapped, size_t member, size_t kind)
{
  PlumbKind described = plumb_kinds_describe (mapped->recipe, kind);
  int64_t given = mapped->mapping->values[PLUMB_MAPPING_USUAL_WIDTH + member - PLUMB_BOX_WIDTH];

  if (given > 0 && described.name != NULL)
    return given;
  return member == PLUMB_BOX_WIDTH ? described.width : described.height;
}

static const char *
count_flag (const char *text)
{
  return plumb_name_equal (text, "true") ? "1" : plumb_name_equal (text, "false") ? "0" : text;
}

/* Spares writing the number out, unless it lies near a half or out of range. */
static gboolean
round_surely (const PlumbParam *param, double real, int64_t *value)
{
  double steps = real * (double) plumb_fixed_scale (param->decimals);

  if (param->floating || param->choices != NULL || !(fabs (steps) < MOST_SURE_STEPS)
      || fabs (steps - round (steps)) > 0.5 - NEAR_A_HALF
      || !plumb_param_accepts (param, llround (steps)))
    return FALSE;
  *value = llround (steps);
  return TRUE;
}

gboolean
mapped_read_number (const MappedScale *scale,
                    PlumbCell cell,
                    int64_t *value,
                    double *exact,
                    GError **error)
{
  const char *text = scale->param->choices != NULL ? cell.text : count_flag (cell.text);
  char scaled[G_ASCII_DTOSTR_BUF_SIZE];
  int64_t unused;

  if (cell.type == PLUMB_CELL_MISSING)
    {
      g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                           _ ("it is missing; expected a number"));
      return FALSE;
    }

  double real = g_ascii_strtod (text, NULL) * scale->factor + scale->offset;

  if (exact != NULL)
    *exact = real;
  if ((scale->factor != 1 || scale->offset != 0) && plumb_fixed_parse (text, 0, &unused))
    {
      if (round_surely (scale->param, real, value))
        return TRUE;

      /* Fifteen digits hide the error of the doubles, so that halves round as their text says. */
      text = g_ascii_formatd (scaled, sizeof scaled, "%.15g", real);
    }
  return plumb_value_parse (scale->param, text, value, error);
}

char *
mapped_read_member (const PlumbProperty *property,
                    PlumbCell cell,
                    PlumbValueType *type,
                    GError **error)
{
  const char *text = cell.text;
  char *checked = NULL;

  if (property != NULL && property->type == PLUMB_VALUE_FLAG)
    text = g_str_equal (text, "1") ? "true" : g_str_equal (text, "0") ? "false" : text;
  if (property != NULL)
    checked = plumb_member_check (*type = property->type, &property->choices, text, error);
  if (checked == NULL && cell.type == PLUMB_CELL_FLAG)
    checked = plumb_member_check (*type = PLUMB_VALUE_FLAG, NULL, text, NULL);
  if (checked == NULL && cell.type == PLUMB_CELL_NUMBER)
    checked = plumb_member_check (*type = PLUMB_VALUE_INTEGER, NULL, text, NULL);
  if (checked == NULL && cell.type == PLUMB_CELL_NUMBER)
    checked = plumb_member_check (*type = PLUMB_VALUE_NUMBER, NULL, text, NULL);
  return checked != NULL ? checked
                         : plumb_member_check (*type = PLUMB_VALUE_TEXT, NULL, cell.text, NULL);
}

gboolean
mapped_holds_member (const Mapped *mapped,
                     size_t field,
                     size_t kind,
                     const PlumbProperty **property)
{
  const PlumbRecipe *recipe = mapped->recipe;
  const char *name = mapped_name_field (mapped, field);
  int index = plumb_studio_find_property (recipe->studio, name);

  *property = index >= 0 ? &recipe->studio->properties.data[index] : NULL;
  if (*property != NULL)
    return plumb_kinds_have_property (recipe, kind, *property);
  return !plumb_member_name_is_reserved (name) && !mapped_is_game_property (recipe->game, name);
}
