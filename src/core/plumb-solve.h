/* Proving a level: what to ask, what comes back, and what a game's solver must supply. */
#pragma once

#include "plumb-explored.h"
#include "plumb-problem.h"
#include "plumb-run.h"

typedef enum
{
  PLUMB_COMPLETE,
  PLUMB_BROKEN,
  /* A budget ran out. It is never rounded to either side. */
  PLUMB_UNKNOWN,
} PlumbVerdict;

typedef enum
{
  PLUMB_GOAL_FINISH,
  PLUMB_GOAL_ANYWHERE,
} PlumbGoal;

extern const PlumbChoice plumb_verdicts[];
extern const PlumbChoice plumb_goals[];

typedef struct PlumbSolution PlumbSolution;

/* A level has the objects of an earlier one before `first` and from `end` on, where their
 * indices are greater by `shift`. */
typedef struct
{
  PlumbIndex first;
  PlumbIndex end;
  int64_t shift;
} PlumbChangedRange;

/* In millionths of a pixel. */
typedef struct
{
  int64_t x;
  int64_t y;
} PlumbPlace;

typedef struct
{
  PlumbState start;
  PlumbGoal goal;
  /* If `bounded`, reaching the position `until` along the axis counts as finishing. */
  bool bounded;
  int64_t until;
  /* For a game with `reaches`: reaching this place alive counts as finishing too. */
  bool has_target;
  PlumbPlace target;
  /* Values for the game's `solver_options`. NULL asks for a quick search without restrictions.
   * A job's budget goes before the one that they give. */
  const int64_t *options;
  /* If set, a solver with options marks where it has been here, for another thread to watch. */
  PlumbExplored *explored;
  /* Also asks for whatever the game's own overlays need. */
  bool want_graph;
  bool want_problems;
  /* Needs `want_graph`, and about doubles the time. */
  bool want_dead_ends;
  /* Any route that finishes will do, and where none is easily found, so will unknown. */
  bool in_haste;
  /* A hint, which changes no result: the same model's answer to the same request, on a level
   * with the same settings from which this one differs by `change`. */
  const PlumbSolution *earlier;
  PlumbChangedRange change;
} PlumbRequest;

typedef enum
{
  PLUMB_MARK_REACHED = 1 << 0,
  /* Reached only by starting afresh below a break. */
  PLUMB_MARK_PAST_BREAK = 1 << 1,
  /* No input leads from it to the finish, or in a broken stretch, to the break. */
  PLUMB_MARK_DEAD_END = 1 << 2,
  /* No input reaches it. Only a partial graph needs to say so. */
  PLUMB_MARK_OUT_OF_REACH = 1 << 3,
} PlumbMark;

typedef struct
{
  /* The most coins that a player can hold there. */
  int64_t score;
  /* Its stored edges end here in `targets`, and start where the previous node's end. */
  uint32_t edges_end;
  uint32_t marks;
} PlumbNode;

/* A node for each object from `first` on. */
typedef struct
{
  PlumbIndex first;
  PLUMB_VECTOR (PlumbNode) nodes;
  PlumbIndexVector targets;
  /* For each target, whether its edge works only at some moments. Empty if none does. */
  PLUMB_VECTOR (bool) timed;
  /* A budget ran out, so some edges and marks may be missing. */
  bool partial;
  /* A score is the most that was found, and a player may be able to hold more. */
  bool scores_are_least;
} PlumbGraph;

/* By how much a route may be off, on each of its hops that is not tight. */
typedef struct
{
  bool is_kept;
  /* In millionths. */
  int64_t pixels;
  int64_t frames;
} PlumbMargin;

/* That of every problem that is a tight hop. */
#define PLUMB_TIGHT_CODE "tight"

typedef struct PlumbModel PlumbModel;

