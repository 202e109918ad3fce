/* The tool that tries one jump in a map from a range of v-aligns. */
#include "kid-tools.h"

#include "kid-attempt.h"
#include "kid-notation.h"

#include <stdlib.h>

/* V-aligns are tried from 0 to a half, in thousandths. */
#define LAST_VALIGN 500
#define VALIGN_SCALE 1000.0

enum
{
  STEP,
  RELEASES,
};

enum
{
  RELEASES_SINGLE,
  RELEASES_ANY,
};

typedef enum
{
  CANNOT,
  CAN,
  UNKNOWN,
} Answer;

typedef struct
{
  PlumbFindings *findings;
  const PlumbJob *job;
  KidAttempts *attempts;
  atomic_int n_done;
  /* By row: a start, and if it can be made from there, the run. */
  PlumbState starts[LAST_VALIGN + 1];
  PlumbRun *runs[LAST_VALIGN + 1];
} Survey;

static const PlumbChoice releases[] = {
  [RELEASES_SINGLE] = { "single", N_ ("One a jump") },
  [RELEASES_ANY] = { "any", N_ ("Any number") },
  { NULL, NULL },
};

static const PlumbParam params[] = {
  [STEP]
  = { "step", N_ ("Step"), N_ ("px"), N_ ("The distance between the v-aligns that are tried"),
      .missing = 10, .valid = { 1, LAST_VALIGN }, .slider = { 1, 100 }, .step = 1, .decimals = 3 },
  [RELEASES]
  = { "releases", N_ ("Releases"), NULL,
      N_ ("single releases each jump once; any allows jump cancels as well"), .choices = releases },
};

static const PlumbChoice answers[] = {
  [CANNOT] = { "no", N_ ("No") },
  [CAN] = { "yes", N_ ("Yes") },
  [UNKNOWN] = { "unknown", N_ ("Unknown") },
  { NULL, NULL },
};

static const PlumbParam columns[] = {
  { .name = "values", .label = N_ ("V-align"), .decimals = 3, .floating = true },
  { "possible", N_ ("Can be made"), .choices = answers },
};

static const PlumbParam totals[] = { { .name = "total", .label = N_ ("Tried") },
                                     { .name = "made", .label = N_ ("Can be made from") } };

static const PlumbProblemKind no_target = {
  "no_target",
  .message = N_ ("Choose the jump first: a start where the kid stands, and a target."),
};

static const PlumbProblemKind too_far = {
  "too_far",
  .message = N_ ("The target is more than {0} px from the start, which is no single jump."),
};

static const PlumbProblemKind in_a_block = {
  "in_a_block",
  .message = N_ ("The start is inside a block."),
};

static const PlumbProblemKind scope = {
  "scope",
  .message = N_ ("“No” means that no input makes it without landing on the way or straying more "
                 "than {0} px beside or below the start and the target."),
};

static const PlumbProblemKind gave_up = {
  "gave_up",
  .message = N_ ("Some searches ran out of budget. Put the start and the target closer together."),
};

static void
try_valign (void *data, size_t row)
{
  Survey *survey = data;
  const PlumbQuestion *question = &survey->findings->question;
  PlumbInputs inputs = { 0 };

  if (plumb_job_cancelled (survey->job))
    return;

  PlumbVerdict verdict = kid_attempt (survey->attempts, &survey->starts[row], survey->job, &inputs);
  PlumbRun *run = plumb_run_new (question->level, &survey->starts[row], &inputs, NULL);
  bool is_made
      = verdict == PLUMB_COMPLETE && plumb_request_is_met (&question->route, &kid_game, &run->end);

  survey->findings->rows.data[row].cells[1] = is_made                   ? CAN
                                              : verdict == PLUMB_BROKEN ? CANNOT
                                                                        : UNKNOWN;
  survey->runs[row] = is_made ? plumb_run_ref (run) : NULL;
  plumb_run_unref (run);
  plumb_job_proceed (survey->job, (int64_t) (atomic_fetch_add (&survey->n_done, 1) + 1)
                                      * PLUMB_TOOL_PROGRESS / (int64_t) survey->findings->rows.len);
}

