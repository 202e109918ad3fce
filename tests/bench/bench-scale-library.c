/* libplumbline.so through its public header, in each game, on fresh seeds. */
#include "bench-scale.h"
#include "plumb-values.h"
#include "support.h"

#include <plumbline.h>

#define OWN_PHYSICS \
  "acceleration=0.6 air_control=70 jump_speed=6 coyote_frames=5 feet_width=20 ceiling_speed=1"
#define N_SEEKS 1000
#define N_SAVES 1000
#define FRAMES_PER_PICTURE 10
#define VIEW 720
#define ROOM_FRAMES 20000
#define ROOM_WORK 100000

typedef struct
{
  const char *title;
  const char *game;
  const char *preset;
  const char *overrides;
  /* The setting that grows, and its usual value. A room is repeated sideways. */
  const char *size;
  int usual;
} Subject;

static const Subject subjects[] = {
  { "tower, 2,000 floors", "tower", "default", "", "count", 2000 },
  { "tower with platform kinds, 200 floors", "tower", "arcade", "", "count", 200 },
  { "tower with own physics, 100 floors", "tower", "default", OWN_PHYSICS, "count", 100 },
  { "floors, 1,000 floors", "floors", "default", "", "count", 1000 },
  { "floors with platform kinds, 200 floors", "floors", "arcade", "", "count", 200 },
  { "runner, 50,000 px", "runner", "default", "index=20", "length", 50000 },
  { "flappy, 500 pipes", "flappy", "default", "", "count", 500 },
  { "kid, a room that is all in view, a search of 100,000 states", "kid", "default", "", "width",
    800 },
};

typedef struct
{
  PlumbLevel *inner;
  char *text;
  char *baked;
  char *options;
  PlumblineLevel *level;
  /* The inputs, and a run that has played them. */
  GByteArray *inputs;
  PlumblineRun *played;
} Sample;

/* The usual size, and ten times that. */
static Sample *
pick (gpointer samples, int times)
{
  return (Sample *) samples + (times > 1);
}

static void
repeat_room (PlumbRecipe *recipe, int64_t width, int times)
{
  const PlumbObjectVector *room = &recipe->placed->objects;
  int64_t id = 0;
  PlumbObjectVector objects = { 0 };

  for (int copy = times - 1; copy >= 0; copy--)
    for (size_t i = 0; i < room->len; i++)
      {
        PlumbObject object = room->data[i];

        object.id = id++;
        object.x += copy * width;
        *plumb_push (&objects) = object;
      }
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (recipe->game->axis, objects, (PlumbStringVector){ 0 }));
}

static PlumblineProof *
prove (const Sample *sample)
{
  PlumblineRun *run = plumbline_run_new (sample->level, NULL, NULL);
  PlumblineProof *proof = plumbline_solve (run, sample->options, NULL);

  g_assert_nonnull (proof);
  plumbline_run_free (run);
  return proof;
}

/* `look` may be NULL. */
static PlumblineRun *
play (const Sample *sample, void (*look) (PlumblineRun *run))
{
  PlumblineRun *run = plumbline_run_new (sample->level, NULL, NULL);

  for (guint i = 0; i < sample->inputs->len; i++)
    {
      plumbline_run_step (run, sample->inputs->data[i]);
      if (look != NULL)
        look (run);
    }
  g_assert_cmpint (plumbline_run_get_frame (run), ==, sample->inputs->len);
  return run;
}

/* The best route or, as that is short in a room, jumps and shots on the spot. */
static void
find_inputs (Sample *sample, int times)
{
  sample->inputs = g_byte_array_new ();
  if (plumb_game_is_room (plumb_level_get_game (sample->inner)))
    {
      for (int frame = 0; frame < ROOM_FRAMES * times; frame++)
        g_byte_array_append (
            sample->inputs,
            &(guint8){ frame % 50 < 6 ? PLUMBLINE_KEY_JUMP | PLUMBLINE_KEY_SHOOT : 0 }, 1);
      return;
    }

  PlumblineProof *proof = prove (sample);
  size_t count;
  const uint8_t *inputs = plumbline_proof_get_inputs (proof, &count);

  g_byte_array_append (sample->inputs, inputs, (guint) count);
  plumbline_proof_free (proof);
}

static Sample
make_sample (const Subject *subject, int times)
{
  PlumbRecipe *recipe
      = plumb_preset_load (plumb_game_parse (subject->game, NULL), subject->preset, NULL);
  g_autofree char *size = g_strdup_printf ("%s=%d", subject->size, subject->usual * times);
  Sample sample = { 0 };

  support_set (recipe, subject->overrides);
  support_set (recipe, size);
  recipe->seed = g_random_int ();
  if (plumb_game_is_room (recipe->game))
    {
      repeat_room (recipe, PLUMB_PX (subject->usual), times);
      sample.options = g_strdup_printf ("{\"work\": %d}", ROOM_WORK * times);
    }
  sample.text = g_string_free (plumb_recipe_serialise (recipe), FALSE);
  sample.inner = plumb_level_new (recipe);
  sample.level = plumbline_level_new (sample.text, NULL, NULL);
  sample.baked = plumbline_level_write (sample.level, true, NULL);
  find_inputs (&sample, times);
  sample.played = play (&sample, NULL);
  return sample;
}

