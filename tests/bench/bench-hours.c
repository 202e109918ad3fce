#include "bench-hours.h"

const Subject subjects[] = {
  { "tower", "count=160000 ceiling_speed=0" },
  { "floors", "count=100000 ceiling_speed=0" },
  { "runner", "length=10000000 index=0 speed=270 gap=1000" },
  { "flappy", "count=29500" },
  { "kid", NULL },
};

static PlumbInputs
pace (int64_t frames_each_way)
{
  PlumbInputs inputs = { 0 };

  for (int64_t frame = 0; frame < 10 * HOUR; frame++)
    plumb_inputs_append (&inputs,
                         (frame / frames_each_way % 2 ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT)
                             | (frame % 60 < 6 ? PLUMB_KEY_JUMP | PLUMB_KEY_SHOOT : 0),
                         1);
  return inputs;
}

/* The same play with a new hold on every frame, by a key that the game does not use. */
static PlumbInputs
make_busy (const PlumbInputs *inputs)
{
  PlumbInputCursor cursor = { 0 };
  PlumbInputs busy = { 0 };

  for (PlumbInput keys; plumb_inputs_next (inputs, &cursor, &keys);)
    plumb_inputs_append (&busy, keys | (busy.frames % 2 ? PLUMB_KEY_SHOOT : 0), 1);
  return busy;
}

static void
record (PlumbLevel *level, const PlumbInputs *all, int64_t frames, const char *path)
{
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  g_auto (PlumbInputs) inputs = { 0 };

  plumb_inputs_append_range (&inputs, all, (PlumbRange){ 1, frames });

  g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &start, &inputs, NULL);

  g_assert_cmpint (replay->expect[PLUMB_EXPECT_FRAMES], ==, frames);
  g_assert_true (plumb_replay_save (replay, path, NULL));
}

void
write_long_replays (const Subject *subject)
{
  g_autoptr (PlumbReplay) pinned = pinned_replay (subject->game);
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (pinned->level));

  support_set (recipe, subject->overrides != NULL ? subject->overrides : "");

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };
  g_autoptr (PlumbSolution) solution = subject->overrides != NULL
                                           ? plumb_solve (level, recipe->game->models[0], &request,
                                                          &(PlumbJob){ .budget = INT64_MAX / 2 })
                                           : NULL;
  g_auto (PlumbInputs) usual
      = solution != NULL ? plumb_inputs_copy (&solution->run->inputs) : pace (10);
  g_auto (PlumbInputs) busy = solution != NULL ? make_busy (&usual) : pace (1);

  record (level, &usual, 10 * HOUR, "ten.json");
  record (level, &busy, 10 * HOUR, "ten-busy.json");
  record (level, &usual, HOUR, "one.json");
  record (level, &busy, HOUR, "one-busy.json");
}
