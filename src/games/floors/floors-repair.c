/* The remedies of floors: wider or nearer gaps, and a slower ceiling. */
#include "floors.h"

#include "tower/repair/tower-repair.h"

#define FULL PLUMB_FULL_RATE
#define NARROWEST PLUMB_PX (10)

/* The platform on the far side of the gap to the right of one, or NULL. */
static const PlumbObject *
across_gap (const PlumbSite *site, const PlumbObject *left)
{
  const PlumbObject *nearest = NULL;

  for (const PlumbObject *other = site->objects + site->first; other < site->objects + site->end;
       other++)
    if (other->y == left->y && other->x > left->x + left->width
        && (nearest == NULL || other->x < nearest->x))
      nearest = other;
  return nearest;
}

static void
move_gap (const PlumbObject *left, const PlumbObject *right, int rate, PlumbRemedies *remedies)
{
  PlumbRemedy *remedy
      = plumb_remedies_add_one (remedies, (PlumbChange){ *left, .right = rate },
                                (rate < 0 ? left : right)->width - NARROWEST, false);

  *plumb_push (&remedy->changes) = (PlumbChange){ *right, .left = rate };
}

static void
suggest (const PlumbSite *site, PlumbRemedies *remedies)
{
  tower_suggest_easing (site, remedies);
  tower_suggest_taming (site, remedies);

  for (size_t i = site->first; i < site->end; i++)
    {
      const PlumbObject *platform = &site->objects[i];
      const PlumbObject *next = across_gap (site, platform);
      int64_t spare = platform->width - NARROWEST;

      if (platform->x > 0)
        plumb_remedies_add_one (remedies, (PlumbChange){ *platform, .left = FULL }, spare, true);
      if (platform->x + platform->width < site->recipe->settings[FLOORS_WIDTH])
        plumb_remedies_add_one (remedies, (PlumbChange){ *platform, .right = -FULL }, spare, true);
      if (next != NULL && tower_site_is_ceiling (site)
          && platform->y == site->objects[site->problem.from].y)
        {
          move_gap (platform, next, -FULL, remedies);
          move_gap (platform, next, FULL, remedies);
        }
    }

  if (tower_site_is_ceiling (site))
    return;

  /* Floors stay where they are if their gaps can do it. */
  size_t own = remedies->len;

  tower_suggest_building (site, remedies);
  for (size_t i = own; i < remedies->len; i++)
    remedies->data[i].rank++;
}

const PlumbRepairer floors_repairer = {
  .lead = 7,
  .reach = 3,
  .ahead = 4,
  .grain = PLUMB_PX (1),
  .suggest = suggest,
  .passed_at = tower_passed_at,
  .eased_prop = TOWER_PROP_CEILING_SPEED,
  .ease_unit = 200,
  .eased = TOWER_EASED,
};
