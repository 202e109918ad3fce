/* The frames that follow a state, and the heights from which a flap on each can be survived.
 *
 * No input changes x, and a flap erases vy. So all that matters of a flap is its frame and its
 * height, and the heights that go on to reach a target frame form a few intervals. They follow
 * exactly, frame by frame backwards, from those of the later frames. */
#pragma once

#include "flappy-rules.h"

/* The world is low enough for 32 bits, which keeps a long course small. */
typedef struct
{
  int64_t x;
  int32_t top;
  int32_t bottom;
  int32_t wind;
  PlumbIndex pipe;
} FlappyFrame;

typedef struct
{
  PlumbReader *reader;
  const FlappyRules *rules;
  const PlumbJob *job;
  int64_t work_left;
  /* No bird stays in the air this long without a flap. */
  int64_t longest_arc;

  PlumbState start;
  /* The course ends at this x, or with the level. */
  int64_t until;
  PLUMB_VECTOR (FlappyFrame) frames;
  bool ended;
  /* A frame's possible heights are whole pitches apart, and `phase` is one of the last frame's.
   * Rooms are trimmed to those heights, so intervals that are a pitch apart can be joined. */
  int64_t pitch;
  int64_t phase;

  /* The intervals of frame `target` − n, ascending, lie between ends[n] and ends[n + 1]. */
  int64_t target;
  PLUMB_VECTOR (PlumbRange) intervals;
  PLUMB_VECTOR (size_t) ends;
  /* The earliest frame so far that has any. */
  int64_t earliest;
} FlappyCourse;

/* A flight without flaps, for a whole range of starting heights at once. */
typedef struct
{
  int64_t frame;
  /* The first frame after which the bird may flap again. */
  int64_t free_from;
  int64_t next_vy;
  /* How far down it has moved, and the starting heights that are still alive. */
  int64_t moved;
  PlumbRange alive;
} FlappyArc;

typedef struct
{
  const PlumbRange *data;
  size_t len;
} FlappyHeights;

void flappy_course_init (FlappyCourse *course, PlumbReader *reader, const PlumbJob *job);
void flappy_course_clear (FlappyCourse *course);
void flappy_course_restart (FlappyCourse *course, const PlumbState *start, int64_t until);

/* Lays out the frames up to this one, and returns it, or the last if the course ends sooner. */
int64_t flappy_course_lay (FlappyCourse *course, int64_t frame);

/* Starts again from a frame that has been laid out. */
void flappy_course_aim (FlappyCourse *course, int64_t target);

/* Works back to a frame. False if no bird there, or before, can reach the target, or if the work
 * ran out, which leaves `work_left` negative. */
bool flappy_course_work_back (FlappyCourse *course, int64_t frame);

static inline PlumbRange
flappy_course_room (const FlappyCourse *course, int64_t frame)
{
  return (PlumbRange){ course->frames.data[frame].top, course->frames.data[frame].bottom };
}

/* The heights on a frame from which a flap reaches the target. */
static inline FlappyHeights
flappy_course_heights (const FlappyCourse *course, int64_t frame)
{
  const size_t *ends = &course->ends.data[course->target - frame];

  return (FlappyHeights){ course->intervals.data + ends[0], ends[1] - ends[0] };
}

static inline FlappyArc
flappy_arc_of_start (const FlappyCourse *course)
{
  const int64_t *fields = course->start.fields;

  return (FlappyArc){ .free_from = fields[FLAPPY_WAIT],
                      .next_vy = fields[FLAPPY_VY] + course->rules->gravity,
                      .alive = { fields[FLAPPY_Y], fields[FLAPPY_Y] } };
}

/* The flap is the input that leads on from `frame`. */
static inline FlappyArc
flappy_arc_of_flap (const FlappyCourse *course, int64_t frame, PlumbRange heights)
{
  return (FlappyArc){ .frame = frame,
                      .free_from = frame + course->rules->flap_interval,
                      .next_vy = course->rules->flap,
                      .alive = heights };
}

/* The starting heights that are alive and now within a range. */
static inline PlumbRange
flappy_arc_within (const FlappyArc *arc, PlumbRange range)
{
  return plumb_range_meet (arc->alive,
                           (PlumbRange){ range.min - arc->moved, range.max - arc->moved });
}

/* Flies one frame. False past the target, or once every height is dead. */
static inline bool
flappy_arc_fly (FlappyArc *arc, const FlappyCourse *course)
{
  if (arc->frame == course->target)
    return false;

  arc->frame++;
  arc->moved += arc->next_vy + course->frames.data[arc->frame].wind;
  arc->next_vy += course->rules->gravity;
  arc->alive = flappy_arc_within (arc, flappy_course_room (course, arc->frame));
  return arc->alive.min <= arc->alive.max;
}

/* The heights at which the arc may end on its present frame, by a flap or at the target. */
static inline FlappyHeights
flappy_arc_exits (const FlappyArc *arc, const FlappyCourse *course)
{
  if (arc->frame < arc->free_from && arc->frame < course->target)
    return (FlappyHeights){ 0 };
  return flappy_course_heights (course, arc->frame);
}
