/* Which kind a layer or a type stands for. Names match in any letter case. */
#include "tiled-import.h"

#include "plumb-readers.h"
#include "plumb-spelling.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

/* The tables hold kinds, which may be negative, as pointers that are never NULL. */
#define KIND_BIAS 3

static gboolean
is_marker (const PlumbRecipe *recipe, int kind)
{
  const PlumbOwnKind *own = kind >= 0 ? plumb_kinds_get_own (recipe, (size_t) kind) : NULL;

  return own != NULL && own->plays_as == PLUMB_MARKER;
}

static gboolean
declare_marker (PlumbRecipe *recipe, const char *name, int *kind, GError **error)
{
  if (is_marker (recipe, *kind = plumb_kinds_find (recipe, name)))
    return TRUE;
  if (!plumb_take_cause (plumb_check_new_kind (recipe->studio, recipe->game, name), error))
    return FALSE;

  PlumbStudio *studio = plumb_studio_copy (recipe->studio);

  plumb_studio_put_kind (studio,
                         &(PlumbOwnKind){ .name = (char *) name, .plays_as = PLUMB_MARKER });
  plumb_recipe_change_studio (recipe, studio);
  *kind = plumb_kinds_find (recipe, name);
  return TRUE;
}

static gboolean
parse_kind (PlumbRecipe *recipe, const char *name, const char *text, int *kind, GError **error)
{
  if ((*kind = plumb_kinds_find (recipe, text)) >= 0)
    return TRUE;
  *kind = TILED_LEFT_OUT;
  if (plumb_name_equal (text, PLUMB_TILED_NO_KIND))
    return TRUE;
  if (plumb_name_equal (text, PLUMB_MARKER_NAME))
    {
      /* A type such as “player” cannot name a kind. */
      g_autofree char *longer = g_strconcat (name, "_" PLUMB_MARKER_NAME, NULL);

      return declare_marker (recipe, name, kind, NULL)
             || declare_marker (recipe, longer, kind, error);
    }

  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < plumb_kinds_count (recipe); i++)
    plumb_list_append (names, plumb_kinds_get_name (recipe, i));
  plumb_list_append (names, PLUMB_MARKER_NAME);
  plumb_list_append (names, PLUMB_TILED_NO_KIND);
  return plumb_refuse_name (text, names, error);
}

static gboolean
read_rule (TiledImport *import, PlumbTiledSelector selector, const char *rule, GError **error)
{
  const char *equals = strrchr (rule, '=');
  int kind;

  if (equals == NULL)
    return tiled_refuse (error, _ ("write a rule as NAME=KIND"));

  g_autofree char *name = g_strndup (rule, (gsize) (equals - rule));

  if (!parse_kind (import->recipe, name, equals + 1, &kind, error))
    return FALSE;
  g_hash_table_insert (import->rules[selector], g_ascii_strdown (name, -1),
                       GINT_TO_POINTER (kind + KIND_BIAS));
  return TRUE;
}

gboolean
tiled_read_rules (TiledImport *import, GError **error)
{
  const PlumbTiledOptions *options = import->options->tiled;

  for (PlumbTiledSelector selector = 0; options != NULL && selector < PLUMB_TILED_N_SELECTORS;
       selector++)
    for (GStrv rule = options->rules[selector]; rule != NULL && *rule != NULL; rule++)
      {
        g_autofree char *valid = g_utf8_make_valid (*rule, -1);

        if (!read_rule (import, selector, valid, error))
          {
            g_prefix_error (error, _ ("the rule “%s”: "), valid);
            return FALSE;
          }
      }
  return TRUE;
}

static void
warn_if_idle (TiledImport *import, PlumbTiledSelector selector, const char *rule)
{
  const GPtrArray *tallies = import->report->tallies[selector];
  g_autofree char *name = g_utf8_make_valid (rule, strrchr (rule, '=') - rule);
  g_autofree const char **names = g_new (const char *, tallies->len + 1);

  for (guint i = 0; i < tallies->len; i++)
    if (plumb_name_equal (names[i] = ((const PlumbTiledTally *) tallies->pdata[i])->name, name))
      return;

  const char *nearest = plumb_nearest_name (name, names, tallies->len);
  g_autofree char *warning = g_strdup_printf (selector == PLUMB_TILED_BY_LAYER
                                                  ? _ ("the map has no layer “%s”")
                                                  : _ ("the map has nothing of the type “%s”"),
                                              name);

  if (nearest != NULL)
    tiled_import_warn (import, _ ("%s; did you mean “%s”?"), warning, nearest);
  else
    tiled_import_warn (import, "%s", warning);
}

void
tiled_warn_of_idle_rules (TiledImport *import)
{
  const PlumbTiledOptions *options = import->options->tiled;

  for (PlumbTiledSelector selector = 0; options != NULL && selector < PLUMB_TILED_N_SELECTORS;
       selector++)
    for (GStrv rule = options->rules[selector]; rule != NULL && *rule != NULL; rule++)
      warn_if_idle (import, selector, *rule);
}

TiledLabel *
tiled_find_label (TiledImport *import, PlumbTiledSelector selector, const char *name)
{
  TiledLabel *label = g_hash_table_lookup (import->labels[selector], name);

  if (label != NULL)
    return label;

  g_autofree char *folded = g_ascii_strdown (name, -1);
  gpointer rule = g_hash_table_lookup (import->rules[selector], folded);

  label = g_new0 (TiledLabel, 1);
  label->tally.name = g_strdup (name);
  label->ruled = rule != NULL ? GPOINTER_TO_INT (rule) - KIND_BIAS : TILED_NO_RULE;
  label->named = plumb_kinds_find (import->recipe, name);
  g_ptr_array_add (import->report->tallies[selector], label);
  g_hash_table_insert (import->labels[selector], label->tally.name, label);

  if (selector == PLUMB_TILED_BY_TYPE && import->report->has_settings && label->named < 0
      && rule == NULL && !g_str_equal (name, TILED_ROUTE_TYPE))
    tiled_import_warn (import, _ ("the type “%s” is none of the level’s kinds"), name);
  return label;
}

int
tiled_choose_kind (const TiledImport *import, const TiledLabel *type)
{
  const TiledLayer *layer = tiled_import_get_layer (import);

  if (type != NULL && type->ruled != TILED_NO_RULE && layer->ruled != TILED_LEFT_OUT)
    return type->ruled;
  if (layer->ruled != TILED_NO_RULE)
    return layer->ruled;
  return type != NULL && type->named != TILED_NO_RULE ? type->named : layer->named;
}
