#include "kid-search.h"

#include "kid-inputs.h"

#include <stdlib.h>

/* No move crosses a whole stripe. */
#define STRIPE_WIDTH 16
/* Fewer states than this are not worth waking another core for. */
#define PARALLEL_STATES 2000

/* A link holds, from the low bits up: an input, the side of the stripe that it was made in, and
 * the state's place in that stripe's layer. */
#define LINK_SIDE_SHIFT PLUMB_N_KEYS
#define LINK_INDEX_SHIFT (LINK_SIDE_SHIFT + 2)
#define MAX_LAYER (UINT32_MAX >> LINK_INDEX_SHIFT)

/* Nodes one after another, each without the rests that the room does not need. */
typedef PLUMB_VECTOR (int64_t) Nodes;

typedef struct
{
  KidSeen seen;
  /* By the parity of the frame: its own states, and those for the stripes to the left and right. */
  Nodes own[2];
  Nodes outgoing[2][2];
  /* Every state's link, and where each frame's start. */
  PLUMB_VECTOR (uint32_t) links;
  PLUMB_VECTOR (size_t) layers;
  uint32_t finish;
  bool finished;
  bool met_platform;
  /* Keeps two cores off one cache line. */
  char padding[64];
} Stripe;

typedef struct
{
  const KidQuest *quest;
  const KidSearch *search;
  const PlumbJob *job;
  size_t node_words;
  Stripe *stripes;
  size_t n_stripes;
  /* The frame whose states are being played on, and the stripes that have any. */
  size_t frame;
  int64_t bullets[KID_MAX_BULLETS];
  size_t *busy;
} Run;

/* States are looked up many at a time, so that their waits for memory overlap. */
#define BATCH_SIZE 96

typedef struct
{
  KidNode nodes[BATCH_SIZE];
  size_t len;
} Batch;

#define NODE_HEAD offsetof (KidNode, rests)

static void
push_node (const Run *run, Nodes *nodes, const KidNode *node)
{
  plumb_reserve (nodes, nodes->len + run->node_words);
  memcpy (nodes->data + nodes->len, node, NODE_HEAD);
  for (size_t i = 0; i < run->quest->n_rest_words; i++)
    nodes->data[nodes->len + NODE_HEAD / sizeof (int64_t) + i] = node->rests[i];
  nodes->len += run->node_words;
}

static void
read_node (const Run *run, const int64_t *words, KidNode *node)
{
  memcpy (node, words, NODE_HEAD);
  for (size_t i = 0; i < run->quest->n_rest_words; i++)
    node->rests[i] = words[NODE_HEAD / sizeof (int64_t) + i];
}

static size_t
stripe_of (const Run *run, const KidNode *node)
{
  return (size_t) (kid_round (node->body.x) - run->quest->room.chart.left) / STRIPE_WIDTH;
}

/* Sends a state to the stripe that it has moved into. True if it is to stay in this one. */
static bool
pass_on (const Run *run, size_t number, KidNode *child)
{
  size_t frame = run->frame + 1;
  int distance
      = kid_quest_distance (run->quest, kid_round (child->body.x), kid_round (child->body.y));

  if (plumb_max (distance, 1)
      >= (run->search->limits != NULL ? run->search->limits[frame] : KID_NO_WAY))
    return false;

  size_t home = stripe_of (run, child);

  child->link |= (uint32_t) (number + 1 - home) << LINK_SIDE_SHIFT;
  if (home != number)
    push_node (run, &run->stripes[number].outgoing[frame % 2][home > number], child);
  return home == number;
}

/* Adds the batch's new states to a frame, and empties it. */
static void
admit (const Run *run, Stripe *stripe, size_t frame, Batch *batch)
{
  KidGrain grain = run->search->grain;
  KidSeenEntry signs[BATCH_SIZE];

  for (size_t i = 0; i < batch->len; i++)
    signs[i] = kid_seen_sign (&stripe->seen, run->quest, grain, &batch->nodes[i]);
  for (size_t i = 0; i < batch->len; i++)
    if (kid_seen_add (&stripe->seen, grain, signs[i]))
      push_node (run, &stripe->own[frame % 2], &batch->nodes[i]);
  batch->len = 0;
}

