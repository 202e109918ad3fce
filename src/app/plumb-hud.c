#include "plumb-hud.h"

#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

struct _PlumbHud
{
  GtkBox parent_instance;

  GtkLabel *floor_label;
  GtkLabel *score_label;
  GtkLabel *time_label;
  GtkWidget *banner;
  GtkLabel *banner_title;
  GtkLabel *banner_body;
};

G_DEFINE_FINAL_TYPE (PlumbHud, plumb_hud, GTK_TYPE_BOX)

static char *
describe_floor (PlumbReader *reader, const PlumbState *state)
{
  int64_t floor = plumb_reader_floor_at (reader, plumb_state_position (reader->game, state));

  /* Translators: "Floor 42". */
  return g_strdup_printf (C_ ("floor number", "%s %s"), _ (reader->game->floor_label),
                          plumb_number (floor, 0).text);
}

void
plumb_hud_show_state (PlumbHud *self, PlumbReader *reader, const PlumbState *state)
{
  g_autofree char *floor = describe_floor (reader, state);
  g_autofree char *score
      = plumb_words_coins (reader->game, state->fields[reader->game->coins_field]);
  g_autofree char *time
      = plumb_words_duration (plumb_level_get_frame_rate (reader->level), state->frame);

  gtk_widget_set_visible (GTK_WIDGET (self->floor_label), !plumb_game_is_room (reader->game));
  gtk_label_set_label (self->floor_label, floor);
  gtk_label_set_label (self->score_label, score);
  gtk_label_set_label (self->time_label, time);
}

void
plumb_hud_show_banner (PlumbHud *self, const char *title, const char *body)
{
  gtk_widget_set_visible (self->banner, title != NULL);
  if (title == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->banner_title), *title != '\0');
  gtk_label_set_label (self->banner_title, title);
  gtk_label_set_label (self->banner_body, body);
}

void
plumb_hud_show_ending (PlumbHud *self,
                       PlumbReader *reader,
                       const PlumbState *end,
                       const char *advice)
{
  g_autofree char *floor = describe_floor (reader, end);
  g_autofree char *score = plumb_words_coins (reader->game, end->fields[reader->game->coins_field]);
  g_autofree char *time
      = plumb_words_duration (plumb_level_get_frame_rate (reader->level), end->frame);

  /* Translators: "Floor 42, with 96 coins after 17.5 s". */
  g_autofree char *summary = plumb_game_is_room (reader->game)
                                 /* Translators: "2 saves after 17.5 s". */
                                 ? g_strdup_printf (_ ("%s after %s"), score, time)
                                 : g_strdup_printf (_ ("%s, with %s after %s"), floor, score, time);
  g_autofree char *body = g_strjoin ("\n", summary, advice, NULL);

  plumb_hud_show_banner (self, plumb_words_ending (reader->game, end), body);
}

static void
plumb_hud_class_init (PlumbHudClass *klass)
{
  plumb_set_template (klass, "plumb-hud");
  plumb_bind_child (klass, PlumbHud, floor_label);
  plumb_bind_child (klass, PlumbHud, score_label);
  plumb_bind_child (klass, PlumbHud, time_label);
  plumb_bind_child (klass, PlumbHud, banner);
  plumb_bind_child (klass, PlumbHud, banner_title);
  plumb_bind_child (klass, PlumbHud, banner_body);
}

static void
plumb_hud_init (PlumbHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
