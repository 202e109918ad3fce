/* Each of the tower's rules, on both sides of its boundary. */
#include "plumb-values.h"
#include "support.h"
#include "tower/tower-rules.h"

/* The start is at x = 240. The ninth step right leaves it, for x = 285. */
#define TOP "200 0 80 1"
#define FAR "; 0 900 9"

typedef struct
{
  const char *name;
  const char *settings;
  const char *platforms;
  const char *inputs;
  /* Some of what describe () gives. */
  const char *expected;
} Case;

static const Case cases[] = {
  { "start/at-the-centre-rounded-down", "", "200 7 80.01 2" FAR, "",
    "playing x=240 y=7 coins=2 ceiling=-393" },
  { "start/on-the-lowest-id-of-the-highest", "", "0 5 99; 300 0 20; 100 0 20", "", "platform=1" },
  { "start/inside-the-walls", "", "-20 0 35" FAR, "", "x=15" },
  { "start/one-platform-is-won", "", TOP, "5R", "won frame=0 coins=1" },

  { "move/by-move-speed", "move_speed=1.234567", TOP FAR, "3R 1L", "x=242.469134" },
  { "move/both-keys-cancel", "", TOP FAR, "4LR 3J", "x=240 y=0" },
  { "move/left-wall-stops-the-box", "player_width=31", "0 0 480" FAR, "99L", "x=15.5" },
  { "move/right-wall-stops-the-box", "", "0 0 480" FAR, "99R 1L", "x=460" },

  { "leave/an-end-still-holds", "", TOP FAR, "8R 16L", "x=200 movement=standing" },
  { "leave/just-past-an-end-falls-at-once", "move_speed=40.000001", TOP FAR, "1R",
    "movement=falling y=0.4 vy=0.4" },
  { "leave/a-neighbour-does-not-hold", "", TOP "; 280 0 80" FAR, "9R",
    "movement=falling platform=0" },

  { "fall/speed-is-capped", "terminal_speed=1", TOP FAR, "9R 3", "vy=1 y=3.2" },
  { "fall/lands-on-a-top-just-reached", "", TOP "; 285 1.2 9 2" FAR, "9R 1",
    "movement=standing y=1.2 vy=0 coins=3 platform=1" },
  { "fall/not-on-one-just-short", "", TOP "; 285 1.21 9" FAR, "9R 1", "movement=falling y=1.2" },
  { "fall/lands-on-a-right-end", "", TOP "; 276 1 9" FAR, "9R 1", "platform=1" },
  { "fall/misses-by-a-hundredth", "", TOP "; 285.01 1 9" FAR, "9R 1", "platform=0" },
  { "fall/takes-the-highest-then-the-lowest-id", "gravity=12",
    TOP "; 280 9 9; 281 8 9; 280 8 9" FAR, "9R", "platform=2 y=8" },

  { "max-fall/is-survived", "", TOP "; 280 78 9 2", "9R 99", "won frame=28 coins=3" },
  { "max-fall/a-hundredth-more-kills-with-no-coins", "", TOP "; 280 78.01 9 2", "9R 99",
    "dead cause=fall frame=28 coins=1" },
  { "max-fall/kills-in-mid-air", "", TOP FAR, "9R 99", "dead cause=fall y=84" },

  { "ceiling/stops-just-short", "ceiling_lead=50", TOP " 0.999999" FAR, "10",
    "playing ceiling=-40.00001" },
  { "ceiling/kills-on-touching", "ceiling_lead=50", TOP " 1" FAR, "99",
    "dead cause=ceiling frame=10" },
  { "ceiling/never-lags-beyond-its-lead", "", TOP FAR, "9R 3", "y=4 ceiling=-396" },
  { "ceiling/takes-the-new-speed-on-landing", "", TOP " 1; 280 0.4 9 0 7" FAR, "9R",
    "ceiling=-385" },
  { "ceiling/comes-before-the-win", "", TOP "; 280 0.4 9 0 361", "9R", "dead cause=ceiling" },

  { "win/on-any-platform-at-the-bottom", "", TOP "; 280 10 9; 100 10 99", "17L 99",
    "won platform=2" },
  { "win/not-a-hundredth-above-it", "", TOP "; 280 10 9; 0 10.01 9", "9R 99",
    "playing platform=1" },
};

static char *
describe (const PlumbState *state)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, " %s frame=%d cause=%s ", plumb_outcomes[state->outcome].name,
                   (int) state->frame, tower_game.causes[state->cause].name);
  for (size_t i = 0; i < tower_game.fields.count; i++)
    g_string_append_printf (text, "%s=%s ", tower_game.fields.params[i].name,
                            plumb_value_text (&tower_game.fields.params[i], state->fields[i]).text);
  return g_string_free (text, FALSE);
}

static void
test_rule (gconstpointer data)
{
  const Case *rule = data;
  g_autoptr (PlumbLevel) level = support_tower (rule->settings, rule->platforms);
  PlumbState state = support_play (level, rule->inputs);
  g_autofree char *found = describe (&state);
  g_auto (GStrv) words = g_strsplit (rule->expected, " ", -1);

  for (size_t i = 0; words[i] != NULL; i++)
    {
      g_autofree char *word = g_strdup_printf (" %s ", words[i]);

      if (strstr (found, word) == NULL)
        g_test_fail_printf ("expected%sin%s", word, found);
    }
}

static void
test_events (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", TOP "; 280 1 9 2");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state = support_play (level, "8R");

  g_assert_cmphex (plumb_step (reader, &state, PLUMB_KEY_RIGHT), ==, PLUMB_EVENT_TAKE_OFF);
  g_assert_cmphex (plumb_step (reader, &state, 0), ==, PLUMB_EVENT_LANDING | PLUMB_EVENT_COIN);

  PlumbState won = state;

  g_assert_cmphex (plumb_step (reader, &state, PLUMB_KEY_RIGHT), ==, 0);
  support_assert_same_state (&state, &won);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tower/rules/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_rule);
    }
  g_test_add_func ("/tower/rules/step-reports-events-until-the-end", test_events);
  return g_test_run ();
}
