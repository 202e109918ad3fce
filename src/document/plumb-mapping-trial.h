/* Trying a mapping on a studio's file: what the file offers, and the level that comes of it. */
#pragma once

#include "plumb-formats.h"
#include "plumb-mapping-guess.h"
#include "plumb-profile.h"
#include "plumb-proof.h"

typedef enum
{
  PLUMB_GUESS_NOTHING,
  PLUMB_GUESS_KINDS,
  /* All but the list. */
  PLUMB_GUESS_FIELDS,
  PLUMB_GUESS_ALL,
  /* All, unless the mapping reads the file well as it is. */
  PLUMB_GUESS_IF_UNFIT,
} PlumbGuess;

typedef struct
{
  /* The question. The text is UTF-8, and ends with a NUL. */
  char *path;
  GBytes *text;
  /* An empty level, which gives the game, the physics and the kinds. */
  PlumbRecipe *base;
  /* NULL only for the last two guesses. The answer replaces it. */
  PlumbMapping *mapping;
  PlumbGuess guess;

  /* The answer. There are no lists in CSV. */
  GStrv lists;
  GStrv fields;
  /* The names of kinds that the file has. */
  GStrv names;
  /* Either the error is set, or all below it. */
  GError *error;
  PlumbLoaded *loaded;
  PlumbProof *proof;
  PlumbExtent extent;
} PlumbMappingTrial;

/* Copies the question of another, which may lie on the stack. */
PlumbMappingTrial *plumb_mapping_trial_new (const PlumbMappingTrial *question);
void plumb_mapping_trial_free (PlumbMappingTrial *trial);

/* For a worker thread. If cancelled, the answer is not whole. */
void plumb_mapping_trial_run (PlumbMappingTrial *trial, const PlumbJob *job);

/* The file's text for a trial, if it is none of Plumbline's own and seems to list objects. */
GBytes *plumb_mapping_find_text (const GString *contents);

/* Says why that gave NULL. */
void plumb_mapping_explain_refusal (const char *name, const GString *contents, GError **error);
