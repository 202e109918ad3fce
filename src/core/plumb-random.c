#include "plumb-random.h"

#define JAVA_MULTIPLIER UINT64_C (0x5DEECE66D)
#define JAVA_MASK ((UINT64_C (1) << 48) - 1)

uint64_t
plumb_java_random_seed (uint64_t seed)
{
  return (seed ^ JAVA_MULTIPLIER) & JAVA_MASK;
}

int32_t
plumb_java_random_next_int (uint64_t *state, int32_t bound)
{
  for (;;)
    {
      *state = (*state * JAVA_MULTIPLIER + 11) & JAVA_MASK;

      int64_t bits = (int64_t) (*state >> 17);

      if ((bound & (bound - 1)) == 0)
        return (int32_t) ((bits * bound) >> 31);
      /* The last, partial run of remainders would bias the draw. */
      if (bits - bits % bound + bound - 1 <= INT32_MAX)
        return (int32_t) (bits % bound);
    }
}

uint32_t
plumb_mulberry32_next (uint32_t *state)
{
  uint32_t z = *state += UINT32_C (0x6D2B79F5);

  z = (z ^ (z >> 15)) * (z | 1);
  z ^= z + (z ^ (z >> 7)) * (z | 61);
  return z ^ (z >> 14);
}

int64_t
plumb_draw_normal (uint64_t bits, int64_t deviation)
{
  /* Twelve dice of 32 sides, whose sum has a deviation of 32, and four bits to fill in between. */
  int64_t sum = (int64_t) (bits >> 60) * 2 - 15;

  for (int i = 0; i < 12; i++, bits >>= 5)
    sum += (int64_t) (bits & 31) * 32 - 496;
  return sum * deviation / 1024;
}
