#include "engine-log.h"

#include <math.h>

typedef struct
{
  int frame;
  EngineKeys keys;
  float x;
  float y;
} Row;

typedef struct
{
  GRand *rand;
  int stick;
  /* In seconds. */
  double steer_again;
  double jump_from;
  double jump_until;
  bool was_grounded;
} Player;

static void
plan_jump (Player *player, double from)
{
  player->jump_from = from;
  player->jump_until = from + g_rand_double_range (player->rand, 0.05, 0.2);
}

/* It wanders, rests, jumps, and now and then jumps just too late. */
static EngineKeys
choose_keys (Player *player, const Engine *engine, double now)
{
  if (now >= player->steer_again)
    {
      player->stick = player->stick != 0 && g_rand_boolean (player->rand)
                          ? 0
                          : 2 * g_rand_int_range (player->rand, 0, 2) - 1;
      player->steer_again
          = now + g_rand_double_range (player->rand, 0.08, player->stick != 0 ? 0.6 : 0.35);
    }
  if (player->was_grounded && !engine->grounded && !engine->jumped && g_rand_boolean (player->rand))
    plan_jump (player, now + g_rand_double_range (player->rand, 0.04, 0.16));
  else if (now >= player->jump_until)
    plan_jump (player, now + g_rand_double_range (player->rand, 0.5, 3));
  player->was_grounded = engine->grounded;
  return (EngineKeys){ player->stick == -1, player->stick == 1, now >= player->jump_from };
}

static GArray *
play (const EngineTuning *tuning, const GArray *ledges, const EngineLogging *logging, GRand *rand)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));
  double n_rows = (logging->seconds > 0 ? logging->seconds : 60) * tuning->hz;
  Player player = { .rand = rand };

  plan_jump (&player, 1);
  while (rows->len < n_rows)
    {
      Engine engine = engine_start (tuning, &g_array_index (ledges, EngineLedge, 0), ledges->len);
      Row row = { .frame = logging->counts_on ? (int) rows->len : 0, .x = engine.x, .y = engine.y };

      g_array_append_val (rows, row);
      for (int dying = 0; rows->len < n_rows
                          && (engine.status == ENGINE_PLAYING || dying++ < logging->dying_frames);)
        {
          EngineKeys keys = choose_keys (&player, &engine, (double) rows->len / tuning->hz);

          keys.jump &= !logging->never_jumps;
          engine_tick (&engine, keys);
          row = (Row){ row.frame + 1, keys, engine.x, engine.y };
          g_array_append_val (rows, row);
        }
    }
  return rows;
}

static double
log_length (const EngineLogging *logging, GRand *rand, double pixels)
{
  /* Twelve even draws add up to nearly a normal one. */
  for (int i = 0; logging->noise > 0 && i < 12; i++)
    pixels += logging->noise * (g_rand_double (rand) - 0.5);
  if (logging->rounding > 0)
    pixels = round (pixels / logging->rounding) * logging->rounding;
  return logging->unit > 0 ? pixels / logging->unit : pixels;
}

char *
engine_log (const EngineTuning *tuning, const GArray *ledges, const EngineLogging *logging)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (logging->seed);
  g_autoptr (GArray) rows = play (tuning, ledges, logging, rand);
  GString *text
      = g_string_new (logging->logs_time ? "frame,input,x,y,time\n" : "frame,input,x,y\n");

  for (int i = 0; i < (int) rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      EngineKeys keys
          = g_array_index (rows, Row, CLAMP (i + logging->key_lead, 0, (int) rows->len - 1)).keys;
      double x = log_length (logging, rand, row->x - logging->origin_x);
      double y = log_length (logging, rand, row->y - logging->origin_y);

      g_string_append_printf (text, "%d,%s%s%s,%.4f,%.4f", row->frame, keys.left ? "L" : "",
                              keys.right ? "R" : "", keys.jump ? "J" : "", x,
                              logging->y_up ? -y : y);
      if (logging->logs_time)
        g_string_append_printf (text, ",%.3f", (double) i / tuning->hz);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
