#pragma once

#include "plumb-motion.h"

extern const PlumbMotion tower_motion;
