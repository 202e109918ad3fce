/* The v-align explorer, as the game's tools. docs/valign.md describes them. */
#pragma once

#include "plumb-tool.h"

extern const PlumbTool kid_reach_tool;
extern const PlumbTool kid_classes_tool;
extern const PlumbTool kid_jump_tool;
extern const PlumbTool kid_map_tool;
