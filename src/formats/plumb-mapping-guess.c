#include "plumb-mapping-guess.h"

#include "plumb-kinds.h"
#include "plumb-mapped.h"
#include "plumb-units.h"

#include <math.h>

#define MAX_FIELDS PLUMB_MAPPING_MAX_FIELDS
#define LISTS_TRIED 16
/* Names that share a stem this long are taken to be alike, as "spikes" and "spiked" are. */
#define STEM 3
/* A file whose objects span less than this share of the playing field is not in pixels. */
#define LEAST_SPAN 0.4

typedef struct
{
  const PlumbRecipe *level;
  PlumbMapping *mapping;
  PlumbSheet *sheet;
  gboolean taken[MAX_FIELDS];
  int box[PLUMB_N_BOX_PARAMS];
} Guess;

/* The likeliest first. Sizes go before positions, since size.x ends as a position does. */
static const struct
{
  size_t member;
  const char *names;
} usual_names[] = {
  { PLUMB_BOX_WIDTH, "width w sizex sizew size0 scalex scale0 dimx length len sx size" },
  { PLUMB_BOX_HEIGHT, "height h sizey sizeh size1 scaley scale1 dimy thickness sy" },
  { PLUMB_BOX_X,
    "x posx positionx xpos centerx centrex cx left px pos0 position0 center0 centre0" },
  { PLUMB_BOX_Y, "y posy positiony ypos centery centrey cy top py pos1 position1 center1 centre1" },
  { PLUMB_BOX_ID, "id uid index" },
};

/* In lower-case letters and digits alone. */
static char *
fold (const char *name)
{
  GString *folded = g_string_new (NULL);

  for (; *name != '\0'; name++)
    if (g_ascii_isalnum (*name))
      g_string_append_c (folded, g_ascii_tolower (*name));
  return g_string_free (folded, FALSE);
}

/* NAN for what is no number. */
static double
number_at (const Guess *guess, size_t record, int field)
{
  if (field < 0)
    return NAN;

  g_autofree char *text = g_strdup (plumb_sheet_get (guess->sheet, record, (size_t) field).text);
  int64_t unused;

  g_strdelimit (text, ",", '.');
  return plumb_fixed_parse (text, 0, &unused) ? g_ascii_strtod (text, NULL) : NAN;
}

static gboolean
holds_numbers (const Guess *guess, int field)
{
  size_t n_numbers = 0;
  size_t n_others = 0;

  for (size_t i = 0; i < guess->sheet->records.len; i++)
    if (plumb_sheet_get (guess->sheet, i, (size_t) field).type != PLUMB_CELL_MISSING)
      ++*(isnan (number_at (guess, i, field)) ? &n_others : &n_numbers);
  return n_numbers > n_others;
}

static gboolean
is_called (const Guess *guess, size_t field, const char *name, gboolean whole)
{
  const char *path = guess->sheet->source.fields[field].name;
  g_autofree char *folded = fold (path);
  g_autofree char *last = fold (strrchr (path, '.') != NULL ? strrchr (path, '.') : path);

  if (whole)
    return g_str_equal (folded, name);
  return g_str_equal (last, name) || (strlen (name) > STEM && g_str_has_suffix (folded, name));
}

static int
take (Guess *guess, const char *ours, size_t field)
{
  guess->taken[field] = TRUE;
  plumb_pairs_set (&guess->mapping->fields, ours, guess->sheet->source.fields[field].name);
  return (int) field;
}

static int
take_named (Guess *guess, const char *ours, const char *names, gboolean numeric)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (int whole = TRUE; whole >= FALSE; whole--)
    for (size_t i = 0; list[i] != NULL; i++)
      for (size_t field = 0; field < guess->sheet->source.n_fields; field++)
        if (!guess->taken[field] && is_called (guess, field, list[i], whole)
            && (!numeric || holds_numbers (guess, (int) field)))
          return take (guess, ours, field);
  return -1;
}

static void
take_property (Guess *guess, const char *name)
{
  g_autofree char *folded = fold (name);
  g_autofree char *names = g_strdup_printf (
      "%s %.*s", folded, (int) strlen (folded) - g_str_has_suffix (folded, "s"), folded);

  if (*folded != '\0' && plumb_pairs_find (&guess->mapping->fields, name) < 0)
    take_named (guess, name, names, FALSE);
}

