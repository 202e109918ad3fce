#include "plumb-findings-plot.h"

#include <glib/gi18n.h>

/* Up to this value, each has a series of its own, so that a click finds the nearest in both x and
 * y. The rest share the last. */
#define MAX_SERIES 32
#define PICKED_LOOK 1

static PlumbDatum
make_datum (const PlumbRow *row)
{
  return (PlumbDatum){ .x = plumb_bits_to_double (row->cells[0]), .y = (double) row->cells[1] };
}

PlumbPlot *
plumb_findings_plot (const PlumbFindings *findings, size_t picked)
{
  const PlumbParam *columns = findings->tool->columns.params;
  const PlumbChoice *choices = columns[1].choices;
  PlumbPlot *plot = plumb_plot_new (NULL, _ (columns[0].label), _ (columns[1].label));
  g_autofree PlumbDatum *data = g_new (PlumbDatum, findings->rows.len);
  int64_t highest = 1;

  for (guint series = 0; series <= MAX_SERIES; series++)
    {
      size_t count = 0;

      for (const PlumbRow *row = findings->rows.data;
           row < findings->rows.data + findings->rows.len; row++)
        if (MIN (row->cells[1], MAX_SERIES) == series)
          {
            data[count++] = make_datum (row);
            highest = MAX (highest, row->cells[1]);
          }
      if (count == 0)
        continue;

      g_autofree char *label
          = choices != NULL ? g_strdup_printf ("%u: %s", series, _ (choices[series].label)) : NULL;

      plumb_plot_add (plot, PLUMB_SERIES_POINTS, label,
                      label != NULL && series > 0 ? PICKED_LOOK + series : 0, data, count);
    }

  plot->y.whole = TRUE;
  plot->y.min = choices != NULL ? -0.5 : 0;
  plot->y.max = (double) highest * 1.02 + 0.5;

  PlumbDatum mark = make_datum (&findings->rows.data[picked]);
  PlumbDatum stem[] = { { .x = mark.x, .y = plot->y.min }, mark };

  plumb_plot_add (plot, PLUMB_SERIES_LINE, NULL, PICKED_LOOK, stem, G_N_ELEMENTS (stem));
  plumb_plot_add (plot, PLUMB_SERIES_POINTS, _ ("Picked"), PICKED_LOOK, &mark, 1);
  return plot;
}
