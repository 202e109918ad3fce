/* A campaign as a row of cells, one a level, that fills the painter's picture. */
#pragma once

#include "plumb-campaign.h"
#include "plumb-painter.h"

/* The bands lie along the top, this high. */
#define PLUMB_CAMPAIGN_BAND_HEIGHT 18.0

/* `campaign` may be NULL, or if `stale`, of another recipe. */
void plumb_campaign_chart_draw (const PlumbRecipe *recipe,
                                const PlumbCampaign *campaign,
                                gboolean stale,
                                PlumbPainter *painter);
