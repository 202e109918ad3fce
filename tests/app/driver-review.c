/* Looks a screen over, as a person and as a screen reader would. */
#include "driver.h"

#define SCREEN_WIDTH 1280
#define SCREEN_HEIGHT 720

/* NULL while the window is waiting to be drawn again. */
static GskRenderNode *
take_picture (GdkPaintable *paintable, int scale)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_scale (snapshot, (float) scale, (float) scale);
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  return gtk_snapshot_free_to_node (snapshot);
}

static void
save_picture (GtkWidget *window, const char *folder, const char *name)
{
  int scale = gtk_widget_get_scale_factor (window);
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_autofree char *path
      = g_strdup_printf ("%s/%s-%s-%dx.png", folder, name, dark ? "dark" : "light", scale);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  g_autoptr (GskRenderNode) node = NULL;

  driver_wait_for ((node = take_picture (paintable, scale)) != NULL);

  g_autoptr (GdkTexture) texture
      = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node, NULL);

  g_assert_true (gdk_texture_save_to_png (texture, path));
}

static void
on_listed (GObject *process, GAsyncResult *result, gpointer output)
{
  g_assert_true (
      g_subprocess_communicate_utf8_finish (G_SUBPROCESS (process), result, output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (G_SUBPROCESS (process)));
}

static void
check_names (const char *screen)
{
  g_autofree char *own = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *program = g_canonicalize_filename ("../../app/list-nameless", own);
  g_autoptr (GSubprocess) process
      = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, NULL);
  g_autofree char *nameless = NULL;

  g_assert_nonnull (process);
  g_subprocess_communicate_utf8_async (process, NULL, NULL, on_listed, &nameless);
  while (nameless == NULL)
    g_main_context_iteration (NULL, TRUE);
  if (*nameless != '\0')
    {
      g_printerr ("%s", nameless);
      g_test_fail_printf ("controls on “%s” have no names", screen);
    }
}

void
driver_review (gpointer widget, const char *name)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_native (widget));
  const char *folder = g_getenv ("PLUMBLINE_SHOTS");
  int width;
  int height;

  driver_wait_for_frame (window);
  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, MAX (width, SCREEN_WIDTH), &height, NULL,
                      NULL, NULL);
  if (width > SCREEN_WIDTH || height > SCREEN_HEIGHT)
    g_test_fail_printf ("“%s” needs %d×%d pixels", name, width, height);
  if (folder != NULL)
    {
      driver_pump (200);
      save_picture (window, folder, name);
    }
  if (g_getenv ("AT_SPI_BUS_ADDRESS") != NULL)
    check_names (name);
}
