#include "plumb-json.h"

#include "plumb-file.h"
#include "plumb-json-scanner.h"
#include "plumb-json-write.h"

static void
fail (GError **error, PlumbError code, const char *message)
{
  g_set_error_literal (error, PLUMB_ERROR, (int) code, message);
}

static void
warn (void *warnings, char *text)
{
  g_ptr_array_add (warnings, text);
}

static const PlumbJsonHost host = { fail, g_prefix_error_literal, warn, plumb_path_resolve };

PlumbJson *
plumb_json_new (const char *name,
                const char *text,
                gsize length,
                GPtrArray *warnings,
                GError **error)
{
  return plumb_json_open_text (&(PlumbJsonSource){ &host, name, text, length, false, warnings },
                               error);
}

PlumbJson *
plumb_json_new_any (const char *name,
                    const char *text,
                    gsize length,
                    GPtrArray *warnings,
                    GError **error)
{
  return plumb_json_open_text (&(PlumbJsonSource){ &host, name, text, length, true, warnings },
                               error);
}

gboolean
plumb_json_scan_members (const char *text,
                         PlumbJsonMemberFunc func,
                         gpointer data,
                         gsize *offset,
                         GError **error)
{
  const char *cause = plumb_json_scan (text, strlen (text), false, NULL, offset);
  gboolean valid = cause == NULL;
  PlumbString key = { 0 };
  PlumbString value = { 0 };

  if (!valid)
    fail (error, PLUMB_ERROR_SYNTAX, cause);
  for (const char *at = text; valid && (at = plumb_json_next_item (at)) != NULL;
       at = plumb_json_skip_value (at, NULL))
    {
      plumb_json_copy_token (&key, at);
      at = plumb_json_skip_colon (plumb_json_skip_value (at, NULL));
      *offset = (gsize) (at - text);
      valid = func (key.data, *at == 'n' ? NULL : plumb_json_copy_token (&value, at), data, error);
    }
  free (key.data);
  free (value.data);
  return valid;
}

char *
plumb_json_find_unknown_string (const char *unknown, const char *key)
{
  g_autoptr (GString) text = g_string_new (NULL);
  PlumbJsonWriter writer = plumb_json_open (text, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_unknown (&writer, unknown);
  plumb_json_close (&writer);

  g_autoptr (PlumbJson) json = plumb_json_new ("", text->str, text->len, NULL, NULL);

  if (json == NULL)
    return NULL;

  PlumbJsonValue root = plumb_json_root (json);
  PlumbJsonObject members;
  const char *string;

  plumb_json_get_object (&root, &members, NULL);

  PlumbJsonValue value = plumb_json_member (&members, key);

  return plumb_json_get_string (&value, &string, NULL) ? g_strdup (string) : NULL;
}
