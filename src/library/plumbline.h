/* libplumbline: the rules that Plumbline proves its levels by, for a game to run. See library.md.
 *
 * What goes in is JSON, in the words of Plumbline's files. Lengths are pixels, and y grows
 * downwards. A call that fails returns NULL and, unless `error` is NULL, sets it to a message.
 * Every `char *` that a call gives is the caller's, for plumbline_free (); what is `const` is not.
 * Use each handle on one thread at a time. */
#ifndef PLUMBLINE_H
#define PLUMBLINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

  typedef struct PlumblineLevel PlumblineLevel;
  typedef struct PlumblineRun PlumblineRun;
  typedef struct PlumblineProof PlumblineProof;

  const char *plumbline_version (void);
  void plumbline_free (void *text);

  /* Levels */

  enum
  {
    PLUMBLINE_KEY_LEFT = 1,
    PLUMBLINE_KEY_RIGHT = 2,
    PLUMBLINE_KEY_JUMP = 4,
    PLUMBLINE_KEY_SHOOT = 8,
    /* Jump goes down, or comes up, on this frame, whatever PLUMBLINE_KEY_JUMP does. */
    PLUMBLINE_KEY_PRESS = 16,
    PLUMBLINE_KEY_RELEASE = 32
  };

  /* Later versions may add members at the end of this and of PlumblineObject. */
  typedef struct
  {
    /* The playing field. It is infinite along the axis, except in a room. */
    double left, top, right, bottom;
    const char *game;
    const char *name;
    /* What the game counts: "coins", "points" or "saves". */
    const char *counts;
    /* Steps a second. */
    int frame_rate;
    /* The keys that have an effect. */
    unsigned keys;
    /* A key should be given for one frame each time it is pressed, however long it is held. */
    bool taps;
    /* The axis, along which play goes, is x rather than y. */
    bool sideways;
    bool endless;
  } PlumblineInfo;

  typedef enum
  {
    PLUMBLINE_NUMBER,
    PLUMBLINE_FLAG,
    PLUMBLINE_TEXT,
    /* A list, an object or null. */
    PLUMBLINE_JSON
  } PlumblineType;

  typedef struct
  {
    /* For a flag, 0 or 1; for text and JSON, NaN. */
    double number;
    const char *name;
    const char *text;
    PlumblineType type;
  } PlumblineProperty;

  typedef struct
  {
    int64_t id;
    /* The top left corner, and the size. */
    double x, y, width, height;
    const char *kind;
    /* The game's, then the studio's. */
    const PlumblineProperty *properties;
    size_t n_properties;
    /* The run that this level belongs to has picked it up. */
    bool taken;
  } PlumblineObject;

  /* `json` is the text of a level file. `changes`, which may be NULL, is an object that sets the
   * seed, settings and band parameters by name: {"seed": 7, "count": 50}. */
  PlumblineLevel *plumbline_level_new (const char *json, const char *changes, char **error);
  void plumbline_level_free (PlumblineLevel *level);

  /* What was read but has no effect. NULL past the last. */
  const char *plumbline_level_get_warning (const PlumblineLevel *level, size_t index);
  const PlumblineInfo *plumbline_level_get_info (const PlumblineLevel *level);

  /* A setting; for a choice, its place in the list. NaN for an unknown name. */
  double plumbline_level_get (const PlumblineLevel *level, const char *name);

  /* Gives the objects in order along the axis, generating them as it goes, and NULL after the last.
   * Each lasts until the next call on that level. */
  const PlumblineObject *plumbline_level_next (PlumblineLevel *level);

  /* Has plumbline_level_next () go on from a place on the axis: it leaves out the objects that end
   * before it. */
  void plumbline_level_seek (PlumblineLevel *level, double position);

  /* The text of a level file. A baked one lists every object, so it cannot be endless. */
  char *plumbline_level_write (const PlumblineLevel *level, bool baked, char **error);

  /* Runs */

  typedef enum
  {
    PLUMBLINE_PLAYING,
    PLUMBLINE_WON,
    PLUMBLINE_DEAD
  } PlumblineOutcome;

  enum
  {
    PLUMBLINE_EVENT_TAKE_OFF = 1,
    PLUMBLINE_EVENT_LANDING = 2,
    PLUMBLINE_EVENT_COIN = 4,
    PLUMBLINE_EVENT_HURT = 8,
    PLUMBLINE_EVENT_ITEM = 16
  };

  /* A run may outlive its level, and be on another thread. `start`, which may be NULL, is an object
   * of state fields, as a replay's `start` is. */
  PlumblineRun *plumbline_run_new (const PlumblineLevel *level, const char *start, char **error);
  void plumbline_run_free (PlumblineRun *run);

  /* Plays one frame with these keys held, and returns what happened in it. It has no effect after a
   * win or a death. */
  unsigned plumbline_run_step (PlumblineRun *run, unsigned keys);

  int32_t plumbline_run_get_frame (const PlumblineRun *run);
  PlumblineOutcome plumbline_run_get_outcome (const PlumblineRun *run);
  int64_t plumbline_run_get_coins (const PlumblineRun *run);

  /* Such as "The ceiling caught up". NULL while it goes on. */
  const char *plumbline_run_get_ending (const PlumblineRun *run);

  /* A state field, such as "x" or "y", as `trace` prints it; for a named value, its place in the
   * list. NaN for an unknown name. */
  double plumbline_run_get (const PlumblineRun *run, const char *name);

  /* The hash that a replay holds for this frame. */
  uint32_t plumbline_run_hash (const PlumblineRun *run);

  /* The level as this run has it: with what it has taken, and if adaptive, as it has changed. It is
   * part of the run, so it is not to be freed. */
  PlumblineLevel *plumbline_run_get_level (PlumblineRun *run);

  /* Every state field, as a `start` for another run. */
  char *plumbline_run_write_state (const PlumblineRun *run);

  /* The text of a replay file of the run so far, with its level, hashes and expectations. */
  char *plumbline_run_record (const PlumblineRun *run);

  /* Pictures */

  typedef enum
  {
    /* `size` is the radius of its corners. */
    PLUMBLINE_SHAPE_BOX,
    PLUMBLINE_SHAPE_ELLIPSE,
    /* A row of triangles, each about as wide as `size`. */
    PLUMBLINE_SHAPE_TEETH_DOWN,
    PLUMBLINE_SHAPE_TEETH_UP,
    /* It points up, right, left or down, as `size` is 0, 1, 2 or 3. */
    PLUMBLINE_SHAPE_TRIANGLE,
    /* 5 and 12 points, the first `size` degrees clockwise from the top. */
    PLUMBLINE_SHAPE_STAR,
    PLUMBLINE_SHAPE_SAW,
    /* From (x, y) to (x + width, y + height): solid, dashed or dotted, as `size` is 0, 1 or 2. */
    PLUMBLINE_SHAPE_LINE,
    PLUMBLINE_SHAPE_BOLD_LINE,
    /* `size` as text, from the middle of the box's left edge. */
    PLUMBLINE_SHAPE_NUMBER
  } PlumblineShapeType;

  typedef struct
  {
    double x, y, width, height, size;
    PlumblineShapeType type;
    /* 0xRRGGBBAA. */
    uint32_t colour;
  } PlumblineShape;

