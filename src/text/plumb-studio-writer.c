#include "plumb-numbers.h"
#include "plumb-writers.h"

const PlumbChoice plumb_value_types[] = {
  [PLUMB_VALUE_INTEGER] = { "integer", N_ ("Whole number") },
  [PLUMB_VALUE_NUMBER] = { "number", N_ ("Number") },
  [PLUMB_VALUE_FLAG] = { "flag", N_ ("Flag") },
  [PLUMB_VALUE_TEXT] = { "text", N_ ("Text") },
  [PLUMB_VALUE_CHOICE] = { "choice", N_ ("Choice") },
  [PLUMB_VALUE_COLOUR] = { "colour", N_ ("Colour") },
  [PLUMB_VALUE_JSON] = { NULL, NULL },
};

const PlumbParam plumb_skin_slice_param
    = { .name = "slices", .decimals = 2, .valid = { 0, PLUMB_PX (8192) }, .step = PLUMB_PX (1) };
const PlumbParam plumb_skin_overhang_param
    = { .name = "overhang", .decimals = 2, .valid = { 0, PLUMB_PX (200) }, .step = PLUMB_PX (1) };
const PlumbParam plumb_skin_scale_param = { .name = "scale",
                                            .decimals = 3,
                                            .missing = PLUMB_SKIN_SCALE_ONE,
                                            .valid = { 10, 100000 },
                                            .step = 250 };

void
plumb_json_add_member (PlumbJsonWriter *writer,
                       const char *key,
                       PlumbValueType type,
                       const char *text)
{
  if (plumb_value_type_is_quoted (type))
    plumb_json_add_string (writer, key, text);
  else
    plumb_json_add_text (writer, key, text);
}

static void
write_kinds (PlumbJsonWriter *parent, const PlumbGame *game, const PlumbStudio *studio)
{
  PlumbJsonWriter list = plumb_json_open_block (parent, "kinds", '[');

  for (size_t i = 0; i < studio->kinds.len; i++)
    {
      const PlumbOwnKind *kind = &studio->kinds.data[i];
      PlumbJsonWriter line = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_string (&line, "name", kind->name);
      plumb_json_add_string (&line, "plays_as",
                             kind->plays_as == PLUMB_MARKER ? PLUMB_MARKER_NAME
                                                            : game->kinds[kind->plays_as].name);
      if (kind->width > 0)
        plumb_json_add_param (&line, &plumb_box_table.params[PLUMB_BOX_WIDTH], kind->width);
      if (kind->height > 0)
        plumb_json_add_param (&line, &plumb_box_table.params[PLUMB_BOX_HEIGHT], kind->height);
      plumb_json_add_unknown (&line, kind->extra);
      plumb_json_close (&line);
    }
  plumb_json_close (&list);
}

static void
write_strings (PlumbJsonWriter *line, const char *key, const PlumbStringVector *strings)
{
  if (strings->len == 0)
    return;

  PlumbJsonWriter list = plumb_json_open_line (line, key, '[');

  for (size_t i = 0; i < strings->len; i++)
    plumb_json_add_string (&list, NULL, strings->data[i]);
  plumb_json_close (&list);
}

static void
write_properties (PlumbJsonWriter *parent, const PlumbStudio *studio)
{
  PlumbJsonWriter list = plumb_json_open_block (parent, "properties", '[');

  for (size_t i = 0; i < studio->properties.len; i++)
    {
      const PlumbProperty *property = &studio->properties.data[i];
      PlumbJsonWriter line = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_string (&line, "name", property->name);
      plumb_json_add_string (&line, "type", plumb_value_types[property->type].name);
      write_strings (&line, "kinds", &property->kinds);
      write_strings (&line, "choices", &property->choices);
      plumb_json_add_member (&line, "default", property->type, property->missing);
      plumb_json_add_unknown (&line, property->extra);
      plumb_json_close (&line);
    }
  plumb_json_close (&list);
}

static void
write_edges (PlumbJsonWriter *line, const PlumbParam *param, const int64_t *edges)
{
  if ((edges[0] | edges[1] | edges[2] | edges[3]) == 0)
    return;

  PlumbJsonWriter list = plumb_json_open_line (line, param->name, '[');

  for (size_t i = 0; i < PLUMB_N_EDGES; i++)
    plumb_json_add_text (&list, NULL, plumb_value_text (param, edges[i]).text);
  plumb_json_close (&list);
}

static void
write_skins (PlumbJsonWriter *parent, const PlumbStudio *studio)
{
  PlumbJsonWriter list = plumb_json_open_block (parent, "skins", '[');

  for (size_t i = 0; i < studio->skins.len; i++)
    {
      const PlumbSkin *skin = &studio->skins.data[i];
      PlumbJsonWriter line = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_string (&line, "for", skin->subject);
      plumb_json_add_path (&line, "picture", skin->path);
      write_edges (&line, &plumb_skin_slice_param, skin->slices);
      write_edges (&line, &plumb_skin_overhang_param, skin->overhang);
      if (skin->scale != PLUMB_SKIN_SCALE_ONE)
        plumb_json_add_param (&line, &plumb_skin_scale_param, skin->scale);
      plumb_json_add_unknown (&line, skin->extra);
      plumb_json_close (&line);
    }
  plumb_json_close (&list);
}

void
plumb_studio_json_write (PlumbJsonWriter *parent, const PlumbGame *game, const PlumbStudio *studio)
{
  if (plumb_studio_is_empty (studio))
    return;

  PlumbJsonWriter object = plumb_json_open_block (parent, PLUMB_STUDIO_MEMBER, '{');

  if (studio->kinds.len > 0)
    write_kinds (&object, game, studio);
  if (studio->properties.len > 0)
    write_properties (&object, studio);
  if (studio->skins.len > 0)
    write_skins (&object, studio);
  plumb_json_add_unknown (&object, studio->extra);
  plumb_json_close (&object);
}
