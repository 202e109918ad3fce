#include "flappy-problems.h"

#include "flappy-rules.h"

#define MOTION PLUMB_MOTION_DECIMALS

const PlumbProblemKind flappy_no_pipes
    = { "no_pipes", N_ ("No pipes"), N_ ("the level has no pipe to fly through"), 0 };
const PlumbProblemKind flappy_overlap
    = { "overlap", N_ ("Pipes overlap"),
        N_ ("{from} overlaps {to} by {0} px, so the bird must fit both gaps at once"),
        PLUMB_GEOMETRY_DECIMALS };
const PlumbProblemKind flappy_behind_start
    = { "behind_start", N_ ("Behind the start"),
        N_ ("the bird starts at x = {0}, past {from}, which never scores"), MOTION };

const PlumbProblemKind flappy_break_narrow
    = { "narrow", N_ ("Gap too narrow"),
        N_ ("no pilot could pass {to}: it leaves {0} px open, and the bird is {1} px high"),
        MOTION };
const PlumbProblemKind flappy_break_tight
    = { "tight", N_ ("No room to flap"),
        N_ ("no pilot could pass {to}: its gap leaves {0} px to move in, and a flap rises {1} px"),
        MOTION };
const PlumbProblemKind flappy_break_climb
    = { "climb", N_ ("Climb too steep"),
        N_ ("no pilot could pass {to}: it takes a climb of {0} px within {1} px of flight"),
        MOTION };
const PlumbProblemKind flappy_break_dive
    = { "dive", N_ ("Dive too steep"),
        N_ ("no pilot could pass {to}: it takes a dive of {0} px within {1} px of flight"),
        MOTION };
const PlumbProblemKind flappy_break_timing = {
  "timing", N_ ("No way to line up"),
  N_ ("no pilot could pass {to}: {1} px of flight is too little to line up with its {0} px of room"),
  MOTION
};
const PlumbProblemKind flappy_break_edges
    = { "edges", N_ ("Cannot stay in the air"),
        N_ ("no pilot could reach {to}: every flight hits an edge {0} px or more short of it"),
        MOTION };

void
flappy_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems)
{
  const FlappyRules *rules = reader->rules;
  const PlumbObject *pipe;
  PlumbIndex furthest = 0;
  int64_t right = INT64_MIN;

  for (PlumbIndex index = 0; (pipe = plumb_reader_at (reader, index)) != NULL; index++)
    {
      int64_t end = pipe->x + pipe->width;

      if (pipe->x < right)
        *plumb_push (problems) = (PlumbProblem){
          &flappy_overlap, furthest, index, { plumb_min (right, end) - pipe->x }
        };
      if (flappy_pipe_reach (rules, pipe).max <= rules->start_x)
        *plumb_push (problems)
            = (PlumbProblem){ &flappy_behind_start, index, PLUMB_NO_INDEX, { rules->start_x } };
      if (end > right)
        {
          right = end;
          furthest = index;
        }
      if (index % 4096 == 0 && plumb_job_cancelled (job))
        break;
    }
}
