#include "kid-rests.h"

#define SLOT_MASK ((INT64_C (1) << KID_REST_SLOT_BITS) - 1)
#define FRAME_MASK ((1 << KID_REST_FRAME_BITS) - 1)

static size_t
count_slots (KidRests rests)
{
  return rests.n_words * KID_REST_SLOTS_PER_WORD;
}

static size_t
shift_of (size_t slot)
{
  return slot % KID_REST_SLOTS_PER_WORD * KID_REST_SLOT_BITS;
}

static int64_t
get_slot (KidRests rests, size_t slot)
{
  return (rests.words[slot / KID_REST_SLOTS_PER_WORD] >> shift_of (slot)) & SLOT_MASK;
}

static void
set_slot (KidRests rests, size_t slot, int64_t value)
{
  int64_t *word = &rests.words[slot / KID_REST_SLOTS_PER_WORD];

  *word = (*word & ~(SLOT_MASK << shift_of (slot))) | value << shift_of (slot);
}

void
kid_rests_tick (KidRests rests)
{
  size_t kept = 0;

  for (size_t slot = 0; slot < count_slots (rests) && get_slot (rests, slot) != 0; slot++)
    {
      int64_t value = get_slot (rests, slot);

      set_slot (rests, slot, 0);
      if ((value & FRAME_MASK) > 1)
        set_slot (rests, kept++, value - 1);
    }
}

int
kid_rests_frames_left (KidRests rests, uint32_t number)
{
  for (size_t slot = 0; slot < count_slots (rests) && get_slot (rests, slot) != 0; slot++)
    if (get_slot (rests, slot) >> KID_REST_FRAME_BITS == number)
      return (int) (get_slot (rests, slot) & FRAME_MASK);
  return 0;
}

void
kid_rests_add (KidRests rests, uint32_t number, int frames)
{
  size_t slot = 0;

  while (slot < count_slots (rests) && get_slot (rests, slot) != 0)
    slot++;
  if (slot == count_slots (rests))
    for (slot = 0; slot + 1 < count_slots (rests); slot++)
      set_slot (rests, slot, get_slot (rests, slot + 1));
  set_slot (rests, slot, (int64_t) number << KID_REST_FRAME_BITS | frames);
}
