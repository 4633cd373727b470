#include "support/test.h"

#include "base/units.h"
#include "level/linecast.h"
#include "world/ropes.h"

static const ActorKind BALL = {.physique = {{0.7, 0.7}, {7, 50, 24, 40, 2.2, 200}}, .health = 1};
static const PropKind CRATE = {.body = {1, 1, 2, 0.7, 0, 40}};
static const Catalog CATALOG;

static Level level;
static World *world;

static void begin(Tilemap tiles) {
  level = (Level){.tiles = tiles};
  world = world_new(&CATALOG, &level, 1);
}

static void finish(void) {
  world_free(world);
  tilemap_free(&level.tiles);
}

static void run(int ticks) {
  while (ticks--) {
    world_move(world);
    world_end_tick(world);
    world->events.count = 0;
  }
}

static RopeEnd end_on(Actor *actor) {
  return (RopeEnd){actor_ref(actor)};
}

TEST(a_load_stretches_it_by_its_weight) {
  begin(tilemap_new(20, 20));
  RopeBody body = {3, 2, 80, 4};
  Actor *actor = world_spawn(world, &BALL, (Vec2){5, 3});
  const Rope *one = rope_tie(world, (RopeEnd){.at = {5, 1}}, end_on(actor), body);
  const Prop *crate = world_add_prop(world, &CRATE, (Vec2){15, 3});
  const Rope *other = rope_tie(world, (RopeEnd){.at = {15, 1}}, (RopeEnd){.prop = crate->id}, body);
  assert_near(rope_tension(one), 0, 0);
  run(600);
  assert_near(rope_tension(one), 40.0 / 80 / 2, 0.015);
  assert_near(rope_tension(other), 2 * 40.0 / 80 / 2, 0.015);
  props_remove(world->props, crate->id);
  run(1);
  assert_int_equal(world->ropes.all.count, 1);
  finish();
}

TEST(it_catches_on_corners_until_they_go) {
  begin(tilemap_drawn("......\n......\n..##..\n......\n......\n......\n"));
  Vec2 stops[] = {{5, 1}, {5, 4}, {1, 4}};
  Wrap wrap = wrap_between((Vec2){1, 1}, (Vec2){2, 1});
  for (int i = 0; i < COUNT_OF(stops); i++)
    assert_true(wrap_follow(&wrap, &world->tiles, (Vec2){1, 1}, stops[i]));
  assert_int_equal(wrap.count, 4);
  assert_near(wrap_length(&wrap), 2 * sqrt(10) + 1, 0.15);
  world_set_tile(world, 3, 2, (Cell){0});
  wrap_changed(&wrap, &world->tiles);
  assert_true(wrap_follow(&wrap, &world->tiles, (Vec2){1, 1}, (Vec2){1, 4}));
  assert_near(wrap_length(&wrap), 2 * sqrt(5) + 1, 0.15);
  wrap_free(&wrap);
  finish();
}

TEST(it_parts_rather_than_cross_a_wall) {
  begin(tilemap_drawn("......#..\n......#..\n#########\n"));
  Actor *actor = world_spawn(world, &BALL, (Vec2){4.5, 2});
  RopeBody body = {9, 1, 40, 0};
  assert_null(rope_tie(world, (RopeEnd){.at = {8, 1}}, end_on(actor), body));
  int id = rope_tie(world, (RopeEnd){.at = {1, 1.5}}, end_on(actor), body)->id;
  world_set_tile(world, 2, 1, (Cell){CELL_SOLID});
  run(1);
  assert_null(rope_find(world, id));
  finish();
}

/// A closed room with blocks and slopes all over it, but for a clearing round (12, 8).
static Tilemap cluttered(Random *random) {
  static const Cell CELLS[] = {{CELL_SOLID},
                               {CELL_SOLID},
                               {CELL_SOLID | CELL_SHAPED, 0, CELL_HEIGHT},
                               {CELL_SOLID | CELL_SHAPED, CELL_HEIGHT, 0}};
  Tilemap map = tilemap_new(24, 24);
  for (int y = 0; y < 24; y++)
    for (int x = 0; x < 24; x++)
      if (y % 23 == 0 || (!random_below(random, 10) && (abs(x - 12) > 2 || abs(y - 8) > 2)))
        tilemap_set(&map, x, y, CELLS[y % 23 ? random_below(random, 4) : 0]);
  return map;
}

