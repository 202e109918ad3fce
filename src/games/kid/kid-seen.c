#include "kid-seen.h"

#include "plumb-random.h"

#include <stdlib.h>

#define FIRST_CAPACITY 256
#define SPEEDS_PER_ENTRY 32
#define USED (UINT64_C (1) << 63)
/* Of each slot, the number and the top three bits of the frames left. */
#define COARSE_REST_SLOT UINT64_C (0x1fff0)
#define COARSE_RESTS                                         \
  (COARSE_REST_SLOT | COARSE_REST_SLOT << KID_REST_SLOT_BITS \
   | COARSE_REST_SLOT << 2 * KID_REST_SLOT_BITS)

static size_t
first_slot (const KidSeen *seen, uint64_t key)
{
  return (size_t) ((key * PLUMB_GOLDEN_GAMMA >> 32) * seen->capacity >> 32);
}

static void
grow (KidSeen *seen)
{
  KidSeen old = *seen;

  seen->capacity = old.capacity > 0 ? 2 * old.capacity : FIRST_CAPACITY;
  seen->entries = plumb_alloc (seen->capacity, sizeof *seen->entries);
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].key != 0)
      {
        size_t slot = first_slot (seen, old.entries[i].key);

        while (seen->entries[slot].key != 0)
          slot = (slot + 1) & (seen->capacity - 1);
        seen->entries[slot] = old.entries[i];
      }
  free (old.entries);
}

/* All but the place, the speed and the air jump that can change what follows, in 18 bits. */
static inline uint64_t
manner_of (const KidQuest *quest, const KidNode *node)
{
  const KidBody *kid = &node->body;
  uint64_t manner = (uint64_t) (kid->g < 0) | (uint64_t) kid->on_platform << 1
                    | (uint64_t) node->released << 2 | (uint64_t) node->wait << 3;
  uint64_t held = quest->input_gap > 1 ? kid->held : 0;

  if (quest->room.contents & KID_TOUCH_VINE)
    {
      held |= kid->held & PLUMB_KEY_JUMP;
      if (kid_touch (&quest->room, kid->x, kid->y, kid->g) & KID_TOUCH_VINE)
        held = kid->held | (uint64_t) (kid->h + KID_VINE_JUMP_SPEED + 1) << 4;
    }
  return manner | held << 9;
}

static KidSeenEntry
fingerprint (const KidQuest *quest, const KidNode *node)
{
  const KidBody *kid = &node->body;
  uint64_t clock
      = quest->room.contents & KID_TOUCH_APPLE && !quest->room.both_apples ? kid->apple_clock : 0;
  uint64_t words[4 + KID_REFRESHER_WORDS] = {
    (uint64_t) plumb_double_to_bits (kid->x),
    (uint64_t) plumb_double_to_bits (kid->y),
    (uint64_t) plumb_double_to_bits (kid->v),
    manner_of (quest, node) << 8 | clock << 1 | kid->air_jump,
  };
  KidSeenEntry entry = { 0 };

  memcpy (words + 4, node->rests, quest->n_rest_words * sizeof *words);
  for (size_t i = 0; i < 4 + quest->n_rest_words; i++)
    {
      entry.key = plumb_mix (entry.key + PLUMB_GOLDEN_GAMMA + words[i]);
      entry.bits = plumb_mix ((entry.bits ^ words[i]) + entry.key);
    }
  entry.key |= USED;
  return entry;
}

/* A kid with the air jump stands for one without it too, so he has both bits. */
static inline KidSeenEntry
bin (const KidQuest *quest, KidGrain grain, const KidNode *node, int64_t speed)
{
  /* Bins of y never straddle two pixels unless they are wider than one. */
  int64_t column = (int64_t) ((node->body.x + 0.5) * grain.x);
  int64_t row = (int64_t) ((node->body.y + 0.5) * grain.y);
  uint64_t place = (uint64_t) row << 15 | (uint64_t) column;
  uint64_t key = (place << 6 | (uint64_t) speed / SPEEDS_PER_ENTRY) << 18 | manner_of (quest, node);

  for (size_t i = 0; i < quest->n_rest_words && node->rests[i] != 0; i++)
    key = plumb_mix (key) + ((uint64_t) node->rests[i] & COARSE_RESTS);
  return (KidSeenEntry){ key | USED, (uint64_t) (1 + 2 * node->body.air_jump)
                                         << (uint64_t) speed % SPEEDS_PER_ENTRY * 2 };
}

KidSeenEntry
kid_seen_sign (const KidSeen *seen, const KidQuest *quest, KidGrain grain, const KidNode *node)
{
  double fall = node->body.v * node->body.g;
  /* A speed of 0 lies in the middle of a bin, and none is as low as the first. */
  double speed
      = ((fall < KID_MAX_SPEED ? fall : KID_MAX_SPEED) + KID_MAX_SPEED + 1) * grain.v + 0.5;
  KidSeenEntry sign = kid_grain_is_exact (grain) ? fingerprint (quest, node)
                                                 : bin (quest, grain, node, (int64_t) speed);

  if (seen->capacity > 0)
    __builtin_prefetch (&seen->entries[first_slot (seen, sign.key)]);
  return sign;
}

KidSeenEntry
kid_seen_sign_jump (const KidQuest *quest, KidGrain grain, const KidNode *node)
{
  return bin (quest, grain, node, 0);
}

bool
kid_seen_add (KidSeen *seen, KidGrain grain, KidSeenEntry sign)
{
  bool exact = kid_grain_is_exact (grain);

  if (seen->count * 3 >= seen->capacity * 2)
    grow (seen);

  for (size_t slot = first_slot (seen, sign.key);; slot = (slot + 1) & (seen->capacity - 1))
    {
      KidSeenEntry *entry = &seen->entries[slot];

      if (entry->key == 0)
        {
          *entry = sign;
          seen->count++;
          return true;
        }
      if (entry->key == sign.key && (!exact || entry->bits == sign.bits))
        {
          bool is_new = (sign.bits & ~entry->bits) != 0;

          entry->bits |= sign.bits;
          return is_new;
        }
    }
}
