#include "support/test.h"

#include "base/random.h"
#include "motion/mover.h"
#include "motion/outline.h"
#include "motion/props.h"

static const PropBody CRATE = {1, 1, .mass = 1, .friction = 0.7, .gravity = 50};

static const char YARD[] = "########################################\n"
                           "#......................................#\n"
                           "#......................................#\n"
                           "#......................................#\n"
                           "#...........=========..................#\n"
                           "#......................................#\n"
                           "#...............................#......#\n"
                           "#......................../\\.....#......#\n"
                           "#......................./##\\....#......#\n"
                           "########################################\n";

static Tilemap map;
static Terrain terrain;
static Props *props;

static void open_yard(void) {
  map = tilemap_drawn(YARD);
  terrain = (Terrain){&map};
  props = props_new(&terrain);
}

static void close_yard(void) {
  props_free(props);
  tilemap_free(&map);
}

static const Prop *add(PropBody body, double x, double y) {
  int id = 1 + props_count(props);
  assert_true(props_add(props, id, NULL, &body, (Vec2){x, y}));
  return props_find(props, id);
}

static void run(int ticks) {
  for (; ticks > 0; ticks--, terrain.tick++) props_step(props);
}

static void assert_rests_on(const Prop *prop, double floor) {
  assert_true(prop->block.resting);
  assert_near(prop->block.box.bottom, floor, 0);
  assert_near(prop->block.box.top, floor - prop->body.height, 0);
}

TEST(outlines_are_merged) {
  map = tilemap_drawn("..........\n"
                      ".../#.===.\n"
                      "../##.....\n"
                      "..........\n");
  Outline outline = {0};
  outline_trace(&outline, &map, 0, 0, 16);
  assert_int_equal(outline.count, 5); // slope, top, cliff, bottom, ledge
  EACH (edge, outline) {
    Vec2 middle = vec_lerp(edge->from, edge->to, 0.4), outside = vec_add(middle, edge->normal);
    LineHit hit = linecast(&map, outside, vec_sub(middle, edge->normal), CELL_SOLID | CELL_ONE_WAY);
    assert_near(hit.share, 0.5, 1e-5);
  }
  ARRAY_FREE(outline);
  tilemap_free(&map);
}

TEST(crates_fall_stack_and_rest_exactly) {
  open_yard();
  const Prop *placed = add(CRATE, 35.5, 9), *on_ledge = add(CRATE, 16, 2.3), *stack[5];
  assert_rests_on(placed, 9);
  assert_false(on_ledge->block.resting);
  for (int i = 0; i < 5; i++) stack[i] = add(CRATE, 4 + 0.05 * i, 8 - 1.3 * i);
  run(2);
  assert_true(on_ledge->now.centre.y > on_ledge->before.centre.y);
  run(180);
  assert_rests_on(placed, 9);
  assert_rests_on(on_ledge, 4);
  for (int i = 0; i < 5; i++) assert_rests_on(stack[i], 9 - i);
  props_remove(props, stack[0]->id);
  run(180);
  for (int i = 1; i < 5; i++) assert_rests_on(stack[i], 10 - i);
  close_yard();
}

TEST(a_crate_slides_over_seams_and_down_slopes) {
  open_yard();
  PropBody ice = CRATE;
  ice.friction = 0;
  const Prop *low = add(ice, 10, 9), *high = add(ice, 13, 4), *tumbler = add(CRATE, 27, 5);
  run(5);
  props_push(props, low->id, low->now.centre, (Vec2){6, 0});
  props_push(props, high->id, high->now.centre, (Vec2){6, 0});
  run(70);
  assert_near(low->now.centre.x, 17, 0.05);
  assert_near(high->now.centre.x, 20, 0.05);
  assert_near(high->now.angle, 0, 0.01);
  run(60);
  assert_true(tumbler->now.centre.x > 27.9 && tumbler->now.centre.y > 8);
  close_yard();
}

TEST(a_crate_passes_up_through_a_one_way_tile) {
  open_yard();
  const Prop *crate = add(CRATE, 14, 9);
  props_push(props, crate->id, crate->now.centre, (Vec2){0, -25});
  run(150);
  assert_rests_on(crate, 4);
  close_yard();
}

TEST(a_platform_carries_a_crate) {
  open_yard();
  terrain.platforms = &(Platform){{4, 7}, {8, 4}, .width = 3, .travel_ticks = 120, .wait_ticks = 60};
  terrain.platform_count = 1;
  const Prop *crate = add(CRATE, 4, 6.5);
  run(230);
  assert_near(crate->now.centre.x, 8, 0.2);
  assert_near(crate->block.box.bottom, 4, 0.02);
  run(170);
  assert_near(crate->block.box.bottom, 7, 0.02);
  close_yard();
}

TEST(crates_follow_tile_changes) {
  open_yard();
  const Prop *buried = add(CRATE, 4.5, 9);
  int falling = add(CRATE, 16, 9)->id;
  run(60);
  tilemap_set(&map, 4, 8, (Cell){CELL_SOLID});
  props_changed(props, (Box){4, 8, 5, 9});
  for (int x = 15; x < 17; x++) tilemap_set(&map, x, 9, (Cell){0});
  props_changed(props, (Box){15, 9, 17, 10});
  run(90);
  assert_rests_on(buried, 8);
  assert_null(props_find(props, falling));
  assert_int_equal(terrain.block_count, 1);
  close_yard();
}

