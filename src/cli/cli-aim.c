#include "cli-aim.h"

#include "cli-folder.h"
#include "cli-table.h"
#include "plumb-games.h"
#include "plumb-search-words.h"
#include "plumb-threads.h"
#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

typedef struct
{
  const PlumbParam *param;
  /* A switch sets `on`, and any other option `text`. */
  gboolean on;
  char *text;
} Option;

static char *start_text;
static char *target_text;
static gboolean want_leeway;
static Option declared[PLUMB_MAX_PARAMS];
static size_t n_declared;

const GOptionEntry cli_aim_options[] = {
  { "start", 0, 0, G_OPTION_ARG_FILENAME, &start_text, N_ ("Start at rest in this place"),
    N_ ("X,Y") },
  { "target", 0, 0, G_OPTION_ARG_FILENAME, &target_text,
    N_ ("Count reaching this place as finishing"), N_ ("X,Y") },
  { "leeway", 0, 0, G_OPTION_ARG_NONE, &want_leeway,
    N_ ("List how many frames early or late each input may come"), NULL },
  G_OPTION_ENTRY_NULL,
};

static void
declare (GOptionContext *context, const PlumbParam *param)
{
  Option *option = &declared[n_declared++];
  GOptionEntry entries[] = {
    { param->name, 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &option->text, param->help, N_ ("N") },
    G_OPTION_ENTRY_NULL,
  };

  option->param = param;
  if (plumb_param_is_switch (param))
    entries[0]
        = (GOptionEntry){ param->name, 0, 0, G_OPTION_ARG_NONE, &option->on, param->help, NULL };
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
cli_aim_add_options (GOptionContext *context)
{
  g_option_context_add_main_entries (context, cli_aim_options, GETTEXT_PACKAGE);
  for (size_t game = 0; plumb_games[game] != NULL; game++)
    for (size_t i = 0; i < plumb_games[game]->solver_options.count; i++)
      declare (context, &plumb_games[game]->solver_options.params[i]);
}

gboolean
cli_aim_has_start (void)
{
  return start_text != NULL;
}

gboolean
cli_aim_refuse_for_folder (GError **error)
{
  for (size_t i = 0; i < n_declared; i++)
    if (declared[i].on || declared[i].text != NULL)
      return cli_folder_refuse (declared[i].param->name, error);
  return cli_folder_allow_only (cli_aim_options, NULL, error);
}

static gboolean
refuse_for_game (const char *option, const PlumbGame *game, GError **error)
{
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("%s: the solver of the game “%s” has no such option"), option, game->name);
  return FALSE;
}

/* Reads the place as values of the game's x and y fields. */
static gboolean
parse_place (const char *option,
             const char *text,
             const PlumbGame *game,
             PlumbState *state,
             GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  if (game->reaches == NULL)
    return refuse_for_game (option, game, error);
  if (g_strv_length (parts) != 2)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("%s: “%s” is not a place; write one such as 401,407.4"), option, text);
      return FALSE;
    }

  *state = (PlumbState){ 0 };
  for (size_t field = PLUMB_FIELD_X; field <= PLUMB_FIELD_Y; field++)
    if (!cli_parse_option (option, g_strstrip (parts[field]), &game->fields.params[field],
                           &state->fields[field], error))
      return FALSE;
  return TRUE;
}

static gboolean
read_declared (const Option *option, const PlumbGame *game, int64_t *values, GError **error)
{
  g_autofree char *name = g_strconcat ("--", option->param->name, NULL);
  int index = plumb_table_find (&game->solver_options, option->param->name);

  if (!option->on && option->text == NULL)
    return TRUE;
  if (index < 0)
    return refuse_for_game (name, game, error);
  return cli_parse_option (name, option->on ? "1" : option->text, option->param, &values[index],
                           error);
}

