/* Calibrates a tower on the engine's log, and compares the result with the engine's constants. */
#pragma once

#include "engine-level.h"
#include "engine-log.h"
#include "plumb-calibrate.h"

/* The tower that is played, with the engine's rate and Plumbline's usual physics. */
PlumbLevel *engine_trial_level (const EngineTuning *tuning, const char *overrides);

char *
engine_trial_log (const EngineTuning *tuning, PlumbLevel *level, const EngineLogging *logging);
PlumbCalibration *engine_trial_calibrate (PlumbLevel *level, const char *log, GError **error);

const PlumbFinding *engine_trial_finding (const PlumbCalibration *calibration, const char *setting);

/* In pixels and seconds. */
double engine_trial_value (const PlumbCalibration *calibration, const char *setting);

/* The greatest error of the speeds, the accelerations and the air control, as a share. */
double engine_trial_worst_error (const EngineTuning *tuning,
                                 const PlumbCalibration *calibration,
                                 const char **setting);
