/* A game's own calculators. A tool turns parameters into rows, and both front ends show any. */
#pragma once

#include "plumb-solve.h"

#define PLUMB_MAX_COLUMNS 4

/* What a tool's job reports as `done` when it is nearly finished. */
#define PLUMB_TOOL_PROGRESS 1000

typedef struct PlumbTool PlumbTool;

typedef struct
{
  int64_t values[PLUMB_MAX_PARAMS];
  /* Only for a tool that `asks_of_route`. */
  PlumbLevel *level;
  PlumbRequest route;
} PlumbQuestion;

typedef struct
{
  int64_t cells[PLUMB_MAX_COLUMNS];
} PlumbRow;

/* Immutable, and threads may share it. */
typedef struct
{
  const PlumbTool *tool;
  PlumbQuestion question;
  /* In ascending order of their first cell, which is `floating`. With none, the first note says
   * why the question has no answer. */
  PLUMB_VECTOR (PlumbRow) rows;
  int64_t totals[PLUMB_MAX_COLUMNS];
  /* Findings and warnings, which name no objects. */
  PlumbProblems notes;
  /* A limit was reached, so the rows may not be the whole truth. */
  bool partial;
  void *detail;
  void (*free_detail) (void *detail);
} PlumbFindings;

struct PlumbTool
{
  /* Also its command. */
  const char *name;
  const char *label;
  const char *help;
  PlumbTable params;
  /* It is about a level, a start and a target. */
  bool asks_of_route;
  /* The second is plotted against the first. A `floating` one shows at least its `decimals`. */
  PlumbTable columns;
  PlumbTable totals;
  void (*run) (PlumbFindings *findings, const PlumbJob *job);

  /* If set, how a row comes about, in words of no language; free () it. It may give NULL. */
  char *(*describe) (const PlumbFindings *findings, size_t row);
  /* If set, the same as a run, or NULL. `no_run` says what a row needs to have one. */
  PlumbRun *(*play) (const PlumbFindings *findings, size_t row);
  const char *description_label;
  const char *no_run;
};

/* NULL if cancelled. */
PlumbFindings *
plumb_tool_run (const PlumbTool *tool, const PlumbQuestion *question, const PlumbJob *job);
void plumb_findings_free (PlumbFindings *findings);

void plumb_findings_note (PlumbFindings *findings,
                          const PlumbProblemKind *kind,
                          int64_t first,
                          int64_t second);

/* The row whose first cell is nearest to a value. There must be one. */
size_t plumb_findings_nearest (const PlumbFindings *findings, double value);
