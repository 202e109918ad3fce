#include "plumb-remedy.h"

#include <stdlib.h>

/* Two squares of this still fit 64 bits. */
#define MAX_SQUARED 2000000000

PlumbRemedy *
plumb_remedies_add (PlumbRemedies *remedies, int rank, int64_t limit, bool monotone)
{
  PlumbRemedy *remedy = plumb_push (remedies);

  *remedy = (PlumbRemedy){ .limit = limit, .rank = rank, .monotone = monotone };
  return remedy;
}

PlumbRemedy *
plumb_remedies_add_one (PlumbRemedies *remedies, PlumbChange change, int64_t limit, bool monotone)
{
  PlumbRemedy *remedy = plumb_remedies_add (remedies, 0, limit, monotone);

  *plumb_push (&remedy->changes) = change;
  return remedy;
}

void
plumb_remedies_clear (PlumbRemedies *remedies)
{
  for (size_t i = 0; i < remedies->len; i++)
    free (remedies->data[i].changes.data);
  free (remedies->data);
  *remedies = (PlumbRemedies){ 0 };
}

PlumbObject
plumb_change_apply (const PlumbRepairer *repairer, const PlumbChange *change, int64_t amount)
{
  PlumbObject object = change->object;
  int64_t right = object.x + object.width + change->right * amount / PLUMB_FULL_RATE;
  int64_t bottom = object.y + object.height + change->bottom * amount / PLUMB_FULL_RATE;
  int32_t *eased = &object.props[repairer->eased_prop];

  object.x += change->left * amount / PLUMB_FULL_RATE;
  object.y += change->top * amount / PLUMB_FULL_RATE;
  if (change->heights.max > change->heights.min)
    {
      object.y = plumb_max (object.y, plumb_min (change->heights.min, change->object.y));
      bottom = plumb_min (
          bottom, plumb_max (change->heights.max, change->object.y + change->object.height));
    }
  object.width = right - object.x;
  object.height = bottom - object.y;
  if (change->ease_from > 0)
    *eased = (int32_t) plumb_clamp (change->ease_from - amount * repairer->ease_unit, 0, *eased);
  return object;
}

/* Rounded down. */
static int64_t
hypotenuse (int64_t a, int64_t b)
{
  int64_t root = a + b;

  if (a == 0 || b == 0 || root > MAX_SQUARED)
    return root;
  while (root * root > a * a + b * b)
    root = (root + (a * a + b * b) / root) / 2;
  return root;
}

static int64_t
in_common (int64_t a, int64_t b)
{
  return plumb_clamp (0, plumb_min (a, b), plumb_max (a, b));
}

PlumbDifference
plumb_object_difference (const PlumbRepairer *repairer,
                         const PlumbObject *before,
                         const PlumbObject *after)
{
  PlumbDifference difference
      = { .width = after->width - before->width, .height = after->height - before->height };
  int64_t eased
      = (int64_t) before->props[repairer->eased_prop] - after->props[repairer->eased_prop];

  difference.x = in_common (after->x - before->x, after->x - before->x + difference.width);
  difference.y = in_common (after->y - before->y, after->y - before->y + difference.height);
  difference.distance = hypotenuse (plumb_abs (difference.x), plumb_abs (difference.y));
  if (eased != 0)
    difference.ease = plumb_ceil_div (plumb_abs (eased), repairer->ease_unit);
  return difference;
}
