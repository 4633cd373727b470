#include "support/test.h"

#include "base/random.h"
#include "level/sample.h"
#include "nav/atlas.h"

enum { BLOCKS = 4, RUNS = 12 };

static void expect_alike(const Graph *kept, const Graph *plain) {
  assert_int_equal(kept->version, plain->version);
  assert_int_equal(kept->spots.count, plain->spots.count);
  for (int id = 0; id < plain->spots.count; id++) {
    const Spot *a = graph_spot(kept, id), *b = graph_spot(plain, id);
    assert_true(a->version <= b->version); // links that are stale already do not go stale again
    assert_int_equal(spot_way_count(a), spot_way_count(b));
    for (int way = 0; way < spot_way_count(a); way++) assert_int_equal(spot_way(a, way), spot_way(b, way));
    for (int i = 0; i < a->links.count; i++)
      assert_near(a->links.items[i].landing, b->links.items[i].landing, 0);
  }
}

/// Stands on the first floor under the middle of the level's height, in the part of its width numbered
/// `part`.
static Block block_in(const Terrain *terrain, int part, Random *random) {
  double x = 1 + (part + random_between(random, 0, 0.8)) * (terrain->tiles->width - 2) / BLOCKS;
  double floor = lesser(terrain_floor(terrain, (Box){x, 8, x + 1, 16}, CELL_ONE_WAY), 15);
  return (Block){{x, floor - 1, x + 1, floor}, true};
}

TEST(a_graph_from_an_atlas_is_the_one_that_baking_and_repairing_give) {
  Tilemap tiles = sample_level(0, 32, 16, 3);
  Physique physique;
  assert_true(fields_read(PHYSIQUE_FIELDS, NULL, &physique, &(Faults){0}));
  const Terrain bare = {&tiles};
  Atlas atlas = {0};
  Random random = {1};
  for (int run = 0; run < RUNS; run++) {
    Block blocks[BLOCKS];
    for (int i = 0; i < BLOCKS; i++) blocks[i] = block_in(&bare, i, &(Random){(uint64_t)i});
    Terrain terrain = {&tiles, .blocks = blocks, .block_count = BLOCKS, .widest_block = 1};
    Graph *kept = atlas_graph(&atlas, &terrain, &physique), *plain = graph_bake(&terrain, &physique);
    // The last blocks are knocked away, and then come to rest somewhere new.
    for (int knocked = 1 + run % 3, step = 0; step < 2 * knocked; step++) {
      int moved = step < knocked ? --terrain.block_count : terrain.block_count++;
      if (step >= knocked) blocks[moved] = block_in(&bare, moved, &random);
      atlas_revise(&atlas, kept, &blocks[moved].box, 1);
      graph_revise(plain, &blocks[moved].box, 1);
      graph_link_all(plain);
      if (step % 2 == run % 2) continue; // its links stay stale through the next change
      graph_link_all(kept);
      expect_alike(kept, plain);
    }
    graph_free(kept);
    graph_free(plain);
  }
  assert_int_equal(atlas.leaves.count, 4);
  atlas_free(&atlas);
  tilemap_free(&tiles);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_graph_from_an_atlas_is_the_one_that_baking_and_repairing_give)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