#define PLUMBLINE_MAX_VIEW 100000

  /* The frame as the editor draws it, from back to front: the field, the objects and the player.
   * The view starts at `from` on the axis, and is at most PLUMBLINE_MAX_VIEW long. The shapes last
   * until the next call of this. */
  const PlumblineShape *
  plumbline_run_draw (PlumblineRun *run, double from, double length, bool dark, size_t *count);

  /* Proofs */

  typedef enum
  {
    PLUMBLINE_COMPLETE,
    PLUMBLINE_BROKEN,
    PLUMBLINE_UNKNOWN
  } PlumblineVerdict;

  /* Finds the best way on from where a run is now. `options`, which may be NULL, is an object such
   * as {"goal": "anywhere"}. */
  PlumblineProof *plumbline_solve (const PlumblineRun *run, const char *options, char **error);
  void plumbline_proof_free (PlumblineProof *proof);

  PlumblineVerdict plumbline_proof_get_verdict (const PlumblineProof *proof);
  bool plumbline_proof_is_optimal (const PlumblineProof *proof);
  int64_t plumbline_proof_get_coins (const PlumblineProof *proof);

  /* The keys of each frame of the route, for plumbline_run_step (). */
  const uint8_t *plumbline_proof_get_inputs (const PlumblineProof *proof, size_t *count);

  /* The ids of the objects that it visits. */
  const int64_t *plumbline_proof_get_route (const PlumblineProof *proof, size_t *count);

  /* Where and why the level is broken, as a sentence. NULL past the last. */
  const char *plumbline_proof_get_break (const PlumblineProof *proof, size_t index);

#ifdef __cplusplus
}
#endif

#endif
