/* Allocation, growable arrays and small macros for the layers that have only libc. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a string for translation; the layers that have gettext translate it. */
#ifndef N_
#define N_(String) (String)
#endif

#define PLUMB_N_ELEMENTS(array) (sizeof (array) / sizeof ((array)[0]))

/* These abort when memory runs out. */
void *plumb_alloc (size_t count, size_t size);
void *plumb_realloc (void *memory, size_t count, size_t size);
char *plumb_strdup (const char *text);

#define PLUMB_VECTOR(Type) \
  struct                   \
  {                        \
    Type *data;            \
    size_t len;            \
    size_t capacity;       \
  }

void *plumb_grow (void *data, size_t *capacity, size_t needed, size_t size);

#define plumb_reserve(vector, needed)                                                        \
  ((needed) > (vector)->capacity                                                             \
       ? (void) ((vector)->data = plumb_grow ((vector)->data, &(vector)->capacity, (needed), \
                                              sizeof *(vector)->data))                       \
       : (void) 0)

/* Appends an uninitialised element and gives its address. */
#define plumb_push(vector) \
  (plumb_reserve ((vector), (vector)->len + 1), &(vector)->data[(vector)->len++])

static inline int64_t
plumb_min (int64_t a, int64_t b)
{
  return a < b ? a : b;
}

static inline int64_t
plumb_max (int64_t a, int64_t b)
{
  return a > b ? a : b;
}

static inline int64_t
plumb_abs (int64_t a)
{
  return a < 0 ? -a : a;
}

/* If the bounds cross, high wins. */
static inline int64_t
plumb_clamp (int64_t value, int64_t low, int64_t high)
{
  return plumb_min (plumb_max (value, low), high);
}

static inline int
plumb_compare (int64_t a, int64_t b)
{
  return (a > b) - (a < b);
}

/* The divisor is positive. */
static inline int64_t
plumb_floor_div (int64_t a, int64_t divisor)
{
  return a / divisor - (a % divisor < 0);
}

static inline int64_t
plumb_ceil_div (int64_t a, int64_t divisor)
{
  return a / divisor + (a % divisor > 0);
}

int64_t plumb_common_divisor (int64_t a, int64_t b);

/* The first of `count` ascending values that is at least `key`, or `count`. */
size_t plumb_lower_bound (const int64_t *values, size_t count, int64_t key);
