#include "plumb-frame-rows.h"

static void
read_run (const PlumbFrameSource *source,
          gboolean is_other,
          int64_t first,
          PlumbFrameRow *rows,
          size_t count)
{
  const PlumbRun *run = source->runs[is_other];
  const PlumbTrace *trace = source->traces[is_other];
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbScanner scanner = plumb_scanner_at (run, reader, first, !is_other);
  uint32_t all_fields = plumb_level_get_fields (reader->level);

  do
    {
      int64_t frame = scanner.playhead.state.frame;

      if (frame < first || frame >= first + (int64_t) count)
        break;

      PlumbFrameRow *row = &rows[frame - first];

      *(is_other ? &row->other : &row->sample) = trace != NULL
                                                     ? plumb_trace_get_sample (trace, frame)
                                                     : (PlumbSample){ .playhead = scanner.playhead,
                                                                      .given = all_fields,
                                                                      .has_input = frame > 0 };
      if (!is_other)
        row->moments = scanner.moments;
    }
  while (plumb_scanner_advance (&scanner));
}

static void
read_inputs (const PlumbInputs *all, int64_t first, PlumbFrameRow *rows, size_t count)
{
  g_auto (PlumbInputs) inputs = { 0 };
  PlumbInputCursor cursor = { 0 };

  plumb_inputs_append_range (
      &inputs, all, (PlumbRange){ MAX (first, 1), MIN (first + (int64_t) count - 1, all->frames) });
  for (size_t i = (size_t) MAX (1 - first, 0); i < count; i++)
    rows[i].sample.has_input = plumb_inputs_next (&inputs, &cursor, &rows[i].sample.playhead.input);
}

void
plumb_frame_rows_read (const PlumbFrameSource *source,
                       int64_t first,
                       PlumbFrameRow *rows,
                       size_t count)
{
  const PlumbTable *fields = &plumb_level_get_game (source->runs[0]->level)->fields;

  memset (rows, 0, count * sizeof *rows);
  read_run (source, FALSE, first, rows, count);
  if (source->inputs != NULL)
    read_inputs (source->inputs, first, rows, count);
  if (source->runs[1] == NULL)
    return;

  read_run (source, TRUE, first, rows, count);
  for (size_t i = 0; i < count; i++)
    rows[i].differing
        = plumb_samples_differ (&rows[i].sample, &rows[i].other, fields, &source->tolerance);
}
