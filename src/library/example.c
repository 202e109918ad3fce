/* Generates a tower, proves it, plays the best route, and prints the replay.
 *
 *   cc example.c $(pkg-config --cflags --libs plumbline) -o example
 *   ./example > run.replay.json
 *   plumbline-cli verify run.replay.json
 */
#include <plumbline.h>
#include <stdio.h>

/* The text of any level file will do. */
static const char tower[] = "{\"format\": \"plumbline-level\", \"version\": 1, \"game\": \"tower\","
                            " \"bands\": [{\"from\": 0}]}";

static void
play (PlumblineRun *run, const PlumblineProof *proof)
{
  size_t n_frames;
  const uint8_t *inputs = plumbline_proof_get_inputs (proof, &n_frames);

  /* A game would step once a tick, with the keys that its player holds. */
  for (size_t frame = 0; frame < n_frames; frame++)
    if (plumbline_run_step (run, inputs[frame]) & PLUMBLINE_EVENT_LANDING)
      (void) fprintf (stderr, "Landed at %g, %g\n", plumbline_run_get (run, "x"),
                      plumbline_run_get (run, "y"));

  char *replay = plumbline_run_record (run);

  (void) fputs (replay, stdout);
  plumbline_free (replay);
}

int
main (void)
{
  char *error = NULL;
  PlumblineLevel *level = plumbline_level_new (tower, "{\"seed\": 7, \"count\": 20}", &error);
  PlumblineRun *run = level ? plumbline_run_new (level, NULL, &error) : NULL;
  PlumblineProof *proof = run ? plumbline_solve (run, NULL, &error) : NULL;
  bool complete = proof && plumbline_proof_get_verdict (proof) == PLUMBLINE_COMPLETE;

  if (complete)
    play (run, proof);
  else
    (void) fprintf (stderr, "%s\n", error ? error : "The level is not proved complete");

  plumbline_proof_free (proof);
  plumbline_run_free (run);
  plumbline_level_free (level);
  plumbline_free (error);
  return complete ? 0 : 1;
}
