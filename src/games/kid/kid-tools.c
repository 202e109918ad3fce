/* The tools that are about jumping in place. */
#include "kid-tools.h"

#include "kid-valigns.h"
#include "kid.h"

#include <math.h>
#include <stdlib.h>

enum
{
  FLOOR,
  START,
  NUMBERS,
  ARITHMETIC,
  SCREEN_HEIGHT,
  /* A tool goes on with one or the other. */
  MOST_JUMPS,
  HOLD = MOST_JUMPS,
  PAUSE,
  SECOND_HOLD,
};

enum
{
  ARITHMETIC_ARTICLE,
  ARITHMETIC_ENGINE,
};

static const PlumbChoice number_modes[] = {
  [KID_NUMBERS_FLOAT] = { "float", N_ ("Float") },
  [KID_NUMBERS_DOUBLE] = { "double", N_ ("Double") },
  { NULL, NULL },
};

static const PlumbChoice arithmetics[] = {
  [ARITHMETIC_ARTICLE] = { "article", N_ ("The article’s") },
  [ARITHMETIC_ENGINE] = { "engine", N_ ("The engine’s") },
  { NULL, NULL },
};

/* clang-format off */
#define FLOOR_PARAMS                                                                               \
  [FLOOR] = { "floor", N_ ("Floor"), N_ ("px"),                                                    \
              N_ ("The y of a kid who stands on it, which is 9 above the top of his block"),       \
              .missing = 2000, .valid = { 1, KID_MAX_ROOM - 1 }, .slider = { 23, 2423 },           \
              .step = 1 },                                                                         \
  [START] = { "start", N_ ("Starting v-align"), N_ ("px"),                                         \
              N_ ("The fraction of his y at the start"),                                           \
              .missing = INT64_C (4000000000000000), .valid = { 0, INT64_C (9999999999999999) },   \
              .slider = { 0, INT64_C (5000000000000000) }, .step = INT64_C (50000000000000),       \
              .decimals = 16 },                                                                    \
  [NUMBERS] = { "numbers", N_ ("Numbers"), NULL,                                                   \
                N_ ("float as in jtool, or double as in GameMaker 8"), .choices = number_modes },  \
  [ARITHMETIC] = { "arithmetic", N_ ("Arithmetic"), NULL,                                          \
                   N_ ("article has no fall cap and rounds halves up; engine is the game’s "       \
                       "own rules, and gives replays"), .choices = arithmetics },                  \
  [SCREEN_HEIGHT] = { "room_height", N_ ("Room height"), N_ ("px"),                                \
                      N_ ("Rooms of this height are stacked from y = 0 down to the floor"),        \
                      .missing = 608, .valid = { 32, KID_MAX_ROOM }, .slider = { 320, 1216 },      \
                      .step = 32 }

static const PlumbParam search_params[] = {
  FLOOR_PARAMS,
  [MOST_JUMPS] = { "jumps", N_ ("Most jumps"), N_ ("jumps"),
                   N_ ("The search for reachable v-aligns stops after this many jumps"),
                   .missing = 100, .valid = { 1, 10000 }, .slider = { 1, 200 }, .step = 1 },
};

static const PlumbParam jump_params[] = {
  FLOOR_PARAMS,
  [HOLD] = { "hold", N_ ("Hold"), N_ ("frames"),
             N_ ("The frames from the press to the release, counting both"),
             .missing = 1, .valid = { 1, 99 }, .slider = { 1, KID_FULL_HOLD }, .step = 1 },
  [PAUSE] = { "pause", N_ ("Pause"), N_ ("frames"),
              N_ ("The frames from the release to the second press"),
              .missing = 4, .valid = { 0, 99 }, .slider = { 0, 24 }, .step = 1 },
  [SECOND_HOLD] = { "second_hold", N_ ("Second hold"), N_ ("frames"),
                    N_ ("The hold of the air jump, or 0 for none"), .missing = 6,
                    .valid = { 0, 99 }, .slider = { 0, KID_FULL_SECOND_HOLD }, .step = 1 },
};
/* clang-format on */

static const PlumbProblemKind room_precision = {
  "room_precision",
  .message = N_ ("Float precision changes within this room, at y = {0}: floors on either side of "
                 "it have different v-aligns."),
};

static const PlumbProblemKind flight_precision = {
  "flight_precision",
  .message = N_ ("A high jump from this floor crosses y = {0}, where float precision changes."),
};

static const PlumbProblemKind out_of_jumps = {
  "out_of_jumps",
  .message = N_ ("The search stopped at its limit of {0} jumps, and more v-aligns lie beyond."),
};

static const PlumbProblemKind out_of_room = {
  "out_of_room",
  .message = N_ ("The search stopped at its limit of {0} v-aligns, and more lie beyond."),
};

static const PlumbProblemKind one_class = {
  "one_class",
  .message = N_ ("All of these v-aligns reach each other, so they allow no true v-align detour."),
};

