#include "plumb-state.h"

#include <stdlib.h>

const PlumbChoice plumb_outcomes[] = {
  [PLUMB_PLAYING] = { "playing", N_ ("Still playing") },
  [PLUMB_WON] = { "won", N_ ("Won") },
  [PLUMB_DEAD] = { "dead", N_ ("Died") },
  { NULL, NULL },
};

const PlumbChoice plumb_keys[PLUMB_N_KEYS] = {
  { "L", N_ ("Left") },  { "R", N_ ("Right") }, { "J", N_ ("Jump") },
  { "S", N_ ("Shoot") }, { "P", N_ ("Press") }, { "U", N_ ("Release") },
};

void
plumb_state_copy_fields (PlumbState *to, const PlumbState *from, uint32_t mask)
{
  for (unsigned field = 0; field < PLUMB_MAX_FIELDS; field++)
    if ((mask >> field) & 1)
      to->fields[field] = from->fields[field];
}

void
plumb_input_format (char text[PLUMB_N_KEYS + 1], PlumbInput input)
{
  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if (input & (1U << key))
      *text++ = PLUMB_KEY_LETTERS[key];
  *text = '\0';
}

bool
plumb_inputs_append (PlumbInputs *inputs, PlumbInput keys, int64_t frames)
{
  size_t count = inputs->holds.len;

  if (frames > PLUMB_MAX_FRAMES - inputs->frames)
    return false;

  if (count > 0 && inputs->holds.data[count - 1].keys == keys)
    inputs->holds.data[count - 1].frames += (uint32_t) frames;
  else if (frames > 0)
    *plumb_push (&inputs->holds) = (PlumbHold){ (uint32_t) frames, keys };
  inputs->frames += frames;
  return true;
}

void
plumb_inputs_take_reversed (PlumbInputs *inputs, PlumbHolds *holds)
{
  for (size_t i = holds->len; i-- > 0;)
    plumb_inputs_append (inputs, holds->data[i].keys, holds->data[i].frames);
  free (holds->data);
  *holds = (PlumbHolds){ 0 };
}

PlumbInputs
plumb_inputs_copy (const PlumbInputs *inputs)
{
  PlumbInputs copy = { 0 };

  plumb_reserve (&copy.holds, inputs->holds.len);
  for (size_t i = 0; i < inputs->holds.len; i++)
    plumb_inputs_append (&copy, inputs->holds.data[i].keys, inputs->holds.data[i].frames);
  return copy;
}

void
plumb_inputs_clear (PlumbInputs *inputs)
{
  free (inputs->holds.data);
  *inputs = (PlumbInputs){ 0 };
}