TEST(lines_stop_at_the_first_crate) {
  open_yard();
  const Prop *near = add(CRATE, 8, 9), *far = add(CRATE, 4, 9);
  LineHit hit;
  assert_ptr_equal(props_linecast(props, (Vec2){12, 8.5}, (Vec2){2, 8.5}, &hit), near);
  assert_near(hit.point.x, 8.5, 1e-9);
  assert_near(hit.normal.x, 1, 1e-9);
  assert_ptr_equal(props_linecast(props, (Vec2){4, 8.5}, (Vec2){12, 8.5}, &hit), far);
  assert_near(hit.share, 0, 0);
  assert_null(props_linecast(props, (Vec2){12, 7.9}, (Vec2){2, 7.9}, &hit));
  assert_false(hit.hit);
  close_yard();
}

TEST(wild_numbers_are_harmless) {
  open_yard();
  const double wild[] = {NAN, INFINITY, -1e300, 1e100};
  const Prop *crate = add(CRATE, 4, 9);
  for (int i = 0; i < COUNT_OF(wild); i++) {
    assert_false(props_add(props, 9, NULL, &CRATE, (Vec2){wild[i], 5}));
    assert_false(props_add(props, 9, NULL, &CRATE, (Vec2){5, wild[i]}));
    props_push(props, crate->id, crate->now.centre, (Vec2){wild[i], 0});
    props_push(props, crate->id, (Vec2){0, wild[i]}, (Vec2){1, 0});
    run(30);
  }
  for (int i = 0; i < 30; i++) add(CRATE, 35, 5);
  run(120);
  assert_int_equal(props_count(props), 31);
  close_yard();
}

/// Knocks crates of all sizes about the yard, checks each tick, and returns a sum of where they were.
static double brawl(uint64_t seed) {
  enum { COUNT = 12 };
  Random random = {seed};
  open_yard();
  for (int i = 0; i < COUNT; i++) {
    PropBody body = CRATE;
    body.width = random_between(&random, 0.25, 2);
    body.height = random_between(&random, 0.25, 2);
    body.mass = pow(10, random_between(&random, -2, 3));
    body.bounce = random_between(&random, 0, 0.5);
    add(body, 3 + 3 * i, 3.5);
  }
  double sum = 0;
  for (int tick = 0; tick < 600; tick++) {
    const Prop *hit = props_at(props, random_below(&random, COUNT));
    double angle = random_between(&random, 0, 2 * M_PI), force = 150 * hit->body.mass;
    if (tick < 300 && tick % 4 == 0)
      props_push(props, hit->id, (Vec2){0}, (Vec2){force * cos(angle), force * sin(angle)});
    Block before[COUNT];
    for (int i = 0; i < COUNT; i++) before[i] = props_at(props, i)->block;
    run(1);
    assert_int_equal(terrain.block_count, COUNT);
    for (int i = 0; i < COUNT; i++) {
      const Prop *prop = props_at(props, i);
      assert_false(linecast(&map, prop->before.centre, prop->now.centre, CELL_SOLID).hit);
      if (before[i].resting && prop->block.resting)
        assert_memory_equal(&before[i].box, &prop->block.box, sizeof(Box));
      if (i > 0) assert_true(terrain.blocks[i - 1].box.left <= terrain.blocks[i].box.left);
      sum += prop->now.centre.x + prop->now.angle;
    }
  }
  close_yard();
  return sum;
}

TEST(no_knock_sends_a_crate_through_a_wall_and_runs_repeat) {
  for (uint64_t seed = 1; seed <= 12; seed++) assert_near(brawl(seed), brawl(seed), 0);
}

TEST(a_falling_crate_does_not_shove_a_body_into_a_wall) {
  Physique walker = {{0.7, 1.4}, {9, 60, 60, 50, 4.4, 25}};
  for (int i = 0; i < 40; i++) {
    open_yard();
    Mover mover = mover_at(&walker, &terrain, (Vec2){1.35 + 0.1 * (i % 4), 9});
    add(CRATE, 1.5 + 0.03 * i, 3);
    for (int tick = 0; tick < 150; tick++) {
      run(1);
      mover_step(&mover, &walker, &terrain, (Intent){0});
      assert_false(terrain_blocks(&(Terrain){&map}, mover_box(&mover, &walker)));
    }
    assert_false(terrain_blocks(&terrain, mover_box(&mover, &walker)));
    close_yard();
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(outlines_are_merged),
      cmocka_unit_test(crates_fall_stack_and_rest_exactly),
      cmocka_unit_test(a_crate_slides_over_seams_and_down_slopes),
      cmocka_unit_test(a_crate_passes_up_through_a_one_way_tile),
      cmocka_unit_test(a_platform_carries_a_crate),
      cmocka_unit_test(crates_follow_tile_changes),
      cmocka_unit_test(lines_stop_at_the_first_crate),
      cmocka_unit_test(wild_numbers_are_harmless),
      cmocka_unit_test(no_knock_sends_a_crate_through_a_wall_and_runs_repeat),
      cmocka_unit_test(a_falling_crate_does_not_shove_a_body_into_a_wall),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
