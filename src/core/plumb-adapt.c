#include "plumb-adapt.h"

#include "plumb-game.h"

#include <string.h>

/* A landing grades the section this far below its own, which is out of sight. */
#define SECTIONS_AHEAD 2
#define HUNDREDTHS 100

bool
plumb_recipe_adapts (const PlumbRecipe *recipe)
{
  return plumb_recipe_is_endless (recipe)
         && recipe->settings[recipe->game->descent->first_setting + PLUMB_ADAPT_ON] != 0;
}

int64_t
plumb_grades_at (const PlumbGrades *grades, int64_t floor)
{
  int64_t digits = grades->earlier;

  if (floor >= grades->from)
    return grades->latest;
  for (floor += PLUMB_SECTION_FLOORS; floor < grades->from && digits > 0;
       floor += PLUMB_SECTION_FLOORS)
    digits /= 10;
  return plumb_max ((digits + 5) % 10 - 5, -PLUMB_MAX_GRADE);
}

PlumbGrades
plumb_state_get_grades (const PlumbGame *game, const PlumbState *state)
{
  if (game->descent == NULL)
    return (PlumbGrades){ 0 };

  const int64_t *fields = state->fields + game->descent->first_field;

  return (PlumbGrades){ fields[PLUMB_ADAPT_GRADE], fields[PLUMB_ADAPT_FROM],
                        fields[PLUMB_ADAPT_EARLIER] };
}

void
plumb_reader_follow (PlumbReader *reader, const PlumbState *state)
{
  if (!reader->adapts)
    return;

  PlumbGrades grades = plumb_state_get_grades (reader->game, state);

  if (plumb_grades_are_plain (&grades))
    grades.from = 0;
  if (memcmp (&grades, &reader->grades, sizeof grades) != 0)
    plumb_reader_set_grades (reader, &grades);
}

static void
grade_ahead (int64_t *fields, int64_t from, int64_t target)
{
  int64_t grade = fields[PLUMB_ADAPT_GRADE];
  int64_t slack = fields[PLUMB_ADAPT_SLACK];

  for (; fields[PLUMB_ADAPT_FROM] < from; fields[PLUMB_ADAPT_FROM] += PLUMB_SECTION_FLOORS)
    fields[PLUMB_ADAPT_EARLIER]
        = (fields[PLUMB_ADAPT_EARLIER] * 10 + (grade + 10) % 10) % PLUMB_ADAPT_MEMORY;
  fields[PLUMB_ADAPT_GRADE]
      = plumb_clamp (grade + (4 * slack > 5 * target) - (4 * slack < 3 * target), -PLUMB_MAX_GRADE,
                     PLUMB_MAX_GRADE);
}

static void
take_landing (PlumbReader *reader, PlumbState *state)
{
  const PlumbDescent *descent = reader->game->descent;
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  const int64_t *settings = recipe->settings + descent->first_setting;
  int64_t *fields = state->fields + descent->first_field;
  int64_t slack = HUNDREDTHS * descent->slack (state, reader->rules);
  int64_t floor = plumb_reader_floor_at (reader, plumb_state_position (reader->game, state));
  int64_t from = (floor / PLUMB_SECTION_FLOORS + SECTIONS_AHEAD) * PLUMB_SECTION_FLOORS;

  /* A run's first landing has nothing to judge by. */
  if (fields[PLUMB_ADAPT_FROM] == 0)
    {
      fields[PLUMB_ADAPT_SLACK] = slack;
      fields[PLUMB_ADAPT_FROM] = from;
      return;
    }
  fields[PLUMB_ADAPT_SLACK] = (3 * fields[PLUMB_ADAPT_SLACK] + slack) / 4;
  if (from <= fields[PLUMB_ADAPT_FROM])
    return;

  grade_ahead (fields, from, HUNDREDTHS * settings[PLUMB_ADAPT_TARGET]);
  /* Slack to spare in one band is no reason to harden the next. */
  if (plumb_recipe_band_at (recipe, from + PLUMB_SECTION_FLOORS - 1)
      != plumb_recipe_band_at (recipe, floor))
    fields[PLUMB_ADAPT_GRADE] = plumb_min (fields[PLUMB_ADAPT_GRADE], 0);
}

PlumbEvents
plumb_adapt_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  plumb_reader_follow (reader, state);

  PlumbEvents events = reader->game->step (reader, state, input);

  if ((events & PLUMB_EVENT_LANDING) && state->outcome == PLUMB_PLAYING)
    {
      take_landing (reader, state);
      plumb_reader_follow (reader, state);
    }
  return events;
}

PlumbChunk *
plumb_adapt_chunk (const PlumbReader *reader, const PlumbChunk *chunk)
{
  size_t objects_size = chunk->count * sizeof (PlumbObject);
  size_t floors_size = (size_t) chunk->n_floors * sizeof (int64_t);
  PlumbChunk *copy = plumb_realloc (NULL, 1, sizeof *copy + objects_size + floors_size);
  PlumbObject *objects = memcpy (copy + 1, chunk->objects, objects_size);

  *copy = *chunk;
  copy->objects = objects;
  copy->floor_positions = memcpy (objects + chunk->count, chunk->floor_positions, floors_size);
  for (PlumbObject *object = objects; object < objects + chunk->count; object++)
    {
      int64_t grade = plumb_grades_at (&reader->grades, object->id % PLUMB_ID_SLOT);

      if (grade != 0 && object->generated && !object->edited)
        reader->game->descent->grade (reader->rules, grade, object);
    }
  return copy;
}
