/* The corridor: on each frame, the highest and the lowest bird that can still survive. */
#pragma once

#include "flappy-course.h"

/* In hundredths of a pixel. */
typedef struct
{
  int64_t x;
  int32_t top;
  int32_t bottom;
} FlappySlice;

/* In order of x. A slice whose top is below its bottom is empty; one ends every stretch. */
typedef PLUMB_VECTOR (FlappySlice) FlappyCorridor;

/* Appends the stretch from the course's start to a frame that can be reached. False if the work
 * ran out. */
bool flappy_corridor_add (FlappyCorridor *corridor, FlappyCourse *course, int64_t target);
void flappy_corridor_free (void *corridor);

void flappy_draw_corridor (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen);
