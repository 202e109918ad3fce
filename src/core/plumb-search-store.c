#include "plumb-search-store.h"

#include "plumb-random.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_SLOTS 256
#define TURNS_BEFORE_SWEEP 4096

PlumbSeen
plumb_seen_new (uint32_t key_fields, const int64_t *cells)
{
  PlumbSeen seen = { .cells = cells,
                     .slots = plumb_alloc (FIRST_SLOTS, sizeof (uint32_t)),
                     .n_slots = FIRST_SLOTS };

  for (size_t field = 0; field < PLUMB_MAX_FIELDS; field++)
    if ((key_fields >> field) & 1)
      seen.fields[seen.n_fields++] = field;
  return seen;
}

static size_t
first_slot (const PlumbSeen *seen, uint64_t hash)
{
  return (size_t) (hash >> 32) & (seen->n_slots - 1);
}

static size_t
next_slot (const PlumbSeen *seen, size_t slot)
{
  return (slot + 1) & (seen->n_slots - 1);
}

static void
resize (PlumbSeen *seen, size_t n_slots)
{
  free (seen->slots);
  seen->slots = plumb_alloc (n_slots, sizeof *seen->slots);
  seen->n_slots = n_slots;

  for (size_t i = 0; i < seen->entries.len; i++)
    {
      size_t slot = first_slot (seen, seen->entries.data[i].hash);

      while (seen->slots[slot] != 0)
        slot = next_slot (seen, slot);
      seen->slots[slot] = (uint32_t) i + 1;
    }
}

PlumbSeenEntry *
plumb_seen_enter (PlumbSeen *seen, const PlumbState *state)
{
  size_t n_fields = seen->n_fields;
  uint64_t hash = 0;

  if (4 * seen->entries.len >= seen->n_slots)
    resize (seen, 2 * seen->n_slots);
  plumb_reserve (&seen->keys, seen->keys.len + n_fields + 1);

  /* The key goes where a new entry would keep it. */
  int64_t *key = seen->keys.data + seen->keys.len;

  for (size_t i = 0; i < n_fields; i++)
    {
      key[i] = state->fields[seen->fields[i]];
      if (seen->cells != NULL && seen->cells[seen->fields[i]] > 1)
        key[i] = plumb_floor_div (key[i], seen->cells[seen->fields[i]]);
      hash = ((hash >> 29) ^ hash ^ (uint64_t) key[i]) * PLUMB_GOLDEN_GAMMA;
    }

  size_t slot = first_slot (seen, hash);

  for (; seen->slots[slot] != 0; slot = next_slot (seen, slot))
    {
      size_t index = seen->slots[slot] - 1;

      if (seen->entries.data[index].hash == hash
          && memcmp (seen->keys.data + index * n_fields, key, n_fields * sizeof *key) == 0)
        return &seen->entries.data[index];
    }

  PlumbSeenEntry *entry = plumb_push (&seen->entries);

  entry->hash = hash;
  entry->frame = -1;
  seen->keys.len += n_fields;
  seen->slots[slot] = (uint32_t) seen->entries.len;
  return entry;
}

void
plumb_seen_forget (PlumbSeen *seen)
{
  /* One crowded frame must not make all later ones dear to clear. */
  bool oversized = seen->n_slots > FIRST_SLOTS && seen->n_slots > 32 * seen->entries.len;

  seen->entries.len = seen->keys.len = 0;
  if (oversized)
    resize (seen, seen->n_slots / 2);
  else
    memset (seen->slots, 0, seen->n_slots * sizeof *seen->slots);
}

void
plumb_seen_clear (PlumbSeen *seen)
{
  free (seen->entries.data);
  free (seen->keys.data);
  free (seen->slots);
}

PlumbTurns
plumb_turns_new (void)
{
  PlumbTurns turns = { 0 };

  plumb_turns_add (&turns, (PlumbTurn){ 0 });
  return turns;
}

uint32_t
plumb_turns_add (PlumbTurns *turns, PlumbTurn turn)
{
  *plumb_push (&turns->turns) = turn;
  return (uint32_t) turns->turns.len - 1;
}

bool
plumb_turns_need_sweep (const PlumbTurns *turns)
{
  return turns->turns.len > 2 * turns->n_after_sweep + TURNS_BEFORE_SWEEP;
}

void
plumb_turns_sweep (PlumbTurns *turns)
{
  PlumbTurn *all = turns->turns.data;
  /* First whether each turn is in use, then where it went. */
  uint32_t *moved = plumb_alloc (turns->turns.len, sizeof *moved);
  uint32_t kept = 1;

  for (size_t i = 0; i < turns->roots.len; i++)
    for (uint32_t turn = *turns->roots.data[i]; turn != 0 && !moved[turn];
         turn = all[turn].previous)
      moved[turn] = true;

  for (size_t i = 1; i < turns->turns.len; i++)
    if (moved[i])
      {
        all[kept] = (PlumbTurn){ moved[all[i].previous], all[i].frame, all[i].keys };
        moved[i] = kept++;
      }

  for (size_t i = 0; i < turns->roots.len; i++)
    *turns->roots.data[i] = moved[*turns->roots.data[i]];
  turns->roots.len = 0;
  turns->n_after_sweep = turns->turns.len = kept;
  free (moved);
}

PlumbInputs
plumb_turns_unwind (const PlumbTurns *turns, uint32_t last, int64_t frames)
{
  PlumbHolds backwards = { 0 };
  PlumbInputs inputs = { 0 };

  for (uint32_t at = last; frames > 0; at = turns->turns.data[at].previous)
    {
      const PlumbTurn *turn = &turns->turns.data[at];

      *plumb_push (&backwards) = (PlumbHold){ (uint32_t) frames - turn->frame, turn->keys };
      frames = turn->frame;
    }
  plumb_inputs_take_reversed (&inputs, &backwards);
  return inputs;
}

void
plumb_turns_clear (PlumbTurns *turns)
{
  free (turns->turns.data);
  free (turns->roots.data);
}
