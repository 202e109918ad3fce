#include "kid-quest.h"

#include <stdlib.h>

/* Tests reach this far past the room's edges. */
#define MARGIN 16

/* As much of a side of the room as a search can cover, around the start. */
static PlumbRange
choose_span (int size, int start, bool *cropped)
{
  int64_t first = plumb_max (
      plumb_min (start - PLUMB_EXPLORED_SIDE / 2, size + MARGIN + 1 - PLUMB_EXPLORED_SIDE),
      -MARGIN);
  int64_t last = plumb_min (first + PLUMB_EXPLORED_SIDE - 1, size + MARGIN);

  *cropped = *cropped || first > -MARGIN || last < size + MARGIN || start < first || start > last;
  return (PlumbRange){ first, last };
}

static size_t
count_rest_words (const KidRoom *room, const int64_t *words)
{
  int64_t needed = plumb_ceil_div (room->n_refreshers, KID_REST_SLOTS_PER_WORD);

  /* A clip from another version of the room may hold more than this one has. */
  if (needed > 0 && words[0] != 0)
    return KID_REFRESHER_WORDS;
  return (size_t) plumb_min (needed, KID_REFRESHER_WORDS);
}

void
kid_quest_init (KidQuest *quest, const KidRoom *room, const PlumbRequest *request)
{
  const int64_t *rests = &request->start.fields[KID_RESTING_REFRESHERS];
  const int64_t *options = request->options;
  KidBody kid = kid_body_from_state (&request->start);

  *quest = (KidQuest){
    .room = *room,
    .request = request,
    .start = { .body = kid },
    .n_rest_words = count_rest_words (room, rests),
    .single_release = options != NULL && options[KID_OPTION_SINGLE_RELEASE],
    .input_gap = options != NULL ? (int) options[KID_OPTION_INPUT_GAP] : 1,
  };
  quest->start.released
      = quest->single_release && kid_is_rising (&kid) && !(kid.held & PLUMB_KEY_JUMP);
  memcpy (quest->start.rests, rests, quest->n_rest_words * sizeof *rests);

  PlumbRange across = choose_span (room->width, kid_round (kid.x), &quest->cropped);
  PlumbRange down = choose_span (room->height, kid_round (kid.y), &quest->cropped);

  quest->room.chart = kid_room_chart (
      room, (KidBox){ (int) across.min, (int) down.min, (int) across.max, (int) down.max },
      kid.g < 0 || room->contents & KID_TOUCH_GRAVITY_UP);
  quest->distances = kid_measure_distances (quest);
}

void
kid_quest_clear (KidQuest *quest)
{
  free (quest->room.chart.pixels[0]);
  free (quest->distances);
}
