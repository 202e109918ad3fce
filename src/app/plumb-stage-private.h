/* Shared by the stage's two files: its scene, and its view. */
#pragma once

#include "plumb-stage.h"

struct _PlumbStage
{
  GObject parent_instance;

  PlumbScene scene;
  PlumbView view;
  PlumbReader *reader;
  PlumbSkinWatch *skins;
  guint serial;
  size_t band;
  /* The zoom follows the window's size until the user picks one. */
  gboolean fitting;
  /* The view follows the player through resizes until the user moves it. */
  gboolean following;
  /* A floor to show once a stretch that has it comes, or −1. */
  int64_t awaited_floor;
};

void plumb_stage_announce (PlumbStage *self);

/* Brings the view within its limits, and announces it. */
void plumb_stage_settle (PlumbStage *self);
