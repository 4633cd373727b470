/// Making links: the best proved move from each stretch of floor to each place that it can reach.
#pragma once

#include "nav/graph.h"

/// The spots of one floor in this many columns are linked together, and share their best moves.
enum { STRETCH = 6 };

/// Scratch memory for making the links of one graph.
typedef struct Linker Linker;

Linker *linker_new(Graph *graph);
void linker_free(Linker *linker);

/// Marks the links of a spot as stale, and of those that share them.
void links_outdate(Graph *graph, int spot);

/// Makes anew the links of a spot, and of those that share them. All spots and walks have to be up to date.
void linker_link(Linker *linker, int spot);
