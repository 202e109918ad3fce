/* Seeded random streams. Their output is frozen: saved levels depend on it. */
#pragma once

#include "plumb-base.h"

#define PLUMB_GOLDEN_GAMMA UINT64_C (0x9E3779B97F4A7C15)

static inline uint64_t
plumb_mix (uint64_t z)
{
  z = (z ^ (z >> 30)) * UINT64_C (0xBF58476D1CE4E5B9);
  z = (z ^ (z >> 27)) * UINT64_C (0x94D049BB133111EB);
  return z ^ (z >> 31);
}

/* Output number `index` of SplitMix64, counting from 0; it needs none of the earlier ones. */
static inline uint64_t
plumb_splitmix (uint64_t seed, uint64_t index)
{
  return plumb_mix (seed + (index + 1) * PLUMB_GOLDEN_GAMMA);
}

/* The seed of an independent stream, so that one concern's draws never shift another's. */
static inline uint64_t
plumb_substream (uint64_t seed, uint64_t concern)
{
  return plumb_splitmix (plumb_mix (~seed), concern);
}

/* Both map random bits to 0 … bound − 1, for a bound below 2^32. The scaled draw moves
 * smoothly as its bound changes. */
static inline int64_t
plumb_draw_scaled (uint64_t bits, int64_t bound)
{
  return (int64_t) (((bits >> 32) * (uint64_t) bound) >> 32);
}

static inline int64_t
plumb_draw_remainder (uint64_t bits, int64_t bound)
{
  return (int64_t) ((bits >> 1) % (uint64_t) bound);
}

/* A normal draw with this standard deviation, which is below 2^40. */
int64_t plumb_draw_normal (uint64_t bits, int64_t deviation);

/* The sequence of java.util.Random. */
uint64_t plumb_java_random_seed (uint64_t seed);
int32_t plumb_java_random_next_int (uint64_t *state, int32_t bound);

uint32_t plumb_mulberry32_next (uint32_t *state);
