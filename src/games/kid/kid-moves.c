#include "kid-moves.h"

#include <math.h>
#include <stdlib.h>

/* It holds for the starts from `low` to `high` that are in its phase. */
typedef struct
{
  double shift;
  double low;
  double high;
  int phase;
  int frames;
  KidJump jump;
} Move;

typedef PLUMB_VECTOR (Move) MoveVector;

struct KidMoves
{
  KidFloor floor;
  double low;
  double high;
  double grain;
  /* A start's phase is its number of grains from `low`, modulo this. */
  int period;
  const PlumbJob *job;

  MoveVector by_hold[KID_FULL_HOLD];
  /* In order of phase, shift and low end. */
  MoveVector all;
  /* For each phase, the same with the overlapping ranges of a shift joined. */
  MoveVector *joined;
};

/* Returns whether any start makes the jump. */
static bool
tabulate_jump (KidMoves *moves, PlumbReader *reader, KidJump jump)
{
  MoveVector *found = &moves->by_hold[jump.hold - 1];
  size_t before = found->len;
  double stride = moves->grain * moves->period;

  for (int phase = 0; phase < moves->period; phase++)
    {
      double y = moves->low + phase * moves->grain;

      while (y <= moves->high)
        {
          KidFlight flight = kid_floor_jump (&moves->floor, reader, y, jump, NULL);
          double last = y + fmax (ceil (flight.slack / stride) - 1, 0) * stride;

          if (flight.made)
            *plumb_push (found) = (Move){ flight.y - y, y, last, phase, flight.frames, jump };
          y = last + stride;
        }
    }
  return found->len > before;
}

static void
tabulate_hold (void *data, size_t index)
{
  KidMoves *moves = data;
  PlumbReader *reader = kid_floor_read (&moves->floor);
  uint8_t hold = (uint8_t) (index + 1);
  bool made = true;

  tabulate_jump (moves, reader, (KidJump){ hold, 0, 0 });
  for (uint8_t pause = 1; made && pause <= KID_MAX_PAUSE && !plumb_job_cancelled (moves->job);
       pause++)
    {
      /* Under a low roof a short pause kills where a longer one does not. */
      made = pause < KID_FULL_HOLD;
      for (uint8_t second = 1; second <= KID_FULL_SECOND_HOLD; second++)
        made |= tabulate_jump (moves, reader, (KidJump){ hold, pause, second });
    }
  plumb_reader_free (reader);
}

static int
compare_reals (double a, double b)
{
  return (a > b) - (a < b);
}

static int
compare_effects (const Move *a, const Move *b)
{
  return a->phase != b->phase ? a->phase - b->phase : compare_reals (a->shift, b->shift);
}

static int
compare_moves (const void *a, const void *b)
{
  int order = compare_effects (a, b);

  return order != 0 ? order : compare_reals (((const Move *) a)->low, ((const Move *) b)->low);
}

static void
join (KidMoves *moves)
{
  double stride = moves->grain * moves->period;

  for (size_t hold = 0; hold < KID_FULL_HOLD; hold++)
    for (size_t i = 0; i < moves->by_hold[hold].len; i++)
      *plumb_push (&moves->all) = moves->by_hold[hold].data[i];
  if (moves->all.len > 0)
    qsort (moves->all.data, moves->all.len, sizeof (Move), compare_moves);

  for (size_t i = 0; i < moves->all.len; i++)
    {
      const Move *move = &moves->all.data[i];
      MoveVector *joined = &moves->joined[move->phase];
      Move *last = joined->len > 0 ? &joined->data[joined->len - 1] : NULL;

      if (last != NULL && last->shift == move->shift && move->low <= last->high + stride)
        last->high = fmax (last->high, move->high);
      else
        *plumb_push (joined) = *move;
    }
}

KidMoves *
kid_moves_new (const KidFloor *floor, double low, double high, const PlumbJob *job)
{
  KidMoves *moves = plumb_alloc (1, sizeof *moves);

  *moves = (KidMoves){
    .floor = *floor,
    .low = low,
    .high = high,
    .grain = kid_floor_grain (floor),
    .period = kid_floor_period (floor),
    .job = job,
  };
  moves->joined = plumb_alloc ((size_t) moves->period, sizeof *moves->joined);
  plumb_job_for_each (job, tabulate_hold, moves, KID_FULL_HOLD);
  if (plumb_job_cancelled (job))
    {
      kid_moves_free (moves);
      return NULL;
    }
  join (moves);
  return moves;
}

void
kid_moves_free (KidMoves *moves)
{
  if (moves == NULL)
    return;

  for (size_t hold = 0; hold < KID_FULL_HOLD; hold++)
    free (moves->by_hold[hold].data);
  for (int phase = 0; phase < moves->period; phase++)
    free (moves->joined[phase].data);
  free (moves->joined);
  free (moves->all.data);
  free (moves);
}

static int
phase_of (const KidMoves *moves, double y)
{
  return (int) ((int64_t) ((y - moves->low) / moves->grain) % moves->period);
}

size_t
kid_moves_list (const KidMoves *moves, double y, double ends[KID_MAX_ENDS])
{
  const MoveVector *joined = &moves->joined[phase_of (moves, y)];
  size_t count = 0;

  for (size_t i = 0; i < joined->len; i++)
    {
      const Move *move = &joined->data[i];

      ends[count] = y + move->shift;
      count += (move->low <= y) & (y <= move->high);
    }
  return count;
}

/* The quickest first, and of those the earliest in the notation. */
static int64_t
rank (const Move *move)
{
  return (int64_t) move->frames << 24 | move->jump.hold << 16 | move->jump.pause << 8
         | move->jump.second_hold;
}

KidJump
kid_moves_find (const KidMoves *moves, double y, double end)
{
  const Move *all = moves->all.data;
  Move wanted = { .shift = end - y, .phase = phase_of (moves, y), .frames = INT32_MAX };
  size_t first = 0;

  for (size_t past = moves->all.len; first < past;)
    {
      size_t middle = (first + past) / 2;

      if (compare_effects (&all[middle], &wanted) < 0)
        first = middle + 1;
      else
        past = middle;
    }
  for (size_t i = first; i < moves->all.len && compare_effects (&all[i], &wanted) == 0; i++)
    if (all[i].low <= y && y <= all[i].high && rank (&all[i]) < rank (&wanted))
      wanted = all[i];
  return wanted.jump;
}
