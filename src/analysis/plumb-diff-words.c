/* A comparison put into words. */
#include "plumb-diff.h"

#include "plumb-words.h"

#include <glib/gi18n.h>

static void
describe_end (GString *report, PlumbTrack track, const char *name)
{
  const PlumbRun *run = track.run;

  g_string_append_printf (report, "\n  %s: ", name);
  if (run != NULL)
    plumb_words_append_ending (report, plumb_level_get_game (run->level),
                               plumb_level_get_frame_rate (run->level), &run->end);
  else
    g_string_append_printf (report, _ ("Ends at frame %s"),
                            plumb_number (plumb_track_get_frames (track).max, 0).text);
}

void
plumb_diff_describe (GString *report,
                     const PlumbDiff *diff,
                     const PlumbTrack tracks[2],
                     const char *const names[2],
                     const PlumbTolerance *tolerance)
{
  const PlumbTable *fields = plumb_track_get_fields (tracks[0]);
  g_autoptr (GString) compared = g_string_new (NULL);

  if (diff->frame < 0)
    g_string_append_printf (
        report,
        ngettext ("The same on %s frame", "The same on %s frames", (unsigned long) diff->n_same),
        plumb_number (diff->n_same, 0).text);
  else
    g_string_append_printf (report, _ ("They first differ at frame %s:"),
                            plumb_number (diff->frame, 0).text);

  for (size_t i = 0; i < fields->count; i++)
    {
      if ((diff->fields >> i) & 1)
        {
          g_string_append (report, "\n  ");
          /* Translators: "vy is 4.4 in a.json, and 4.5 in b.csv". */
          g_string_append_printf (report, _ ("%s is %s in %s, and %s in %s"),
                                  fields->params[i].name,
                                  plumb_sample_text (&diff->samples[0], fields, i).text, names[0],
                                  plumb_sample_text (&diff->samples[1], fields, i).text, names[1]);
        }
      if ((diff->compared >> i) & 1)
        plumb_list_append (compared, fields->params[i].name);
      if (((diff->compared >> i) & 1) && tolerance->within[i] > 0)
        g_string_append_printf (compared, " ±%s", plumb_real_number (tolerance->within[i]).text);
    }
  if (diff->frame >= 0 && diff->fields == 0)
    {
      describe_end (report, tracks[0], names[0]);
      describe_end (report, tracks[1], names[1]);
    }
  g_string_append_c (report, '\n');
  if (diff->input_frame >= 0)
    g_string_append_printf (report, _ ("Their inputs first differ at frame %s\n"),
                            plumb_number (diff->input_frame, 0).text);
  g_string_append_printf (report, _ ("Compared: %s"), compared->str);
}
