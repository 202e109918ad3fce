#include "plumb-reach.h"

#include "plumb-motion.h"

#define FIELD_WIDTH PLUMB_PX (1000000)
#define PLATFORM_END PLUMB_PX (200000)
#define DEEPEST_SHOWN PLUMB_PX (400)
/* Any part of a move that takes longer is cut short. */
#define MOST_SECONDS 10

/* One long platform, with nothing to end play. */
static PlumbLevel *
build_field (const PlumbRecipe *original)
{
  const PlumbGame *game = original->game;
  PlumbRecipe *recipe = plumb_recipe_new (game);
  PlumbObjectVector objects = { 0 };

  memcpy (recipe->settings, original->settings, sizeof recipe->settings);
  game->motion->open_field (recipe->settings, FIELD_WIDTH);
  *plumb_push (&objects) = plumb_kind_make_object (game->kinds, 0);
  objects.data[0].width = PLATFORM_END;
  plumb_recipe_set_placed (recipe,
                           plumb_object_list_new (game->axis, objects, (PlumbStringVector){ 0 }));
  return plumb_level_new (recipe);
}

static PlumbEvents
step (PlumbReader *reader, PlumbState *state, PlumbInput keys)
{
  state->outcome = PLUMB_PLAYING;
  return plumb_step (reader, state, PLUMB_KEY_RIGHT | keys);
}

static int64_t
most_frames (const PlumbReader *reader)
{
  return (int64_t) MOST_SECONDS * plumb_level_get_frame_rate (reader->level);
}

static PlumbPlace
place_of (const PlumbState *state)
{
  return (PlumbPlace){ state->fields[PLUMB_FIELD_X] - plumb_to_motion (PLATFORM_END),
                       state->fields[PLUMB_FIELD_Y] };
}

/* The last state on the platform, of a player who has had a long run-up. */
static PlumbState
run_to_the_end (PlumbReader *reader)
{
  PlumbProblem problem;
  PlumbState state;

  plumb_start (reader, 0, &state, &problem);
  for (int64_t frame = 0; frame < most_frames (reader); frame++)
    {
      reader->game->motion->stand (reader, 0, plumb_to_motion (PLATFORM_END) / 2, &state);
      step (reader, &state, 0);
    }
  reader->game->motion->stand (reader, 0, plumb_to_motion (PLATFORM_END), &state);

  PlumbState next = state;

  for (int64_t frame = 0;
       frame < most_frames (reader) && !(step (reader, &next, 0) & PLUMB_EVENT_TAKE_OFF); frame++)
    state = next;
  return state;
}

static gboolean
can_jump (PlumbReader *reader, PlumbState state)
{
  PlumbState without = state;

  step (reader, &state, PLUMB_KEY_JUMP);
  step (reader, &without, 0);
  return memcmp (state.fields, without.fields, sizeof state.fields) != 0;
}

/* `jump_frame` counts from the state, and is −1 for none. */
static void
fly (PlumbReader *reader, PlumbState state, int64_t jump_frame, int64_t depth, PlumbArc *arc)
{
  PlumbPlace place = place_of (&state);

  *plumb_push (&arc->places) = place;
  for (int64_t frame = 0; frame < most_frames (reader) && place.y <= depth; frame++)
    {
      gboolean was_above = place.y < 0;

      step (reader, &state, frame == jump_frame ? PLUMB_KEY_JUMP : 0);
      *plumb_push (&arc->places) = place = place_of (&state);
      arc->rise = plumb_max (arc->rise, -place.y);
      arc->level_reach = was_above ? place.x : arc->level_reach;
      arc->deep_reach = place.x;
    }
}

PlumbReach *
plumb_reach_new (const PlumbRecipe *recipe)
{
  g_autoptr (PlumbLevel) level = build_field (recipe);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbReach *reach = g_new0 (PlumbReach, 1);
  int64_t survived = recipe->settings[recipe->game->motion->fall_setting];
  PlumbState end = run_to_the_end (reader);
  int64_t n_chances = 0;

  reach->depth = plumb_to_motion (plumb_min (survived, DEEPEST_SHOWN));
  reach->depth_kills = survived <= DEEPEST_SHOWN;
  for (PlumbState state = end; n_chances < most_frames (reader)
                               && place_of (&state).y <= reach->depth && can_jump (reader, state);
       step (reader, &state, 0))
    n_chances++;

  fly (reader, end, -1, reach->depth, &reach->arcs[PLUMB_ARC_FALL]);
  if (n_chances > 0)
    fly (reader, end, 0, reach->depth, &reach->arcs[PLUMB_ARC_JUMP]);
  if (n_chances > 1)
    fly (reader, end, n_chances - 1, reach->depth, &reach->arcs[PLUMB_ARC_LATE_JUMP]);
  return reach;
}

void
plumb_reach_free (PlumbReach *reach)
{
  for (size_t i = 0; reach != NULL && i < PLUMB_N_ARCS; i++)
    free (reach->arcs[i].places.data);
  g_free (reach);
}
