/* The inputs that a search tries from a state. Between them they do all that any input can,
 * shooting aside. Those that change least come first, so routes tend to be plain. */
#pragma once

#include "kid-quest.h"

#define KID_MAX_INPUTS 32

size_t kid_list_inputs (const KidQuest *quest,
                        const KidNode *node,
                        bool exact,
                        uint8_t inputs[KID_MAX_INPUTS]);
