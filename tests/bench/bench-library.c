/* libplumbline.so, through its public header. Times are processor time. */
#include "bench.h"
#include "plumb-games.h"
#include "support.h"

#include <plumbline.h>
#include <time.h>

#define LEAST_SECONDS 0.2

typedef struct
{
  const char *text;
  const char *changes;
  PlumblineLevel *level;
  PlumblineRun *start;
  PlumblineRun *end;
  const uint8_t *inputs;
  size_t n_frames;
} Subject;

static void
load (Subject *subject)
{
  PlumblineLevel *level = plumbline_level_new (subject->text, subject->changes, NULL);

  while (plumbline_level_next (level) != NULL)
    continue;
  plumbline_level_free (level);
}

static void
solve (Subject *subject)
{
  plumbline_proof_free (plumbline_solve (subject->start, NULL, NULL));
}

static void
play (Subject *subject)
{
  plumbline_run_free (subject->end);
  subject->end = plumbline_run_new (subject->level, NULL, NULL);
  for (size_t i = 0; i < subject->n_frames; i++)
    plumbline_run_step (subject->end, subject->inputs[i]);
}

static void
record (Subject *subject)
{
  plumbline_free (plumbline_run_record (subject->end));
}

static double
milliseconds (void (*act) (Subject *), Subject *subject)
{
  clock_t start = clock ();
  double seconds;
  int times = 0;

  do
    {
      act (subject);
      times++;
      seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
    }
  while (seconds < LEAST_SECONDS);
  return 1000 * seconds / times;
}

static void
measure (const char *label, const PlumbGame *game, const char *changes)
{
  g_autoptr (PlumbRecipe) recipe = plumb_preset_load (game, NULL, NULL);
  g_autoptr (GString) text = plumb_recipe_serialise (recipe);
  Subject subject = { text->str, changes, .level = plumbline_level_new (text->str, changes, NULL) };

  subject.start = plumbline_run_new (subject.level, NULL, NULL);

  PlumblineProof *proof = plumbline_solve (subject.start, NULL, NULL);

  subject.inputs = plumbline_proof_get_inputs (proof, &subject.n_frames);

  double step = 1e6 * milliseconds (play, &subject) / (double) subject.n_frames;

  bench_row (label, "load %.2f ms, step %.0f ns, solve %.1f ms, record %.2f ms (%zu frames)",
             milliseconds (load, &subject), step, milliseconds (solve, &subject),
             milliseconds (record, &subject), subject.n_frames);
  plumbline_proof_free (proof);
  plumbline_run_free (subject.start);
  plumbline_run_free (subject.end);
  plumbline_level_free (subject.level);
}

int
main (void)
{
  bench_heading ("libplumbline: each game's default level");
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    measure (plumb_games[i]->name, plumb_games[i], NULL);
  measure ("tower, 100,000 floors", plumb_games[0], "{\"count\": 100000}");
  return 0;
}
