#include "plumb-digest.h"

#define MAX_BLOCKS 16384
#define MIN_BLOCK_FRAMES 8
#define BLOCKS_PER_TASK 512
#define MAX_TASKS (MAX_BLOCKS / BLOCKS_PER_TASK)
/* About a millisecond of play. */
#define MAX_PLAYED_FRAMES 6000

struct PlumbDigest
{
  PlumbRun *run;
  /* A power of two, so that it seldom changes with the run's length. */
  int64_t block_frames;
  size_t n_blocks;
  PlumbSpan *blocks;
  gboolean has_near_misses[MAX_TASKS];
};

typedef struct
{
  PlumbDigest *digest;
  const PlumbDigest *earlier;
  gboolean finds_near_misses;
  const PlumbJob *job;
} Work;

static void
merge (PlumbSpan *span, const PlumbSpan *other, size_t n_fields)
{
  if (span->n_frames == 0)
    {
      *span = *other;
      return;
    }
  span->n_frames += other->n_frames;
  span->moments |= other->moments;
  span->any_keys |= other->any_keys;
  span->all_keys &= other->all_keys;
  for (size_t i = 0; i < n_fields; i++)
    {
      span->low[i] = MIN (span->low[i], other->low[i]);
      span->high[i] = MAX (span->high[i], other->high[i]);
    }
}

/* Sums up the frames from the scanner's own to `last`, and leaves it on the one after. */
static void
scan (PlumbScanner *scanner, int64_t last, PlumbSpan *span)
{
  const PlumbTable *fields = &scanner->reader->game->fields;
  const PlumbPlayhead *playhead = &scanner->playhead;
  PlumbRange ranges[PLUMB_MAX_FIELDS];

  *span = (PlumbSpan){ .all_keys = playhead->input };
  for (size_t i = 0; i < fields->count; i++)
    ranges[i] = (PlumbRange){ playhead->state.fields[i], playhead->state.fields[i] };
  do
    {
      span->n_frames++;
      span->moments |= scanner->moments;
      span->any_keys |= playhead->input;
      span->all_keys &= playhead->input;
      for (size_t i = 0; i < fields->count; i++)
        plumb_value_widen (&fields->params[i], &ranges[i], playhead->state.fields[i]);
    }
  while (plumb_scanner_advance (scanner) && playhead->state.frame <= last);

  for (size_t i = 0; i < fields->count; i++)
    {
      span->low[i] = plumb_value_real (&fields->params[i], ranges[i].min);
      span->high[i] = plumb_value_real (&fields->params[i], ranges[i].max);
    }
}

/* From the same state, the same keys give the same frames. */
static gboolean
play_alike (const PlumbRun *a, const PlumbRun *b, PlumbReader *reader, PlumbRange frames)
{
  int64_t last = MIN (frames.max, a->end.frame);

  if (a->level != b->level || plumb_run_is_logged (a) || plumb_run_is_logged (b)
      || last != MIN (frames.max, b->end.frame))
    return FALSE;

  PlumbPlayhead one = plumb_run_seek (a, reader, frames.min - PLUMB_SCANNER_MEMORY);
  PlumbPlayhead other = plumb_run_seek (b, reader, frames.min - PLUMB_SCANNER_MEMORY);
  gboolean alike = one.state.outcome == other.state.outcome && one.state.frame == other.state.frame
                   && memcmp (one.state.fields, other.state.fields, sizeof one.state.fields) == 0;

  for (int64_t frame = one.state.frame; alike && frame < last; frame++)
    alike = plumb_inputs_next (&a->inputs, &one.cursor, &one.input)
            && plumb_inputs_next (&b->inputs, &other.cursor, &other.input)
            && one.input == other.input;
  return alike;
}

