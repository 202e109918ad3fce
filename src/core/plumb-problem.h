/* What is wrong with a level, as a code, a place and numbers. Upper layers supply the words. */
#pragma once

#include "plumb-object.h"

#define PLUMB_PROBLEM_NUMBERS 2

typedef struct
{
  const char *code;
  const char *title;
  /* {from} and {to} stand for the objects' names, {0} and {1} for the numbers. */
  const char *message;
  int decimals;
} PlumbProblemKind;

typedef struct
{
  const PlumbProblemKind *kind;
  /* Either may be PLUMB_NO_INDEX. */
  PlumbIndex from;
  PlumbIndex to;
  int64_t numbers[PLUMB_PROBLEM_NUMBERS];
} PlumbProblem;

typedef PLUMB_VECTOR (PlumbProblem) PlumbProblems;
