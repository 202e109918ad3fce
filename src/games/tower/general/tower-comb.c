#include "tower-comb.h"

#include "plumb-search.h"

#define FIELD(name) (UINT32_C (1) << (name))

typedef struct
{
  const TowerQuest *quest;
  int64_t depth;
  bool exhaustive;
} Comb;

static size_t
list_inputs (void *data, const PlumbState *state, PlumbInput inputs[PLUMB_SEARCH_MAX_INPUTS])
{
  static const PlumbInput steering[] = { 0, PLUMB_KEY_LEFT, PLUMB_KEY_RIGHT };
  const Comb *comb = data;
  int64_t coyote = state->fields[TOWER_COYOTE];
  bool may_jump = comb->quest->rules->jump_speed > 0
                  && (state->fields[TOWER_MOVEMENT] == TOWER_STANDING || coyote == 1
                      || (coyote > 0 && comb->exhaustive));
  size_t count = 0;

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (steering); i++)
    inputs[count++] = steering[i];
  for (size_t i = 0; i < PLUMB_N_ELEMENTS (steering) && may_jump; i++)
    inputs[count++] = steering[i] | PLUMB_KEY_JUMP;
  return count;
}

static int64_t
headroom (void *data, const PlumbState *state)
{
  return -state->fields[TOWER_CEILING];
}

static bool
leads_on (void *data, const PlumbState *state)
{
  const Comb *comb = data;

  return state->fields[TOWER_MOVEMENT] == TOWER_STANDING && state->fields[TOWER_Y] > comb->depth
         && tower_footing (comb->quest->reader, state) != PLUMB_NO_INDEX;
}

/* All that has a bearing on what can follow, but for the ceiling. */
static uint32_t
list_key_fields (const TowerRules *rules)
{
  size_t life = rules->life.first_field;
  uint32_t idle = FIELD (TOWER_COINS) | FIELD (TOWER_CEILING) | FIELD (life + TOWER_XRAY_LEFT);

  if (tower_period (rules) == 0 && !(rules->life.kinds & (1U << TOWER_CLOCK)))
    idle |= FIELD (life + TOWER_PHASE);
  if (rules->life.kinds == 0)
    idle |= FIELD (TOWER_DEEPEST_TOP);
  return tower_fields_in_use (rules) & ~idle;
}

TowerCombing
tower_comb (const TowerQuest *quest,
            const TowerChart *chart,
            const PlumbState *from,
            bool exhaustive,
            int64_t budget)
{
  const TowerRules *rules = quest->rules;
  int64_t rate = rules->physics.ground.acceleration;
  Comb comb = { quest, chart->deepest_top, exhaustive };
  /* A key must take a player at rest to another cell, or nobody would get going. */
  const int64_t cells[PLUMB_MAX_FIELDS] = {
    [TOWER_X] = rules->move_speed,
    [TOWER_VX] = rate > 0 ? plumb_min (rate, rules->move_speed / 4) : rules->move_speed / 4,
  };
  PlumbSearch search = { .aim = PLUMB_SEARCH_FASTEST,
                         .key_fields = list_key_fields (rules),
                         .cells = exhaustive ? NULL : cells,
                         .across_frames = true,
                         .budget = budget,
                         .list_inputs = list_inputs,
                         .value = headroom,
                         .finishes = leads_on,
                         .data = &comb };
  PlumbJob quiet = quest->job != NULL ? *quest->job : (PlumbJob){ 0 };

  quiet.progress = NULL;

  PlumbSearchResult result
      = plumb_search (quest->reader, &search, &(PlumbRequest){ .start = *from }, &quiet);
  TowerCombing combing
      = { result.verdict == PLUMB_BROKEN && !exhaustive ? PLUMB_UNKNOWN : result.verdict,
          plumb_inputs_copy (&result.finish.inputs), result.steps };

  plumb_search_result_clear (&result);
  return combing;
}
