#include "pinned.h"
#include "plumb-diff.h"
#include "plumb-trace-write.h"

#include <math.h>

#define N_FAULTS 1000
#define FAULT_WINDOW 24

static PlumbTrace *
parse (const char *text, const PlumbTable *fields)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  PlumbTrace *trace = plumb_trace_parse ("t", text, fields, warnings, &error);

  g_assert_no_error (error);
  return trace;
}

static PlumbDiff
compare (PlumbTrack a, PlumbTrack b, double within)
{
  PlumbTolerance tolerance = plumb_tolerance_uniform (plumb_track_get_fields (a), within);
  PlumbDiff diff;

  g_assert_true (plumb_diff (a, b, &tolerance, PLUMB_ALL_FRAMES, NULL, &diff));
  return diff;
}

static void
test_own_trace_is_the_same (gconstpointer game)
{
  g_autoptr (PlumbRun) run = pinned_run (game);
  const PlumbTable *fields = &plumb_level_get_game (run->level)->fields;

  for (PlumbTraceFormat format = PLUMB_TRACE_CSV; format <= PLUMB_TRACE_JSON_LINES; format++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      plumb_trace_write (text, format, run, PLUMB_ALL_FRAMES);
      g_assert_true (plumb_trace_recognise (text->str));

      g_autoptr (PlumbTrace) trace = parse (text->str, fields);
      PlumbDiff diff = compare ((PlumbTrack){ run, NULL }, (PlumbTrack){ NULL, trace }, 0);

      g_assert_cmpint (diff.frame, ==, -1);
      g_assert_cmpint (diff.input_frame, ==, -1);
      g_assert_cmpint (diff.n_same, ==, run->end.frame + 1);
      g_assert_cmpuint (diff.compared, ==, plumb_level_get_fields (run->level));
    }
}

/* The least change that the field can hold. */
static int64_t
nudge (const PlumbParam *param, int64_t value, gboolean up)
{
  if (param->choices != NULL)
    return value > 0 ? value - 1 : 1;
  if (param->floating)
    return plumb_double_to_bits (
        nextafter (plumb_bits_to_double (value), up ? INFINITY : -INFINITY));
  return up ? value + 1 : value - 1;
}

/* One trace in 25 is whole; the rest are the frames around the fault, to keep this quick. */
static void
test_finds_planted_faults (gconstpointer name)
{
  g_autoptr (PlumbRun) run = pinned_run (name);
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  const PlumbTable *fields = &reader->game->fields;

  for (int trial = 0; trial < N_FAULTS; trial++)
    {
      int64_t frame = g_rand_int_range (random, 0, (int) run->end.frame + 1);
      int field
          = g_rand_int_range (random, 0, (int) g_bit_storage (plumb_level_get_fields (run->level)));
      int64_t around
          = trial % 25 == 0 ? run->end.frame : g_rand_int_range (random, 0, FAULT_WINDOW);
      PlumbTraceFormat format = trial % 2 == 0 ? PLUMB_TRACE_CSV : PLUMB_TRACE_JSON_LINES;
      PlumbPlayhead playhead = plumb_run_seek (run, reader, frame - around);
      g_autoptr (GString) text = g_string_new (NULL);

      plumb_trace_write_header (text, format, reader->level);
      do
        {
          PlumbPlayhead logged = playhead;

          if (logged.state.frame == frame)
            logged.state.fields[field] = nudge (&fields->params[field], logged.state.fields[field],
                                                g_rand_boolean (random));
          plumb_trace_write_row (text, format, reader->level, &logged);
        }
      while (playhead.state.frame < frame + around
             && plumb_playhead_advance (&playhead, reader, &run->inputs));

      g_autoptr (PlumbTrace) trace = parse (text->str, fields);
      PlumbDiff diff = compare ((PlumbTrack){ run, NULL }, (PlumbTrack){ NULL, trace }, 0);

      g_assert_cmpint (diff.frame, ==, frame);
      g_assert_cmpuint (diff.fields, ==, 1U << field);
    }
}

static void
count_shape (PlumbPen *pen, const PlumbShape *shape)
{
  pen->pixel++;
}

