/* A search of every input, frame by frame, through `step`. It serves any game whose states
 * meet again often enough to keep each frame's layer small. */
#pragma once

#include "plumb-solve.h"

#define PLUMB_SEARCH_MAX_INPUTS 8

/* States are numbered as they are found, from 0 for the start. Those that merge share a number. */
typedef uint32_t PlumbSearchNode;
#define PLUMB_NO_NODE UINT32_MAX

typedef enum
{
  /* The finish with the greatest value, and of those the earliest. */
  PLUMB_SEARCH_BEST,
  /* The earliest finish, and of those the one with the greatest value. */
  PLUMB_SEARCH_FASTEST,
} PlumbSearchAim;

typedef struct
{
  const PlumbState *before;
  const PlumbState *after;
  PlumbInput input;
  PlumbEvents events;
  PlumbSearchNode from;
  /* PLUMB_NO_NODE for a death, and for a state that an earlier frame has bettered. */
  PlumbSearchNode to;
} PlumbSearchMove;

typedef struct
{
  PlumbSearchAim aim;
  /* Bit n stands for field n. Two states that agree on these fields are the same but for their
   * value: the one with the greater must be able to do all that the other can. */
  uint32_t key_fields;
  /* If set, a size for each field: values in one cell of that size count as the same. It can then
   * miss a finish. Sizes up to 1 merge nothing. */
  const int64_t *cells;
  /* Also drops a state that an earlier frame held with at least its value. This ends the search
   * of a game in which the player can wait, at the cost of remembering every state. */
  bool across_frames;
  /* Fills in the result's `viable`, at 8 bytes a step. It does not go with `across_frames`. */
  bool want_viable;
  /* The most steps to take. The caller works it out from its job. */
  int64_t budget;

  /* Writes the inputs worth trying, and returns their number. With none, the state is dropped. */
  size_t (*list_inputs) (void *data,
                         const PlumbState *state,
                         PlumbInput inputs[PLUMB_SEARCH_MAX_INPUTS]);
  /* Between equal values, the way that changes keys less often is kept. */
  int64_t (*value) (void *data, const PlumbState *state);
  /* If set, says which living states finish too. */
  bool (*finishes) (void *data, const PlumbState *state);
  /* If set, sees every step, in order of frame. */
  void (*visit) (void *data, const PlumbSearchMove *move);
  void *data;
} PlumbSearch;

/* A living state, and the inputs that lead to it from the start. */
typedef struct
{
  PlumbState state;
  PlumbInputs inputs;
} PlumbSearchWay;

typedef struct
{
  PlumbVerdict verdict;
  /* Neither the budget nor cancelling cut it short, so no way betters these. */
  bool optimal;
  int64_t steps;
  /* Only if the verdict is complete. */
  PlumbSearchWay finish;
  /* Furthest along the axis, then richest; and richest in coins, then furthest. Each is the
   * earliest such state. A search for the fastest finish looks at no frame after it. */
  PlumbSearchWay furthest;
  PlumbSearchWay richest;
  /* By node: some input leads from it to a finish or, with none found, to the last frame that
   * any state lived to see. */
  bool *viable;
} PlumbSearchResult;

/* Of the request, it reads `start`, `bounded` and `until`. */
PlumbSearchResult plumb_search (PlumbReader *reader,
                                const PlumbSearch *search,
                                const PlumbRequest *request,
                                const PlumbJob *job);
void plumb_search_result_clear (PlumbSearchResult *result);