static void
digest_blocks (void *data, size_t task)
{
  const Work *work = data;
  const PlumbDigest *earlier = work->earlier;
  PlumbDigest *digest = work->digest;
  g_autoptr (PlumbReader) reader = plumb_reader_new (digest->run->level);
  size_t block = task * BLOCKS_PER_TASK;
  size_t end = MIN (block + BLOCKS_PER_TASK, digest->n_blocks);
  PlumbRange frames = { digest->run->start.frame + (int64_t) block * digest->block_frames,
                        digest->run->start.frame + (int64_t) end * digest->block_frames - 1 };

  if (earlier != NULL && earlier->block_frames == digest->block_frames
      && (earlier->has_near_misses[task] || !work->finds_near_misses)
      && play_alike (digest->run, earlier->run, reader, frames))
    {
      memcpy (&digest->blocks[block], &earlier->blocks[block], (end - block) * sizeof (PlumbSpan));
      digest->has_near_misses[task] = earlier->has_near_misses[task];
      return;
    }

  PlumbScanner scanner
      = plumb_scanner_at (digest->run, reader, frames.min, work->finds_near_misses);

  digest->has_near_misses[task] = work->finds_near_misses;
  for (; block < end && !plumb_job_cancelled (work->job); block++)
    scan (&scanner, scanner.playhead.state.frame + digest->block_frames - 1,
          &digest->blocks[block]);
}

PlumbDigest *
plumb_digest_new (PlumbRun *run,
                  const PlumbDigest *earlier,
                  gboolean finds_near_misses,
                  const PlumbJob *job)
{
  g_autoptr (PlumbDigest) digest = g_atomic_rc_box_new0 (PlumbDigest);
  int64_t n_frames = run->end.frame - run->start.frame + 1;

  digest->run = plumb_run_ref (run);
  digest->block_frames = MIN_BLOCK_FRAMES;
  while (digest->block_frames * MAX_BLOCKS < n_frames)
    digest->block_frames *= 2;
  digest->n_blocks = (size_t) plumb_ceil_div (n_frames, digest->block_frames);
  digest->blocks = g_new (PlumbSpan, digest->n_blocks);
  plumb_job_for_each (job, digest_blocks, &(Work){ digest, earlier, finds_near_misses, job },
                      (digest->n_blocks + BLOCKS_PER_TASK - 1) / BLOCKS_PER_TASK);
  return plumb_job_cancelled (job) ? NULL : g_steal_pointer (&digest);
}

PlumbDigest *
plumb_digest_ref (PlumbDigest *digest)
{
  return digest != NULL ? g_atomic_rc_box_acquire (digest) : NULL;
}

static void
clear_digest (gpointer data)
{
  PlumbDigest *digest = data;

  plumb_run_unref (digest->run);
  g_free (digest->blocks);
}

void
plumb_digest_unref (PlumbDigest *digest)
{
  if (digest != NULL)
    g_atomic_rc_box_release_full (digest, clear_digest);
}

static void
gather_blocks (const PlumbDigest *digest, const PlumbRun *run, PlumbRange frames, PlumbSpan *span)
{
  size_t n_fields = plumb_level_get_game (run->level)->fields.count;
  int64_t first = (frames.min - run->start.frame) / digest->block_frames;
  int64_t end = frames.max == run->end.frame
                    ? (int64_t) digest->n_blocks
                    : (frames.max + 1 - run->start.frame) / digest->block_frames;

  for (int64_t block = first; block < MAX (end, first + 1); block++)
    merge (span, &digest->blocks[block], n_fields);

  /* A block's moments belong to the one span in which it ends. */
  if (end == first)
    span->moments = 0;
}

void
plumb_digest_sample (const PlumbDigest *digest,
                     const PlumbRun *run,
                     PlumbRange frames,
                     PlumbSpan *spans,
                     size_t count)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  int64_t n_frames = frames.max - frames.min + 1;
  gboolean plays = n_frames <= MAX_PLAYED_FRAMES;
  PlumbScanner scanner = plumb_scanner_at (run, reader, frames.min, TRUE);

  for (int64_t i = 0; i < (int64_t) count; i++)
    {
      PlumbRange own
          = { MAX (frames.min + n_frames * i / (int64_t) count, run->start.frame),
              MIN (frames.min + n_frames * (i + 1) / (int64_t) count - 1, run->end.frame) };

      spans[i] = (PlumbSpan){ 0 };
      if (own.min > own.max)
        continue;
      if (plays)
        scan (&scanner, own.max, &spans[i]);
      else if (digest != NULL)
        gather_blocks (digest, run, own, &spans[i]);
    }
}
