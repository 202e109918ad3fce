#include "plumb-digest.h"

#define MAX_BLOCKS 16384
#define MIN_BLOCK_FRAMES 8
#define BLOCKS_PER_TASK 512
/* About a millisecond of play. */
#define MAX_PLAYED_FRAMES 6000

struct PlumbDigest
{
  int64_t block_frames;
  size_t n_blocks;
  PlumbSpan *blocks;
};

typedef struct
{
  PlumbDigest *digest;
  const PlumbRun *run;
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

static void
digest_blocks (void *data, size_t task)
{
  const Work *work = data;
  PlumbDigest *digest = work->digest;
  g_autoptr (PlumbReader) reader = plumb_reader_new (work->run->level);
  size_t block = task * BLOCKS_PER_TASK;
  size_t end = MIN (block + BLOCKS_PER_TASK, digest->n_blocks);
  PlumbScanner scanner = plumb_scanner_at (
      work->run, reader, work->run->start.frame + (int64_t) block * digest->block_frames,
      work->finds_near_misses);

  for (; block < end && !plumb_job_cancelled (work->job); block++)
    scan (&scanner, scanner.playhead.state.frame + digest->block_frames - 1,
          &digest->blocks[block]);
}

PlumbDigest *
plumb_digest_new (PlumbRun *run, gboolean finds_near_misses, const PlumbJob *job)
{
  g_autoptr (PlumbDigest) digest = g_new (PlumbDigest, 1);
  int64_t n_frames = run->end.frame - run->start.frame + 1;

  digest->block_frames = MAX (plumb_ceil_div (n_frames, MAX_BLOCKS), MIN_BLOCK_FRAMES);
  digest->n_blocks = (size_t) plumb_ceil_div (n_frames, digest->block_frames);
  digest->blocks = g_new (PlumbSpan, digest->n_blocks);
  plumb_job_for_each (job, digest_blocks, &(Work){ digest, run, finds_near_misses, job },
                      (digest->n_blocks + BLOCKS_PER_TASK - 1) / BLOCKS_PER_TASK);
  return plumb_job_cancelled (job) ? NULL : g_steal_pointer (&digest);
}

void
plumb_digest_free (PlumbDigest *digest)
{
  if (digest != NULL)
    g_free (digest->blocks);
  g_free (digest);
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
