#include "engine-level.h"

#include "tower/tower.h"

void
engine_tune_recipe (const EngineTuning *tuning, PlumbRecipe *recipe)
{
  g_autofree char *overrides = g_strdup_printf (
      "tick_rate=%d move_speed=%gpx/s acceleration=%gpx/s2 friction=%gpx/s2 air_control=%g "
      "air_friction=%s gravity=%gpx/s2 terminal_speed=%gpx/s jump_speed=%gpx/s coyote_frames=%gs "
      "feet_width=%g player_width=%g player_height=%g width=%g max_fall=%g ceiling_lead=%g wrap=%d "
      "walk_across=%d integration=%s",
      tuning->hz, tuning->run_speed, tuning->acceleration, tuning->friction,
      100 * tuning->air_control, tuning->glides ? "none" : "scaled", tuning->gravity,
      tuning->fastest_fall, tuning->jump_speed, tuning->coyote_seconds, tuning->feet_width,
      tuning->body_width, tuning->body_height, tuning->world_width, tuning->deadly_drop,
      tuning->ceiling_lead, tuning->wraps, tuning->walks_across,
      tuning->moves_first ? "position_first" : "velocity_first");

  support_set (recipe, overrides);
}

GArray *
engine_ledges_of (PlumbLevel *level)
{
  GArray *ledges = g_array_new (FALSE, FALSE, sizeof (EngineLedge));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbObject *object;

  for (PlumbIndex i = 0; (object = plumb_reader_at (reader, i)) != NULL; i++)
    {
      double per_frame = (double) object->props[TOWER_PROP_CEILING_SPEED] / PLUMB_MOTION_PX (1);
      EngineLedge ledge
          = { (float) object->x / PLUMB_PX (1), (float) (object->x + object->width) / PLUMB_PX (1),
              (float) object->y / PLUMB_PX (1),
              (float) (per_frame * plumb_level_get_frame_rate (level)) };

      g_array_append_val (ledges, ledge);
    }
  return ledges;
}

Engine
engine_play (const EngineTuning *tuning, PlumbLevel *level, const PlumbInputs *inputs)
{
  g_autoptr (GArray) ledges = engine_ledges_of (level);
  Engine engine = engine_start (tuning, &g_array_index (ledges, EngineLedge, 0), ledges->len);
  PlumbInputCursor cursor = { 0 };
  PlumbInput keys;

  while (plumb_inputs_next (inputs, &cursor, &keys))
    engine_tick (&engine, (EngineKeys){ (keys & PLUMB_KEY_LEFT) != 0, (keys & PLUMB_KEY_RIGHT) != 0,
                                        (keys & PLUMB_KEY_JUMP) != 0 });
  for (int frame = 0; frame < tuning->hz; frame++)
    engine_tick (&engine, (EngineKeys){ 0 });
  engine.ledges = engine.ledge = NULL;
  return engine;
}
