#include "plumb-point-popover.h"

#include "plumb-curve-plots.h"
#include "plumb-ui.h"

struct _PlumbPointPopover
{
  GtkPopover parent_instance;

  GtkLabel *description;
  GtkWidget *death_button;

  PlumbLab *lab;
  PlumbCurve *curve;
  size_t point;
  char *replay;
};

G_DEFINE_FINAL_TYPE (PlumbPointPopover, plumb_point_popover, GTK_TYPE_POPOVER)

static void
on_show_place (PlumbPointPopover *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  plumb_lab_show_place (self->lab, self->curve->points[self->point].at,
                        self->curve->options.whole_campaign);
}

static void
on_watch_death (PlumbPointPopover *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  if (self->replay != NULL)
    plumb_lab_open_file (self->lab, self->replay);
  else
    plumb_lab_watch_death (self->lab, self->curve, self->point);
}

static gboolean
leave_parent (gpointer self)
{
  gtk_widget_unparent (self);
  return G_SOURCE_REMOVE;
}

/* Later, since one of its own buttons may be closing it. */
static void
on_closed (PlumbPointPopover *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, leave_parent, g_object_ref (self), g_object_unref);
}

static void
plumb_point_popover_finalize (GObject *object)
{
  PlumbPointPopover *self = PLUMB_POINT_POPOVER (object);

  plumb_curve_unref (self->curve);
  g_free (self->replay);
  G_OBJECT_CLASS (plumb_point_popover_parent_class)->finalize (object);
}

static void
plumb_point_popover_class_init (PlumbPointPopoverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_point_popover_finalize;
  plumb_set_template (klass, "plumb-point-popover");
  plumb_bind_child (klass, PlumbPointPopover, description);
  plumb_bind_child (klass, PlumbPointPopover, death_button);
  plumb_bind_callback (klass, on_show_place);
  plumb_bind_callback (klass, on_watch_death);
  plumb_bind_callback (klass, on_closed);
}

static void
plumb_point_popover_init (PlumbPointPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_point_popover_show (PlumbPlotView *view,
                          const PlumbPlotPick *pick,
                          PlumbLab *lab,
                          PlumbCurve *curve,
                          char *const *deaths)
{
  PlumbPointPopover *self = g_object_new (PLUMB_TYPE_POINT_POPOVER, NULL);
  size_t point = plumb_curve_find (curve, (int64_t) pick->data.x);
  g_autofree char *description = plumb_curve_describe_point (curve, point);

  self->lab = lab;
  self->curve = plumb_curve_ref (curve);
  self->point = point;
  self->replay = deaths != NULL ? g_strdup (deaths[point]) : NULL;
  gtk_label_set_text (self->description, description);
  plumb_set_sensitive (self->death_button, curve->points[point].deaths > 0);
  gtk_widget_set_parent (GTK_WIDGET (self), GTK_WIDGET (view));
  plumb_connect (view, "destroy", gtk_widget_unparent, self);
  plumb_popover_open_at (self, pick->pixel);
}