static void
test_nonsense_can_be_drawn (gconstpointer name)
{
  static const char *const cells[] = { "1e300", "-1e300", "NaN", "-inf", "", "7", "-3", "1e999" };
  g_autoptr (PlumbRun) run = pinned_run (name);
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (GString) text = g_string_new (NULL);
  const PlumbTable used
      = { reader->game->fields.params, g_bit_storage (plumb_level_get_fields (reader->level)) };
  const PlumbTable *fields = &used;

  plumb_trace_write_header (text, PLUMB_TRACE_CSV, reader->level);
  for (int frame = 3; frame < 600; frame += 3)
    {
      g_string_append_printf (text, "\n%d,", frame);
      for (size_t i = 0; i < fields->count; i++)
        g_string_append_printf (text, ",%s",
                                cells[g_rand_int_range (random, 0, G_N_ELEMENTS (cells))]);
    }

  g_autoptr (PlumbTrace) trace = parse (text->str, fields);

  for (int frame = 0; frame < 610; frame++)
    {
      PlumbState state = plumb_trace_get_drawable (trace, reader, frame);
      PlumbSample sample = plumb_trace_get_sample (trace, frame);
      PlumbPen pen = { count_shape, { 0, PLUMB_PX (1000) }, true, .pixel = 1 };

      for (size_t i = 0; i < fields->count; i++)
        {
          if (fields->params[i].choices != NULL)
            g_assert_true (plumb_param_accepts (&fields->params[i], state.fields[i]));
          g_assert_cmpint (*plumb_sample_text (&sample, fields, i).text != '\0', ==,
                           (sample.given >> i) & 1);
        }
      reader->game->draw_state (reader, &state, &pen);
      g_assert_cmpint (pen.pixel, >, 1);
    }
}

static void
test_partial_rows (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", "200 0 80 1 1.5; 290 64 70 3 1.5");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbTrace) trace
      = parse ("frame,y,x,input\n5,1,2,r\n6,3,,\n9,5,6,LJ\n", &reader->game->fields);
  PlumbSample blank = plumb_trace_get_sample (trace, 6);
  PlumbState in_hole = plumb_trace_get_drawable (trace, reader, 8);

  g_assert_cmpuint (blank.given, ==, 1 << PLUMB_FIELD_Y);
  g_assert_cmpuint (plumb_trace_get_sample (trace, 7).given, ==, 0);
  g_assert_cmpuint (plumb_trace_get_sample (trace, 4).given, ==, 0);
  g_assert_cmpuint (plumb_trace_get_sample (trace, 9).playhead.input, ==,
                    PLUMB_KEY_LEFT | PLUMB_KEY_JUMP);
  g_assert_cmpint (in_hole.fields[PLUMB_FIELD_X], ==, PLUMB_MOTION_PX (2));
  g_assert_cmpint (in_hole.fields[PLUMB_FIELD_Y], ==, PLUMB_MOTION_PX (3));
  g_assert_cmpint (plumb_trace_next_frame (trace, 0), ==, 5);
  g_assert_cmpint (plumb_trace_next_frame (trace, 7), ==, 9);
  g_assert_cmpint (plumb_trace_next_frame (trace, 10), ==, -1);
}

typedef struct
{
  const char *a;
  const char *b;
  double within;
  int64_t frame;
  uint32_t fields;
} Pair;

