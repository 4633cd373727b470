#include "nav/atlas.h"

enum { LEAF_LIMIT = 256, ATLAS_BYTE_LIMIT = 64 << 20 };

/// A graph, and how it came about.
struct Leaf {
  Graph *graph;
  int parent; ///< the `Graph.leaf` that it is a repair of, or 0 for a bake
  int block_count;
  ARRAY(Box) boxes; ///< of the blocks at rest, and then the areas of the repair
};

/// Without its graph.
static struct Leaf leaf_for(const Terrain *terrain, int parent, const Box *areas, int count) {
  struct Leaf leaf = {NULL, parent, terrain->block_count};
  for (int i = 0; i < terrain->block_count; i++) ARRAY_PUSH(leaf.boxes, terrain->blocks[i].box);
  for (int i = 0; i < count; i++) ARRAY_PUSH(leaf.boxes, areas[i]);
  return leaf;
}

static const Graph *find(const Atlas *atlas, const struct Leaf *wanted, const Physique *physique) {
  EACH (leaf, atlas->leaves) {
    bool same = leaf->parent == wanted->parent && leaf->block_count == wanted->block_count &&
                leaf->boxes.count == wanted->boxes.count && physique_same(&leaf->graph->physique, physique);
    for (int i = 0; same && i < leaf->boxes.count; i++)
      same = boxes_same(leaf->boxes.items[i], wanted->boxes.items[i]);
    if (same) return leaf->graph;
  }
  return NULL;
}

static bool has_room(const Atlas *atlas) {
  return atlas->leaves.count < LEAF_LIMIT && atlas->bytes < ATLAS_BYTE_LIMIT;
}

/// Returns the graph's number as a leaf.
static int keep(Atlas *atlas, struct Leaf *leaf, Graph *graph) {
  leaf->graph = graph;
  atlas->bytes += graph_size(graph);
  ARRAY_PUSH(atlas->leaves, *leaf);
  *leaf = (struct Leaf){0};
  return graph->leaf = atlas->leaves.count;
}

Graph *atlas_graph(Atlas *atlas, const Terrain *terrain, const Physique *physique) {
  struct Leaf leaf = leaf_for(terrain, 0, NULL, 0);
  const Graph *known = find(atlas, &leaf, physique);
  Graph *baked = known ? NULL : graph_bake(terrain, physique);
  if (baked && has_room(atlas)) {
    baked->root = keep(atlas, &leaf, baked);
    known = baked;
  }
  ARRAY_FREE(leaf.boxes);
  return known ? graph_copy(known, terrain) : baked;
}

// Where a block comes to rest is different in every run, so such a repair is not kept.
void atlas_revise(Atlas *atlas, Graph *graph, const Box *areas, int count) {
  int parent = graph->leaf;
  struct Leaf leaf = leaf_for(graph->terrain, parent, areas, count);
  const Graph *known = parent ? find(atlas, &leaf, &graph->physique) : NULL;
  if (known) {
    Graph *copy = graph_copy(known, graph->terrain), old = *graph;
    *graph = *copy;
    *copy = old;
    graph_free(copy);
  } else {
    graph->trials = graph->root ? &atlas->trials : NULL;
    graph_revise(graph, areas, count);
    bool recurs = parent && leaf.block_count < atlas->leaves.items[parent - 1].block_count && has_room(atlas);
    if (recurs) graph_link_all(graph);
    graph->leaf = recurs ? keep(atlas, &leaf, graph_copy(graph, graph->terrain)) : 0;
  }
  ARRAY_FREE(leaf.boxes);
}

void atlas_free(Atlas *atlas) {
  EACH (leaf, atlas->leaves) {
    graph_free(leaf->graph);
    ARRAY_FREE(leaf->boxes);
  }
  ARRAY_FREE(atlas->leaves);
  trials_free(&atlas->trials);
  atlas->bytes = 0;
}
