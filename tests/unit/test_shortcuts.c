// Each search that looks only near by has to find what a look at everything does.
#include "support/walkers.h"

#include "level/sample.h"
#include "motion/props.h"
#include "nav/spots.h"

static Ground ground;

static Random open_wide(int seed) {
  Random random = {(uint64_t)seed};
  ground_open(&ground, sample_level(seed % SAMPLE_COUNT, 160, 28, random_bits(&random)));
  return random;
}

static Vec2 random_point(Random *random) {
  return (Vec2){random_below(random, 360) / 2.0 - 10, random_below(random, 96) / 2.0 - 10};
}

static bool is_some_floor(const Graph *graph, int spot, const void *period) {
  return graph_spot(graph, spot)->kind == SPOT_FLOOR && spot % *(const int *)period == 0;
}

TEST(the_nearest_spot_is_the_first_of_the_nearest) {
  for (int seed = 0; seed < test_rounds(3); seed++) {
    Random random = open_wide(seed);
    const Graph *graph = ground_graph(&ground);
    for (int i = 0; i < 500; i++) {
      Vec2 point = random_point(&random);
      int period = 1 << i % 8, best = NO_SPOT;
      double least = INFINITY;
      for (int id = 0; id < graph->spots.count; id++) {
        Vec2 off = vec_sub(graph_spot(graph, id)->at, point);
        if (is_some_floor(graph, id, &period) && vec_dot(off, off) < least)
          least = vec_dot(off, off), best = id;
      }
      assert_int_equal(spot_nearest(graph, point, is_some_floor, &period), best);
    }
    ground_close(&ground);
  }
}

TEST(a_place_away_is_the_one_that_the_signposts_give) {
  for (int seed = 0; seed < test_rounds(3); seed++) {
    Random random = open_wide(seed);
    Router *router = &nav_chart(ground.nav, &ground.physique)->router;
    const Graph *graph = router->graph;
    for (int i = 0; i < 60; i++) {
      int goal = spot_under(graph, random_floor(&ground, &random), 0), best = NO_SPOT;
      double seconds = i * i / 100.0, least = INFINITY;
      int found = route_origin(router, goal, seconds);
      const Signpost *posts = signage_toward(&router->signs, router->graph, goal, &router->work)->posts.items;
      for (int id = 0; id < graph->spots.count; id++) {
        const Spot *spot = graph_spot(graph, id);
        double off = fabs(posts[id].seconds - seconds);
        if (id != goal && spot->kind == SPOT_FLOOR && spot->row >= 0 && off < least) least = off, best = id;
      }
      assert_int_equal(found, best);
    }
    ground_close(&ground);
  }
}

TEST(bodies_of_any_width_meet_the_same_platforms_with_lanes) {
  Random random = {1};
  ground_open(&ground, tilemap_new(160, 28));
  for (int i = 0; i < 40; i++) {
    Vec2 from = random_point(&random);
    ground_add_platform(&ground, (Platform){from, {from.x + i % 9 - 4, from.y - i % 5}, 1 + i % 4, 90, 10});
  }
  Terrain plain = ground.terrain, indexed = plain;
  Strips lanes = {0};
  terrain_index_platforms(&indexed, &lanes);
  int rides = 0;
  for (int i = 0; i < 400; i++) {
    Physique physique = WALKER;
    if (i % 2) physique.body.width = 16;
    Mover one = mover_at(&physique, &plain, (Vec2){random_between(&random, 8, 152), -8}), other = one;
    for (plain.tick = indexed.tick = 0; plain.tick < 120; indexed.tick = ++plain.tick) {
      mover_step(&one, &physique, &plain, (Intent){i % 3 - 1});
      mover_step(&other, &physique, &indexed, (Intent){i % 3 - 1});
      assert_true(one.position.x == other.position.x && one.position.y == other.position.y);
      assert_int_equal(one.platform, other.platform);
      rides += one.platform > 0;
    }
  }
  assert_true(rides > 1000);
  assert_true(terrain_platforms_near(&indexed, 80).count < 20);
  strips_free(&lanes);
  ground_close(&ground);
}

TEST(the_props_within_an_area_are_all_that_overlap_it) {
  Random random = open_wide(1);
  Props *props = props_new(&ground.terrain);
  for (int id = 1; id <= 150; id++)
    props_add(props, id, NULL, &(PropBody){1 + id % 3, 1, 1, 0.7, 0, 50}, random_point(&random));
  int found = 0;
  for (int i = 0; i < 100; i++, ground.terrain.tick++) {
    props_step(props);
    Box area = box_on_feet(random_point(&random), (Vec2){12, 20});
    PropList within = props_within(props, area);
    int count = 0;
    for (int index = 0; index < props_count(props); index++) {
      const Prop *prop = props_at(props, index);
      assert_ptr_equal(props_find(props, prop->id), prop);
      if (boxes_overlap(prop->block.box, area))
        assert_true(count < within.count && within.items[count++] == prop);
    }
    assert_int_equal(within.count, count);
    found += count;
  }
  assert_true(found > 100);
  props_free(props);
  ground_close(&ground);
}

TEST(flyers_of_one_size_share_a_chart) {
  open_wide(0);
  Physique slow = WALKER;
  slow.move.gravity = 0;
  Physique fast = slow, wide = slow;
  fast.move.run_speed *= 2, wide.body.width *= 2;
  const Chart *chart = nav_chart(ground.nav, &slow);
  assert_ptr_equal(nav_chart(ground.nav, &fast), chart);
  assert_ptr_not_equal(nav_chart(ground.nav, &wide), chart);
  assert_ptr_not_equal(nav_chart(ground.nav, &WALKER), chart);
  ground_close(&ground);
}

TEST(home_moves_when_its_floor_goes) {
  open_wide(1);
  Vec2 first, second;
  assert_true(nav_home(ground.nav, &ground.physique, &first));
  ground_set(&ground, floor_int(first.x), floor_int(first.y - 0.5), (Cell){CELL_SOLID});
  assert_true(nav_home(ground.nav, &ground.physique, &second));
  assert_false(terrain_blocks(&ground.terrain, box_on_feet(second, physique_size(&ground.physique))));
  assert_true(vec_distance(first, second) > 0.5);
  ground_close(&ground);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_nearest_spot_is_the_first_of_the_nearest),
      cmocka_unit_test(a_place_away_is_the_one_that_the_signposts_give),
      cmocka_unit_test(bodies_of_any_width_meet_the_same_platforms_with_lanes),
      cmocka_unit_test(the_props_within_an_area_are_all_that_overlap_it),
      cmocka_unit_test(flyers_of_one_size_share_a_chart),
      cmocka_unit_test(home_moves_when_its_floor_goes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
