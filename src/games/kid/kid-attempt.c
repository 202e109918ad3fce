/* A depth-first search of every input, which drops the states that cannot get to the target's
 * column while still high enough. */
#include "kid-attempt.h"

#include "kid-floor.h"
#include "plumb-random.h"

#include <math.h>
#include <stdlib.h>

#define MAX_STATES 3000000
#define MAX_MOVES 15
#define HEADROOM (KID_HIGHEST_JUMP + 1)

/* The table of bounds counts speeds in tenths, from −9 to 9. */
#define N_SPEEDS 181
#define MAX_FRAMES (KID_ATTEMPT_SPAN / KID_RUN_SPEED + KID_ATTEMPT_MARGIN)

/* With any of these near, a flight can do better than the bounds say. */
#define HELPS                                                                                    \
  (KID_TOUCH_PLATFORM | KID_TOUCH_WATER | KID_TOUCH_VINE | KID_TOUCH_REFRESHER | KID_TOUCH_ARROW \
   | KID_TOUCH_WARP)

struct KidAttempts
{
  KidRoom room;
  PlumbPlace target;
  bool single_release;
  KidBox box;
  KidTouch contents;
  /* The columns of the target's row from which he could walk to it. */
  PlumbRange shore;
  int row;
  /* By air jump, speed and frames: the least that y can have grown by after as many or more. */
  float least_drop[2][N_SPEEDS][MAX_FRAMES];
};

typedef struct
{
  KidBody kid;
  int64_t rests[KID_REFRESHER_WORDS];
  bool is_flying;
  /* The input that led here, and the number of moves tried from here. */
  uint8_t input;
  uint8_t n_tried;
} Node;

typedef struct
{
  uint64_t *keys;
  size_t mask;
  size_t count;
} Seen;

static int
speed_index (double v)
{
  return (int) plumb_clamp ((int64_t) (v * 10 + 10 * KID_MAX_SPEED + 0.001), 0, N_SPEEDS - 1);
}

static void
tabulate_drops (KidAttempts *attempts)
{
  for (int air_jump = 0; air_jump < 2; air_jump++)
    for (int frames = 0; frames < MAX_FRAMES; frames++)
      for (int speed = N_SPEEDS - 1; speed >= 0; speed--)
        {
          int rest = frames > 0 ? frames - 1 : 0;
          double v = speed / 10.0 - KID_MAX_SPEED + 0.4;
          double jumped = 0.4 - KID_AIR_JUMP_SPEED;
          double drop = v + attempts->least_drop[air_jump][speed_index (v)][rest];

          if (air_jump)
            drop = fmin (drop, jumped + attempts->least_drop[0][speed_index (jumped)][rest]);
          attempts->least_drop[air_jump][speed][frames]
              = (float) (frames > 0 ? drop : fmin (drop, 0));
        }
}

static bool
can_stand (const KidRoom *room, int64_t x, int y)
{
  return !(kid_touch (room, (double) x, y, 1) & (KID_TOUCH_SOLID | KID_TOUCH_KILLER))
         && kid_touch (room, (double) x, y + 1, 1) & (KID_TOUCH_SOLID | KID_TOUCH_PLATFORM);
}

KidAttempts *
kid_attempts_new (PlumbLevel *level, const PlumbRequest *route, bool single_release)
{
  KidBody kid = kid_body_from_state (&route->start);
  int x = kid_round ((double) route->target.x / PLUMB_MOTION_PX (1));
  int y = kid_round ((double) route->target.y / PLUMB_MOTION_PX (1));

  if (fabs (x - kid.x) > KID_ATTEMPT_SPAN || fabs (y - kid.y) > KID_ATTEMPT_SPAN)
    return NULL;

  KidAttempts *attempts = plumb_alloc (1, sizeof *attempts);
  KidRoom *room = &attempts->room;
  KidBox box
      = { (int) fmin (x, kid.x) - KID_ATTEMPT_MARGIN, (int) fmin (y, kid.y) - HEADROOM,
          (int) fmax (x, kid.x) + KID_ATTEMPT_MARGIN, (int) fmax (y, kid.y) + KID_ATTEMPT_MARGIN };

  *room = *(const KidRoom *) plumb_level_get_rules (level);
  room->chart = kid_room_chart (room, box, true);
  attempts->target = route->target;
  attempts->single_release = single_release;
  attempts->box = box;
  attempts->row = y;
  for (size_t i = 0; i < (size_t) room->chart.width * room->chart.height; i++)
    attempts->contents |= room->chart.pixels[0][i];

  attempts->shore = (PlumbRange){ x, x };
  while (attempts->shore.min > box.left && can_stand (room, attempts->shore.min - 1, y))
    attempts->shore.min--;
  while (attempts->shore.max < box.right && can_stand (room, attempts->shore.max + 1, y))
    attempts->shore.max++;
  tabulate_drops (attempts);
  return attempts;
}

