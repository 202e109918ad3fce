/* Tarjan's strongly connected components, without keeping the edges, of which each v-align has
 * hundreds. A node's edges are listed once, on entry. A target that is not visited yet waits only
 * for the deepest node that leads to it, since from the others it is then a forward edge. */
#include "kid-valigns.h"

#include "plumb-tool.h"

#include <stdlib.h>

#define NONE UINT32_MAX

typedef struct
{
  /* From 1, in order of entry, or 0. */
  uint32_t order;
  uint32_t lowest;
  /* The node that it waits for, or was entered from. */
  uint32_t parent;
  /* Its neighbours on the stack of those that wait. */
  uint32_t above;
  uint32_t below;
  /* The first node entered of its component, once that is complete. */
  uint32_t root;
} Node;

typedef struct
{
  const KidValigns *valigns;
  Node *nodes;
  uint32_t n_entered;
  uint32_t top;
  /* Those entered whose component is not complete. */
  PlumbIndexVector open;
  double scratch[KID_MAX_ENDS];
  uint32_t next[KID_MAX_ENDS];
} Search;

static void
stop_waiting (Search *search, uint32_t index)
{
  const Node *node = &search->nodes[index];

  *(node->above != NONE ? &search->nodes[node->above].below : &search->top) = node->below;
  if (node->below != NONE)
    search->nodes[node->below].above = node->above;
}

static void
wait_for (Search *search, uint32_t index, uint32_t parent)
{
  Node *node = &search->nodes[index];

  if (node->parent != NONE)
    stop_waiting (search, index);
  node->parent = parent;
  node->above = NONE;
  node->below = search->top;
  if (search->top != NONE)
    search->nodes[search->top].above = index;
  search->top = index;
}

static void
enter (Search *search, uint32_t index)
{
  Node *node = &search->nodes[index];
  size_t count = kid_valigns_list_next (search->valigns, index, search->scratch, search->next);

  node->order = node->lowest = ++search->n_entered;
  *plumb_push (&search->open) = index;
  for (size_t i = 0; i < count; i++)
    {
      const Node *target = &search->nodes[search->next[i]];

      if (target->order == 0)
        wait_for (search, search->next[i], index);
      else if (target->root == NONE && target->order < node->lowest)
        node->lowest = target->order;
    }
}

static void
leave (Search *search, uint32_t index)
{
  const Node *node = &search->nodes[index];

  if (node->lowest == node->order)
    while (node->root == NONE)
      search->nodes[search->open.data[--search->open.len]].root = index;
  else if (node->lowest < search->nodes[node->parent].lowest)
    search->nodes[node->parent].lowest = node->lowest;
}

static bool
explore (Search *search, uint32_t first, const PlumbJob *job)
{
  enter (search, first);
  for (uint32_t at = first; at != NONE;)
    {
      if (search->top == NONE || search->nodes[search->top].parent != at)
        {
          leave (search, at);
          at = search->nodes[at].parent;
          continue;
        }
      at = search->top;
      stop_waiting (search, at);
      enter (search, at);
      if (!plumb_job_proceed (job, (int64_t) (PLUMB_TOOL_PROGRESS * (size_t) search->n_entered
                                              / search->valigns->list.len)))
        return false;
    }
  return true;
}

uint32_t
kid_valigns_classify (KidValigns *valigns, const PlumbJob *job)
{
  Search *search = plumb_alloc (1, sizeof *search);
  KidValign *list = valigns->list.data;
  uint32_t count = (uint32_t) valigns->list.len;
  uint32_t n_classes = 0;
  bool going = true;

  search->valigns = valigns;
  search->nodes = plumb_alloc (count, sizeof (Node));
  search->top = NONE;
  for (uint32_t i = 0; i < count; i++)
    search->nodes[i].parent = search->nodes[i].root = list[i].class = NONE;
  for (uint32_t i = 0; i < count && going; i++)
    going = search->nodes[i].order != 0 || explore (search, i, job);

  for (uint32_t i = 0; i < count && going; i++)
    {
      KidValign *root = &list[search->nodes[i].root];

      if (root->class == NONE)
        root->class = n_classes++;
      list[i].class = root->class;
    }
  free (search->open.data);
  free (search->nodes);
  free (search);
  return n_classes;
}
