#include "kid-valigns.h"

#include "plumb-tool.h"

#include <math.h>
#include <stdlib.h>

#define SLOT_BITS 19

/* He rests where the next 0.4 would round into the floor: from about 0.1 to a half. */
#define REST_LOW 0.0625
#define REST_HIGH 0.5
#define REST_WIDTH 0.4

static uint32_t *
find_slot (const KidValigns *valigns, double y)
{
  uint64_t slot
      = (uint64_t) plumb_double_to_bits (y) * UINT64_C (0x9e3779b97f4a7c15) >> (64 - SLOT_BITS);

  while (valigns->slots[slot] != 0 && valigns->list.data[valigns->slots[slot] - 1].y != y)
    slot = (slot + 1) % (1U << SLOT_BITS);
  return &valigns->slots[slot];
}

static void
add (KidValigns *valigns, KidValign valign)
{
  uint32_t *slot = find_slot (valigns, valign.y);

  *plumb_push (&valigns->list) = valign;
  *slot = (uint32_t) valigns->list.len;
}

static KidValigns *
make (KidFloor floor, const PlumbJob *job)
{
  KidValigns *valigns = plumb_alloc (1, sizeof *valigns);

  valigns->floor = floor;
  valigns->slots = plumb_alloc (1U << SLOT_BITS, sizeof *valigns->slots);
  valigns->at_rest = kid_moves_new (&floor, floor.height + REST_LOW, floor.height + REST_HIGH, job);
  return valigns;
}

static KidValigns *
unless_cancelled (KidValigns *valigns, const PlumbJob *job)
{
  if (!plumb_job_cancelled (job))
    return valigns;
  kid_valigns_free (valigns);
  return NULL;
}

void
kid_valigns_free (KidValigns *valigns)
{
  if (valigns == NULL)
    return;

  kid_moves_free (valigns->at_rest);
  kid_moves_free (valigns->from_start);
  kid_floor_clear (&valigns->floor);
  free (valigns->list.data);
  free (valigns->slots);
  free (valigns);
}

static const KidMoves *
moves_from (const KidValigns *valigns, size_t index)
{
  return index == 0 && valigns->from_start != NULL ? valigns->from_start : valigns->at_rest;
}

static double
count_at_rest (const KidFloor *floor)
{
  return REST_WIDTH / kid_floor_grain (floor);
}

bool
kid_valigns_are_countable (const KidFloor *floor)
{
  return count_at_rest (floor) < KID_MAX_VALIGNS;
}

KidValigns *
kid_valigns_reach (KidFloor floor, double start, int most_jumps, const PlumbJob *job)
{
  KidValigns *valigns = make (floor, job);
  double *ends = plumb_alloc ((size_t) KID_MAX_ENDS, sizeof *ends);
  double expected = fmin (count_at_rest (&floor), KID_MAX_VALIGNS);

  if (start < floor.height + REST_LOW)
    valigns->from_start = kid_moves_new (&floor, start, start, job);
  add (valigns, (KidValign){ .y = start, .depth = 1 });

  for (uint32_t from = 0;
       from < valigns->list.len && !valigns->partial
       && plumb_job_proceed (job, (int64_t) (PLUMB_TOOL_PROGRESS * (from / expected)));
       from++)
    {
      KidValign source = valigns->list.data[from];
      size_t count = kid_moves_list (moves_from (valigns, from), source.y, ends);

      for (size_t i = 0; i < count && !valigns->partial; i++)
        {
          if (*find_slot (valigns, ends[i]) != 0)
            continue;
          valigns->partial
              = source.depth > (uint32_t) most_jumps || valigns->list.len == KID_MAX_VALIGNS;
          if (!valigns->partial)
            add (valigns, (KidValign){ .y = ends[i], .depth = source.depth + 1, .parent = from });
        }
    }
  free (ends);
  return unless_cancelled (valigns, job);
}

KidValigns *
kid_valigns_list_all (KidFloor floor, const PlumbJob *job)
{
  KidValigns *valigns = make (floor, job);
  PlumbReader *reader = kid_floor_read (&floor);
  double grain = kid_floor_grain (&floor);

  for (int grains = 0; grains * grain <= REST_HIGH; grains++)
    if (kid_floor_holds_still (&floor, reader, floor.height + grains * grain))
      add (valigns, (KidValign){ .y = floor.height + grains * grain });
  plumb_reader_free (reader);
  return unless_cancelled (valigns, job);
}

KidJump *
kid_valigns_trace (const KidValigns *valigns, size_t index)
{
  const KidValign *list = valigns->list.data;
  KidJump *jumps = plumb_alloc (list[index].depth, sizeof *jumps);

  for (const KidValign *at = &list[index]; at->depth > 1; at = &list[at->parent])
    jumps[at->depth - 2]
        = kid_moves_find (moves_from (valigns, at->parent), list[at->parent].y, at->y);
  return jumps;
}

size_t
kid_valigns_list_next (const KidValigns *valigns,
                       size_t index,
                       double scratch[KID_MAX_ENDS],
                       uint32_t next[KID_MAX_ENDS])
{
  size_t n_ends
      = kid_moves_list (moves_from (valigns, index), valigns->list.data[index].y, scratch);
  size_t count = 0;

  for (size_t i = 0; i < n_ends; i++)
    {
      uint32_t slot = *find_slot (valigns, scratch[i]);

      if (slot != 0)
        next[count++] = slot - 1;
    }
  return count;
}
