#include "plumb-json-path.h"

#include "plumb-json-write.h"

#include <glib/gi18n.h>

#define MAX_NAME 256
#define MAX_INDEX 9999
#define MAX_STEPS 32

/* A name, or if that is empty, an index. */
typedef struct
{
  char name[MAX_NAME];
  gsize length;
  gsize index;
} Step;

/* Gives the rest of the path, or NULL if no step comes. */
static const char *
take_step (const char *path, Step *step)
{
  step->length = step->index = 0;
  if (*path == '[')
    {
      const char *digits = ++path;

      while (g_ascii_isdigit (*path) && step->index <= MAX_INDEX)
        step->index = 10 * step->index + (gsize) (*path++ - '0');
      return path > digits && *path == ']' && step->index <= MAX_INDEX ? path + 1 : NULL;
    }

  for (path += *path == '.'; *path != '\0' && *path != '.' && *path != '['; path++)
    {
      path += *path == '\\' && path[1] != '\0';
      if (step->length + 1 == MAX_NAME)
        return NULL;
      step->name[step->length++] = *path;
    }
  step->name[step->length] = '\0';
  return step->length > 0 ? path : NULL;
}

gboolean
plumb_json_path_check (const char *path, GError **error)
{
  const char *rest = path;
  Step step;

  for (int count = 0; rest != NULL && *rest != '\0'; count++)
    rest = count < MAX_STEPS ? take_step (rest, &step) : NULL;
  if (rest == NULL)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("“%s” is not a path; write one such as position.x or size[0]"), path);
  return rest != NULL;
}

/* As plumb_json_advance (), but leaves the end to be found, which may take long. */
static gboolean
enter_next (const char *container, PlumbJsonItem *item)
{
  const char *at = plumb_json_is_container (container)
                       ? plumb_json_next_item (item->end != NULL ? item->end : container)
                       : NULL;

  if (at == NULL)
    return FALSE;
  item->key = *container == '{' ? at : NULL;
  item->value = item->key != NULL ? plumb_json_skip_colon (plumb_json_skip_value (at, NULL)) : at;
  return TRUE;
}

gboolean
plumb_json_advance (const char *container, PlumbJsonItem *item)
{
  if (!enter_next (container, item))
    return FALSE;
  item->end = plumb_json_skip_value (item->value, NULL);
  return TRUE;
}

typedef enum
{
  MATCH_NONE,
  MATCH_OTHER_CASE,
  MATCH_EXACT,
} Match;

static Match
match_item (const PlumbJsonItem *item, gsize index, const Step *step)
{
  if (item->key == NULL || step->length == 0)
    return item->key == NULL && step->length == 0 && index == step->index ? MATCH_EXACT
                                                                          : MATCH_NONE;

  const char *name = item->key + 1;

  /* Most names differ at once. */
  if (*name != '\\' && plumb_fold_case (*name) != plumb_fold_case (*step->name))
    return MATCH_NONE;

  PlumbString unescaped = { 0 };
  gsize length = strcspn (name, "\"\\");
  Match match = MATCH_NONE;

  if (name[length] == '\\')
    length = strlen (name = plumb_json_copy_token (&unescaped, item->key));
  if (length == step->length)
    match = memcmp (name, step->name, length) == 0                ? MATCH_EXACT
            : g_ascii_strncasecmp (name, step->name, length) == 0 ? MATCH_OTHER_CASE
                                                                  : MATCH_NONE;
  free (unescaped.data);
  return match;
}

static char
opener_for (const Step *step)
{
  return step->length > 0 ? '{' : '[';
}

static const char *
find_step (const char *container, const Step *step)
{
  PlumbJsonItem item = { 0 };
  const char *found = NULL;

  for (gsize index = 0; *container == opener_for (step) && enter_next (container, &item); index++)
    {
      Match match = match_item (&item, index, step);

      if (match == MATCH_EXACT)
        return item.value;
      if (match == MATCH_OTHER_CASE && found == NULL)
        found = item.value;
      item.end = plumb_json_skip_value (item.value, NULL);
    }
  return found;
}

const char *
plumb_json_path_find (const char *value, const char *path)
{
  Step step;

  while (value != NULL && *path != '\0')
    {
      path = take_step (path, &step);
      value = find_step (value, &step);
    }
  return value;
}

/* The paths as a tree, so that those with a common start share its steps. */
struct PlumbJsonPaths
{
  Step step;
  /* Bit n is set if path n ends here, and if it ends here or below. */
  guint64 ending;
  guint64 below;
  PLUMB_VECTOR (PlumbJsonPaths *) branches;
};

static PlumbJsonPaths *
take_branch (PlumbJsonPaths *node, const Step *step)
{
  for (size_t i = 0; i < node->branches.len; i++)
    {
      const Step *other = &node->branches.data[i]->step;

      if (other->length == step->length && other->index == step->index
          && memcmp (other->name, step->name, step->length) == 0)
        return node->branches.data[i];
    }
  return *plumb_push (&node->branches)
         = g_memdup2 (&(PlumbJsonPaths){ .step = *step }, sizeof *node);
}