void
kid_attempts_free (KidAttempts *attempts)
{
  if (attempts != NULL)
    free (attempts->room.chart.pixels[0]);
  free (attempts);
}

static uint64_t *
find_key (const Seen *seen, uint64_t key)
{
  size_t slot = (size_t) key & seen->mask;

  while (seen->keys[slot] != 0 && seen->keys[slot] != key)
    slot = (slot + 1) & seen->mask;
  return &seen->keys[slot];
}

/* Returns whether it is new. */
static bool
see (Seen *seen, uint64_t key)
{
  if (2 * seen->count >= seen->mask)
    {
      Seen larger
          = { plumb_alloc (4 * (seen->mask + 1), sizeof key), 4 * seen->mask + 3, seen->count };

      for (size_t i = 0; seen->keys != NULL && i <= seen->mask; i++)
        if (seen->keys[i] != 0)
          *find_key (&larger, seen->keys[i]) = seen->keys[i];
      free (seen->keys);
      *seen = larger;
    }

  uint64_t *slot = find_key (seen, key);

  if (*slot != 0)
    return false;
  *slot = key;
  seen->count++;
  return true;
}

static uint64_t
make_key (const KidAttempts *attempts, const Node *node)
{
  const KidBody *kid = &node->kid;
  bool has_vines = attempts->contents & KID_TOUCH_VINE;
  int64_t flags
      = node->is_flying | (kid->air_jump ? 2 : 0) | (kid->on_platform ? 4 : 0) | (kid->g > 0) << 3
        | (has_vines ? kid->held | (kid->h + KID_VINE_JUMP_SPEED) << 4 : kid->held & PLUMB_KEY_JUMP)
              << 4
        | (attempts->contents & KID_TOUCH_APPLE ? kid->apple_clock << 16 : 0);
  int64_t words[] = { plumb_double_to_bits (kid->x), plumb_double_to_bits (kid->y),
                      plumb_double_to_bits (kid->v), node->rests[0], flags };
  uint64_t key = 0;

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (words); i++)
    key = plumb_mix (key + (uint64_t) words[i]);
  return key != 0 ? key : 1;
}

static bool
is_standing (const KidRoom *room, const KidBody *kid)
{
  return kid->v * kid->g >= 0
         && (kid_touch_underfoot (room, kid) & KID_TOUCH_SOLID
             || (kid->on_platform && kid->v == 0));
}

static PlumbInput
toward_target (const KidAttempts *attempts, const KidBody *kid)
{
  return kid->x * PLUMB_MOTION_PX (1) < (double) attempts->target.x ? PLUMB_KEY_RIGHT
                                                                    : PLUMB_KEY_LEFT;
}

/* Jump is held from a press to its release, as a player holds it. */
static size_t
list_moves (const KidAttempts *attempts, const Node *node, PlumbInput moves[MAX_MOVES])
{
  const KidBody *kid = &node->kid;
  KidBody jumper = *kid;
  bool has_vines = attempts->contents & KID_TOUCH_VINE;
  bool rises = kid->v * kid->g < 0;
  bool holds = kid->held & PLUMB_KEY_JUMP;
  PlumbInput toward = toward_target (attempts, kid);
  PlumbInput ways[] = { toward, 0, toward ^ (PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT) };
  PlumbInput keys[MAX_MOVES / 3];
  size_t n_keys = 0;

  if (holds && (rises || has_vines))
    keys[n_keys++] = PLUMB_KEY_JUMP;
  keys[n_keys++] = 0;
  if (!holds && rises && !attempts->single_release)
    keys[n_keys++] = PLUMB_KEY_RELEASE;
  if ((kid_jump (&attempts->room, &jumper) || has_vines)
      && !(node->is_flying && kid_touch_underfoot (&attempts->room, kid) & KID_TOUCH_SOLID))
    {
      keys[n_keys++] = PLUMB_KEY_JUMP | (holds ? PLUMB_KEY_PRESS : 0);
      keys[n_keys++] = PLUMB_KEY_PRESS | PLUMB_KEY_RELEASE;
    }

  for (size_t i = 0; i < 3 * n_keys; i++)
    moves[i] = ways[i / n_keys] | keys[i % n_keys];
  return 3 * n_keys;
}

