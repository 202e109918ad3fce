/* A solution's route and edges, by the ids of their objects. */
#pragma once

#include "plumb-formats.h"
#include "plumb-level-json.h"

/* Null for PLUMB_NO_INDEX. */
void plumb_solution_json_add_id (PlumbJsonWriter *writer,
                                 const char *key,
                                 PlumbReader *reader,
                                 PlumbIndex index);
void plumb_solution_json_add_route (PlumbJsonWriter *writer,
                                    const char *key,
                                    PlumbReader *reader,
                                    const PlumbSolution *solution);

/* Those that can be reached from the start. */
void plumb_solution_json_add_edges (PlumbJsonWriter *writer,
                                    const char *key,
                                    PlumbReader *reader,
                                    const PlumbSolution *solution);

void plumb_solution_json_add_proof (PlumbJsonWriter *writer, const PlumbExport *export);
