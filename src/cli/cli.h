/* What the commands of plumbline-cli share. */
#pragma once

#include "plumb-formats.h"
#include "plumb-json-write.h"
#include "plumb-profile.h"

#include <stdio.h>

typedef enum
{
  CLI_SUCCESS = 0,
  CLI_ANSWER_IS_NO = 1,
  CLI_BAD_INPUT = 2,
  CLI_UNKNOWN = 3,
} CliStatus;

typedef struct
{
  /* The arguments that are no options; there is at least one, if the command takes any. */
  GStrv operands;
  GStrv overrides;
  gboolean json;
  /* If set, it is applied to each level, before the overrides. */
  PlumbProfile *profile;
  /* What every file is read with. */
  PlumbReadOptions reading;
} CliCall;

typedef struct
{
  const char *name;
  /* NULL if it takes none. */
  const char *operands;
  const char *summary;
  gboolean takes_many;
  /* They point to the command's own static variables. */
  const GOptionEntry *options;
  /* For those that it shares with another command, or that the games declare. May be NULL. */
  void (*add_options) (GOptionContext *context);
  /* With an error set, the status is ignored. */
  CliStatus (*run) (const CliCall *call, GError **error);
} CliCommand;

extern const CliCommand cli_new;
extern const CliCommand cli_export;
extern const CliCommand cli_import;
extern const CliCommand cli_solve;
extern const CliCommand cli_play;
extern const CliCommand cli_verify;
extern const CliCommand cli_trace;
extern const CliCommand cli_why;
extern const CliCommand cli_diff;
extern const CliCommand cli_clip;
extern const CliCommand cli_campaign;
extern const CliCommand cli_sweep;
extern const CliCommand cli_repair;
extern const CliCommand cli_curve;
extern const CliCommand cli_tune;
extern const CliCommand cli_fit;
extern const CliCommand cli_calibrate;
extern const CliCommand cli_profile;
extern const CliCommand cli_update;
extern const CliCommand cli_schema;

/* The command for one of a game's tools. It holds until the next call. */
CliCommand cli_tool_command (const PlumbGame *game, const PlumbTool *tool);

/* For output that programs read, which may quote any message. Call it before starting threads. */
void cli_stop_translating (void);

/* Writes "plumbline-cli: MESSAGE" to standard error. */
void cli_complain (const char *message);

void cli_warn (const GPtrArray *warnings);

/* Always returns CLI_BAD_INPUT. */
CliStatus cli_refuse (GError **error, const char *message);
CliStatus cli_refuse_no_output (GError **error);

/* Reads an option's value, naming the option in any error. NULL text leaves the value as is. */
gboolean cli_parse_option (const char *option,
                           const char *text,
                           const PlumbParam *param,
                           int64_t *value,
                           GError **error);

/* For the options --jobs, --pilot and --pilot-seed. */
extern const PlumbParam cli_jobs;
extern const PlumbParam cli_pilot_seed;
const PlumbPilot *cli_find_pilot (const PlumbGame *game, const char *name, GError **error);

/* Reads --frames A..B, where either end may be left out. NULL text is every frame. */
gboolean cli_parse_frames (const char *text, PlumbRange *frames, GError **error);

/* Replaces a level with the stretch that --floors names. NULL text leaves it be. */
gboolean cli_cut_floors (PlumbLevel **level, const char *text, GError **error);

/* For an endless level, says on standard error which floors stand for it. */
void cli_note_horizon (const PlumbRecipe *recipe);

/* For frames that start past a replay's last. Always returns CLI_BAD_INPUT. */
CliStatus cli_refuse_frames (int64_t last, GError **error);

/* These print the file's warnings and apply the overrides. */
PlumbLevel *cli_load_level (const char *path, const CliCall *call, GError **error);
PlumbReplay *cli_load_replay (const char *path, const CliCall *call, GError **error);

gboolean
cli_override_replay (PlumbReplay *replay, const char *path, const CliCall *call, GError **error);

/* Takes the replay's inputs. */
PlumbRun *cli_play_replay (PlumbReplay *replay, const char *path, GError **error);

/* The two halves of cli_load_level (). In a file of many levels, the overrides pick one. */
PlumbLoaded *cli_load (const char *path, PlumbAccept accept, const CliCall *call, GError **error);
PlumbLevel *
cli_pick_level (const PlumbLoaded *loaded, const char *path, const CliCall *call, GError **error);

/* Errors name the file that the level came from. */
gboolean
cli_start (PlumbReader *reader, const char *path, PlumbIndex at, PlumbState *state, GError **error);
gboolean cli_start_replay (PlumbReader *reader,
                           const char *path,
                           const PlumbReplay *replay,
                           PlumbState *state,
                           GError **error);

/* Refuses to mix --json with a file on standard output. `output` may be NULL. */
gboolean cli_check_output (const CliCall *call, const char *output, GError **error);

gboolean cli_save_recording (PlumbLevel *level,
                             const PlumbState *start,
                             const PlumbInputs *inputs,
                             const PlumbPilot *pilot,
                             const char *path,
                             GError **error);

/* Prints a report and a line break: to standard output, unless `output` has taken that. */
gboolean cli_report (GString *report, const char *output, GError **error);

/* Reports a file that was written. Only --json has anything to say. */
CliStatus cli_report_written (const CliCall *call, const char *output, GError **error);

void cli_add_ending (PlumbJsonWriter *writer, const PlumbGame *game, const PlumbState *end);
