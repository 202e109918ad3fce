/* Drives the real window with real pointer and key events, sent through xdotool. */
#pragma once

#include "plumb-level-view.h"
#include "plumb-window-private.h"

typedef struct
{
  PlumbWindow *window;
  /* An empty folder. */
  char *folder;
} Driver;

/* Starts the application; call it once, after g_test_init () if that is used. */
void driver_init (void);

void driver_set_up (Driver *driver, gconstpointer unused);
void driver_tear_down (Driver *driver, gconstpointer unused);

#define driver_add_test(path, test) \
  g_test_add (path, Driver, NULL, driver_set_up, test, driver_tear_down)

/* Runs the main loop until the condition holds, and fails if it never does. */
#define driver_wait_for(condition)                                                   \
  do                                                                                 \
    {                                                                                \
      gint64 deadline = g_get_monotonic_time () + 40 * G_TIME_SPAN_SECOND;           \
      while (!(condition) && driver_pump_until (deadline, G_STRLOC ": " #condition)) \
        continue;                                                                    \
    }                                                                                \
  while (0)

gboolean driver_pump_until (gint64 deadline, const char *awaited);

void driver_pump (guint milliseconds);
void driver_wait_for_frame (gpointer widget);

/* Checks that the widget's window or popover fits 1280×720 and, under `headless --screen-reader`,
 * that every control has a name. It leaves a picture in the folder $PLUMBLINE_SHOTS, if set. */
void driver_review (gpointer widget, const char *name);

/* Waits for the proof, and for the window to have drawn it. */
void driver_settle (Driver *driver);

/* The first mapped descendant with that name, template id or type name. `find` insists. */
gpointer driver_look_for (gpointer root, const char *name);
gpointer driver_find (gpointer root, const char *name);

/* Whether a mapped label below `root` contains the text. */
gboolean driver_shows_text (gpointer root, const char *text);

/* Waits for a visible dialog of a type, and gives it the keyboard. */
GtkWindow *driver_wait_for_dialog (GType type);

/* The words are xdotool's. */
void driver_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

void driver_point_at (gpointer widget, PlumbPoint point);
void driver_click (gpointer widget);
void driver_drag (gpointer widget, PlumbPoint from, PlumbPoint to);

/* From where its knob is to a share of its length. */
void driver_drag_slider (gpointer slider, double share);

void driver_type_into (gpointer entry, const char *text);

/* Presses the key until the widget holds the focus, and returns how often. */
int driver_press_until (const char *key, gpointer widget);
#define driver_tab_to(widget) driver_press_until ("Tab", widget)

/* Answers the file chooser with a file in the driver's folder, and returns its path. */
char *driver_choose_file (Driver *driver, const char *name);

/* Clicks the button with that label in the message dialog. */
void driver_answer (const char *label);

/* Of the page that shows. */
PlumbStage *driver_stage (Driver *driver);
const PlumbRecipe *driver_recipe (Driver *driver);
int64_t driver_band_value (Driver *driver, size_t band, const char *name);

/* Starts afresh on a preset, which may be NULL. */
void driver_load (Driver *driver, const char *game, const char *preset);

/* Edits the document as --set would; the list ends with NULL. */
void driver_set (Driver *driver, ...) G_GNUC_NULL_TERMINATED;