/* Returns how many of x, y and width were told by their names. */
static int
guess_fields (Guess *guess)
{
  const PlumbRecipe *level = guess->level;
  int n_named = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (usual_names); i++)
    guess->box[usual_names[i].member]
        = take_named (guess, plumb_box_table.params[usual_names[i].member].name,
                      usual_names[i].names, usual_names[i].member != PLUMB_BOX_ID);
  take_named (guess, PLUMB_KIND_FIELD, "kind type class prefab tag category t k", FALSE);
  for (size_t kind = 0; kind < level->game->n_kinds; kind++)
    for (size_t i = 0; i < level->game->kinds[kind].props.count; i++)
      take_property (guess, level->game->kinds[kind].props.params[i].name);
  for (size_t i = 0; i < level->studio->properties.len; i++)
    take_property (guess, level->studio->properties.data[i].name);

  for (size_t member = PLUMB_BOX_X; member <= PLUMB_BOX_WIDTH; member++)
    {
      n_named += guess->box[member] >= 0;
      for (size_t field = 0; guess->box[member] < 0 && field < guess->sheet->source.n_fields;
           field++)
        if (!guess->taken[field] && holds_numbers (guess, (int) field))
          guess->box[member] = take (guess, plumb_box_table.params[member].name, field);
    }
  return n_named;
}

typedef struct
{
  double least_x;
  double most_x;
  double most_width;
  /* How many more steps down the list make y fall than rise. */
  int64_t n_falls;
} Spread;

static Spread
measure (const Guess *guess)
{
  Spread spread = { INFINITY, -INFINITY, 0, 0 };
  double last_y = NAN;

  for (size_t i = 0; i < guess->sheet->records.len; i++)
    {
      double y = number_at (guess, i, guess->box[PLUMB_BOX_Y]);

      spread.least_x = fmin (spread.least_x, number_at (guess, i, guess->box[PLUMB_BOX_X]));
      spread.most_x = fmax (spread.most_x, number_at (guess, i, guess->box[PLUMB_BOX_X]));
      spread.most_width
          = fmax (spread.most_width, number_at (guess, i, guess->box[PLUMB_BOX_WIDTH]));
      spread.n_falls += (y < last_y) - (y > last_y);
      last_y = isnan (y) ? last_y : y;
    }
  return spread;
}

static gboolean
is_named_with (const Guess *guess, size_t member, const char *word)
{
  g_autofree char *folded = fold (guess->sheet->source.fields[guess->box[member]].name);

  return strstr (folded, word) != NULL;
}

/* The studio's own unit if the level has one, or else the largest usual scale that fits. */
static double
guess_scale (const Guess *guess, double span, double breadth)
{
  static const double scales[] = { 100, 64, 50, 40, 32, 20, 16, 10, 8, 4, 2 };
  double unit = plumb_units_of (guess->level, PLUMB_UNITS_STUDIO).size;

  if (!(span > 0 && span < LEAST_SPAN * breadth / 2))
    return 1;
  if (unit > 0)
    return unit;
  for (size_t i = 0; i < G_N_ELEMENTS (scales); i++)
    if (span * scales[i] <= breadth)
      return scales[i];
  return 1;
}

static void
guess_geometry (Guess *guess)
{
  const PlumbGame *game = guess->level->game;
  int64_t *values = guess->mapping->values;
  PlumbRange field = game->breadth (guess->level);
  Spread spread = measure (guess);
  gboolean falls = game->axis == PLUMB_AXIS_DOWN && !plumb_game_is_room (game);
  gboolean is_centred = falls && spread.least_x < 0 && spread.most_x > -spread.least_x / 4;
  gboolean is_corner = is_named_with (guess, PLUMB_BOX_X, "left");

  values[PLUMB_MAPPING_Y_AXIS] = falls && spread.n_falls > 0 ? PLUMB_Y_UP : PLUMB_Y_DOWN;
  if (!is_corner
      && (is_centred || values[PLUMB_MAPPING_Y_AXIS] == PLUMB_Y_UP
          || is_named_with (guess, PLUMB_BOX_X, "cent")
          || is_named_with (guess, PLUMB_BOX_X, "cx")))
    values[PLUMB_MAPPING_ANCHOR]
        = guess->box[PLUMB_BOX_HEIGHT] >= 0 && !is_named_with (guess, PLUMB_BOX_Y, "top")
              ? PLUMB_ANCHOR_CENTRE
              : PLUMB_ANCHOR_TOP_CENTRE;
  if (guess->box[PLUMB_BOX_WIDTH] < 0 && game->kinds[0].width == 0)
    values[PLUMB_MAPPING_USUAL_WIDTH] = plumb_kind_make_object (game->kinds, 0).width;
  if (!falls)
    return;

  double span = (is_centred ? 2 * fmax (spread.most_x, -spread.least_x) : spread.most_x)
                + spread.most_width;
  double scale = guess_scale (guess, span, (double) (field.max - field.min) / PLUMB_PX (1));

  values[PLUMB_MAPPING_SCALE] = llround (scale * (double) values[PLUMB_MAPPING_SCALE]);
  values[PLUMB_MAPPING_OFFSET_X] = is_centred ? (field.min + field.max) / 2 : 0;
}

