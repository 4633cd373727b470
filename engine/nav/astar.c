#include "nav/astar.h"

#include <string.h>

void astar_begin(AStar *search, int node_count) {
  search->open.count = 0;
  search->stamp += 2;
  if (search->stamp == 0) {
    search->stamp = 2;
    search->nodes.count = 0;
  }
  ARRAY_RESERVE(search->nodes, node_count);
  while (search->nodes.count < node_count) search->nodes.items[search->nodes.count++] = (AStarNode){0};
}

void astar_free(AStar *search) {
  ARRAY_FREE(search->nodes);
  ARRAY_FREE(search->open);
}

bool astar_offer(AStar *search, int node, int parent, float cost, float estimate) {
  if (!astar_improves(search, node, cost)) return false;
  search->nodes.items[node] = (AStarNode){cost, parent, search->stamp};

  // The bits of floats that are not negative sort as the floats do.
  float total = cost + estimate;
  uint32_t bits = 0;
  memcpy(&bits, &total, sizeof bits);
  uint64_t entry = (uint64_t)bits << 32 | (uint32_t)node;
  ARRAY_RESERVE(search->open, search->open.count + 1);
  uint64_t *heap = search->open.items;
  int hole = search->open.count++;
  for (; hole > 0 && heap[(hole - 1) / 2] > entry; hole = (hole - 1) / 2) heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = entry;
  return true;
}

static int pop(AStar *search) {
  uint64_t *heap = search->open.items;
  int node = (int)(uint32_t)heap[0], count = --search->open.count, hole = 0;
  for (int child = 1; child < count; child = 2 * hole + 1) {
    child += heap[child + 1] < heap[child];
    if (heap[child] >= heap[count]) break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = heap[count];
  return node;
}

int astar_next(AStar *search) {
  while (search->open.count > 0) {
    int node = pop(search);
    if (astar_closed(search, node)) continue;
    search->nodes.items[node].stamp++;
    return node;
  }
  return ASTAR_NONE;
}
