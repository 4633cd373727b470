#include "nav/atlas.h"

enum { LEAF_LIMIT = 16 };

/// A graph, with the blocks that were at rest when it was baked.
struct Leaf {
  Graph *graph;
  ARRAY(Box) blocks;
};

static bool fits(const struct Leaf *leaf, const Terrain *terrain, const Physique *physique) {
  if (!physique_same(&leaf->graph->physique, physique) || leaf->blocks.count != terrain->block_count)
    return false;
  for (int i = 0; i < terrain->block_count; i++)
    if (!boxes_same(leaf->blocks.items[i], terrain->blocks[i].box)) return false;
  return true;
}

Graph *atlas_graph(Atlas *atlas, const Terrain *terrain, const Physique *physique) {
  EACH (leaf, atlas->leaves)
    if (fits(leaf, terrain, physique)) return graph_copy(leaf->graph, terrain);
  struct Leaf leaf = {graph_bake(terrain, physique)};
  if (atlas->leaves.count == LEAF_LIMIT) return leaf.graph;
  for (int i = 0; i < terrain->block_count; i++) ARRAY_PUSH(leaf.blocks, terrain->blocks[i].box);
  ARRAY_PUSH(atlas->leaves, leaf);
  return graph_copy(leaf.graph, terrain);
}

void atlas_free(Atlas *atlas) {
  EACH (leaf, atlas->leaves) {
    graph_free(leaf->graph);
    ARRAY_FREE(leaf->blocks);
  }
  ARRAY_FREE(atlas->leaves);
}
