/* Fits a level's physics to what another engine logged of play on it. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-motion.h"
#include "plumb-units.h"

#define PLUMB_CALIBRATE_MAX_FRAMES 2000000

/* One file of traces. */
typedef struct
{
  char *name;
  /* Of PlumbTrace: a new one starts wherever the frames count afresh. */
  GPtrArray *traces;
} PlumbTraceFile;

/* The text is as plumb_text_decode () gives it. */
PlumbTraceFile *
plumb_trace_file_parse (const char *name, const char *text, GPtrArray *warnings, GError **error);
void plumb_trace_file_free (PlumbTraceFile *log);

/* A PlumbTraceFile for each path. */
GPtrArray *plumb_trace_files_load (const char *const *paths, GPtrArray *warnings, GError **error);

typedef enum
{
  /* Every value fits as well, so it was left alone. */
  PLUMB_TOLD_NOTHING,
  /* Any value in a wide range fits. It was changed only if it lay outside. */
  PLUMB_TOLD_A_RANGE,
  PLUMB_TOLD_ITS_VALUE,
} PlumbTold;

typedef struct
{
  size_t setting;
  PlumbTold told;
  int64_t before;
  /* The values that fit. An end that is the setting's own is no limit. */
  PlumbRange range;
} PlumbFinding;

/* One logged frame, in the level's pixels. */
typedef struct
{
  guint log;
  /* In its log, from 1. */
  guint life;
  int32_t frame;
  double logged[2];
  double ours[2];
  /* How far apart they are, which may be round the walls. */
  double error;
  /* Ours does not go on from the point before, but is put where the logged player stands. */
  gboolean is_fresh;
} PlumbPathPoint;

typedef enum
{
  PLUMB_PARTS_RUNNING,
  PLUMB_PARTS_STEERING,
  PLUMB_PARTS_RISING,
  PLUMB_PARTS_FALLING,
  PLUMB_PARTS_STANDING,
  PLUMB_N_PARTINGS
} PlumbParting;

/* A place where the paths part by more than the log's noise explains. */
typedef struct
{
  size_t point;
  PlumbParting parting;
  /* The most, before ours is put back. */
  double error;
} PlumbMisfit;

typedef struct
{
  /* With the fitted settings. */
  PlumbLevel *level;
  PlumbExtent extent;
  GStrv names;
  PLUMB_VECTOR (PlumbFinding) findings;

  /* A logged position times the scale, plus the origin, is the level's. The scale of y is
   * negative if y points up. */
  double scale[2];
  double origin[2];
  /* The keys that lead to a frame are logged so many rows after it. */
  int input_delay;
  /* The deviation of the log's own noise or rounding, in pixels. */
  double noise;
  size_t n_lives;

  PLUMB_VECTOR (PlumbPathPoint) points;
  /* The root mean square of their errors, with the old settings and the new, and the worst. */
  double error_before;
  double error;
  size_t worst;
  /* Their median, which a few stray stretches do not move. */
  double typical_error;
  /* From one place where ours is put back to the next. */
  size_t n_legs;
  /* The worst comes first. */
  PLUMB_VECTOR (PlumbMisfit) misfits;
  /* False if there are too many of them for chance: the rules cannot express the game. */
  gboolean expressible;
} PlumbCalibration;

/* `logs` holds PlumbTraceFile. Progress counts to PLUMB_LAB_PROGRESS. If cancelled, it gives NULL
 * and no error. */
PlumbCalibration *
plumb_calibrate (PlumbLevel *level, const GPtrArray *logs, const PlumbJob *job, GError **error);
void plumb_calibration_free (PlumbCalibration *calibration);

/* Whether it worked, in a few words. */
const char *plumb_calibration_get_heading (const PlumbCalibration *calibration);

/* Lists the settings that were left alone, by label or by name. NULL if there are none. */
char *plumb_calibration_describe_untold (const PlumbCalibration *calibration, gboolean by_label);

/* Each is a sentence or two for people. */
char *plumb_calibration_describe_verdict (const PlumbCalibration *calibration);
char *plumb_calibration_describe_log (const PlumbCalibration *calibration);
char *plumb_calibration_describe_misfit (const PlumbCalibration *calibration, size_t misfit);

/* What became of a setting, without its name. A choice goes by its label or by its name. */
char *plumb_calibration_describe_finding (const PlumbCalibration *calibration,
                                          const PlumbFinding *finding,
                                          PlumbUnitSystem system,
                                          gboolean by_label);

/* Fills an open object. */
void plumb_calibration_write_json (PlumbJsonWriter *writer, const PlumbCalibration *calibration);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbTraceFile, plumb_trace_file_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbCalibration, plumb_calibration_free)
