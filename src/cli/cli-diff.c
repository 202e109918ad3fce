#include "cli.h"

#include "plumb-diff.h"
#include "plumb-file.h"

#include <glib/gi18n.h>

static GStrv tolerances;
static char *frames_text;
static char *game_name;

static const GOptionEntry options[] = {
  { "tolerance", 0, 0, G_OPTION_ARG_STRING_ARRAY, &tolerances,
    N_ ("Let every measured field differ by this much, or one field; inf ignores it"),
    N_ ("[FIELD=]N") },
  { "frames", 0, 0, G_OPTION_ARG_STRING, &frames_text, N_ ("Compare only these frames"), "A..B" },
  { "game", 0, 0, G_OPTION_ARG_STRING, &game_name,
    N_ ("Read two traces by this game’s fields, not by their own columns"), N_ ("GAME") },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  char *name;
  /* A trace's text, until the fields to read it by are known. */
  GString *text;
  PlumbTrack track;
} Side;

static void
clear_side (Side *side)
{
  g_free (side->name);
  if (side->text != NULL)
    g_string_free (side->text, TRUE);
  plumb_run_unref (side->track.run);
  plumb_trace_unref (side->track.trace);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Side, clear_side)

/* Plays a replay, whose game must be `*game` if that is set, or keeps a trace's text. */
static gboolean
open_side (Side *side,
           const char *path,
           const CliCall *call,
           const PlumbGame **game,
           GError **error)
{
  g_autoptr (GString) text = plumb_file_read (path, error);

  side->name = plumb_file_display_name (path);
  if (text == NULL || !plumb_text_decode (side->name, text, error))
    return FALSE;
  if (plumb_trace_recognise (text->str))
    {
      side->text = g_steal_pointer (&text);
      return TRUE;
    }

  g_autoptr (PlumbLoaded) loaded
      = plumb_parse (side->name, text->str, text->len, PLUMB_ACCEPT_REPLAY, error);

  if (loaded == NULL)
    return FALSE;
  cli_warn (loaded->warnings);
  if (!cli_override_replay (loaded->replay, path, call, error))
    return FALSE;

  const PlumbGame *own = plumb_level_get_game (loaded->replay->level);

  if (*game != NULL && *game != own)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("%s: it is a replay of the game %s, not of %s"), side->name, own->name,
                   (*game)->name);
      return FALSE;
    }
  *game = own;
  side->track.run = cli_play_replay (loaded->replay, path, error);
  return side->track.run != NULL;
}

static gboolean
read_trace (Side *side, const PlumbTable *fields, GError **error)
{
  if (side->text == NULL)
    return TRUE;

  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  side->track.trace = plumb_trace_parse (side->name, side->text->str, fields, warnings, error);
  cli_warn (warnings);
  return side->track.trace != NULL;
}

static void
add_fields (PlumbJsonWriter *object, const char *key, const PlumbTable *fields, uint32_t mask)
{
  PlumbJsonWriter list = plumb_json_open_line (object, key, '[');

  for (size_t i = 0; i < fields->count; i++)
    if ((mask >> i) & 1)
      plumb_json_add_string (&list, NULL, fields->params[i].name);
  plumb_json_close (&list);
}

static void
write_json (GString *report, const PlumbDiff *diff, const PlumbTable *fields)
{
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_int_or_null (&object, "frame", diff->frame >= 0, diff->frame);
  add_fields (&object, "fields", fields, diff->fields);

  PlumbJsonWriter values = plumb_json_open_line (&object, "values", '{');

  for (size_t i = 0; i < fields->count; i++)
    if ((diff->fields >> i) & 1)
      {
        PlumbJsonWriter pair = plumb_json_open_line (&values, fields->params[i].name, '[');

        for (size_t side = 0; side < 2; side++)
          {
            PlumbNumber value = plumb_sample_text (&diff->samples[side], fields, i);

            if (diff->samples[side].words[i] != NULL || fields->params[i].choices != NULL)
              plumb_json_add_string (&pair, NULL, value.text);
            else
              g_string_append (plumb_json_item (&pair, NULL), value.text);
          }
        plumb_json_close (&pair);
      }
  plumb_json_close (&values);
  plumb_json_add_int_or_null (&object, "input_frame", diff->input_frame >= 0, diff->input_frame);
  plumb_json_add_int (&object, "same_frames", diff->n_same);
  add_fields (&object, "compared", fields, diff->compared);
  plumb_json_close (&object);
}

static CliStatus
compare (const Side *a, const Side *b, PlumbRange frames, const CliCall *call, GError **error)
{
  const PlumbTable *fields = plumb_track_get_fields (a->track);
  g_autoptr (GString) report = g_string_new (NULL);
  PlumbTolerance tolerance = { 0 };
  PlumbDiff diff;

  if (tolerances != NULL && !plumb_tolerance_parse (&tolerance, fields, tolerances, error))
    {
      g_prefix_error (error, "--tolerance: ");
      return CLI_BAD_INPUT;
    }

  plumb_diff (a->track, b->track, &tolerance, frames, NULL, &diff);
  if (diff.compared == 0)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   diff.n_same == 0 ? _ ("%s and %s have no frame in common to compare")
                                    : _ ("%s and %s have no field in common to compare"),
                   a->name, b->name);
      return CLI_BAD_INPUT;
    }

  if (call->json)
    write_json (report, &diff, fields);
  else
    plumb_diff_describe (report, &diff, (PlumbTrack[]){ a->track, b->track },
                         (const char *[]){ a->name, b->name }, &tolerance);
  cli_report (report, NULL, error);
  return diff.frame >= 0 ? CLI_ANSWER_IS_NO : CLI_SUCCESS;
}

static CliStatus
run (const CliCall *call, GError **error)
{
  const PlumbGame *game = NULL;
  g_auto (Side) a = { 0 };
  g_auto (Side) b = { 0 };
  PlumbRange frames;

  if (g_strv_length (call->operands) != 2)
    return cli_refuse (error, _ ("name two files, each a replay or a trace"));
  if (game_name != NULL && (game = plumb_game_parse (game_name, error)) == NULL)
    {
      g_prefix_error (error, "--game: ");
      return CLI_BAD_INPUT;
    }

  if (!cli_parse_frames (frames_text, &frames, error)
      || !open_side (&a, call->operands[0], call, &game, error)
      || !open_side (&b, call->operands[1], call, &game, error)
      || !read_trace (&a, game != NULL ? &game->fields : NULL, error)
      || !read_trace (&b, plumb_track_get_fields (a.track), error))
    return CLI_BAD_INPUT;
  return compare (&a, &b, frames, call, error);
}

const CliCommand cli_diff = {
  .name = "diff",
  .operands = N_ ("A B"),
  .summary = N_ ("Find the first frame on which two replays or traces differ"),
  .takes_many = TRUE,
  .options = options,
  .run = run,
};