static const PlumbProblemKind many_classes = {
  "many_classes",
  .message = N_ ("There are {0} classes. Of two v-aligns in different classes, at least one cannot "
                 "reach the other, as a true v-align detour needs."),
};

static const PlumbProblemKind uncountable = {
  "uncountable",
  .message = N_ ("This floor has too many v-aligns to list. These are the ones that the start "
                 "reaches, and their classes may join by way of others."),
};

static const PlumbProblemKind no_such_jump = {
  "no_such_jump",
  .message = N_ ("This jump cannot be made: the kid leaves the room, or is not in the air at the "
                 "second press."),
};

static KidFloor
make_floor (const PlumbFindings *findings)
{
  const int64_t *values = findings->question.values;

  return kid_floor_make ((int) values[FLOOR], values[NUMBERS] == KID_NUMBERS_DOUBLE,
                         values[ARITHMETIC] == ARITHMETIC_ENGINE, (int) values[SCREEN_HEIGHT]);
}

static double
find_start (const PlumbFindings *findings, const KidFloor *floor)
{
  return kid_floor_place (
      floor, plumb_value_real (&search_params[START], findings->question.values[START]));
}

static void
warn_of_precision (PlumbFindings *findings)
{
  const int64_t *values = findings->question.values;
  int64_t floor = values[FLOOR];
  int64_t top = floor - floor % values[SCREEN_HEIGHT];
  int64_t above = INT64_C (1) << ilogb ((double) floor);
  bool has_above = above > top;
  bool has_below = 2 * above < top + values[SCREEN_HEIGHT];

  if (values[NUMBERS] != KID_NUMBERS_FLOAT)
    return;
  if (has_above || has_below)
    plumb_findings_note (
        findings, &room_precision,
        has_below && (!has_above || 2 * above - floor < floor - above) ? 2 * above : above, 0);
  if (floor - above < KID_HIGHEST_JUMP)
    plumb_findings_note (findings, &flight_precision, above, 0);
}

static void
free_valigns (void *valigns)
{
  kid_valigns_free (valigns);
}

static KidValigns *
reach (PlumbFindings *findings, KidFloor floor, const PlumbJob *job)
{
  int64_t most_jumps = findings->question.values[MOST_JUMPS];
  KidValigns *valigns
      = kid_valigns_reach (floor, find_start (findings, &floor), (int) most_jumps, job);

  findings->partial = valigns != NULL && valigns->partial;
  if (findings->partial && valigns->list.len == KID_MAX_VALIGNS)
    plumb_findings_note (findings, &out_of_room, KID_MAX_VALIGNS, 0);
  else if (findings->partial)
    plumb_findings_note (findings, &out_of_jumps, most_jumps, 0);
  return valigns;
}

/* Doubles that are not negative have the order of their bits. */
static int
compare_rows (const void *a, const void *b)
{
  return plumb_compare (((const PlumbRow *) a)->cells[0], ((const PlumbRow *) b)->cells[0]);
}

static void
add_row (PlumbFindings *findings, double y, int64_t second, int64_t third)
{
  *plumb_push (&findings->rows)
      = (PlumbRow){ { plumb_double_to_bits (kid_valign (y)), second, third } };
}

/* A row keeps its v-align's index in the cell after its columns. */
static void
run_reach (PlumbFindings *findings, const PlumbJob *job)
{
  KidValigns *valigns = reach (findings, make_floor (findings), job);

  if (valigns == NULL)
    return;

  const KidValign *list = valigns->list.data;

  findings->detail = valigns;
  findings->free_detail = free_valigns;
  for (size_t i = 0; i < valigns->list.len; i++)
    add_row (findings, list[i].y, list[i].depth, (int64_t) i);
  qsort (findings->rows.data, findings->rows.len, sizeof (PlumbRow), compare_rows);
  findings->totals[0] = (int64_t) valigns->list.len;
  findings->totals[1] = list[valigns->list.len - 1].depth;
  warn_of_precision (findings);
}

static char *
describe_reach (const PlumbFindings *findings, size_t row)
{
  const int64_t *cells = findings->rows.data[row].cells;
  KidJump *jumps = kid_valigns_trace (findings->detail, (size_t) cells[2]);
  char *text = cells[1] > 1 ? kid_jumps_format (jumps, (size_t) cells[1] - 1) : NULL;

  free (jumps);
  return text;
}

static PlumbRun *
play_reach (const PlumbFindings *findings, size_t row)
{
  const KidValigns *valigns = findings->detail;
  const int64_t *cells = findings->rows.data[row].cells;
  KidJump *jumps = kid_valigns_trace (valigns, (size_t) cells[2]);
  PlumbRun *run
      = kid_floor_play (&valigns->floor, valigns->list.data[0].y, jumps, (size_t) cells[1] - 1);

  free (jumps);
  return run;
}

