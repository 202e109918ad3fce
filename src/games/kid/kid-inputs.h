/* The inputs that a search tries from a state. Between them they do all that any input can,
 * shooting aside. Those that change least come first, so routes tend to be plain. */
#pragma once

#include "kid-quest.h"

#define KID_MAX_INPUTS 32

typedef struct
{
  uint8_t keys[KID_MAX_INPUTS];
  uint8_t count;
  /* All from here on start a jump, and so forget the kid's speed. */
  uint8_t first_jump;
} KidInputs;

KidInputs kid_list_inputs (const KidQuest *quest, const KidNode *node, bool exact);
