#include "plumb-ranking.h"

#include "plumb-batch.h"
#include "plumb-file.h"
#include "plumb-json-path.h"
#include "plumb-mapped.h"
#include "plumb-override.h"
#include "plumb-stretch.h"
#include "plumb-threads.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

typedef struct
{
  const PlumbRankingRequest *request;
  PlumbRanking *ranking;
  const PlumbJob *job;
  /* It only cancels: each level has one thread. */
  PlumbJob level_job;
  _Atomic int64_t done;
} Work;

static gboolean
find_pilot (const PlumbGame *game, const char *name, const PlumbPilot **pilot, GError **error)
{
  if (name == NULL || (*pilot = plumb_pilot_find (game, name)) != NULL)
    return TRUE;
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("the game “%s” has no pilot “%s”"),
               game->name, name);
  return FALSE;
}

static gboolean
measure_players (const Work *work, PlumbLevel *level, PlumbRanked *ranked)
{
  const PlumbRankingRequest *request = work->request;
  PlumbCurveOptions options = { .pilot_seed = request->pilot_seed,
                                .runs = request->runs,
                                .with_route = request->keeps_curves };

  if (!find_pilot (ranked->game, request->pilot, &options.pilot, &ranked->error))
    return FALSE;

  g_autoptr (PlumbCurve) curve = plumb_curve_new (level, &options, &work->level_job);

  if (curve == NULL || curve->n_points == 0)
    return TRUE;

  const PlumbCurvePoint *hardest = plumb_curve_find_hardest (curve);

  plumb_measure_put (ranked->values, PLUMB_MEASURE_FINISH_RATE, curve->finish_rate);
  plumb_measure_put (ranked->values, PLUMB_MEASURE_DIFFICULTY,
                     plumb_curve_mean (curve, (PlumbRange){ 0, INT64_MAX }));
  if (hardest->deaths > 0)
    ranked->values[PLUMB_RANKED_HARDEST] = hardest->at;
  if (request->keeps_curves)
    ranked->curve = g_steal_pointer (&curve);
  return TRUE;
}

/* An error gives the cause, not the file. */
static gboolean
measure (const Work *work, PlumbLevel *whole, PlumbRanked *ranked)
{
  g_autoptr (PlumbLevel) level = plumb_level_cut_to_horizon (whole);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblem problem;
  PlumbExtent extent;

  if (!plumb_start (reader, PLUMB_NO_INDEX, &(PlumbState){ 0 }, &problem))
    return plumb_words_refuse_start (reader, &problem, &ranked->error);

  g_autoptr (PlumbSolution) solution
      = plumb_measure_route (level, &work->level_job, ranked->values);

  if (solution == NULL || !plumb_reader_measure (reader, &work->level_job, &extent))
    return TRUE;

  ranked->frame_rate = plumb_level_get_frame_rate (level);
  ranked->optimal = solution->optimal;
  ranked->values[PLUMB_RANKED_OBJECTS] = extent.n_objects;
  if (solution->margin.is_kept)
    ranked->values[PLUMB_RANKED_TIGHT] = (int64_t) solution->tight.len;
  ranked->values[PLUMB_RANKED_BREAKS] = (int64_t) solution->breaks.len;
  for (size_t language = 0; solution->breaks.len > 0 && language < G_N_ELEMENTS (ranked->reasons);
       language++)
    ranked->reasons[language]
        = plumb_words_problem (reader, &solution->breaks.data[0], (PlumbLanguage) language);
  return work->request->runs == 0 || !plumb_game_has_players (ranked->game)
         || measure_players (work, whole, ranked);
}

/* Plumbline's other files, and Tiled's tilesets and templates, lie among levels. */
static gboolean
is_companion (const GString *text)
{
  g_autofree char *format = plumb_find_own_format (text->str, text->len);
  g_autoptr (PlumbJson) json = plumb_json_new ("", text->str, text->len, NULL, NULL);

  if (format != NULL || json == NULL)
    return format != NULL && !plumb_name_equal (format, PLUMB_LEVEL_FORMAT);

  PlumbJsonValue root = plumb_json_root (json);
  const char *type = plumb_json_path_find (plumb_json_get_source (&root), "type");

  return type != NULL
         && (g_str_has_prefix (type, "\"tileset\"") || g_str_has_prefix (type, "\"template\""));
}

/* False for a file that is not meant to be a level. */
static gboolean
load (const Work *work, PlumbRanked *ranked, PlumbLoaded **loaded)
{
  g_autoptr (GString) text = NULL;
  g_autofree char *name = plumb_file_display_name (ranked->path);
  PlumbReadOptions options = work->request->reading;

  /* Reading a pipe would never end. */
  if (!g_file_test (ranked->path, G_FILE_TEST_IS_REGULAR))
    g_set_error (&ranked->error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("%s: it is not a regular file"), name);
  else
    text = plumb_file_read (ranked->path, &ranked->error);
  if (text == NULL)
    return TRUE;

  options.accept = PLUMB_ACCEPT_LEVEL;
  options.path = ranked->path;
  *loaded = plumb_parse_with (name, text->str, text->len, &options, &ranked->error);
  return *loaded != NULL || !is_companion (text);
}

static void
rank_loaded (const Work *work, PlumbLoaded *loaded, PlumbRanked *ranked)
{
  g_autofree char *name = plumb_file_display_name (ranked->path);

  g_ptr_array_unref (ranked->warnings);
  ranked->warnings = g_ptr_array_ref (loaded->warnings);
  ranked->game = loaded->recipe->game;
  for (size_t i = 0; i < PLUMB_N_RANKED_MEASURES; i++)
    ranked->values[i] = PLUMB_NO_MEASURE;
  ranked->values[PLUMB_RANKED_SKIPPED]
      = loaded->imports.len > 0 ? (int64_t) loaded->imports.data[0].n_skipped : 0;

  g_autoptr (PlumbLevel) level = plumb_loaded_pick_level (loaded, work->request->profile,
                                                          work->request->overrides, &ranked->error);

  if (level == NULL || !measure (work, level, ranked))
    g_prefix_error (&ranked->error, "%s: ", name);
}