struct PlumbSolution
{
  const PlumbModel *model;
  PlumbVerdict verdict;
  /* No route is better than this one. */
  bool optimal;
  int64_t coins;
  /* The objects that the route visits. */
  PlumbIndexVector route;
  /* The route as `step` played it; NULL if the model has no inputs. */
  PlumbRun *run;
  PlumbProblems breaks;
  /* What else only solving shows, such as a coin that no route takes. */
  PlumbProblems problems;
  /* For a route that finishes: its safety margin, and the hops that pass only without it. */
  PlumbMargin margin;
  PlumbProblems tight;
  PlumbGraph graph;
  /* From a solver with options: the work that it did, the frames that no route can go below,
   * and why it may have missed a route. */
  int64_t work;
  int64_t least_frames;
  bool merged;
  bool out_of_budget;
  /* The object from which the solver went on with `earlier`'s work; 0 if it did it all. */
  PlumbIndex resumed_at;
  /* How many objects past the change it skipped, being in step with `earlier` again. */
  PlumbIndex n_skipped;
  /* For the game's own overlays, or for its solver to resume from. */
  void *detail;
  void (*free_detail) (void *detail);
};

/* What a playable model hands over for `step` to confirm. */
typedef struct
{
  PlumbInputs route;
  /* Only if the verdict is complete and `route` is not the one that finishes. */
  PlumbInputs finish;
  bool has_finish;
  /* For a solver that resumed: short of this position, play is the same as in `earlier`. */
  int64_t same_until;
} PlumbWitness;

struct PlumbModel
{
  const char *name;
  const char *label;
  /* Its routes can be played. Otherwise its verdict describes the model alone. */
  bool playable;
  /* Its routes go from object to object, and it can fill in the graph. */
  bool has_graph;
  /* It has a use for the request's `earlier`. */
  bool resumes;
  /* Fills in all of the solution but `model` and `run`. */
  void (*solve) (PlumbReader *reader,
                 const PlumbRequest *request,
                 const PlumbJob *job,
                 PlumbSolution *solution,
                 PlumbWitness *witness);
  /* For a solver with options: the most work that it would do. */
  int64_t (*count_budget) (const PlumbRequest *request, const PlumbJob *job);
  /* For a model that stores no edges: appends, in order, the targets before `end`. */
  void (*list_edges) (PlumbReader *reader,
                      PlumbIndex from,
                      PlumbIndex end,
                      PlumbIndexVector *targets);
};

/* Whether a state counts as finishing. */
bool
plumb_request_is_met (const PlumbRequest *request, const PlumbGame *game, const PlumbState *state);

/* For a game with `reaches`: a player at rest in a place. False, with the reason, if play cannot
 * start there. */
bool
plumb_start_at (PlumbReader *reader, PlumbPlace place, PlumbState *state, PlumbProblem *problem);

/* NULL if cancelled. A stretch is finished on its last floor, and an endless level as
 * plumb_solve_window () says. */
PlumbSolution *plumb_solve (PlumbLevel *level,
                            const PlumbModel *model,
                            const PlumbRequest *request,
                            const PlumbJob *job);
void plumb_solution_free (PlumbSolution *solution);

/* An unreached node for an object outside the graph. */
PlumbNode plumb_solution_node (const PlumbSolution *solution, PlumbIndex index);

/* Whether it is certain that no input reaches an object. */
bool plumb_solution_rules_out (const PlumbSolution *solution, PlumbIndex index);

/* Replaces `targets` with the ends of an object's edges, in order, up to `end`. */
void plumb_solution_list_edges (const PlumbSolution *solution,
                                PlumbReader *reader,
                                PlumbIndex from,
                                PlumbIndex end,
                                PlumbIndexVector *targets);

/* Whether an edge that the solution has works only at some moments. */
bool plumb_solution_edge_is_timed (const PlumbSolution *solution, PlumbIndex from, PlumbIndex to);

/* For solvers: the node of an object, with unreached nodes added up to it. */
PlumbNode *plumb_graph_extend (PlumbGraph *graph, PlumbIndex index);
