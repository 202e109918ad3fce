/* A campaign's levels in a row, each with its verdict, under their bands. A click or an arrow
 * key opens a level, and a drag moves a band's start. It hides for a single level. */
#pragma once

#include "plumb-document.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_CAMPAIGN_STRIP (plumb_campaign_strip_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCampaignStrip, plumb_campaign_strip, PLUMB, CAMPAIGN_STRIP, GtkBox)

void
plumb_campaign_strip_bind (PlumbCampaignStrip *self, PlumbDocument *document, PlumbStage *stage);
