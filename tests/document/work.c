#include "work.h"

void
work_write_level (const char *path, guint64 seed)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "");

  recipe->seed = seed;
  g_assert_true (plumb_recipe_save (recipe, path, NULL));
}

guint64
work_read_seed (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);
  return loaded->recipe->seed;
}

void
work_open (Work *work, const char *folder, guint draft_milliseconds)
{
  g_autofree char *etag = NULL;

  work->path = g_build_filename (folder, "level.json", NULL);
  work->drafts = g_build_filename (folder, "drafts", NULL);

  g_autoptr (PlumbLoaded) loaded = plumb_load_with (
      &(PlumbReadOptions){ .accept = PLUMB_ACCEPT_LEVEL, .path = work->path }, &etag, NULL);

  work->document = plumb_document_new (plumb_recipe_copy (loaded->recipe));
  plumb_document_open (work->document, g_steal_pointer (&loaded->recipe), work->path, etag);
  work->recordings = g_list_store_new (PLUMB_TYPE_RECORDING);
  work->drafter = plumb_drafter_new (work->document, G_LIST_MODEL (work->recordings), work->drafts,
                                     draft_milliseconds);
  work->watch = plumb_watch_new (work->document);
}

void
work_clear (Work *work)
{
  plumb_drafter_close (work->drafter);
  g_object_unref (work->drafter);
  g_object_unref (work->watch);
  g_object_unref (work->recordings);
  g_object_unref (work->document);
  g_free (work->drafts);
  g_free (work->path);
}

guint64
work_seed (Work *work)
{
  return plumb_document_get_recipe (work->document)->seed;
}

void
work_edit (Work *work, guint64 seed)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_document_get_recipe (work->document));

  recipe->seed = seed;
  plumb_document_edit (work->document, recipe);
}

PlumbRecording *
work_play (Work *work)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "");
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs = support_inputs ("5R");
  g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);
  PlumbRecording *recording = plumb_recording_new ("Run", run, &(PlumbExtent){ 0 });

  g_list_store_append (work->recordings, recording);
  g_object_unref (recording);
  return recording;
}