static void
clear_sample (Sample *sample)
{
  plumbline_run_free (sample->played);
  g_byte_array_unref (sample->inputs);
  plumbline_free (sample->baked);
  plumbline_level_free (sample->level);
  plumb_level_unref (sample->inner);
  g_free (sample->options);
  g_free (sample->text);
}

static void
list_objects (const char *text)
{
  PlumblineLevel *level = plumbline_level_new (text, NULL, NULL);

  while (plumbline_level_next (level) != NULL)
    continue;
  plumbline_level_free (level);
}

static void
generate (gpointer samples, int times)
{
  list_objects (pick (samples, times)->text);
}

static void
read_baked (gpointer samples, int times)
{
  list_objects (pick (samples, times)->baked);
}

static void
write_baked (gpointer samples, int times)
{
  plumbline_free (plumbline_level_write (pick (samples, times)->level, true, NULL));
}

static void
seek (gpointer samples, int times)
{
  const Sample *sample = pick (samples, times);
  gboolean sideways = plumbline_level_get_info (sample->level)->sideways;
  double end = plumbline_run_get (sample->played, sideways ? "x" : "y");

  for (int i = 0; i < N_SEEKS * times; i++)
    {
      plumbline_level_seek (sample->level, end * i / (N_SEEKS * times));
      plumbline_level_next (sample->level);
    }
}

static void
solve (gpointer samples, int times)
{
  plumbline_proof_free (prove (pick (samples, times)));
}

/* The header offers only the first model. */
static void
solve_second (gpointer samples, int times)
{
  PlumbLevel *level = pick (samples, times)->inner;

  plumb_solution_free (
      support_solve (level, plumb_level_get_game (level)->models[1], PLUMB_GOAL_FINISH));
}

static void
step (gpointer samples, int times)
{
  plumbline_run_free (play (pick (samples, times), NULL));
}

static void
hash_frame (PlumblineRun *run)
{
  plumbline_run_hash (run);
}

static void
hash (gpointer samples, int times)
{
  plumbline_run_free (play (pick (samples, times), hash_frame));
}

static void
draw_frame (PlumblineRun *run)
{
  gboolean sideways = plumbline_level_get_info (plumbline_run_get_level (run))->sideways;
  size_t count;

  if (plumbline_run_get_frame (run) % FRAMES_PER_PICTURE == 0)
    plumbline_run_draw (run, plumbline_run_get (run, sideways ? "x" : "y") - VIEW / 2., VIEW, false,
                        &count);
}

static void
draw (gpointer samples, int times)
{
  plumbline_run_free (play (pick (samples, times), draw_frame));
}

static void
record (gpointer samples, int times)
{
  plumbline_free (plumbline_run_record (pick (samples, times)->played));
}

static void
resume (gpointer samples, int times)
{
  const Sample *sample = pick (samples, times);

  for (int i = 0; i < N_SAVES; i++)
    {
      char *state = plumbline_run_write_state (sample->played);
      PlumblineRun *run = plumbline_run_new (sample->level, state, NULL);

      g_assert_nonnull (run);
      plumbline_run_free (run);
      plumbline_free (state);
    }
}

static const Feature features[] = {
  { "Generate every object", NULL, generate },
  { "Write it baked", NULL, write_baked },
  { "Read that back", NULL, read_baked },
  { "Seek 1,000 places in turn", NULL, seek },
  { "Step through the run", NULL, step },
  { "The same, hashing each frame", NULL, hash },
  { "The same, drawing each tenth", NULL, draw },
  { "Record the run", NULL, record },
  { "Save its end and resume, 1,000 times at any size", NULL, resume },
  { "Solve", NULL, solve },
  { "Solve with the second model", NULL, solve_second },
};

int
main (void)
{
  for (const Subject *subject = subjects; subject < subjects + G_N_ELEMENTS (subjects); subject++)
    {
      Sample samples[] = { make_sample (subject, 1), make_sample (subject, 10) };
      g_autofree char *title
          = g_strdup_printf ("libplumbline: %s (runs of %u and %u frames)", subject->title,
                             samples[0].inputs->len, samples[1].inputs->len);
      gboolean has_second = plumb_level_get_game (samples[0].inner)->n_models > 1;

      bench_features (title, features, G_N_ELEMENTS (features) - !has_second, samples);
      clear_sample (&samples[0]);
      clear_sample (&samples[1]);
    }
  return 0;
}
