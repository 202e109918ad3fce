#include "plumb-condition.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

/* Each comparison accepts some of these. */
enum
{
  BELOW = 1 << 0,
  EQUAL = 1 << 1,
  ABOVE = 1 << 2,
};

static const struct
{
  const char *text;
  unsigned accepted;
} operators[] = {
  { "<", BELOW },          { "<=", BELOW | EQUAL }, { "≤", BELOW | EQUAL },  { "=", EQUAL },
  { "==", EQUAL },         { "!=", BELOW | ABOVE }, { "<>", BELOW | ABOVE }, { "≠", BELOW | ABOVE },
  { ">=", ABOVE | EQUAL }, { "≥", ABOVE | EQUAL },  { ">", ABOVE },
};

typedef struct
{
  int left;
  /* An index, or −1 for the constant. */
  int right;
  double constant;
  unsigned accepted;
  /* It is the last before an `or`, or of all. */
  gboolean ends_group;
} Comparison;

struct PlumbCondition
{
  const PlumbTable *table;
  PLUMB_VECTOR (Comparison) comparisons;
};

static unsigned
find_operator (const char *text)
{
  for (size_t i = 0; text != NULL && i < G_N_ELEMENTS (operators); i++)
    if (g_str_equal (operators[i].text, text))
      return operators[i].accepted;
  return 0;
}

static GStrv
split_words (const char *text)
{
  g_autoptr (GRegex) word = g_regex_new ("[<>=!≤≥≠]+|[&|]+|[^\\s<>=!≤≥≠&|]+", 0, 0, NULL);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (word, valid, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *found = g_match_info_fetch (match, 0);

      g_strv_builder_add (words, found);
    }
  return g_strv_builder_end (words);
}

static gboolean
refuse_ending (GError **error)
{
  g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX,
                       _ ("the condition is unfinished; write one such as “coins > 9”"));
  return FALSE;
}

static gboolean
parse_name (const PlumbTable *table, const char *word, int *index, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (word == NULL)
    return refuse_ending (error);
  *index = plumb_table_find (table, word);
  if (*index >= 0)
    return TRUE;

  plumb_list_append_table (names, table);
  return plumb_refuse_name (word, names, error);
}

static gboolean
parse_right (const PlumbTable *table, const char *word, Comparison *comparison, GError **error)
{
  static const PlumbParam any_number = { .floating = true, .valid = { INT64_MIN, INT64_MAX } };
  const PlumbParam *left = &table->params[comparison->left];
  const PlumbParam *param = left->choices != NULL ? left : &any_number;
  int64_t value;

  if (word == NULL)
    return refuse_ending (error);
  if (left->choices == NULL)
    comparison->right = plumb_table_find (table, word);
  if (comparison->right >= 0)
    return TRUE;
  if (!plumb_value_parse (param, word, &value, error))
    return FALSE;
  comparison->constant = plumb_value_real (param, value);
  return TRUE;
}

static gboolean
is_either (const char *word, const char *name, const char *symbol)
{
  return plumb_name_equal (word, name) || g_str_equal (word, symbol);
}

PlumbCondition *
plumb_condition_parse (const PlumbTable *table, const char *text, GError **error)
{
  g_autoptr (PlumbCondition) self = g_new0 (PlumbCondition, 1);
  g_auto (GStrv) words = split_words (text);

  self->table = table;
  for (char **word = words;; word++)
    {
      Comparison *comparison = plumb_push (&self->comparisons);

      *comparison = (Comparison){ .right = -1, .accepted = BELOW | ABOVE };
      if (!parse_name (table, *word++, &comparison->left, error))
        return NULL;
      if (find_operator (*word) != 0)
        {
          comparison->accepted = find_operator (*word++);
          if (!parse_right (table, *word++, comparison, error))
            return NULL;
        }

      comparison->ends_group = *word == NULL || is_either (*word, "or", "||");
      if (*word == NULL)
        return g_steal_pointer (&self);
      if (!comparison->ends_group && !is_either (*word, "and", "&&"))
        {
          g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX,
                       _ ("“%s” is out of place; compare with <, <=, =, !=, >= or >, and join "
                          "comparisons with “and” or “or”"),
                       *word);
          return NULL;
        }
    }
}

void
plumb_condition_free (PlumbCondition *condition)
{
  if (condition != NULL)
    free (condition->comparisons.data);
  g_free (condition);
}

gboolean
plumb_condition_holds (const PlumbCondition *condition, const int64_t *values)
{
  const PlumbParam *params = condition->table->params;
  gboolean group_holds = TRUE;

  for (size_t i = 0; i < condition->comparisons.len; i++)
    {
      const Comparison *test = &condition->comparisons.data[i];
      double left = plumb_value_real (&params[test->left], values[test->left]);
      double right = test->right >= 0 ? plumb_value_real (&params[test->right], values[test->right])
                                      : test->constant;

      if (!(test->accepted & (left < right ? BELOW : left > right ? ABOVE : EQUAL)))
        group_holds = FALSE;
      if (test->ends_group && group_holds)
        return TRUE;
      group_holds = group_holds || test->ends_group;
    }
  return FALSE;
}

gboolean
plumb_condition_uses (const PlumbCondition *condition, size_t index)
{
  for (size_t i = 0; i < condition->comparisons.len; i++)
    if (condition->comparisons.data[i].left == (int) index
        || condition->comparisons.data[i].right == (int) index)
      return TRUE;
  return FALSE;
}
