#include "tower-search.h"

#include "plumb-random.h"
#include "tower/tower-rules.h"

typedef struct
{
  PlumbState state;
  /* The entry before it with the same place, or −1. */
  int rival;
  bool beaten;
} Entry;

typedef struct
{
  PlumbReader *reader;
  const PlumbRequest *request;
  bool counts_coins;
  GArray *entries;
  /* From a place to 1 + its newest entry. */
  GHashTable *places;
  Search result;
} Flood;

static gpointer
place_of (const PlumbState *state)
{
  static const int fields[] = { TOWER_X, TOWER_Y, TOWER_VY, TOWER_MOVEMENT, TOWER_PLATFORM };
  uint64_t hash = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (fields); i++)
    hash = plumb_splitmix (hash, (uint64_t) state->fields[fields[i]]);
  return GSIZE_TO_POINTER (hash);
}

static bool
is_no_worse (const Flood *flood, const PlumbState *a, const PlumbState *b)
{
  return a->fields[TOWER_CEILING] <= b->fields[TOWER_CEILING]
         && (!flood->counts_coins || a->fields[TOWER_COINS] >= b->fields[TOWER_COINS]);
}

static void
offer (Flood *flood, const PlumbState *state)
{
  gpointer place = place_of (state);
  int newest = GPOINTER_TO_INT (g_hash_table_lookup (flood->places, place)) - 1;
  Entry *entries = (Entry *) flood->entries->data;

  for (int i = newest; i >= 0; i = entries[i].rival)
    {
      if (is_no_worse (flood, &entries[i].state, state))
        return;
      entries[i].beaten |= is_no_worse (flood, state, &entries[i].state);
    }
  g_array_append_vals (flood->entries, &(Entry){ *state, newest, false }, 1);
  g_hash_table_insert (flood->places, place, GINT_TO_POINTER (flood->entries->len));
}

static PlumbIndex
platform_of (const Flood *flood, const PlumbState *state)
{
  return plumb_reader_find (flood->reader, state->fields[TOWER_PLATFORM]);
}

static void
expand (Flood *flood, PlumbState state)
{
  static const PlumbInput inputs[] = { 0, PLUMB_KEY_LEFT, PLUMB_KEY_RIGHT };
  Search *result = &flood->result;

  if (state.fields[TOWER_MOVEMENT] == TOWER_STANDING)
    {
      PlumbIndex index = platform_of (flood, &state);

      result->scores[index] = MAX (result->scores[index], state.fields[TOWER_COINS]);
      if (state.outcome == PLUMB_WON
          || (flood->request->bounded
              && state.fields[TOWER_Y] >= plumb_to_motion (flood->request->until)))
        {
          result->finishes |= 1U << index;
          return;
        }
    }

  for (size_t i = 0; i < G_N_ELEMENTS (inputs); i++)
    {
      PlumbState next = state;
      PlumbEvents events = plumb_step (flood->reader, &next, inputs[i]);

      if (next.outcome == PLUMB_DEAD)
        continue;
      if (events & PLUMB_EVENT_LANDING)
        result->edges[platform_of (flood, &state)] |= 1U << platform_of (flood, &next);
      offer (flood, &next);
    }
}

static Flood
begin_flood (PlumbReader *reader, const PlumbRequest *request, bool counts_coins)
{
  Flood flood = { reader, request, counts_coins, g_array_new (FALSE, FALSE, sizeof (Entry)),
                  .places = g_hash_table_new (NULL, NULL) };

  for (size_t i = 0; i < SEARCH_MAX_PLATFORMS; i++)
    flood.result.scores[i] = -1;
  return flood;
}

static void
run_flood (Flood *flood)
{
  PlumbIndex deepest = PLUMB_NO_INDEX;

  for (size_t i = 0; i < flood->entries->len; i++)
    if (!g_array_index (flood->entries, Entry, i).beaten)
      expand (flood, g_array_index (flood->entries, Entry, i).state);
  g_hash_table_unref (flood->places);

  for (PlumbIndex i = 0; i < SEARCH_MAX_PLATFORMS; i++)
    if (flood->result.scores[i] >= 0
        && (deepest == PLUMB_NO_INDEX
            || plumb_reader_at (flood->reader, i)->y > plumb_reader_at (flood->reader, deepest)->y))
      deepest = i;
  flood->result.deepest = deepest;
}

/* Searches again from every way of standing on a platform. */
static bool
leads_on (const Flood *whole, PlumbIndex index)
{
  Flood flood = begin_flood (whole->reader, whole->request, false);

  for (size_t i = 0; i < whole->entries->len; i++)
    {
      const PlumbState *state = &g_array_index (whole->entries, Entry, i).state;

      if (state->fields[TOWER_MOVEMENT] == TOWER_STANDING && platform_of (whole, state) == index)
        offer (&flood, state);
    }
  run_flood (&flood);
  g_array_unref (flood.entries);
  if (whole->result.finishes != 0)
    return flood.result.finishes != 0;
  return plumb_reader_at (flood.reader, flood.result.deepest)->y
         == plumb_reader_at (flood.reader, whole->result.deepest)->y;
}

Search
search_tower (PlumbReader *reader, const PlumbRequest *request)
{
  Flood flood = begin_flood (reader, request, true);

  offer (&flood, &request->start);
  run_flood (&flood);
  for (PlumbIndex i = 0; i < SEARCH_MAX_PLATFORMS; i++)
    if (flood.result.scores[i] >= 0 && !leads_on (&flood, i))
      flood.result.dead_ends |= 1U << i;
  g_array_unref (flood.entries);
  return flood.result;
}