/* The kind whose name has the longest start in theirs; the first kind counts only for want of
 * another, as in "MovingPlatform". */
static const char *
guess_kind (const PlumbRecipe *level, const char *theirs)
{
  static const char *const ornaments[] = { "coin",  "gem",     "enemy", "deco",   "light",
                                           "sound", "trigger", "spawn", "camera", "pickup" };
  g_autofree char *name = fold (theirs);
  int exact = plumb_kinds_find (level, theirs);
  size_t best = 0;
  size_t longest = STEM - 1;

  for (size_t kind = 1; exact < 0 && kind < plumb_kinds_count (level); kind++)
    {
      g_autofree char *ours = fold (plumb_kinds_get_name (level, kind));

      for (size_t length = strlen (ours); length > longest; ours[--length] = '\0')
        if (length > STEM ? strstr (name, ours) != NULL : g_str_has_prefix (name, ours))
          {
            best = kind;
            longest = length;
          }
    }
  for (size_t i = 0; exact < 0 && best == 0 && i < G_N_ELEMENTS (ornaments); i++)
    if (strstr (name, ornaments[i]) != NULL
        && strstr (name, plumb_kinds_get_name (level, 0)) == NULL)
      return PLUMB_MARKER_NAME;
  return plumb_kinds_get_name (level, exact >= 0 ? (size_t) exact : best);
}

void
plumb_mapping_guess_kinds (PlumbMapping *mapping, const char *text, const PlumbRecipe *level)
{
  int field = plumb_pairs_find (&mapping->fields, PLUMB_KIND_FIELD);
  g_auto (GStrv) names
      = field >= 0 ? plumb_survey_values (text, mapping->list, mapping->fields.data[field].value)
                   : NULL;

  plumb_pairs_clear (&mapping->kinds);
  for (size_t i = 0; names != NULL && names[i] != NULL; i++)
    plumb_pairs_set (&mapping->kinds, names[i], guess_kind (level, names[i]));
}

/* The score is −1 if there is no mapping. */
static PlumbMapping *
guess_list (const char *text, const char *list, const PlumbRecipe *level, int *score)
{
  PlumbFileType file = plumb_text_get_file_type (text);
  g_auto (GStrv) fields = plumb_survey_fields (text, list);
  PlumbSheetSource source = { .name = "", .text = text, .file = file, .list = list };

  for (; fields[source.n_fields] != NULL; source.n_fields++)
    source.fields[source.n_fields]
        = (PlumbSheetField){ fields[source.n_fields], FALSE, source.n_fields < 2 };

  g_autoptr (PlumbSheet) sheet = source.n_fields >= 2 ? plumb_sheet_read (&source, NULL) : NULL;
  g_autoptr (PlumbMapping) mapping = plumb_mapping_new (level->game, file);
  Guess guess = { .level = level, .mapping = mapping, .sheet = sheet };

  *score = -1;
  if (sheet == NULL)
    return NULL;
  plumb_mapping_set_list (mapping, list);

  int n_named = guess_fields (&guess);

  if (plumb_mapping_check (mapping, NULL))
    {
      *score = n_named;
      guess_geometry (&guess);
      plumb_mapping_guess_kinds (mapping, text, level);
    }
  return *score >= 0 ? g_steal_pointer (&mapping) : NULL;
}

PlumbMapping *
plumb_mapping_guess (const char *text, const char *list, const PlumbRecipe *level)
{
  g_auto (GStrv) lists = list == NULL ? plumb_survey_lists (text) : NULL;
  PlumbMapping *best = NULL;
  int best_score = -1;

  if (lists == NULL)
    return guess_list (text, list != NULL ? list : "", level, &best_score);
  for (size_t i = 0; i < LISTS_TRIED && lists[i] != NULL; i++)
    {
      int score;
      g_autoptr (PlumbMapping) mapping = guess_list (text, lists[i], level, &score);

      if (score > best_score)
        {
          plumb_mapping_free (best);
          best = g_steal_pointer (&mapping);
          best_score = score;
        }
    }
  return best;
}
