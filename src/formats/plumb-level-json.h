/* The plumbline-level format, for GLib code. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"
#include "plumb-members.h"
#include "plumb-readers.h"
