#include "support/walkers.h"

#include "level/sample.h"
#include "nav/chart.h"
#include "nav/spots.h"

static Ground ground;

/// Sends the body on a trip, if there is a route for it. It has to arrive in about the time that was
/// foreseen.
static bool planned_trip_arrives(int seed, Vec2 from, Vec2 to) {
  double seconds = nav_travel_time(ground.nav, &ground.physique, from, to);
  if (seconds < 0) return false;
  int tick = ground.terrain.tick;
  TripResult result = trip_run(ground.nav, &ground.terrain, &ground.physique, from, to, &ground.track);
  Vec2 end = ground.track.items[ground.track.count - 1].position;
  double taken = ground.track.count * TICK, allowed = 1.5 * seconds + 2 + 10 * ground.terrain.platform_count;
  bool strayed = false;
  EACH (mover, ground.track)
    strayed |= touches_any(&ground.terrain, mover_box(mover, &ground.physique), CELLS_SHUNNED);
  if (result != TRIP_ARRIVED || vec_distance(end, to) > 0.01 || taken > allowed || strayed)
    fail_msg("seed %d, tick %d: from (%g, %g) to (%g, %g) gave %d at (%g, %g) after %.1f s of %.1f%s", seed,
             tick, from.x, from.y, to.x, to.y, result, end.x, end.y, taken, seconds,
             strayed ? ", and strayed" : "");
  return true;
}

TEST(on_six_maps_forty_targets_each_are_reached) {
  for (int seed = 0; seed < test_rounds(6); seed++) {
    Random random = {(uint64_t)seed};
    ground_open(&ground, sample_level(seed % SAMPLE_COUNT, 80, 32, random_bits(&random)));
    for (int reached = 0, tries = 0; reached < 40; tries++) {
      assert_true(tries < 2000);
      Vec2 from = random_floor(&ground, &random);
      reached += planned_trip_arrives(seed, from, random_floor(&ground, &random));
    }
    ground_close(&ground);
  }
}

static Random open_furnished(int seed) {
  Random random = {(uint64_t)seed};
  ground_open(&ground, sample_level(seed % SAMPLE_COUNT, 48, 28, random_bits(&random)));
  ground.physique = random_physique(&random);
  ground_furnish(&ground, &random);
  return random;
}

TEST(with_random_abilities_every_planned_trip_arrives) {
  int planned = 0, rounds = test_rounds(45);
  unsigned moves = 0;
  bool climbed = false, rode = false;
  for (int seed = 0; seed < rounds; seed++) {
    Random random = open_furnished(seed);
    for (int i = 0; i < 20; i++) {
      Vec2 from = random_floor(&ground, &random);
      planned += planned_trip_arrives(seed, from, random_floor(&ground, &random));
      EACH (mover, ground.track) moves |= mover->moved, climbed |= mover->climbing, rode |= mover->platform;
    }
    ground_close(&ground);
  }
  assert_true(planned > 6 * rounds);
  assert_true(climbed && rode);
  unsigned wanted = MOVED_WALL_JUMP | MOVED_DOUBLE_JUMP | MOVED_DASH | MOVED_SPRING;
  assert_int_equal(moves & wanted, wanted);
}

static void push_to_an_end(const Field *fields, void *numbers, Random *random) {
  for (const Field *field = fields; field->name; field++) {
    double ends[] = {field->min, field->max, field->min + 0.01};
    int choice = random_below(random, 12);
    if (choice < COUNT_OF(ends)) *(double *)((char *)numbers + field->offset) = ends[choice];
  }
}

TEST(no_body_that_content_allows_leaves_the_level_on_a_planned_trip) {
  for (int seed = 0; seed < test_rounds(20); seed++) {
    Random random = open_furnished(seed);
    push_to_an_end(BODY_FIELDS, &ground.physique.body, &random);
    push_to_an_end(MOVE_FIELDS, &ground.physique.move, &random);
    Vec2 from = {random_between(&random, 0, 48), 10}, to = {random_between(&random, 0, 48), 20};
    if (nav_nearest_place(ground.nav, &ground.physique, from, &from) && !physique_flies(&ground.physique)) {
      trip_run(ground.nav, &ground.terrain, &ground.physique, from, to, &ground.track);
      assert_true(ground.track.items[ground.track.count - 1].position.y <= ground.tiles.height);
    }
    ground_close(&ground);
  }
}

/// The spot of `other` that is where the spot `id` of `graph` is.
static int twin(const Graph *graph, int id, const Graph *other) {
  if (id == NO_SPOT) return NO_SPOT;
  const Spot *spot = graph_spot(graph, id);
  int found = spot->platform ? id : spot_in(other, spot->column, spot->row, spot->kind, spot->wall);
  assert_int_not_equal(found, NO_SPOT);
  return found;
}

