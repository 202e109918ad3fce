#include "plumb-mapping-trial.h"

#include "plumb-file.h"
#include "plumb-games.h"
#include "plumb-kinds.h"
#include "plumb-mapped.h"

#include <glib/gi18n.h>

PlumbMappingTrial *
plumb_mapping_trial_new (const PlumbMappingTrial *question)
{
  PlumbMappingTrial trial = {
    .path = g_strdup (question->path),
    .text = g_bytes_ref (question->text),
    .base = plumb_recipe_copy (question->base),
    .mapping = question->mapping != NULL ? plumb_mapping_copy (question->mapping) : NULL,
    .guess = question->guess,
  };

  return g_memdup2 (&trial, sizeof trial);
}

void
plumb_mapping_trial_free (PlumbMappingTrial *trial)
{
  g_free (trial->path);
  g_bytes_unref (trial->text);
  plumb_recipe_free (trial->base);
  plumb_mapping_free (trial->mapping);
  g_strfreev (trial->lists);
  g_strfreev (trial->fields);
  g_strfreev (trial->names);
  g_clear_error (&trial->error);
  g_clear_pointer (&trial->loaded, plumb_loaded_free);
  g_clear_pointer (&trial->proof, plumb_proof_unref);
  g_free (trial);
}

static PlumbLoaded *
read_level (const PlumbMappingTrial *trial, const char *text, GError **error)
{
  PlumbReadOptions options
      = { .path = trial->path, .base = trial->base, .mapping = trial->mapping };
  g_autofree char *name = g_filename_display_basename (trial->path);
  g_autoptr (PlumbLoaded) loaded = g_new0 (PlumbLoaded, 1);

  loaded->warnings = g_ptr_array_new_with_free_func (g_free);
  return plumb_mapping_check (trial->mapping, error)
                 && plumb_mapped_read (name, text, strlen (text), &options, loaded, error)
             ? g_steal_pointer (&loaded)
             : NULL;
}

static gboolean
fits (const PlumbMappingTrial *trial, const char *text)
{
  g_autoptr (PlumbLoaded) loaded
      = plumb_mapping_suits (trial->mapping, text) ? read_level (trial, text, NULL) : NULL;

  return loaded != NULL && loaded->imports.data[0].n_imported > 0;
}

static void
guess (PlumbMappingTrial *trial, const char *text)
{
  if (trial->guess == PLUMB_GUESS_KINDS)
    plumb_mapping_guess_kinds (trial->mapping, text, trial->base);
  if (trial->guess <= PLUMB_GUESS_KINDS
      || (trial->guess == PLUMB_GUESS_IF_UNFIT && fits (trial, text)))
    return;

  g_autoptr (PlumbMapping) old = trial->mapping;
  const char *list = trial->guess == PLUMB_GUESS_FIELDS ? old->list : NULL;

  trial->mapping = plumb_mapping_guess (text, list, trial->base);
  if (trial->mapping != NULL)
    return;
  trial->mapping = plumb_mapping_new (trial->base->game, plumb_text_get_file_type (text));
  plumb_mapping_set_list (trial->mapping, list != NULL ? list : "");
}

void
plumb_mapping_trial_run (PlumbMappingTrial *trial, const PlumbJob *job)
{
  const char *text = g_bytes_get_data (trial->text, NULL);

  guess (trial, text);

  const PlumbMapping *mapping = trial->mapping;
  int kind = plumb_pairs_find (&mapping->fields, PLUMB_KIND_FIELD);

  trial->lists = plumb_survey_lists (text);
  trial->fields = plumb_survey_fields (text, mapping->list);
  trial->names = kind >= 0
                     ? plumb_survey_values (text, mapping->list, mapping->fields.data[kind].value)
                     : g_new0 (char *, 1);
  if (plumb_job_cancelled (job)
      || (trial->loaded = read_level (trial, text, &trial->error)) == NULL)
    return;

  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (trial->loaded->recipe));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  plumb_reader_measure (reader, job, &trial->extent);
  trial->proof = plumb_proof_new (level, job);
}

GBytes *
plumb_mapping_find_text (const GString *contents)
{
  g_autofree char *format = plumb_find_own_format (contents->str, contents->len);
  g_autofree char *text
      = format == NULL ? plumb_mapped_decode ("", contents->str, contents->len, NULL) : NULL;
  g_autoptr (PlumbRecipe) level = plumb_recipe_new (plumb_games[0]);
  g_autoptr (PlumbMapping) mapping = text != NULL ? plumb_mapping_guess (text, NULL, level) : NULL;

  if (mapping == NULL)
    return NULL;

  g_auto (GStrv) fields = plumb_survey_fields (text, mapping->list);
  gsize size = strlen (text) + 1;

  /* A table of frames is a trace. */
  for (size_t i = 0; plumb_mapping_is_csv (mapping) && fields[i] != NULL; i++)
    if (plumb_name_equal (fields[i], "frame"))
      return NULL;
  return g_bytes_new_take (g_steal_pointer (&text), size);
}

void
plumb_mapping_explain_refusal (const char *name, const GString *contents, GError **error)
{
  gboolean is_json = plumb_text_starts_as_json (contents->str);
  g_autofree char *format = plumb_find_own_format (contents->str, contents->len);
  g_autoptr (PlumbJson) json
      = is_json ? plumb_json_new_any (name, contents->str, contents->len, NULL, error) : NULL;

  if (json != NULL || !is_json)
    g_set_error (
        error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
        format != NULL ? _ ("%s: it is one of Plumbline’s own files, and needs no mapping")
        : is_json
            ? _ ("%s: it holds no list of objects that have two numbers or more")
            : _ ("%s: it is neither JSON nor a table of objects under a line of column names"),
        name);
}
