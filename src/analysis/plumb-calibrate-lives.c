/* From logs to lives: unbroken runs of frames. */
#include "plumb-calibrate-private.h"

#include "plumb-file.h"
#include "plumb-trace.h"

#include <glib/gi18n.h>
#include <math.h>

/* Past a gap of this part of a second, the keys cannot be guessed. */
#define GAP_PARTS 8
#define MOST_UNITS 1e12
/* Third differences of unit noise lie within this three times in five. */
#define THIRD_DIFFERENCE 3.76

static int
find_field (const PlumbTrace *trace, const char *name)
{
  return plumb_table_find (plumb_trace_get_fields (trace), name);
}

static gboolean
get_number (const PlumbTrace *trace, const PlumbSample *sample, int field, double *number)
{
  if (field < 0 || ((sample->given >> field) & 1) == 0 || sample->words[field] != NULL)
    return FALSE;
  *number = plumb_value_real (&plumb_trace_get_fields (trace)->params[field],
                              sample->playhead.state.fields[field]);
  return fabs (*number) < MOST_UNITS;
}

PlumbTraceFile *
plumb_trace_file_parse (const char *name, const char *text, GPtrArray *warnings, GError **error)
{
  static const PlumbParam columns[] = {
    { .name = "x", .label = N_ ("X"), .floating = true, .valid = { INT64_MIN, INT64_MAX } },
    { .name = "y", .label = N_ ("Y"), .floating = true, .valid = { INT64_MIN, INT64_MAX } },
    { .name = "time", .floating = true, .valid = { INT64_MIN, INT64_MAX } },
  };
  static const PlumbTable fields = PLUMB_TABLE (columns);
  g_autoptr (GPtrArray) traces = plumb_trace_parse_lives (name, text, &fields, warnings, error);
  uint32_t given = 0;
  gboolean has_keys = FALSE;

  if (traces == NULL)
    return NULL;
  for (guint i = 0; i < traces->len; i++)
    {
      given |= plumb_trace_get_given (traces->pdata[i]);
      has_keys |= plumb_trace_has_input (traces->pdata[i]);
    }
  if (!has_keys || (given & COUNT_BOTH) != COUNT_BOTH)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("%s: it has no “%s”; calibration needs frame, input, x and y"), name,
                   has_keys ? columns[(given & COUNT_X) != 0].name : "input");
      return NULL;
    }
  return g_memdup2 (&(PlumbTraceFile){ g_strdup (name), g_steal_pointer (&traces) },
                    sizeof (PlumbTraceFile));
}

GPtrArray *
plumb_trace_files_load (const char *const *paths, GPtrArray *warnings, GError **error)
{
  g_autoptr (GPtrArray) files
      = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_trace_file_free);

  for (; *paths != NULL; paths++)
    {
      g_autoptr (GString) text = plumb_file_read (*paths, error);
      g_autofree char *name = plumb_file_display_name (*paths);
      PlumbTraceFile *file = text != NULL && plumb_text_decode (name, text, error)
                                 ? plumb_trace_file_parse (name, text->str, warnings, error)
                                 : NULL;

      if (file == NULL)
        return NULL;
      g_ptr_array_add (files, file);
    }
  return g_steal_pointer (&files);
}