static void assert_contains(const Graph *other, const Graph *graph, int seed) {
  for (int id = 0; id < graph->spots.count; id++) {
    const Spot *spot = graph_spot(graph, id);
    if (spot->kind == SPOT_FREE) continue;
    const Spot *same = graph_spot(other, twin(graph, id, other));
    bool equal = vec_distance(spot->at, same->at) == 0 && spot->cost == same->cost &&
                 spot->links.count == same->links.count;
    for (int way = 0; equal && way < spot_way_count(spot); way++)
      equal = twin(graph, spot_way(spot, way), other) == spot_way(same, way);
    for (int i = 0; equal && i < spot->links.count; i++) {
      const Link *a = &spot->links.items[i], *b = &same->links.items[i];
      equal = a->cost == b->cost && a->start == b->start && a->landing == b->landing &&
              a->programme.aim == b->programme.aim && a->phase == b->phase;
    }
    if (!equal)
      fail_msg("seed %d: the graphs differ at (%g, %g), kind %d", seed, spot->at.x, spot->at.y, spot->kind);
  }
}

static void change_something(Random *random) {
  static const Cell CELLS[] = {{0},
                               {0},
                               {0},
                               {CELL_SOLID},
                               {CELL_SOLID},
                               {CELL_ONE_WAY},
                               {CELL_HAZARD},
                               {CELL_LADDER},
                               {CELL_SPRING},
                               {.cost = 3},
                               {CELL_SOLID | CELL_SHAPED, 0, CELL_HEIGHT}};
  Vec2 at = random_floor(&ground, random);
  if (ground.terrain.block_count && random_below(random, 4) == 0)
    ground.blocks[random_below(random, ground.terrain.block_count)].resting ^= true;
  for (int left = 1 + random_below(random, 2); left > 0; left--) {
    int x = floor_int(at.x) + random_below(random, 7) - 3, y = floor_int(at.y) + random_below(random, 6) - 4;
    ground_set(&ground, x, y, CELLS[random_below(random, COUNT_OF(CELLS))]);
  }
}

TEST(a_repaired_graph_equals_a_fresh_bake) {
  for (int seed = 0; seed < test_rounds(12); seed++) {
    Random random = {(uint64_t)seed};
    ground_open(&ground, sample_level(seed % SAMPLE_COUNT, 90, 28, random_bits(&random)));
    if (seed % 4) ground.physique = random_physique(&random);
    if (seed % 2) ground_furnish(&ground, &random);
    for (int i = 0; i < 3; i++) {
      for (int changes = 0; changes < 2; changes++) {
        // Searches make some of the stale links, and leave the rest.
        Graph *graph = nav_chart(ground.nav, &ground.physique)->graph;
        for (int id = 0; id < graph->spots.count; id += 1 + (int)(random_bits(&random) % 40))
          graph_link(graph, id);
        change_something(&random);
      }
      const Graph *repaired = ground_graph(&ground);
      Graph *fresh = graph_bake(repaired->terrain, &ground.physique);
      assert_contains(fresh, repaired, seed);
      assert_contains(repaired, fresh, seed);
      graph_free(fresh);
    }
    ground_close(&ground);
  }
}

TEST(dropped_bodies_end_on_top_of_things) {
  for (int seed = 0, drops = 0; drops < test_rounds(360); seed++) {
    Random random = open_furnished(seed);
    ground.terrain.platform_count = 0;
    ground.physique.move.spring_height = 0;
    for (int i = 0; i < 40; i++) {
      Vec2 from = {random_between(&random, 1, 47), random_between(&random, 0, 24)};
      Mover mover = mover_at(&ground.physique, &ground.terrain, from);
      if (terrain_blocks(&ground.terrain, mover_box(&mover, &ground.physique))) continue;
      for (int tick = 0; tick < 200; tick++)
        mover_step(&mover, &ground.physique, &ground.terrain, (Intent){0});
      Box box = mover_box(&mover, &ground.physique),
          shaft = {box.left, from.y, box.right, ground.tiles.height};
      double floor = terrain_floor(&ground.terrain, shaft,
                                   CELL_ONE_WAY | (ground.physique.move.climb_speed > 0 ? CELL_LADDER : 0));
      if (floor == INFINITY) continue;
      drops++;
      assert_true(mover.grounded && !terrain_blocks(&ground.terrain, box));
      assert_near(mover.position.x, from.x, 0);
      assert_near(mover.position.y, floor, 0);
    }
    ground_close(&ground);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(on_six_maps_forty_targets_each_are_reached),
      cmocka_unit_test(with_random_abilities_every_planned_trip_arrives),
      cmocka_unit_test(no_body_that_content_allows_leaves_the_level_on_a_planned_trip),
      cmocka_unit_test(a_repaired_graph_equals_a_fresh_bake),
      cmocka_unit_test(dropped_bodies_end_on_top_of_things),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
