#include "plumb-ranking-order.h"

#include "plumb-file.h"
#include "plumb-mapping-trial.h"

/* So many unreadable files are looked at for one that lists objects. */
#define SAMPLES_TRIED 16
#define SAMPLE_MIB 64

PlumbRankingOrder *
plumb_ranking_order_new (const PlumbRankingOrder *like, const char *path)
{
  PlumbRankingOrder order
      = { .path = g_strdup (path),
          .base = like->base != NULL ? plumb_recipe_copy (like->base) : NULL,
          .mapping = like->mapping != NULL ? plumb_mapping_copy (like->mapping) : NULL,
          .pilot = like->pilot,
          .runs = like->runs };

  return g_memdup2 (&order, sizeof order);
}

void
plumb_ranking_order_free (gpointer order)
{
  PlumbRankingOrder *self = order;

  g_free (self->path);
  plumb_recipe_free (self->base);
  plumb_mapping_free (self->mapping);
  g_clear_pointer (&self->ranking, plumb_ranking_unref);
  g_clear_pointer (&self->loaded, plumb_loaded_free);
  g_clear_error (&self->error);
  g_clear_pointer (&self->sample_text, g_bytes_unref);
  g_free (self);
}

/* A level of another game lends the files nothing, so opening one changes no answer. */
static gboolean
lend_the_same (const PlumbRecipe *a, const PlumbRecipe *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->game != b->game || memcmp (a->settings, b->settings, sizeof a->settings) == 0;
}

gboolean
plumb_ranking_order_asks_the_same (const PlumbRankingOrder *a, const PlumbRankingOrder *b)
{
  return a->runs == b->runs && g_strcmp0 (a->pilot, b->pilot) == 0
         && g_strcmp0 (a->path, b->path) == 0 && lend_the_same (a->base, b->base);
}

static PlumbReadOptions
get_options (const PlumbRankingOrder *order)
{
  return (PlumbReadOptions){ .accept = PLUMB_ACCEPT_LEVEL,
                             .path = order->path,
                             .base = order->base,
                             .mapping = order->mapping };
}

/* Where a mapping reads some of the files, the fault with the others is their own. */
static void
find_sample (PlumbRankingOrder *order)
{
  const PlumbRanking *ranking = order->ranking;
  size_t first = ranking->levels.len - ranking->n_unreadable;

  if (order->mapping != NULL && first > 0)
    return;
  for (size_t i = first;
       order->sample == NULL && i < MIN (ranking->levels.len, first + SAMPLES_TRIED); i++)
    {
      g_autoptr (GString) text
          = plumb_file_read_regular (ranking->levels.data[i].path, SAMPLE_MIB, NULL);

      if (text != NULL && (order->sample_text = plumb_mapping_find_text (text)) != NULL)
        order->sample = &ranking->levels.data[i];
    }
}

gpointer
plumb_ranking_order_rank (gpointer question, const PlumbJob *job)
{
  PlumbRankingOrder *order
      = plumb_ranking_order_new (question, ((PlumbRankingOrder *) question)->path);
  PlumbRankingRequest request
      = { .folder = order->path,
          .reading = get_options (order),
          .pilot = order->pilot,
          .runs = order->runs,
          .measure = order->runs > 0 ? PLUMB_MEASURE_DIFFICULTY : PLUMB_MEASURE_FRAMES };

  order->ranking = plumb_ranking_new (&request, job, &order->error);
  if (order->ranking != NULL)
    find_sample (order);
  return order;
}

gpointer
plumb_ranking_order_read (gpointer question, const PlumbJob *job)
{
  PlumbRankingOrder *order
      = plumb_ranking_order_new (question, ((PlumbRankingOrder *) question)->path);
  PlumbReadOptions options = get_options (order);

  order->loaded = plumb_load_with (&options, NULL, &order->error);
  return order;
}