static void
expand (const Run *run, size_t number, const int64_t *words, uint32_t index, Batch *batch)
{
  const KidQuest *quest = run->quest;
  Stripe *stripe = &run->stripes[number];
  KidGrain grain = run->search->grain;
  KidNode node;

  read_node (run, words, &node);
  *plumb_push (&stripe->links) = node.link;
  stripe->met_platform = stripe->met_platform || node.body.on_platform;
  if (run->search->explored != NULL)
    plumb_explored_mark (run->search->explored, kid_round (node.body.x) - quest->room.chart.left,
                         kid_round (node.body.y) - quest->room.chart.top);

  KidInputs inputs = kid_list_inputs (quest, &node, kid_grain_is_exact (grain));

  /* A jump sets the speed, so from one bin of places all jumps lead to the same bins. */
  if (inputs.first_jump < inputs.count && !kid_grain_is_exact (grain) && run->frame > 0
      && !kid_seen_add (&stripe->seen, grain, kid_seen_sign_jump (quest, grain, &node)))
    inputs.count = inputs.first_jump;

  for (size_t i = 0; i < inputs.count && !stripe->finished; i++)
    {
      KidNode *child = &batch->nodes[batch->len];

      read_node (run, words, child);
      child->link = index << LINK_INDEX_SHIFT | inputs.keys[i];

      KidFate fate = kid_quest_step (quest, child, inputs.keys[i], run->bullets);

      if (fate == KID_GOES_ON)
        batch->len += pass_on (run, number, child);
      if (fate == KID_FINISHES)
        {
          stripe->finished = true;
          stripe->finish = child->link | 1U << LINK_SIDE_SHIFT;
        }
    }
}

/* What the stripe on one side has sent it for this frame. Nothing is sent past the
 * ends, so they may as well be neighbours. */
static Nodes *
incoming (const Run *run, size_t number, bool from_right)
{
  return &run->stripes[(number + (from_right ? 1 : run->n_stripes - 1)) % run->n_stripes]
              .outgoing[run->frame % 2][!from_right];
}

static void
receive (const Run *run, Stripe *stripe, Nodes *sent, Batch *batch)
{
  for (size_t at = 0; at < sent->len; at += run->node_words)
    {
      read_node (run, sent->data + at, &batch->nodes[batch->len++]);
      if (batch->len == BATCH_SIZE)
        admit (run, stripe, run->frame, batch);
    }
  admit (run, stripe, run->frame, batch);
  sent->len = 0;
}

static void
play_stripe (void *data, size_t task)
{
  const Run *run = data;
  size_t number = run->busy[task];
  Stripe *stripe = &run->stripes[number];
  Nodes *own = &stripe->own[run->frame % 2];
  Batch batch;

  batch.len = 0;
  for (int side = 0; side <= 1; side++)
    receive (run, stripe, incoming (run, number, side), &batch);
  for (size_t at = 0, index = 0; at < own->len && !stripe->finished; at += run->node_words)
    {
      expand (run, number, own->data + at, (uint32_t) index++, &batch);
      if (batch.len + KID_MAX_INPUTS > BATCH_SIZE)
        admit (run, stripe, run->frame + 1, &batch);
    }
  admit (run, stripe, run->frame + 1, &batch);
  own->len = 0;
}

static size_t
count_waiting (const Run *run, size_t number)
{
  size_t words = run->stripes[number].own[run->frame % 2].len;

  for (int side = 0; side <= 1; side++)
    words += incoming (run, number, side)->len;
  return words / run->node_words;
}

static size_t
count_bytes (const Stripe *stripe)
{
  size_t words = stripe->layers.capacity;

  for (int parity = 0; parity <= 1; parity++)
    words += stripe->own[parity].capacity + stripe->outgoing[parity][0].capacity
             + stripe->outgoing[parity][1].capacity;
  return words * sizeof (int64_t) + stripe->links.capacity * sizeof (uint32_t)
         + stripe->seen.capacity * sizeof (KidSeenEntry);
}