gboolean
cli_aim_read (PlumbReader *reader,
              PlumbRequest *request,
              int64_t values[PLUMB_MAX_PARAMS],
              GError **error)
{
  const PlumbGame *game = reader->game;
  PlumbState target;
  PlumbProblem problem;

  if (want_leeway && game->reaches == NULL)
    return refuse_for_game ("--leeway", game, error);

  plumb_table_fill (&game->solver_options, values);
  for (size_t i = 0; i < n_declared; i++)
    if (!read_declared (&declared[i], game, values, error))
      return FALSE;
  request->options = game->solver_options.count > 0 ? values : NULL;

  if (target_text != NULL)
    {
      if (!parse_place ("--target", target_text, game, &target, error))
        return FALSE;
      request->has_target = true;
      request->target = (PlumbPlace){ plumb_state_place (game, &target, PLUMB_FIELD_X),
                                      plumb_state_place (game, &target, PLUMB_FIELD_Y) };
    }
  return start_text == NULL
         || (parse_place ("--start", start_text, game, &request->start, error)
             && (game->resume (reader, 1U << PLUMB_FIELD_X | 1U << PLUMB_FIELD_Y, &request->start,
                               &problem)
                 || plumb_words_refuse_start (reader, &problem, error)));
}

static PlumbLeeways
measure (const PlumbRequest *request, const PlumbSolution *solution)
{
  if (!want_leeway || solution->verdict != PLUMB_COMPLETE)
    return (PlumbLeeways){ 0 };
  return plumb_leeway_measure (solution->run, request,
                               &(PlumbJob){ .for_each = plumb_threads_for_each });
}

static void
add_keys (PlumbJsonWriter *writer, const char *key, PlumbInput keys)
{
  char letters[PLUMB_N_KEYS + 1];

  plumb_input_format (letters, keys);
  plumb_json_add_string (writer, key, letters);
}

void
cli_aim_add_json (PlumbJsonWriter *writer,
                  const PlumbRequest *request,
                  const PlumbSolution *solution)
{
  plumb_json_add_int (writer, "least_frames", solution->least_frames);
  plumb_json_add_int (writer, "states", solution->work);
  plumb_json_add_bool (writer, "merged", solution->merged);
  plumb_json_add_bool (writer, "out_of_budget", solution->out_of_budget);
  if (!want_leeway)
    return;

  PlumbLeeways leeways = measure (request, solution);
  PlumbJsonWriter list = plumb_json_open_line (writer, "leeway", '[');

  for (size_t i = 0; i < leeways.len; i++)
    {
      PlumbJsonWriter entry = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_int (&entry, "frame", leeways.data[i].frame);
      add_keys (&entry, "down", leeways.data[i].down);
      add_keys (&entry, "up", leeways.data[i].up);
      plumb_json_add_int (&entry, "early", leeways.data[i].early);
      plumb_json_add_int (&entry, "late", leeways.data[i].late);
      plumb_json_close (&entry);
    }
  plumb_json_close (&list);
  free (leeways.data);
}

void
cli_aim_describe (GString *report, const PlumbRequest *request, const PlumbSolution *solution)
{
  g_autofree char *certainty = plumb_words_certainty (solution);
  PlumbLeeways leeways = measure (request, solution);

  g_string_append_printf (report, "\n%s", certainty);
  if (leeways.len > 0)
    {
      g_string_append_c (report, '\n');
      cli_append_cell (report, _ ("Frame"), 7);
      cli_append_cell (report, _ ("Early"), 7);
      cli_append_cell (report, _ ("Late"), 6);
      g_string_append_printf (report, "  %s", _ ("Input"));
    }
  for (const PlumbLeeway *input = leeways.data; input != NULL && input < leeways.data + leeways.len;
       input++)
    {
      g_autofree char *name = plumb_words_input (input);

      g_string_append_printf (report, "\n%7s %6d %5d  %s", plumb_number (input->frame, 0).text,
                              input->early, input->late, name);
    }
  free (leeways.data);
}
