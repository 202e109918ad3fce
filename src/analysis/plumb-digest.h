/* A summary of a run, from which a timeline at any zoom costs only its pixels. Immutable. */
#pragma once

#include "plumb-moments.h"

/* What some frames have between them. */
typedef struct
{
  int64_t n_frames;
  PlumbMoments moments;
  /* The keys held on any of them, and on all. */
  PlumbInput any_keys;
  PlumbInput all_keys;
  /* In the fields' own units. */
  double low[PLUMB_MAX_FIELDS];
  double high[PLUMB_MAX_FIELDS];
} PlumbSpan;

typedef struct PlumbDigest PlumbDigest;

/* Near misses make it about four times as slow. It plays no stretch that is the same in
 * `earlier`, which may be NULL, and keeps the near misses found there. NULL if cancelled. */
PlumbDigest *plumb_digest_new (PlumbRun *run,
                               const PlumbDigest *earlier,
                               gboolean finds_near_misses,
                               const PlumbJob *job);

/* Both take NULL. */
PlumbDigest *plumb_digest_ref (PlumbDigest *digest);
void plumb_digest_unref (PlumbDigest *digest);

/* Shares a range of frames out evenly over `count` spans, which are at most as many as the
 * frames. Spans outside the run stay empty. Where a span holds many frames, its ends are moved to
 * the nearest that were digested. With no digest, only a short range is filled in. */
void plumb_digest_sample (const PlumbDigest *digest,
                          const PlumbRun *run,
                          PlumbRange frames,
                          PlumbSpan *spans,
                          size_t count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbDigest, plumb_digest_unref)
