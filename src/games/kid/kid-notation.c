#include "kid-notation.h"

#include "kid-floor.h"
#include "kid.h"

#include <stdlib.h>

#define RECENT_FRAMES 1500
#define RECENT_JUMPS 3

typedef struct
{
  int64_t press;
  /* 0 until there is one. */
  int64_t release;
  bool in_air;
  /* It goes on with the flight of the press before it. */
  bool follows;
} Press;

typedef PLUMB_VECTOR (Press) Presses;

static Presses
list_presses (const PlumbRun *run, PlumbReader *reader, PlumbRange frames)
{
  PlumbPlayhead playhead = plumb_run_seek (run, reader, frames.min);
  Presses presses = { 0 };
  bool has_landed = true;

  while (playhead.state.frame < frames.max)
    {
      int64_t held = playhead.state.fields[KID_HELD];

      if (!plumb_playhead_advance (&playhead, reader, &run->inputs))
        break;
      if (playhead.events & PLUMB_EVENT_TAKE_OFF)
        {
          bool in_air = !playhead.state.fields[KID_AIR_JUMP];

          *plumb_push (&presses)
              = (Press){ playhead.state.frame, 0, in_air, in_air && !has_landed };
          has_landed = false;
        }
      if (presses.len > 0 && presses.data[presses.len - 1].release == 0
          && (playhead.input & PLUMB_KEY_RELEASE
              || held & ~(int64_t) playhead.input & PLUMB_KEY_JUMP))
        presses.data[presses.len - 1].release = playhead.state.frame;
      has_landed = has_landed || playhead.events & PLUMB_EVENT_LANDING;
    }
  return presses;
}

typedef PLUMB_VECTOR (char) Text;

static void
append (Text *text, const char *before, int64_t number)
{
  plumb_reserve (text, text->len + strlen (before) + PLUMB_FIXED_TEXT_SIZE);
  memcpy (text->data + text->len, before, strlen (before) + 1);
  text->len += strlen (before);
  text->len += plumb_fixed_format (text->data + text->len, number, 0);
}

/* A press that is never released counts as released when that stops mattering, or at the next. */
static int64_t
find_release (const Press *press, int64_t next)
{
  if (press->release != 0)
    return press->release;
  return plumb_min (press->press + (press->in_air ? KID_FULL_SECOND_HOLD : KID_FULL_HOLD) - 1,
                    next);
}

char *
kid_notate (const PlumbRun *run, PlumbReader *reader, PlumbRange frames, size_t most)
{
  Presses presses = list_presses (run, reader, frames);
  size_t first = presses.len;
  int64_t released = 0;
  Text text = { 0 };

  while (first > 0 && most > 0)
    most -= !presses.data[--first].follows;
  for (size_t i = first; i < presses.len; i++)
    {
      const Press *press = &presses.data[i];
      const char *before = i > first ? ", " : "";

      if (press->in_air && !press->follows)
        append (&text, before, 0);
      if (press->in_air)
        append (&text, "+", press->follows ? press->press - released : 0);
      released = find_release (press, i + 1 < presses.len ? press[1].press : frames.max);
      append (&text, press->in_air ? "+" : before, released - press->press + 1);
    }
  free (presses.data);
  return text.data;
}

void
kid_list_facts (const PlumbRun *run,
                PlumbReader *reader,
                const PlumbState *state,
                PlumbFactFunc add,
                void *data)
{
  char *jumps = kid_notate (run, reader, (PlumbRange){ state->frame - RECENT_FRAMES, state->frame },
                            RECENT_JUMPS);

  add (&(PlumbFact){ N_ ("V-align"),
                     .real = kid_valign (plumb_bits_to_double (state->fields[KID_Y])) },
       data);
  add (&(PlumbFact){ N_ ("Jumps"), .text = jumps != NULL ? jumps : "–" }, data);
  free (jumps);
}
