/* Shared by the inspection's files: its playhead, its findings and its edits. */
#pragma once

#include "plumb-gobject.h"
#include "plumb-inspection-edits.h"
#include "plumb-threads.h"

typedef enum
{
  PLUMB_TASK_DIGEST,
  PLUMB_TASK_NEAR_MISSES,
  PLUMB_TASK_RESCUE,
  PLUMB_TASK_COMPARISON,
  PLUMB_TASK_FIND,
  PLUMB_TASK_FINISH,
  PLUMB_N_TASKS
} PlumbInspectionTask;

struct _PlumbInspection
{
  GObject parent_instance;

  PlumbRecording *recording;
  /* The run that the findings are of. */
  PlumbRun *run;
  PlumbReader *reader;
  int64_t frame;
  PlumbRange selection;

  PlumbRecording *other;
  PlumbTolerance tolerance;

  PlumbLane *lanes[PLUMB_N_TASKS];
  PlumbDigest *digest;
  /* While there is none, the last one, most of which an edit leaves true. */
  PlumbDigest *outdated_digest;
  PlumbRescue *rescue;
  PlumbComparison *comparison;
  /* Findings that arrive at once are announced together. */
  gboolean quiet;

  /* The script before the stroke in hand, or NULL. */
  PlumbScript *before_stroke;
  int stroke_serial;
  int64_t stroke_start;
  int64_t stroke_end;
  PlumbInput stroke_on;
  PlumbInput stroke_off;
  /* Serials of the scripts that typing and taking over last made, which the next may follow. */
  int typed_serial;
  int taken_over_serial;
  PlumbInputs clipboard;
};

void plumb_inspection_announce (PlumbInspection *self);
void plumb_inspection_tell (PlumbInspection *self, const char *message);

/* Goes on with a copy of the recording, keeping the playhead and the selection. */
void plumb_inspection_fork (PlumbInspection *self);

void plumb_inspection_begin_findings (PlumbInspection *self);
void plumb_inspection_cancel_findings (PlumbInspection *self);
void plumb_inspection_end_findings (PlumbInspection *self);

/* Both drop what no longer holds, and look for it again. */
void plumb_inspection_renew_findings (PlumbInspection *self);
void plumb_inspection_renew_comparison (PlumbInspection *self);

/* Keeps a rescue's run as a new branch. */
void plumb_inspection_adopt (PlumbInspection *self, const PlumbRescue *rescue);
