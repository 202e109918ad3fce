/* The actions "profile.…": applying, saving and updating a profile, and calibrating. */
#pragma once

#include "plumb-profile-watch.h"
#include "plumb-window.h"

/* The watch is borrowed, and lasts as long as the window's document. */
void plumb_profile_actions_add (PlumbWindow *window, PlumbProfileWatch *watch);
