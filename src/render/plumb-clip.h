/* A range of a run's frames as a file to hand to someone else. */
#pragma once

#include "plumb-film.h"

typedef enum
{
  PLUMB_CLIP_REPLAY,
  PLUMB_CLIP_CSV,
  PLUMB_CLIP_JSON_LINES,
  PLUMB_CLIP_PNG,
  PLUMB_CLIP_SVG,
  PLUMB_CLIP_GIF,
  PLUMB_CLIP_MP4,
  PLUMB_CLIP_WEBM,
} PlumbClipFormat;

/* A format's name is its files' ending. */
extern const PlumbChoice plumb_clip_formats[];

/* By the path's ending, in any letter case. */
gboolean plumb_clip_format_of (const char *path, PlumbClipFormat *format, GError **error);

/* Says at once why a clip cannot be saved so: it is too long, or a program is missing. */
gboolean plumb_clip_check (const PlumbClip *clip, PlumbClipFormat format, GError **error);

/* Appends the file's bytes. If cancelled, it may return either value, with no error. */
gboolean plumb_clip_encode (const PlumbClip *clip,
                            PlumbClipFormat format,
                            GString *out,
                            const PlumbJob *job,
                            GError **error);

/* Atomic. Progress counts the clip's frames. If cancelled, it writes nothing. */
gboolean plumb_clip_save (const PlumbClip *clip,
                          PlumbClipFormat format,
                          const char *path,
                          const PlumbJob *job,
                          GError **error);