static bool
is_hopeless (const KidAttempts *attempts, const Node *node)
{
  const KidBody *kid = &node->kid;
  const KidBox *box = &attempts->box;

  if (kid->x < box->left || kid->x > box->right || kid->y < box->top || kid->y > box->bottom)
    return true;
  if (!node->is_flying || attempts->contents & HELPS || attempts->room.infinite_jump || kid->g < 0)
    return false;

  double distance
      = fmax ((double) attempts->shore.min - kid->x, kid->x - (double) attempts->shore.max);

  /* The last frame is left out, since a landing cuts its fall short. */
  int frames = (int) fmax ((distance - 2) / KID_RUN_SPEED - 1, 0);

  return kid->y + attempts->least_drop[kid->air_jump][speed_index (kid->v)][frames]
         > attempts->row + 0.51;
}

static unsigned
advance (const KidAttempts *attempts, Node *node, PlumbInput input)
{
  node->input = (uint8_t) input;
  node->n_tried = 0;
  return kid_move (&attempts->room, &node->kid, input,
                   (KidRests){ node->rests, KID_REFRESHER_WORDS }, false);
}

static bool
has_arrived (const KidAttempts *attempts, const Node *node, unsigned happened)
{
  return happened & KID_WARPED
         || (!(happened & KID_DIED) && kid_is_at (node->kid.x, node->kid.y, attempts->target));
}

/* The frames of a walk to the target from a landing, or 0 if there is none. */
static int
walk (const KidAttempts *attempts, Node node)
{
  PlumbInput way = toward_target (attempts, &node.kid);

  if (kid_round (node.kid.y) != attempts->row || kid_round (node.kid.x) < attempts->shore.min
      || kid_round (node.kid.x) > attempts->shore.max)
    return 0;
  for (int frames = 1; toward_target (attempts, &node.kid) == way && frames < MAX_FRAMES; frames++)
    {
      unsigned happened = advance (attempts, &node, way);

      if (has_arrived (attempts, &node, happened))
        return frames;
      if (happened & KID_DIED)
        break;
    }
  return 0;
}

PlumbVerdict
kid_attempt (const KidAttempts *attempts,
             const PlumbState *start,
             const PlumbJob *job,
             PlumbInputs *inputs)
{
  PLUMB_VECTOR (Node) path = { 0 };
  PlumbVerdict verdict = PLUMB_BROKEN;
  Seen seen = { 0 };

  *plumb_push (&path) = (Node){ .kid = kid_body_from_state (start) };
  while (path.len > 0 && verdict == PLUMB_BROKEN)
    {
      Node *last = &path.data[path.len - 1];
      PlumbInput moves[MAX_MOVES];
      size_t n_moves = list_moves (attempts, last, moves);
      bool is_deeper = false;

      while (!is_deeper && verdict == PLUMB_BROKEN && last->n_tried < n_moves)
        {
          Node next = *last;
          unsigned happened = advance (attempts, &next, moves[last->n_tried++]);
          bool stands = is_standing (&attempts->room, &next.kid);
          bool arrived = has_arrived (attempts, &next, happened);
          bool ends = happened & KID_DIED || (stands && next.is_flying);
          int steps = ends && !arrived && !(happened & KID_DIED) ? walk (attempts, next) : 0;

          next.is_flying = !stands;
          if (arrived || steps > 0)
            {
              for (size_t i = 1; i < path.len; i++)
                plumb_inputs_append (inputs, path.data[i].input, 1);
              plumb_inputs_append (inputs, next.input, 1);
              plumb_inputs_append (inputs, toward_target (attempts, &next.kid), steps);
              verdict = PLUMB_COMPLETE;
            }
          is_deeper = verdict == PLUMB_BROKEN && !ends && !is_hopeless (attempts, &next)
                      && see (&seen, make_key (attempts, &next));
          if (is_deeper)
            *plumb_push (&path) = next;
        }
      if (!is_deeper)
        path.len--;
      else if (seen.count == MAX_STATES || (seen.count % 65536 == 0 && plumb_job_cancelled (job)))
        verdict = PLUMB_UNKNOWN;
    }
  free (path.data);
  free (seen.keys);
  return verdict;
}
