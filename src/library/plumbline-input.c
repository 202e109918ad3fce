/* What callers pass in, and the errors that they get back. Here a PlumbFailure is its message. */
#include "plumbline-private.h"

#include <math.h>
#include <stdlib.h>

const char *
plumbline_version (void)
{
  return PLUMB_VERSION;
}

void
plumbline_free (void *text)
{
  free (text);
}

int64_t
library_to_geometry (double pixels)
{
  PlumbRange valid = plumb_box_table.params[PLUMB_BOX_X].valid;

  if (isnan (pixels))
    return 0;
  return llround (fmin (fmax (pixels * PLUMB_PX (1), (double) valid.min), (double) valid.max));
}

double
library_to_pixels (int64_t geometry)
{
  return (double) geometry / PLUMB_PX (1);
}

double
library_get_value (const PlumbTable *table, const int64_t *values, const char *name)
{
  int index = name != NULL ? plumb_table_find (table, name) : -1;

  return index >= 0 ? plumb_value_real (&table->params[index], values[index]) : NAN;
}

void *
library_fail (char **error, char *message)
{
  if (error != NULL)
    *error = message;
  else
    free (message);
  return NULL;
}

static void
fail (PlumbFailure **error, PlumbError code, const char *message)
{
  *error = (PlumbFailure *) plumb_strdup (message);
}

static void
prefix (PlumbFailure **error, const char *place)
{
  char *cause = (char *) *error;

  *error = (PlumbFailure *) plumb_printf ("%s%s", place, cause);
  free (cause);
}

static void
warn (void *warnings, char *text)
{
  *plumb_push ((PlumbStringVector *) warnings) = text;
}

/* No picture is opened here, so its path stays as it was written. */
static char *
resolve (const char *path, const char *referrer)
{
  return plumb_strdup (path);
}

static PlumbJson *
open_text (const char *name, const char *text, PlumbStringVector *warnings, PlumbFailure **error)
{
  static const PlumbJsonHost host = { fail, prefix, warn, resolve };

  return plumb_json_open_text (&(PlumbJsonSource){ .host = &host,
                                                   .name = name,
                                                   .text = text,
                                                   .length = strlen (text),
                                                   .warnings = warnings },
                               error);
}

PlumbRecipe *
library_read_level (const char *json, PlumbStringVector *warnings, char **error)
{
  PlumbFailure *failure = NULL;
  PlumbJson *document = open_text ("level", json != NULL ? json : "", warnings, &failure);

  if (document == NULL)
    return library_fail (error, (char *) failure);

  PlumbJsonValue root = plumb_json_root (document);
  PlumbRecipe *recipe = plumb_level_json_read (&root, &failure);

  plumb_json_free (document);
  return recipe != NULL ? recipe : library_fail (error, (char *) failure);
}

bool
library_read_object (const char *name,
                     const char *json,
                     LibraryReadFunc read,
                     void *data,
                     char **error)
{
  PlumbStringVector unknown = { 0 };
  PlumbFailure *failure = NULL;
  PlumbJson *document = open_text (name, json != NULL ? json : "{}", &unknown, &failure);

  if (document != NULL)
    {
      PlumbJsonValue root = plumb_json_root (document);
      PlumbJsonObject object;

      if (plumb_json_get_object (&root, &object, &failure) && read (&object, data, &failure))
        free (plumb_json_take_unknown (&object, "this name is not known"));
      plumb_json_free (document);
    }
  if (failure == NULL && unknown.len > 0)
    fail (&failure, PLUMB_ERROR_INVALID, unknown.data[0]);
  plumb_strings_clear (&unknown);

  bool valid = failure == NULL;

  if (!valid)
    library_fail (error, (char *) failure);
  return valid;
}