static KidRoute
trace_back (const Run *run, size_t number)
{
  KidRoute route = { 0 };
  uint32_t link = run->stripes[number].finish;

  plumb_reserve (&route, run->frame + 1);
  route.len = run->frame + 1;
  for (size_t frame = route.len; frame-- > 0;)
    {
      route.data[frame] = (uint8_t) (link % (1U << LINK_SIDE_SHIFT));
      number += (size_t) (link >> LINK_SIDE_SHIFT & 3) - 1;

      const Stripe *stripe = &run->stripes[number];

      link = stripe->links.data[stripe->layers.data[frame] + (link >> LINK_INDEX_SHIFT)];
    }
  return route;
}

/* Plays one frame of every state. False once the search is over. */
static bool
play_frame (Run *run, KidSearchResult *result)
{
  size_t sizes[PLUMB_EXPLORED_SIDE / STRIPE_WIDTH];
  size_t n_busy = 0;
  size_t waiting = 0;
  size_t bytes = 0;

  /* The fullest go first, so that the cores end together. */
  for (size_t number = 0; number < run->n_stripes; number++)
    {
      Stripe *stripe = &run->stripes[number];
      size_t size = sizes[number] = count_waiting (run, number);
      size_t place = n_busy;

      *plumb_push (&stripe->layers) = stripe->links.len;
      waiting += size;
      bytes += count_bytes (stripe);
      for (; size > 0 && place > 0 && sizes[run->busy[place - 1]] < size; place--)
        run->busy[place] = run->busy[place - 1];
      run->busy[place] = number;
      n_busy += size > 0;
    }
  if (waiting == 0)
    return false;

  result->cut_short = result->states + (int64_t) waiting > run->search->max_states
                      || (int64_t) bytes > run->search->max_bytes || sizes[run->busy[0]] > MAX_LAYER
                      || !run->search->proceed (run->search->data, result->states);
  if (result->cut_short)
    return false;

  plumb_job_for_each (waiting >= PARALLEL_STATES ? run->job : NULL, play_stripe, run, n_busy);
  for (size_t number = 0; number < run->n_stripes; number++)
    {
      const Stripe *stripe = &run->stripes[number];

      result->states += (int64_t) (stripe->links.len - stripe->layers.data[run->frame]);
      result->met_platform = result->met_platform || stripe->met_platform;
      if (stripe->finished && result->route.len == 0)
        result->route = trace_back (run, number);
    }
  return result->route.len == 0;
}

static void
clear_stripe (Stripe *stripe)
{
  for (int parity = 0; parity <= 1; parity++)
    {
      free (stripe->own[parity].data);
      free (stripe->outgoing[parity][0].data);
      free (stripe->outgoing[parity][1].data);
    }
  free (stripe->seen.entries);
  free (stripe->links.data);
  free (stripe->layers.data);
}

KidSearchResult
kid_search (const KidQuest *quest, const KidSearch *search, const PlumbJob *job)
{
  Run run = { quest, search, job, NODE_HEAD / sizeof (int64_t) + quest->n_rest_words,
              .n_stripes = (size_t) plumb_ceil_div (quest->room.chart.width, STRIPE_WIDTH) };
  KidSearchResult result = { .states = 0 };

  run.stripes = plumb_alloc (run.n_stripes, sizeof *run.stripes);
  run.busy = plumb_alloc (run.n_stripes, sizeof *run.busy);
  memcpy (run.bullets, &quest->request->start.fields[KID_BULLETS], sizeof run.bullets);

  /* The start is not marked as seen: it alone may hold keys and speeds that no bin covers. */
  push_node (&run, &run.stripes[stripe_of (&run, &quest->start)].own[0], &quest->start);
  for (; play_frame (&run, &result); run.frame++)
    kid_bullets_fly (&quest->room, run.bullets);

  for (size_t number = 0; number < run.n_stripes; number++)
    clear_stripe (&run.stripes[number]);
  free (run.stripes);
  free (run.busy);
  return result;
}