static void
rank_file (void *data, size_t index)
{
  Work *work = data;
  PlumbRanked *ranked = &work->ranking->levels.data[index];
  g_autoptr (PlumbLoaded) loaded = NULL;

  if (plumb_job_cancelled (work->job))
    return;
  if (!load (work, ranked, &loaded))
    g_clear_pointer (&ranked->path, g_free);
  else if (loaded != NULL)
    rank_loaded (work, loaded, ranked);
  plumb_job_proceed (work->job,
                     ++work->done * PLUMB_LAB_PROGRESS / (int64_t) work->ranking->levels.len);
}

static int
class_of (const PlumbRanked *level)
{
  static const int classes[] = { [PLUMB_COMPLETE] = 0, [PLUMB_UNKNOWN] = 1, [PLUMB_BROKEN] = 2 };

  return level->error != NULL ? 3 : classes[level->values[PLUMB_MEASURE_VERDICT]];
}

/* A level that lacks the measure goes last. */
static int
compare_measure (const PlumbRanked *a, const PlumbRanked *b, size_t measure, gboolean descending)
{
  int lacking = (a->values[measure] == PLUMB_NO_MEASURE) - (b->values[measure] == PLUMB_NO_MEASURE);
  int order = plumb_compare (a->values[measure], b->values[measure]);

  return lacking != 0 ? lacking : descending ? -order : order;
}

static int
compare_levels (gconstpointer first, gconstpointer second, gpointer data)
{
  const PlumbRankingRequest *request = data;
  const PlumbRanked *a = first;
  const PlumbRanked *b = second;
  int order = class_of (a) - class_of (b);

  if (order == 0)
    order = compare_measure (a, b, request->measure, request->descending);
  /* Of two that no player died in, the one with more room for error is the easier. */
  if (order == 0 && request->measure == PLUMB_MEASURE_DIFFICULTY)
    order = compare_measure (a, b, PLUMB_MEASURE_SLACK, !request->descending);
  return order != 0 ? order : strcmp (a->path, b->path);
}

static void
clear_level (PlumbRanked *level)
{
  g_free (level->path);
  g_free (level->name);
  g_ptr_array_unref (level->warnings);
  g_clear_error (&level->error);
  for (size_t i = 0; i < G_N_ELEMENTS (level->reasons); i++)
    g_free (level->reasons[i]);
  g_clear_pointer (&level->curve, plumb_curve_unref);
}

static void
put_in_order (PlumbRanking *ranking, const PlumbRankingRequest *request)
{
  PlumbRanked *levels = ranking->levels.data;
  size_t kept = 0;

  for (size_t i = 0; i < ranking->levels.len; i++)
    if (levels[i].path != NULL)
      levels[kept++] = levels[i];
    else
      clear_level (&levels[i]);
  ranking->levels.len = kept;

  g_qsort_with_data (levels, (int) kept, sizeof *levels, compare_levels, (gpointer) request);
  for (size_t i = 0; i < kept; i++)
    if (levels[i].error != NULL)
      ranking->n_unreadable++;
    else
      {
        levels[i].rank = (guint) i + 1;
        ranking->verdicts[levels[i].values[PLUMB_MEASURE_VERDICT]]++;
      }
}

PlumbRanking *
plumb_ranking_new (const PlumbRankingRequest *request, const PlumbJob *job, GError **error)
{
  static const char *const endings[] = { ".json", ".csv", ".tsv", ".tmj", ".tmx", ".jmap", NULL };
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PlumbRanking) ranking = g_atomic_rc_box_new0 (PlumbRanking);
  Work work = { .request = request, .ranking = ranking, .job = job };

  if (!plumb_batch_list_folder (request->folder, endings, files, error))
    return NULL;
  for (guint i = 0; i < files->len; i++)
    {
      const char *below = (char *) files->pdata[i] + strlen (request->folder);

      *plumb_push (&ranking->levels) = (PlumbRanked){
        .path = g_strdup (files->pdata[i]),
        .name = g_filename_display_name (below + strspn (below, G_DIR_SEPARATOR_S)),
        .warnings = g_ptr_array_new_with_free_func (g_free),
      };
    }

  if (job != NULL)
    work.level_job = (PlumbJob){ .cancelled = job->cancelled, .data = job->data };
  plumb_threads_for_each_on (request->jobs > 0 ? request->jobs : (int) g_get_num_processors (),
                             rank_file, &work, files->len);
  if (plumb_job_cancelled (job))
    return NULL;
  put_in_order (ranking, request);
  if (ranking->levels.len > 0)
    return g_steal_pointer (&ranking);

  g_autofree char *name = plumb_file_display_name (request->folder);

  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("%s: the folder holds no levels in .json, .csv, .tsv, .tmj, .tmx or .jmap files"),
               name);
  return NULL;
}

PlumbRanking *
plumb_ranking_ref (PlumbRanking *ranking)
{
  return g_atomic_rc_box_acquire (ranking);
}

static void
clear_ranking (gpointer data)
{
  PlumbRanking *ranking = data;

  for (size_t i = 0; i < ranking->levels.len; i++)
    clear_level (&ranking->levels.data[i]);
  free (ranking->levels.data);
}

void
plumb_ranking_unref (PlumbRanking *ranking)
{
  g_atomic_rc_box_release_full (ranking, clear_ranking);
}
