/* A sidebar of names, one of them picked, over a button. It emits "picked" and "add". */
#pragma once

#include <adwaita.h>

#define PLUMB_TYPE_NAME_LIST (plumb_name_list_get_type ())
G_DECLARE_FINAL_TYPE (PlumbNameList, plumb_name_list, PLUMB, NAME_LIST, GtkBox)

/* Names and notes take turns in the array. */
void plumb_name_list_show (PlumbNameList *self, const GPtrArray *texts);
void plumb_name_list_set_labels (PlumbNameList *self, const char *list, const char *button);

/* −1 while it is empty. */
int plumb_name_list_get_picked (PlumbNameList *self);
void plumb_name_list_pick (PlumbNameList *self, int index);
