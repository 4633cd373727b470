/// What the ways of a graph cost, in seconds.
#pragma once

#include "nav/graph.h"

/// How a body arrives at a spot: where, how fast sideways, and by which way of the spot before.
typedef struct {
  float x, speed;
  int way;
} Label;

static inline double top_speed(const Graph *graph) {
  return greater(graph->physique.move.run_speed, 0.01);
}

/// The cost of a way from `spot`. Moves `label` to its end.
double way_cost(const Graph *graph, const Spot *spot, int way, Label *label);