void
plumb_trace_file_free (PlumbTraceFile *log)
{
  g_free (log->name);
  g_ptr_array_unref (log->traces);
  g_free (log);
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
calibrate_quantile (double *values, size_t count, double share)
{
  if (count == 0)
    return 0;
  qsort (values, count, sizeof *values, compare_numbers);
  return values[(size_t) (share * (double) (count - 1))];
}

/* Appends the time that a frame takes, over each stretch of up to so many. */
static void
add_paces (const PlumbTrace *trace, int64_t stretch, GArray *paces)
{
  int field = find_field (trace, "time");

  for (int64_t from = plumb_trace_get_frames (trace).min, to;
       (to = plumb_trace_next_frame (trace, from + stretch)) >= 0; from = to)
    {
      PlumbSample samples[]
          = { plumb_trace_get_sample (trace, from), plumb_trace_get_sample (trace, to) };
      double times[2];

      if (get_number (trace, &samples[0], field, &times[0])
          && get_number (trace, &samples[1], field, &times[1]) && times[1] > times[0])
        g_array_append_vals (paces, &(double){ (times[1] - times[0]) / (double) (to - from) }, 1);
    }
}

int
calibrate_find_rate (const GPtrArray *logs)
{
  g_autoptr (GArray) paces = g_array_new (FALSE, FALSE, sizeof (double));

  for (int64_t stretch = 128; stretch > 0 && paces->len < 5; stretch /= 2)
    for (guint i = 0; i < logs->len; i++)
      {
        const PlumbTraceFile *log = logs->pdata[i];

        for (guint k = 0; k < log->traces->len; k++)
          add_paces (log->traces->pdata[k], stretch, paces);
      }

  double pace = calibrate_quantile ((double *) (gpointer) paces->data, paces->len, 0.5);

  /* No game's frame takes half a second, so such times are milliseconds. */
  return pace > 1e-4 ? (int) lround ((pace > 0.5 ? 1000 : 1) / pace) : 0;
}

static void
add_sample (Study *study, Sample sample, gboolean starts_life)
{
  if (starts_life)
    *plumb_push (&study->lives) = (Span){ study->samples.len, study->samples.len };
  *plumb_push (&study->samples) = sample;
  study->lives.data[study->lives.len - 1].end++;
}

static void
add_trace (Study *study, const PlumbTrace *trace, guint log)
{
  Sample last = { .frame = -1 };

  for (int64_t frame = plumb_trace_get_frames (trace).min;
       frame >= 0 && study->samples.len <= PLUMB_CALIBRATE_MAX_FRAMES;
       frame = plumb_trace_next_frame (trace, frame + 1))
    {
      PlumbSample logged = plumb_trace_get_sample (trace, frame);
      Sample sample = { log, (int32_t) frame, logged.playhead.input, TRUE, { 0 }, PLUMB_NO_INDEX };
      gboolean goes_on = last.frame >= 0 && frame - last.frame <= 1 + study->rate / GAP_PARTS;

      if (!get_number (trace, &logged, X, &sample.at[X])
          || !get_number (trace, &logged, Y, &sample.at[Y]))
        continue;
      for (last.is_logged = FALSE; goes_on && ++last.frame < frame;)
        add_sample (study, last, FALSE);
      add_sample (study, sample, !goes_on);
      last = sample;
    }
}

static double
pace_at (const Study *study, size_t i)
{
  return fabs (study->samples.data[i].at[Y] - study->samples.data[i - 1].at[Y]);
}

/* The step that heights are rounded to, or 0. */
static double
find_rounding (const Study *study)
{
  double step = G_MAXDOUBLE;

  for (size_t i = 1; i < study->samples.len; i++)
    step = pace_at (study, i) > 0 ? MIN (step, pace_at (study, i)) : step;
  for (size_t i = 1; i < study->samples.len; i++)
    {
      double steps = pace_at (study, i) / step;

      if (steps < 10 && fabs (steps - round (steps)) > 0.1)
        return 0;
    }
  return step < G_MAXDOUBLE ? step : 0;
}

/* Falls are parabolas, whose third differences are 0, so what is left of those is noise. */
static double
measure_noise (const Study *study, double *scratch)
{
  size_t count = 0;

  for (size_t i = 3; i < study->samples.len; i++)
    {
      const Sample *s = &study->samples.data[i - 3];

      if (s[0].at[Y] != s[1].at[Y] && s[1].at[Y] != s[2].at[Y] && s[2].at[Y] != s[3].at[Y])
        scratch[count++] = fabs (s[3].at[Y] - 3 * s[2].at[Y] + 3 * s[1].at[Y] - s[0].at[Y]);
    }

  double usual = calibrate_quantile (scratch, count, 0.6);
  double rounding = find_rounding (study);

  /* An exact engine's heights may be multiples too, but then they lie on their parabolas. */
  if (usual < 2.5 * rounding && calibrate_quantile (scratch, count, 0.7) > rounding / 2)
    return rounding / sqrt (12);
  return usual / THIRD_DIFFERENCE;
}

/* A move up or down that is longer than this is no fall or jump. */
static double
measure_leap (const Study *study, double *scratch)
{
  size_t count = 0;

  for (size_t i = 1; i < study->samples.len; i++)
    if (pace_at (study, i) > 6 * study->noise)
      scratch[count++] = pace_at (study, i);
  return 4 * calibrate_quantile (scratch, count, 0.8) + 8 * study->noise;
}

/* A dead player may be logged where it lies, whatever the keys. */
static Span
trim_life (const Study *study, Span life)
{
  const Sample *samples = study->samples.data;
  const Sample *last = &samples[life.end - 1];
  double blur = 6 * study->noise;

  while (life.end - life.first > 1 && fabs (samples[life.end - 2].at[X] - last->at[X]) <= blur
         && fabs (samples[life.end - 2].at[Y] - last->at[Y]) <= blur)
    life.end--;
  return life;
}

static void
split_lives (Study *study, double leap)
{
  g_autofree Span *runs = g_memdup2 (study->lives.data, study->lives.len * sizeof (Span));
  size_t n_runs = study->lives.len;
  const Sample *samples = study->samples.data;

  study->lives.len = 0;
  for (size_t run = 0; run < n_runs; run++)
    for (size_t first = runs[run].first, i = first + 1; i <= runs[run].end; i++)
      {
        gboolean leaps = i < runs[run].end && samples[i - 1].is_logged && pace_at (study, i) > leap
                         && (i - 1 == first || pace_at (study, i) > 2 * pace_at (study, i - 1));

        if (leaps || i == runs[run].end)
          {
            *plumb_push (&study->lives) = trim_life (study, (Span){ first, i });
            first = i;
          }
      }
}

gboolean
calibrate_read_lives (Study *study, const GPtrArray *logs, GError **error)
{
  for (guint i = 0; i < logs->len; i++)
    {
      const PlumbTraceFile *log = logs->pdata[i];

      for (guint k = 0; k < log->traces->len; k++)
        add_trace (study, log->traces->pdata[k], i);
    }
  if (study->samples.len > PLUMB_CALIBRATE_MAX_FRAMES)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
                   _ ("the traces hold more than %d frames; a minute of play is enough"),
                   PLUMB_CALIBRATE_MAX_FRAMES);
      return FALSE;
    }

  g_autofree double *scratch = g_new (double, study->samples.len + 1);

  study->noise = measure_noise (study, scratch);
  split_lives (study, measure_leap (study, scratch));
  return TRUE;
}
