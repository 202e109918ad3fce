/* One request to the solver, and what every search for it shares. */
#pragma once

#include "kid-bullets.h"
#include "kid-rules.h"

#define KID_NO_WAY UINT16_MAX

/* A kid under way, and what the solver's options must remember of his past. */
typedef struct
{
  KidBody body;
  /* For the search: where it came from. */
  uint32_t link;
  /* The frames for which his keys must stay as they are. */
  uint8_t wait;
  /* The jump that he is rising on has been released. */
  bool released;
  /* As many as the quest's `n_rest_words`; a search stores no more. */
  int64_t rests[KID_REFRESHER_WORDS];
} KidNode;

typedef struct
{
  /* The level's room, with a chart of all that is searched. */
  KidRoom room;
  /* The chart leaves some of the room out, or the start. */
  bool cropped;
  const PlumbRequest *request;
  KidNode start;
  size_t n_rest_words;
  bool single_release;
  int input_gap;
  /* For each pixel of the chart: no input finishes from there in fewer frames. */
  uint16_t *distances;
} KidQuest;

void kid_quest_init (KidQuest *quest, const KidRoom *room, const PlumbRequest *request);
void kid_quest_clear (KidQuest *quest);

/* A lower bound for each pixel, from how far the kid can move in a frame. Free it. */
uint16_t *kid_measure_distances (const KidQuest *quest);

static inline int
kid_quest_distance (const KidQuest *quest, int x, int y)
{
  const KidChart *chart = &quest->room.chart;
  unsigned column = (unsigned) (x - chart->left);
  unsigned row = (unsigned) (y - chart->top);

  return column < chart->width && row < chart->height
             ? quest->distances[row * chart->width + column]
             : KID_NO_WAY;
}

static inline bool
kid_is_rising (const KidBody *kid)
{
  return kid->v * kid->g < 0;
}

typedef enum
{
  KID_GOES_ON,
  KID_FINISHES,
  /* He dies, or the options forbid the input. */
  KID_FAILS,
} KidFate;

/* Plays one frame. `bullets` are those in flight before it. */
static inline KidFate
kid_quest_step (const KidQuest *quest, KidNode *node, PlumbInput input, const int64_t *bullets)
{
  const PlumbRequest *request = quest->request;
  KidBody *kid = &node->body;
  bool was_released = node->released;

  node->wait
      = (uint8_t) (input != kid->held ? quest->input_gap - 1 : plumb_max (node->wait - 1, 0));

  unsigned happened
      = kid_move (&quest->room, kid, input, (KidRests){ node->rests, quest->n_rest_words },
                  kid_keeps_platform (&quest->room, kid, bullets));

  if (quest->single_release)
    {
      was_released = was_released && !(happened & KID_JUMPED);
      if (was_released && happened & KID_RELEASED)
        return KID_FAILS;
      node->released = (was_released || happened & KID_RELEASED) && kid_is_rising (kid);
    }

  if (happened & KID_DIED)
    return KID_FAILS;
  return happened & KID_WARPED
                 || (request->has_target && kid_is_at (kid->x, kid->y, request->target))
                 || (request->bounded
                     && (int64_t) (kid->y * PLUMB_MOTION_PX (1))
                            >= plumb_to_motion (request->until))
             ? KID_FINISHES
             : KID_GOES_ON;
}

/* One input for each frame. */
typedef PLUMB_VECTOR (uint8_t) KidRoute;

/* Takes out changes of keys that the route can do without. It never gets longer. */
void kid_route_tidy (const KidQuest *quest, KidRoute *route);