PlumbJsonPaths *
plumb_json_paths_new (const char *const *paths, size_t count)
{
  PlumbJsonPaths *root = g_new0 (PlumbJsonPaths, 1);

  g_assert (count <= PLUMB_MAX_JSON_PATHS);
  for (size_t i = 0; i < count; i++)
    {
      PlumbJsonPaths *node = root;
      Step step = { 0 };

      node->below |= UINT64_C (1) << i;
      for (const char *rest = paths[i]; *rest != '\0'; node->below |= UINT64_C (1) << i)
        {
          rest = take_step (rest, &step);
          node = take_branch (node, &step);
        }
      node->ending |= UINT64_C (1) << i;
    }
  return root;
}

void
plumb_json_paths_free (PlumbJsonPaths *paths)
{
  for (size_t i = 0; i < paths->branches.len; i++)
    plumb_json_paths_free (paths->branches.data[i]);
  free (paths->branches.data);
  g_free (paths);
}

const char *
plumb_json_paths_find (const PlumbJsonPaths *paths, const char *value, const char **found)
{
  for (guint64 left = paths->below; left != 0; left &= left - 1)
    found[__builtin_ctzll (left)] = paths->ending & left & -left ? value : NULL;
  if (paths->branches.len == 0 || !plumb_json_is_container (value))
    return plumb_json_skip_value (value, NULL);

  guint8 best[PLUMB_MAX_JSON_PATHS] = { MATCH_NONE };
  PlumbJsonItem item = { 0 };

  for (gsize index = 0; enter_next (value, &item); index++)
    {
      item.end = NULL;
      for (size_t i = 0; i < paths->branches.len; i++)
        {
          Match match = match_item (&item, index, &paths->branches.data[i]->step);

          if (match > best[i])
            {
              best[i] = (guint8) match;
              item.end = plumb_json_paths_find (paths->branches.data[i], item.value, found);
            }
        }
      if (item.end == NULL)
        item.end = plumb_json_skip_value (item.value, NULL);
    }
  return plumb_json_skip_space (item.end != NULL ? item.end : value + 1) + 1;
}

static void write_nested (GString *out, const char *path, const char *json);

/* A list that is too short is filled up with nulls. */
static void
write_item (GString *out, const char *path, gsize n_before, const char *json)
{
  Step step;

  path = take_step (path, &step);
  if (step.length > 0)
    plumb_json_write_key (out, step.name);
  for (; n_before < step.index; n_before++)
    g_string_append (out, "null, ");
  write_nested (out, path, json);
}

static void
write_nested (GString *out, const char *path, const char *json)
{
  if (*path == '\0')
    {
      g_string_append (out, json);
      return;
    }
  g_string_append_c (out, *path == '[' ? '[' : '{');
  write_item (out, path, 0, json);
  g_string_append_c (out, *path == '[' ? ']' : '}');
}

/* The new item is set off as the container's last one is. */
static void
add_item (GString *text, const char *container, const char *path, const char *json)
{
  g_autoptr (GString) added = g_string_new (NULL);
  PlumbJsonItem last = { 0 };
  gsize count = 0;

  while (plumb_json_advance (container, &last))
    count++;
  if (count > 0)
    {
      const char *start = last.key != NULL ? last.key : last.value;
      const char *space = start;

      while (g_ascii_isspace (space[-1]))
        space--;
      g_string_append (added, space == start && count == 1 ? ", " : ",");
      g_string_append_len (added, space, start - space);
    }
  write_item (added, path, count, json);
  g_string_insert (text, (count > 0 ? last.end : container + 1) - text->str, added->str);
}

gboolean
plumb_json_path_put (GString *text, const char *path, const char *json)
{
  const char *value = text->str;

  while (*path != '\0' && *value != 'n')
    {
      Step step;
      const char *rest = take_step (path, &step);
      const char *found = find_step (value, &step);

      if (*value != opener_for (&step))
        return FALSE;
      if (found == NULL)
        {
          add_item (text, value, path, json);
          return TRUE;
        }
      value = found;
      path = rest;
    }
  if (plumb_json_is_container (value))
    return FALSE;

  g_autoptr (GString) replacement = g_string_new (NULL);
  gssize start = value - text->str;

  write_nested (replacement, path, json);
  g_string_erase (text, start, plumb_json_skip_value (value, NULL) - value);
  g_string_insert (text, start, replacement->str);
  return TRUE;
}

void
plumb_json_path_append (GString *path, const PlumbJsonItem *item, gsize index)
{
  if (item->key == NULL)
    {
      g_string_append_printf (path, "[%" G_GSIZE_FORMAT "]", index);
      return;
    }

  PlumbString name = { 0 };

  if (path->len > 0)
    g_string_append_c (path, '.');
  for (const char *letter = plumb_json_copy_token (&name, item->key); *letter != '\0'; letter++)
    {
      if (strchr (".[\\", *letter) != NULL)
        g_string_append_c (path, '\\');
      g_string_append_c (path, *letter);
    }
  free (name.data);
}
