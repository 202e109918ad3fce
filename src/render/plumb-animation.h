/* A film as the bytes of a file: GIF through giflib, and video through the program ffmpeg.
 * Progress counts the film's frames. If cancelled, what they give is of no use. */
#pragma once

#include "plumb-film.h"

gboolean plumb_animation_encode_gif (const PlumbFilm *film,
                                     GString *out,
                                     const PlumbJob *job,
                                     GError **error);

/* Whether ffmpeg is installed. */
gboolean plumb_animation_check_video (GError **error);

/* `container` is one of ffmpeg's formats, such as "mp4". */
gboolean plumb_animation_encode_video (const PlumbFilm *film,
                                       const char *container,
                                       GString *out,
                                       const PlumbJob *job,
                                       GError **error);
