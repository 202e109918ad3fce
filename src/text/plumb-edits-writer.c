#include "plumb-checks.h"
#include "plumb-writers.h"

static PlumbJsonWriter
open_entry (PlumbJsonWriter *list, const PlumbGame *game, PlumbAnchor anchor)
{
  PlumbJsonWriter line = plumb_json_open_line (list, NULL, '{');

  if (game->is_campaign)
    plumb_json_add_int (&line, "level", anchor.level);
  plumb_json_add_int (&line, "floor", anchor.floor);
  return line;
}

static void
write_edit (PlumbJsonWriter *list, const PlumbRecipe *recipe, const PlumbEdit *edit)
{
  static const PlumbParam taken[] = { { .name = "floor" },
                                      { .name = "level" },
                                      { .name = "fixes" },
                                      { .name = "deleted" },
                                      { .name = PLUMB_EDIT_WRAPPER } };
  PlumbKind kind = plumb_kinds_describe (recipe, plumb_kinds_number_of (recipe, &edit->object));
  const char *extra = plumb_strings_get (&recipe->edits->extras, edit->object.extra);
  bool wraps = plumb_json_unknown_has_any (extra, (PlumbTable) PLUMB_TABLE (taken));
  PlumbJsonWriter line = open_entry (list, recipe->game, edit->anchor);

  if (edit->deleted)
    {
      plumb_json_add_int (&line, "deleted", edit->object.id);
      plumb_json_add_unknown (&line, wraps ? NULL : extra);
    }
  else
    plumb_object_json_write (&line, recipe, &edit->object, wraps ? NULL : extra);

  if (wraps)
    {
      PlumbJsonWriter wrapper = plumb_json_open_line (&line, PLUMB_EDIT_WRAPPER, '{');

      plumb_json_add_unknown (&wrapper, extra);
      plumb_json_close (&wrapper);
    }
  if (!edit->deleted && edit->fixes != plumb_fixes_all (kind.props.count))
    {
      PlumbJsonWriter names = plumb_json_open_line (&line, "fixes", '[');

      for (size_t bit = 0; bit <= kind.props.count; bit++)
        if (edit->fixes & (1U << bit))
          plumb_json_add_string (&names, NULL, plumb_fix_name (&kind, bit));
      plumb_json_close (&names);
    }
  plumb_json_close (&line);
}

static void
write_pin (PlumbJsonWriter *list, const PlumbRecipe *recipe, const PlumbPin *pin)
{
  PlumbJsonWriter line = open_entry (list, recipe->game, pin->anchor);

  plumb_json_add_param (&line, &plumb_pin_length_param, pin->length);

  PlumbJsonWriter objects = plumb_json_open_line (&line, "objects", '[');

  for (size_t i = 0; i < pin->count; i++)
    {
      const PlumbObject *pinned = &recipe->edits->pinned.data[pin->first + i];
      PlumbJsonWriter object = plumb_json_open_line (&objects, NULL, '{');

      plumb_object_json_write (&object, recipe, pinned,
                               plumb_strings_get (&recipe->edits->extras, pinned->extra));
      plumb_json_close (&object);
    }
  plumb_json_close (&objects);
  plumb_json_add_unknown (&line, plumb_strings_get (&recipe->edits->extras, pin->extra));
  plumb_json_close (&line);
}

void
plumb_edits_json_write (PlumbJsonWriter *level, const PlumbRecipe *recipe)
{
  const PlumbEditList *edits = recipe->edits;

  if (edits->edits.len > 0)
    {
      PlumbJsonWriter list = plumb_json_open_block (level, "edits", '[');

      for (size_t i = 0; i < edits->edits.len; i++)
        write_edit (&list, recipe, &edits->edits.data[i]);
      plumb_json_close (&list);
    }
  if (edits->pins.len > 0)
    {
      PlumbJsonWriter list = plumb_json_open_block (level, "pins", '[');

      for (size_t i = 0; i < edits->pins.len; i++)
        write_pin (&list, recipe, &edits->pins.data[i]);
      plumb_json_close (&list);
    }
}
