/* Turning the amendments into a recipe, and into words. */
#include "plumb-repair-private.h"

#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

/* By the sign of the move down, then by that of the move to the right. */
static const char *const moves[3][3] = {
  { N_ ("Move {name} up by {1} px and left by {0} px"), N_ ("Move {name} up by {1} px"),
    N_ ("Move {name} up by {1} px and right by {0} px") },
  { N_ ("Move {name} left by {0} px"), NULL, N_ ("Move {name} right by {0} px") },
  { N_ ("Move {name} down by {1} px and left by {0} px"), N_ ("Move {name} down by {1} px"),
    N_ ("Move {name} down by {1} px and right by {0} px") },
};

typedef struct
{
  const char *action;
  int64_t size;
  const char *sentence;
  int64_t numbers[2];
  int decimals;
} Wording;

static char *
put_in_words (PlumbReader *reader,
              const PlumbAmendment *amendment,
              const Wording *wording,
              PlumbLanguage language)
{
  bool translated = language == PLUMB_WORDS_TRANSLATED;
  const char *kind = reader->game->kinds[amendment->after.kind].label;
  GString *text = g_string_new (translated ? _ (wording->sentence) : wording->sentence);
  g_autofree char *name = amendment->added
                              ? g_strdup (translated ? _ (kind) : kind)
                              : plumb_words_name (plumb_level_get_recipe (reader->level),
                                                  &amendment->before, language);

  g_string_replace (text, "{0}", plumb_number (wording->numbers[0], wording->decimals).text, 0);
  g_string_replace (text, "{1}", plumb_number (wording->numbers[1], wording->decimals).text, 0);
  g_string_replace (text, "{kind}", translated ? _ (kind) : kind, 0);
  g_string_replace (text, "{name}", name, 0);
  return g_string_free (text, FALSE);
}

static void
list_edits (PlumbMender *self, const PlumbAmendment *amendment, PlumbRepair *repair)
{
  const PlumbRepairer *repairer = self->repairer;
  const PlumbObject *before = &amendment->before;
  const PlumbObject *after = &amendment->after;
  size_t prop = repairer->eased_prop;
  PlumbDifference change = amendment->added || amendment->deleted
                               ? (PlumbDifference){ 0 }
                               : plumb_object_difference (repairer, before, after);
  const int px = PLUMB_GEOMETRY_DECIMALS;
  const Wording wordings[] = {
    { "add",
      amendment->added ? after->width : 0,
      N_ ("Add a {name} at x = {0}, y = {1}"),
      { after->x, after->y },
      px },
    { "delete", amendment->deleted ? before->width : 0, N_ ("Delete {name}"), { 0 }, px },
    { "replace",
      !amendment->added && !amendment->deleted && after->kind != before->kind ? before->width : 0,
      N_ ("Replace {name} with a plain {kind}"),
      { 0 },
      px },
    { "move",
      change.distance,
      moves[plumb_compare (change.y, 0) + 1][plumb_compare (change.x, 0) + 1],
      { plumb_abs (change.x), plumb_abs (change.y) },
      px },
    { "widen", change.width, N_ ("Widen {name} by {0} px"), { change.width }, px },
    { "narrow", -change.width, N_ ("Narrow {name} by {0} px"), { -change.width }, px },
    { "heighten", change.height, repairer->taller, { change.height }, px },
    { "shorten", -change.height, repairer->shorter, { -change.height }, px },
    { "ease",
      change.ease,
      repairer->eased,
      { before->props[prop], after->props[prop] },
      change.ease > 0 ? self->reader->game->kinds[after->kind].props.params[prop].decimals : 0 },
  };

  for (const Wording *wording = wordings; wording < wordings + G_N_ELEMENTS (wordings); wording++)
    if (wording->size > 0)
      {
        *plumb_push (&repair->edits)
            = (PlumbRepairEdit){ after->id, wording->action, wording->size,
                                 put_in_words (self->reader, amendment, wording,
                                               PLUMB_WORDS_ENGLISH) };
        g_ptr_array_add (repair->descriptions,
                         put_in_words (self->reader, amendment, wording, PLUMB_WORDS_TRANSLATED));
        repair->size += wording->size;
      }
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer game)
{
  return plumb_object_compare (&((const PlumbAmendment *) a)->after,
                               &((const PlumbAmendment *) b)->after,
                               ((const PlumbGame *) game)->axis);
}

static PlumbRecipe *
apply (PlumbReader *reader, const PlumbRepair *repair)
{
  PlumbRecipe *recipe = repair->objects.len > 0
                            ? plumb_edit_put (reader, repair->objects.data, repair->objects.len)
                            : plumb_recipe_copy (plumb_level_get_recipe (reader->level));

  if (repair->deleted.len == 0)
    return recipe;

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
  g_autoptr (PlumbReader) next = plumb_reader_new (level);

  return plumb_edit_delete (next, repair->deleted.data, repair->deleted.len);
}

PlumbRepair *
plumb_mender_report (PlumbMender *self)
{
  PlumbRepair *repair = g_new0 (PlumbRepair, 1);
  g_autoptr (GList) amendments = g_list_sort_with_data (
      g_hash_table_get_values (self->amendments), compare_places, (gpointer) self->reader->game);

  repair->descriptions = g_ptr_array_new_with_free_func (g_free);
  for (const GList *link = amendments; link != NULL; link = link->next)
    {
      const PlumbAmendment *amendment = link->data;

      list_edits (self, amendment, repair);
      if (amendment->deleted)
        *plumb_push (&repair->deleted) = amendment->after.id;
      else
        *plumb_push (&repair->objects) = amendment->after;
    }
  repair->recipe = apply (self->reader, repair);
  return repair;
}

void
plumb_repair_free (PlumbRepair *repair)
{
  if (repair == NULL)
    return;

  for (size_t i = 0; i < repair->edits.len; i++)
    g_free (repair->edits.data[i].english);
  free (repair->edits.data);
  free (repair->objects.data);
  free (repair->deleted.data);
  g_ptr_array_unref (repair->descriptions);
  plumb_recipe_free (repair->recipe);
  g_free (repair);
}
