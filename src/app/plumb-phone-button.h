/* Picks the phone whose screen a stage shows. The choice is remembered, and pages share it. */
#pragma once

#include "plumb-stage.h"

#include <adwaita.h>

#define PLUMB_TYPE_PHONE_BUTTON (plumb_phone_button_get_type ())
G_DECLARE_FINAL_TYPE (PlumbPhoneButton, plumb_phone_button, PLUMB, PHONE_BUTTON, AdwBin)

void plumb_phone_button_bind (PlumbPhoneButton *self, PlumbStage *stage);
