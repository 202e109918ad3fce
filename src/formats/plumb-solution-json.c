#include "plumb-solution-json.h"

#include "plumb-take-json.h"

static int64_t
id_at (PlumbReader *reader, PlumbIndex index)
{
  return plumb_reader_at (reader, index)->id;
}

void
plumb_solution_json_add_id (PlumbJsonWriter *writer,
                            const char *key,
                            PlumbReader *reader,
                            PlumbIndex index)
{
  plumb_json_add_int_or_null (writer, key, index != PLUMB_NO_INDEX,
                              index != PLUMB_NO_INDEX ? id_at (reader, index) : 0);
}

void
plumb_solution_json_add_route (PlumbJsonWriter *writer,
                               const char *key,
                               PlumbReader *reader,
                               const PlumbSolution *solution)
{
  PlumbJsonWriter list = plumb_json_open_line (writer, key, '[');

  for (size_t i = 0; i < solution->route.len; i++)
    plumb_solution_json_add_id (&list, NULL, reader, solution->route.data[i]);
  plumb_json_close (&list);
}

void
plumb_solution_json_add_edges (PlumbJsonWriter *writer,
                               const char *key,
                               PlumbReader *reader,
                               const PlumbSolution *solution)
{
  const PlumbGraph *graph = &solution->graph;
  PlumbJsonWriter list = plumb_json_open_line (writer, key, '[');
  PlumbIndexVector targets = { 0 };

  for (PlumbIndex i = 0;
       i < graph->nodes.len && !(graph->nodes.data[i].marks & PLUMB_MARK_PAST_BREAK); i++)
    {
      int64_t from = id_at (reader, graph->first + i);

      plumb_solution_list_edges (solution, reader, graph->first + i, PLUMB_NO_INDEX, &targets);
      for (size_t target = 0; target < targets.len; target++)
        {
          PlumbJsonWriter pair = plumb_json_open_line (&list, NULL, '[');

          plumb_json_add_int (&pair, NULL, from);
          plumb_solution_json_add_id (&pair, NULL, reader, targets.data[target]);
          plumb_json_close (&pair);
        }
    }
  plumb_json_close (&list);
  free (targets.data);
}

void
plumb_solution_json_add_proof (PlumbJsonWriter *writer, const PlumbExport *export)
{
  const PlumbSolution *solution = export->solution;
  g_autoptr (PlumbReader) reader = plumb_reader_new (export->level);
  PlumbJsonWriter proof = plumb_json_open_block (writer, PLUMB_PROOF_MEMBER, '{');

  plumb_json_add_string (&proof, "verdict", plumb_verdicts[solution->verdict].name);
  if ((export->parts & PLUMB_EXPORT_ROUTE) && solution->run != NULL)
    {
      plumb_json_add_bool (&proof, "optimal", solution->optimal);
      plumb_json_add_int (&proof, "coins", solution->coins);
      plumb_json_add_int (&proof, "frames", solution->run->end.frame);
      plumb_solution_json_add_route (&proof, "route", reader, solution);
      plumb_inputs_json_write (&proof, &solution->run->inputs);
    }
  if (export->parts & PLUMB_EXPORT_EDGES)
    {
      plumb_solution_json_add_edges (&proof, "edges", reader, solution);
      plumb_json_add_bool (&proof, "all_edges", !solution->graph.partial);
    }
  plumb_json_close (&proof);
}
