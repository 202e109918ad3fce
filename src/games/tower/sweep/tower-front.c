#include "tower-front.h"

size_t
tower_front_merge (TowerFront *front,
                   const TowerFront *from,
                   TowerToll toll,
                   int64_t coins,
                   int64_t frames,
                   TowerFront *scratch)
{
  size_t next = tower_front_skip (from, toll.need);

  if (next == from->len)
    return next;

  plumb_reserve (scratch, front->len + from->len - next);

  TowerLabel *merged = scratch->data;
  size_t count = 0;
  size_t own = 0;
  int64_t most_slack = 0;

  for (; next < from->len && most_slack < toll.cap; next++)
    {
      TowerLabel label = tower_label_after (from->data[next], toll, coins, frames);

      for (; own < front->len && !tower_label_precedes (&label, &front->data[own]); own++)
        if (front->data[own].slack > most_slack)
          most_slack = (merged[count++] = front->data[own]).slack;
      if (label.slack > most_slack)
        most_slack = (merged[count++] = label).slack;
    }
  for (; own < front->len; own++)
    if (front->data[own].slack > most_slack)
      merged[count++] = front->data[own];

  TowerFront replaced = *front;

  *front = *scratch;
  front->len = count;
  *scratch = replaced;
  return next + own;
}

void
tower_front_thin (TowerFront *front, size_t count)
{
  for (size_t i = 0; i < count; i++)
    front->data[i] = front->data[i * (front->len - 1) / (count - 1)];
  front->len = count;
}
