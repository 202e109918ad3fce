#include "cli.h"

#include "plumb-campaign.h"
#include "plumb-threads.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static void
report_json (GString *report, const PlumbCampaign *campaign)
{
  PlumbJsonWriter object = plumb_json_open (report, '{', PLUMB_JSON_ONE_LINE);
  PlumbJsonWriter list = plumb_json_open_line (&object, "levels", '[');

  for (size_t i = 0; i < campaign->count; i++)
    {
      const PlumbCampaignLevel *level = &campaign->levels[i];
      PlumbJsonWriter entry = plumb_json_open_line (&list, NULL, '{');

      plumb_json_add_int (&entry, "index", (int64_t) i);
      plumb_json_add_string (&entry, "verdict", plumb_verdicts[level->verdict].name);
      plumb_json_add_int (&entry, "coins", level->coins);
      plumb_json_add_int (&entry, "frames", level->frames);
      plumb_json_add_int (&entry, "problems", (int64_t) level->n_problems);
      plumb_json_close (&entry);
    }
  plumb_json_close (&list);
  plumb_json_close (&object);
}

static void
report_csv (GString *report, const PlumbCampaign *campaign)
{
  g_string_append (report, "index,verdict,coins,frames,problems");
  for (size_t i = 0; i < campaign->count; i++)
    {
      const PlumbCampaignLevel *level = &campaign->levels[i];

      g_string_append_printf (report, "\n%u,%s,%s,%s,%u", (guint) i,
                              plumb_verdicts[level->verdict].name,
                              plumb_number (level->coins, 0).text,
                              plumb_number (level->frames, 0).text, (guint) level->n_problems);
    }
}

static CliStatus
run (const CliCall *call, GError **error)
{
  g_autoptr (PlumbLevel) level = cli_load_level (call->operands[0], call, error);

  if (level == NULL)
    return CLI_BAD_INPUT;
  if (!plumb_recipe_is_campaign (plumb_level_get_recipe (level)))
    return cli_refuse (error, _ ("this is a single level, not a campaign; use solve"));

  g_autoptr (PlumbCampaign) campaign = plumb_campaign_new (
      plumb_level_get_recipe (level), &(PlumbJob){ .for_each = plumb_threads_for_each });
  g_autoptr (GString) report = g_string_new (NULL);
  CliStatus status = CLI_SUCCESS;

  (call->json ? report_json : report_csv) (report, campaign);
  cli_report (report, NULL, error);
  for (size_t i = 0; i < campaign->count && status != CLI_ANSWER_IS_NO; i++)
    if (campaign->levels[i].verdict != PLUMB_COMPLETE)
      status = campaign->levels[i].verdict == PLUMB_BROKEN ? CLI_ANSWER_IS_NO : CLI_UNKNOWN;
  return status;
}

const CliCommand cli_campaign = {
  .name = "campaign",
  .operands = N_ ("LEVEL"),
  .summary = N_ ("Prove every level of a campaign, as CSV"),
  .run = run,
};
