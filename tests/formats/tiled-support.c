#include "tiled-support.h"

#include "plumb-kinds.h"
#include "plumb-values.h"

PlumbLoaded *
tiled_try (const char *text, const PlumbReadOptions *options, GError **error)
{
  g_autofree char *quoted = support_quote (text);
  PlumbReadOptions as_level = options != NULL ? *options : (PlumbReadOptions){ 0 };

  as_level.accept = PLUMB_ACCEPT_LEVEL;
  return plumb_parse_with ("m", quoted, strlen (quoted), &as_level, error);
}

PlumbLoaded *
tiled_read (const char *text, const PlumbReadOptions *options)
{
  g_autoptr (GError) error = NULL;
  PlumbLoaded *loaded = tiled_try (text, options, &error);

  g_assert_no_error (error);
  return loaded;
}

void
tiled_assert_objects (const PlumbLoaded *loaded, const char *expected)
{
  const PlumbRecipe *recipe = loaded->recipe;
  g_autoptr (GString) found = g_string_new (NULL);

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    {
      const PlumbObject *object = &recipe->placed->objects.data[i];
      const int64_t box[] = { object->x, object->y, object->width, object->height };
      const char *extra = plumb_recipe_get_extra (recipe, object);

      g_string_append_printf (found, "%s %s", plumb_number (object->id, 0).text,
                              plumb_kinds_name_of (recipe, object));
      for (size_t side = 0; side < G_N_ELEMENTS (box); side++)
        g_string_append_printf (found, " %s",
                                plumb_number (box[side], PLUMB_GEOMETRY_DECIMALS).text);
      g_string_append_printf (found, "%s%s; ", extra != NULL ? " " : "",
                              extra != NULL ? extra : "");
    }
  g_assert_cmpstr (g_strdelimit (g_strdelimit (found->str, "\"", '\''), "\n", ' '), ==, expected);
}

void
tiled_assert_omissions (const PlumbLoaded *loaded, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (size_t i = 0; i < loaded->tiled->omissions.len; i++)
    {
      const PlumbTiledOmission *omission = &loaded->tiled->omissions.data[i];

      g_string_append_printf (found, "%s %s %u; ",
                              omission->layer != NULL ? omission->layer : "map",
                              plumb_tiled_reasons[omission->reason].name, (guint) omission->count);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

char *
tiled_put_file (const char *folder, const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *quoted = support_quote (text);

  g_assert_cmpint (g_mkdir_with_parents (parent, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, quoted, -1, NULL));
  return path;
}