static void
run_classes (PlumbFindings *findings, const PlumbJob *job)
{
  KidFloor floor = make_floor (findings);
  bool countable = kid_valigns_are_countable (&floor);

  if (!countable)
    plumb_findings_note (findings, &uncountable, 0, 0);

  KidValigns *valigns
      = countable ? kid_valigns_list_all (floor, job) : reach (findings, floor, job);
  uint32_t n_classes = valigns != NULL ? kid_valigns_classify (valigns, job) : 0;
  int64_t *sizes = plumb_alloc (n_classes, sizeof *sizes);

  if (n_classes > 0)
    {
      const KidValign *list = valigns->list.data;

      for (size_t i = 0; i < valigns->list.len; i++)
        sizes[list[i].class]++;
      for (size_t i = 0; i < valigns->list.len; i++)
        add_row (findings, list[i].y, list[i].class + 1, sizes[list[i].class]);
      qsort (findings->rows.data, findings->rows.len, sizeof (PlumbRow), compare_rows);
      findings->totals[0] = (int64_t) valigns->list.len;
      findings->totals[1] = n_classes;
      if (!findings->partial)
        plumb_findings_note (findings, n_classes == 1 ? &one_class : &many_classes, n_classes, 0);
      warn_of_precision (findings);
    }
  free (sizes);
  kid_valigns_free (valigns);
}

static KidJump
asked_jump (const PlumbFindings *findings)
{
  const int64_t *values = findings->question.values;

  return (KidJump){ (uint8_t) values[HOLD], (uint8_t) values[PAUSE],
                    (uint8_t) values[SECOND_HOLD] };
}

static void
run_jump (PlumbFindings *findings, const PlumbJob *job)
{
  KidFloor floor = make_floor (findings);
  PlumbReader *reader = kid_floor_read (&floor);
  KidFlight flight
      = kid_floor_jump (&floor, reader, find_start (findings, &floor), asked_jump (findings), NULL);

  if (flight.made)
    add_row (findings, flight.y, flight.frames, 0);
  else
    plumb_findings_note (findings, &no_such_jump, 0, 0);
  warn_of_precision (findings);
  plumb_reader_free (reader);
  kid_floor_clear (&floor);
}

static char *
describe_jump (const PlumbFindings *findings, size_t row)
{
  KidJump jump = asked_jump (findings);

  return kid_jumps_format (&jump, 1);
}

static PlumbRun *
play_jump (const PlumbFindings *findings, size_t row)
{
  KidFloor floor = make_floor (findings);
  KidJump jump = asked_jump (findings);
  PlumbRun *run = kid_floor_play (&floor, find_start (findings, &floor), &jump, 1);

  kid_floor_clear (&floor);
  return run;
}

#define VALIGN_COLUMN                                                           \
  {                                                                             \
    .name = "values", .label = N_ ("V-align"), .decimals = 14, .floating = true \
  }

static const PlumbParam reach_columns[]
    = { VALIGN_COLUMN, { .name = "depths", .label = N_ ("Depth") } };
static const PlumbParam reach_totals[]
    = { { .name = "total", .label = N_ ("V-aligns") }, { .name = "depth", .label = N_ ("Depth") } };

const PlumbTool kid_reach_tool = {
  .name = "valign",
  .label = N_ ("Reachable V-aligns"),
  .help = N_ ("List the v-aligns that the kid can reach by jumping in place"),
  .params = PLUMB_TABLE (search_params),
  .columns = PLUMB_TABLE (reach_columns),
  .totals = PLUMB_TABLE (reach_totals),
  .run = run_reach,
  .describe = describe_reach,
  .play = play_reach,
  .description_label = N_ ("Shortest jumps"),
  .no_run = N_ ("Only the engine’s arithmetic gives a replay"),
};

static const PlumbParam class_columns[]
    = { VALIGN_COLUMN,
        { .name = "class", .label = N_ ("Class") },
        { .name = "class_size", .label = N_ ("Size of the class") } };
static const PlumbParam class_totals[] = { { .name = "total", .label = N_ ("V-aligns") },
                                           { .name = "classes", .label = N_ ("Classes") } };

const PlumbTool kid_classes_tool = {
  .name = "valign-classes",
  .label = N_ ("V-align Classes"),
  .help = N_ ("Group a floor’s v-aligns into classes that can reach each other"),
  .params = PLUMB_TABLE (search_params),
  .columns = PLUMB_TABLE (class_columns),
  .totals = PLUMB_TABLE (class_totals),
  .run = run_classes,
};

static const PlumbParam jump_columns[]
    = { VALIGN_COLUMN, { .name = "frames", .label = N_ ("Frames") } };

const PlumbTool kid_jump_tool = {
  .name = "valign-jump",
  .label = N_ ("One Jump"),
  .help = N_ ("Work out the v-align that one jump in place ends on"),
  .params = PLUMB_TABLE (jump_params),
  .columns = PLUMB_TABLE (jump_columns),
  .run = run_jump,
  .describe = describe_jump,
  .play = play_jump,
  .description_label = N_ ("Jump"),
  .no_run = N_ ("Only the engine’s arithmetic gives a replay"),
};