static void assert_clear(const Rope *rope, int seed) {
  for (int i = 1; i < rope->slack.count; i++)
    if (linecast(&world->tiles, rope->slack.points[i - 1].now, rope->slack.points[i].now, CELL_SOLID).hit)
      fail_msg("seed %d: it crosses a wall in tick %d", seed, world->tick);
}

TEST(it_never_passes_through_a_wall) {
  int first = test_setting("TOBI_SEED", 1), most_points = 0;
  for (int seed = first; seed < first + test_setting("TOBI_ROUNDS", 40); seed++) {
    Random random = {(uint64_t)seed};
    begin(cluttered(&random));
    Actor *pair[] = {world_spawn(world, &BALL, (Vec2){11, 8}), world_spawn(world, &BALL, (Vec2){13, 8})};
    RopeBody body = {random_between(&random, 2, 16), 3, random_between(&random, 10, 400), 1};
    const Rope *rope = rope_tie(world, end_on(pair[0]), end_on(pair[1]), body);
    int id = rope->id;
    for (int tick = 0; tick < 600; tick++) {
      Vec2 knock = {random_between(&random, -25, 25), random_between(&random, -30, 10)};
      if (tick % 15 == 0) mover_shove(&pair[tick % 2]->mover, knock);
      run(1);
      if (!rope_find(world, id)) fail_msg("seed %d: it has parted in tick %d", seed, tick);
      assert_clear(rope, seed);
      most_points = greater_int(most_points, rope->wrap.count);
    }
    finish();
  }
  assert_true(most_points > 5);
}

static double energy(Actor *const *pair, const Rope *rope) {
  double stretch = rope_tension(rope) * rope->body.stretch,
         sum = rope->body.stiffness * stretch * stretch / 2;
  for (int i = 0; i < 2; i++) {
    const Mover *mover = &pair[i]->mover;
    sum += vec_dot(mover->velocity, mover->velocity) / 2 - BALL.physique.move.gravity * mover->position.y;
  }
  return sum;
}

/// With no damping. The mover lifts a body up a slope for nothing, so there are none here.
TEST(it_never_gains_energy) {
  int first = test_setting("TOBI_SEED", 1);
  for (int seed = first; seed < first + test_setting("TOBI_ROUNDS", 60); seed++) {
    Random random = {(uint64_t)seed};
    Tilemap map = cluttered(&random);
    for (int i = 0; i < 24 * 24; i++) map.cells[i].flags &= seed % 3 || i >= 23 * 24 ? CELL_SOLID : 0;
    begin(map);
    Actor *pair[] = {world_spawn(world, &BALL, (Vec2){11, 8}), world_spawn(world, &BALL, (Vec2){13, 8})};
    RopeBody body = {random_between(&random, 2, 8), 3, exp(random_between(&random, log(10), log(2000)))};
    const Rope *rope = rope_tie(world, end_on(pair[0]), end_on(pair[1]), body);
    pair[0]->anchored = seed % 2;
    mover_shove(&pair[1]->mover, (Vec2){random_between(&random, -20, 20), random_between(&random, -20, 20)});
    double at_first = energy(pair, rope);
    for (int tick = 0; tick < 600; tick++) {
      run(1);
      if (energy(pair, rope) > at_first + 1e-6)
        fail_msg("seed %d: it has gained %g by tick %d", seed, energy(pair, rope) - at_first, tick);
    }
    finish();
  }
}

TEST(a_swing_keeps_its_speed) {
  begin(tilemap_new(20, 20));
  Actor *actor = world_spawn(world, &BALL, (Vec2){5, 3});
  rope_tie(world, (RopeEnd){.at = {10, 2}}, end_on(actor), (RopeBody){5, 1, 400, 4});
  double furthest = 0;
  for (int tick = 0; tick < 120; tick++, run(1)) furthest = greater(furthest, actor->mover.position.x);
  assert_true(furthest > 14.5);
  finish();
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_load_stretches_it_by_its_weight),
                                     cmocka_unit_test(it_catches_on_corners_until_they_go),
                                     cmocka_unit_test(it_parts_rather_than_cross_a_wall),
                                     cmocka_unit_test(it_never_passes_through_a_wall),
                                     cmocka_unit_test(it_never_gains_energy),
                                     cmocka_unit_test(a_swing_keeps_its_speed)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
