/* Errors, for readers that serve both GLib code and libplumbline. */
#pragma once

typedef enum
{
  PLUMB_ERROR_SYNTAX,
  PLUMB_ERROR_INVALID,
  PLUMB_ERROR_TOO_NEW,
  PLUMB_ERROR_TOO_LARGE,
} PlumbError;

/* GLib's GError and gboolean, so that readers above this layer pass their own. Nothing in this
 * layer looks inside a failure: a PlumbJsonHost makes it. */
typedef struct _GError PlumbFailure;
typedef int PlumbTruth;