static void
free_survey (void *data)
{
  Survey *survey = data;

  for (size_t i = 0; i <= LAST_VALIGN; i++)
    plumb_run_unref (survey->runs[i]);
  kid_attempts_free (survey->attempts);
  free (survey);
}

static void
list_starts (Survey *survey)
{
  PlumbFindings *findings = survey->findings;
  const PlumbQuestion *question = &findings->question;
  const KidRoom *room = plumb_level_get_rules (question->level);
  KidBody kid = kid_body_from_state (&question->route.start);

  for (int64_t valign = 0; valign <= LAST_VALIGN; valign += question->values[STEP])
    {
      double y = kid_store (room, kid_round (kid.y) + (double) valign / VALIGN_SCALE);
      PlumbState *start = &survey->starts[findings->rows.len];

      if (kid_is_blocked (room, &kid, kid.x, y))
        continue;
      *start = question->route.start;
      start->fields[KID_Y] = plumb_double_to_bits (y);
      *plumb_push (&findings->rows)
          = (PlumbRow){ { plumb_double_to_bits ((double) valign / VALIGN_SCALE) } };
    }
}

static void
run (PlumbFindings *findings, const PlumbJob *job)
{
  const PlumbQuestion *question = &findings->question;
  Survey *survey = plumb_alloc (1, sizeof *survey);

  findings->detail = survey;
  findings->free_detail = free_survey;
  survey->findings = findings;
  survey->job = job;
  if (question->route.has_target)
    survey->attempts = kid_attempts_new (question->level, &question->route,
                                         question->values[RELEASES] == RELEASES_SINGLE);
  if (survey->attempts == NULL)
    {
      plumb_findings_note (findings, question->route.has_target ? &too_far : &no_target,
                           KID_ATTEMPT_SPAN, 0);
      return;
    }

  list_starts (survey);
  plumb_job_for_each (job, try_valign, survey, findings->rows.len);
  findings->totals[0] = (int64_t) findings->rows.len;
  for (size_t row = 0; row < findings->rows.len; row++)
    {
      findings->totals[1] += findings->rows.data[row].cells[1] == CAN;
      findings->partial |= findings->rows.data[row].cells[1] == UNKNOWN;
    }
  if (findings->rows.len == 0)
    plumb_findings_note (findings, &in_a_block, 0, 0);
  if (findings->partial)
    plumb_findings_note (findings, &gave_up, 0, 0);
  if (findings->totals[1] < findings->totals[0])
    plumb_findings_note (findings, &scope, KID_ATTEMPT_MARGIN, 0);
}

static PlumbRun *
play (const PlumbFindings *findings, size_t row)
{
  const Survey *survey = findings->detail;

  return survey->runs[row] != NULL ? plumb_run_ref (survey->runs[row]) : NULL;
}

static char *
describe (const PlumbFindings *findings, size_t row)
{
  const PlumbRun *run = ((const Survey *) findings->detail)->runs[row];

  if (run == NULL)
    return NULL;

  PlumbReader *reader = plumb_reader_new (run->level);
  char *text = kid_notate (run, reader, (PlumbRange){ 0, run->end.frame }, SIZE_MAX);

  plumb_reader_free (reader);
  return text;
}

const PlumbTool kid_map_tool = {
  .name = "valign-map",
  .label = N_ ("A Jump in the Map"),
  .help = N_ ("Find the v-aligns from which one jump in a map can be made"),
  .params = PLUMB_TABLE (params),
  .asks_of_route = true,
  .columns = PLUMB_TABLE (columns),
  .totals = PLUMB_TABLE (totals),
  .run = run,
  .describe = describe,
  .play = play,
  .description_label = N_ ("One way"),
  .no_run = N_ ("Only a v-align that makes the jump has a replay"),
};
