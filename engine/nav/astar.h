/// A*, for any graph whose nodes are numbered from 0. The caller supplies the edges:
///
///     astar_begin(search, node_count);
///     astar_offer(search, start, ASTAR_NONE, 0, estimate(start));
///     for (int node; (node = astar_next(search)) != ASTAR_NONE && node != goal;)
///       for (each edge) astar_offer(search, edge.to, node, astar_cost(search, node) + edge.cost,
///       estimate(edge.to));
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { ASTAR_NONE = -1 };

typedef struct {
  float cost;
  int parent;
  uint32_t stamp; ///< `AStar.stamp` while it is open in this search, and one more once it is closed
} AStarNode;

/// Starts zeroed, and is reused: a search costs what it visits, whatever the graph's size.
typedef struct {
  ARRAY(AStarNode) nodes;
  ARRAY(uint64_t) open; ///< a binary heap of estimated total cost, then node
  uint32_t stamp;
} AStar;

void astar_begin(AStar *search, int node_count);
void astar_free(AStar *search);

/// Whether `astar_offer` would take a way of this cost; asking first saves working out an estimate.
static inline bool astar_improves(const AStar *search, int node, float cost) {
  const AStarNode *known = &search->nodes.items[node];
  return known->stamp < search->stamp || (known->stamp == search->stamp && cost < known->cost);
}

/// Offers a way to `node`, and returns whether it is the best so far. Neither figure is negative.
bool astar_offer(AStar *search, int node, int parent, float cost, float estimate);

/// Closes and returns the most promising open node; `ASTAR_NONE` when there is none.
int astar_next(AStar *search);

/// Of the best way to a node that was offered in this search.
static inline float astar_cost(const AStar *search, int node) {
  return search->nodes.items[node].cost;
}

static inline int astar_parent(const AStar *search, int node) {
  return search->nodes.items[node].parent;
}

static inline bool astar_closed(const AStar *search, int node) {
  return search->nodes.items[node].stamp == search->stamp + 1;
}
