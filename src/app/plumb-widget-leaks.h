/* Two ways in which GTK keeps a widget, and so its document, after its window has closed. */
#pragma once

/* For every widget from now on. */
void plumb_widget_leaks_prevent (void);
