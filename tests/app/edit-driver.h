/* What the tests of editing ask of the window. */
#pragma once

#include "driver.h"

PlumbEditor *editor (Driver *driver);
guint n_selected (Driver *driver);

/* Its id is −1 if there is none. */
PlumbObject object_with (Driver *driver, int64_t id);

/* The placed objects of a kind with that corner, in pixels. A negative x stands for any. */
guint count_at (Driver *driver, unsigned kind, int x, int y);

/* Whether the name that a screen reader is given for the canvas holds the text. */
gboolean canvas_says (Driver *driver, const char *text);

/* Clicks the item with that label in the menu that is open, or is about to be. */
void choose_item (Driver *driver, const char *label);