static void
test_two_traces (void)
{
  static const Pair pairs[] = {
    { "frame,x\n0,100.2\n", "frame;X\n0;100,3\n", 0.1, -1, 0 },
    { "frame,x\n0,100.2\n", "frame,x\n0,100.3001\n", 0.1, 0, 1 },
    { "frame,x,coins\n0,1,1\n", "frame,coins,x\n0,2,2\n", 5, 0, 2 },
    { "frame,mood\n0,calm\n1,calm\n", "{\"frame\":0,\"mood\":\"CALM\"}\n{\"frame\":1,\"mood\":3}",
      0, 1, 1 },
    { "frame,x\n0,1\n1,NaN\n2,nan\n", "frame,x\n0,1\n1,nan\n2,0\n", 9, 2, 1 },
    { "frame,x\n0,1\n2,1\n4,1\n6,1\n", "frame,x\n3,2\n5,2\n6,2\n", 0, 6, 1 },
    { "frame,x\n0,1\n1,1\n", "frame,x\n0,1\n1,1\n2,1\n", 0, 2, 0 },
    { "frame,x\n0,1\n2,1\n", "frame,x\n0,1\n1,1\n2,1\n3,1\n", 0, -1, 0 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (PlumbTrace) a = parse (pairs[i].a, NULL);
      g_autoptr (PlumbTrace) b = parse (pairs[i].b, plumb_trace_get_fields (a));
      PlumbDiff diff = compare ((PlumbTrack){ NULL, a }, (PlumbTrack){ NULL, b }, pairs[i].within);

      g_assert_cmpint (diff.frame, ==, pairs[i].frame);
      g_assert_cmpuint (diff.fields, ==, pairs[i].fields);
    }
}

static void
test_messages (void)
{
  static const char *const cases[][2] = {
    { "x,y\n1,2\n", "t: found no header; *: frame" },
    { "frame,x\n", "t: the trace holds no states" },
    { "frame,hp\n0,1\n", "t: the trace gives none of the fields: x, y, *" },
    { "frame,x\n0,1\n1,far\n", "t:3: column 2 (x): “far” is not a number*" },
    { "frame,x\n4,1\n4,1\n", "t:3: column 1 (frame): frame 4 follows frame 4; *" },
    { "frame,x\n0.5,1\n", "t:2: column 1 (frame): “0.5” is not a frame; *" },
    { "frame,x\n1e30,1\n", "t:2: column 1 (frame): “1e30” is not a frame; *" },
    { "frame,input,x\n0,Q,1\n", "t:2: column 2 (input): “Q” holds an unknown key; *" },
    { "{\"frame\": 0, \"x\": 1}\n{\"frame\": 1, \"x\": 1", "t:2:20: the file ends too early*" },
    { "{\"frame\": 0, \"x\": [1]}", "t:1:19: x: “[1]” is not a number*" },
    { "{\"frame\": 0, \"x\": 1}\n\n{\"x\": 1}", "t:3:1: this line has no member “frame”" },
    { "frame,x,hp\n0,1,1\n", "t: the column “hp” is ignored; the fields are: x, y, *" },
    { "frame,x\n0,1\n2,1\n", "t: frame 1 is missing" },
    { "Log\r\n{\"Frame\":3,\"x\":1,\"y\":null}\r\n\r\n{\"frame\":7,\"x\":1}\r\n",
      "t: 3 frames are missing, of which the first is frame 4" },
    { "frame,movement\n0,dashing\n", "t: “dashing” is not a value of movement*" },
  };
  g_autoptr (PlumbRun) run = pinned_run ("tower");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GError) error = NULL;
      g_autoptr (PlumbTrace) trace = plumb_trace_parse (
          "t", cases[i][0], &plumb_level_get_game (run->level)->fields, warnings, &error);
      const char *message = trace == NULL       ? error->message
                            : warnings->len > 0 ? warnings->pdata[0]
                                                : "";

      if (!g_pattern_match_simple (cases[i][1], message))
        g_assert_cmpstr (message, ==, cases[i][1]);
    }
}

static void
test_two_runs (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", "200 0 80 1 1.5; 290 64 70 3 1.5");
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs[]
      = { support_inputs ("4R 2"), support_inputs ("2R 1RJ 3R"), support_inputs ("4R") };
  g_autoptr (PlumbRun) stops = plumb_run_new (level, &start, &inputs[0], NULL);
  g_autoptr (PlumbRun) goes_on = plumb_run_new (level, &start, &inputs[1], NULL);
  g_autoptr (PlumbRun) ends = plumb_run_new (level, &start, &inputs[2], NULL);
  PlumbDiff diff = compare ((PlumbTrack){ stops, NULL }, (PlumbTrack){ goes_on, NULL }, 0);

  g_assert_cmpint (diff.frame, ==, 5);
  g_assert_cmpuint (diff.fields, ==, 1 << PLUMB_FIELD_X);
  g_assert_cmpint (diff.input_frame, ==, 3);
  g_assert_cmpint (compare ((PlumbTrack){ stops, NULL }, (PlumbTrack){ goes_on, NULL }, 5).frame,
                   ==, 6);

  diff = compare ((PlumbTrack){ stops, NULL }, (PlumbTrack){ ends, NULL }, 0);
  g_assert_cmpint (diff.frame, ==, 5);
  g_assert_cmpuint (diff.fields, ==, 0);
  g_assert_cmpuint (diff.samples[1].given, ==, 0);
  g_assert_false (plumb_diff ((PlumbTrack){ stops, NULL }, (PlumbTrack){ ends, NULL },
                              &(PlumbTolerance){ 0 }, PLUMB_ALL_FRAMES, &support_cancelled_job,
                              &diff));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pinned_add_for_games ("/diff/own-trace-is-the-same", test_own_trace_is_the_same);
  pinned_add_for_games ("/diff/finds-1000-planted-faults", test_finds_planted_faults);
  pinned_add_for_games ("/trace/nonsense-can-be-drawn", test_nonsense_can_be_drawn);
  g_test_add_func ("/trace/partial-rows", test_partial_rows);
  g_test_add_func ("/trace/messages", test_messages);
  g_test_add_func ("/diff/two-traces", test_two_traces);
  g_test_add_func ("/diff/two-runs", test_two_runs);
  return g_test_run ();
}
