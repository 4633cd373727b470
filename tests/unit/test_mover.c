#include "support/test.h"

#include "base/random.h"
#include "base/units.h"
#include "motion/mover.h"

static const Physique WALKER = {{0.7, 1.4}, {9, 60, 60, 50, 4.4, 25}};

typedef struct {
  Tilemap tiles;
  Terrain terrain;
  Physique physique;
  Mover mover;
  double highest; ///< the least y of its feet so far
  unsigned moved;
} Scene;

static Scene scene;

/// Puts a plain walker at the `P` of `rows`.
static void stage(const char *rows) {
  tilemap_free(&scene.tiles);
  scene = (Scene){tilemap_drawn(rows), {&scene.tiles}, WALKER};
  scene.mover = mover_at(&scene.physique, &scene.terrain, drawn_at(rows, 'P'));
  scene.highest = scene.mover.position.y;
}

/// Presses last for the first tick alone.
static void run(int ticks, Intent intent) {
  for (int i = 0; i < ticks; i++, scene.terrain.tick++) {
    mover_step(&scene.mover, &scene.physique, &scene.terrain, intent);
    intent.jump = 0;
    intent.dash = false;
    scene.highest = lesser(scene.highest, scene.mover.position.y);
    scene.moved |= scene.mover.moved;
  }
}

static const Intent JUMP = {.jump = 1, .jump_held = true}, RIGHT = {.x = 1};
static const char FLAT[] = "P...................\n####################\n";

TEST(a_held_jump_peaks_at_its_height_and_a_tap_at_the_least) {
  for (int apex = 0; apex <= 5; apex += 5) {
    stage(FLAT);
    scene.physique.move.apex_speed = apex;
    scene.physique.move.min_jump_height = 0.9;
    run(90, JUMP);
    assert_near(1 - scene.highest, 4.4, 0.05);
    scene.highest = 1;
    run(1, JUMP);
    run(60, (Intent){0});
    assert_near(1 - scene.highest, 0.9, 0.02);
    assert_true(scene.mover.grounded);
  }
}

TEST(it_crosses_seams_at_full_speed) {
  stage("P...................\n##==##==#=#=########\n");
  run(10, RIGHT);
  for (int i = 0; i < 100; i++) {
    run(1, RIGHT);
    assert_true(scene.mover.grounded && scene.mover.velocity.x == 9 && scene.mover.position.y == 1);
  }
}

TEST(coyote_time_and_the_buffer_forgive_only_when_set) {
  for (int on = 0; on < 2; on++) {
    stage("P.....\n#.....\n......\n......\n######\n");
    scene.physique.move.coyote_time = on * 0.1;
    while (scene.mover.grounded) run(1, RIGHT);
    run(3, RIGHT);
    run(1, JUMP);
    assert_int_equal(!!(scene.moved & MOVED_JUMP), on);

    stage("P.\n..\n##\n");
    scene.physique.move.jump_buffer = on * 0.08;
    run(9, (Intent){0});
    run(10, JUMP);
    assert_int_equal(!!(scene.moved & MOVED_JUMP), on);
  }
}

TEST(a_clipped_corner_is_rounded_only_when_set) {
  for (int on = 0; on < 2; on++) {
    stage("#...\n....\n.P..\n####\n");
    scene.mover.position.x = 1.1;
    scene.physique.move.corner_correction = on * 0.5;
    run(20, JUMP);
    assert_int_equal(!(scene.moved & MOVED_BUMP), on);
  }
}

TEST(it_drops_through_a_ledge_and_jumps_back_up) {
  stage("P\n=\n.\n.\n#\n");
  run(1, (Intent){.drop = true});
  run(40, (Intent){0});
  assert_near(scene.mover.position.y, 4, 0);
  run(60, JUMP);
  assert_near(scene.mover.position.y, 1, 0);
}

TEST(it_keeps_its_feet_and_its_speed_over_a_hill) {
  stage("............\n..../##\\....\nP../####\\...\n############\n");
  run(10, RIGHT);
  while (scene.mover.position.x < 11) {
    run(1, RIGHT);
    assert_true(scene.mover.grounded && scene.mover.velocity.x == 9);
  }
  assert_near(scene.highest, 1, SKIN);
  assert_near(scene.mover.position.y, 3, SKIN);
}

TEST(a_climber_tops_a_ladder_and_comes_down_again) {
  stage("...\n#H#\n.H.\nPH.\n###\n");
  scene.mover.position.x = 1.2;
  run(60, (Intent){.y = -1});
  assert_near(scene.mover.position.y, 4, 0);
  scene.physique.move.climb_speed = 4;
  run(60, (Intent){.y = -1});
  assert_true(scene.mover.grounded && !scene.mover.climbing && scene.mover.position.y == 1);
  run(15, (Intent){.y = 1});
  run(30, (Intent){0});
  assert_true(scene.mover.climbing);
  assert_near(scene.mover.position.y, 2, SKIN);
  run(60, (Intent){.y = 1});
  assert_true(scene.mover.grounded && scene.mover.position.y == 4);
}

TEST(it_slides_down_a_wall_and_kicks_off_it) {
  stage(".....#\n....P#\n.....#\n.....#\n.....#\n.....#\n######\n");
  scene.physique.move.wall_slide_speed = 2.5;
  scene.physique.move.wall_jump_height = 2;
  scene.physique.move.wall_jump_speed = 12;
  scene.physique.move.wall_kick_time = 0.15;
  run(30, RIGHT);
  assert_true(scene.mover.sliding && scene.mover.velocity.y == 2.5);
  run(5, (Intent){.x = 1, .jump = 1});
  assert_true((scene.moved & MOVED_WALL_JUMP) && scene.mover.velocity.x <= -9 && scene.mover.velocity.y < 0);
}

TEST(it_has_one_more_jump_and_one_dash_between_landings) {
  stage(FLAT);
  scene.physique.move.double_jump_height = 2;
  scene.physique.move.dash_speed = 30;
  scene.physique.move.dash_time = 0.15;
  run(25, JUMP);
  run(17, JUMP);
  run(5, JUMP);
  assert_near(1 - scene.highest, 6.4, 0.02);
  double height = scene.mover.position.y;
  run(9, (Intent){.dash = true});
  assert_near(scene.mover.position.x, 5, SKIN);
  assert_near(scene.mover.position.y, height, 0);
  run(2, (Intent){.dash = true});
  assert_true(scene.mover.velocity.x < 9);
}

TEST(a_spring_throws_a_body_that_has_a_spring_height) {
  stage("PS\n##\n");
  run(30, RIGHT);
  assert_near(scene.highest, 1, 0);
  scene.physique.move.spring_height = 7;
  run(40, RIGHT);
  assert_near(1 - scene.highest, 7, 0.01);
}

TEST(a_platform_carries_its_rider_both_ways) {
  stage("..P.........\n............\n");
  Platform platform = {{2.5, 3}, {9.5, -5}, 2, 40, 10};
  scene.terrain.platforms = &platform;
  scene.terrain.platform_count = 1;
  scene.mover.position.y = 2.9;
  run(10, (Intent){0});
  for (int i = 0; i < 200; i++) {
    run(1, (Intent){0});
    assert_true(scene.mover.grounded);
    assert_near(vec_distance(scene.mover.position, platform_at(&platform, scene.terrain.tick)), 0, SKIN);
  }
}

TEST(a_platform_flush_with_the_floor_does_not_drag_what_stands_there) {
  stage("....P.....\n##########\n");
  scene.terrain.platforms = &(Platform){{1, 1}, {9, 1}, 2, 60};
  scene.terrain.platform_count = 1;
  run(60, (Intent){0});
  assert_near(scene.mover.position.x, 4.5, 0);
}

TEST(being_drawn_to_the_middle_of_a_ladder_leaves_no_speed) {
  stage("..P..\n##H##\n##H##\n#####\n");
  scene.physique.move.climb_speed = 4;
  scene.mover.position.x = 2.95;
  run(1, (Intent){.y = 1});
  assert_near(scene.mover.velocity.x, 0, 0);
  run(60, (Intent){.y = 1});
  assert_near(scene.mover.position.y, 3, 0);
}

TEST(an_overlapping_body_leaves_by_the_shallowest_side) {
  stage("....P.....\n##########\n");
  Block crate = {{4.6, -1, 6.6, 1}, true};
  scene.terrain.blocks = &crate;
  scene.terrain.block_count = 1;
  scene.terrain.widest_block = 2;
  run(2, (Intent){0});
  assert_near(scene.mover.position.x, 4.5 - 0.12, SKIN);
  run(10, (Intent){0});
  assert_near(scene.mover.position.x, 4.25, SKIN);
  assert_near(scene.mover.position.y, 1, 0);
}

TEST(crates_do_not_push_a_body_through_a_thin_wall) {
  stage("..#.......\n"
        "..#.......\n"
        "..#P......\n"
        "##########\n");
  Block pile = {{3.1, 0.5, 7, 3}, true};
  scene.terrain.blocks = &pile;
  scene.terrain.block_count = 1;
  scene.terrain.widest_block = 4;
  run(TICKS_PER_SECOND, (Intent){0});
  assert_near(scene.mover.position.x, 3.5, SKIN);
  assert_near(scene.mover.position.y, 0.5, SKIN);
}

/// A room with a closed shell one tile thick, full of random tiles.
static Tilemap random_room(Random *random, int side) {
  static const Cell FILLINGS[] = {{CELL_SOLID},
                                  {CELL_ONE_WAY},
                                  {CELL_LADDER},
                                  {CELL_SPRING},
                                  {CELL_SOLID | CELL_SHAPED, 0, 60},
                                  {CELL_SOLID | CELL_SHAPED, 60, 0},
                                  {CELL_SOLID | CELL_SHAPED, 30, 60},
                                  {CELL_SOLID | CELL_SHAPED, -20, 40}};
  Tilemap map = tilemap_new(side + 4, side);
  for (int y = 0; y < side; y++) {
    for (int x = 2; x < side + 2; x++) {
      if (y % (side - 1) == 0 || (x - 2) % (side - 1) == 0)
        tilemap_set(&map, x, y, FILLINGS[0]);
      else if (y > 5 && random_below(random, 6) == 0)
        tilemap_set(&map, x, y, FILLINGS[random_below(random, COUNT_OF(FILLINGS))]);
    }
  }
  return map;
}

TEST(no_input_or_shove_takes_a_body_into_or_through_a_wall) {
  for (uint64_t seed = 0; seed < 200; seed++) {
    Random random = {seed};
    Tilemap map = random_room(&random, 20);
    Block crate = {{8.3, 9.2, 9.4, 10.3}, true};
    Platform platform = {{5, 17}, {18, 3}, 3, 70, 5};
    Terrain terrain = {&map, &platform, 1, &crate, 1, 1.1};
    Physique physique = {
        {random_between(&random, 0.2, 2), random_between(&random, 0.2, 3)},
        {14,   90,   60, seed % 8 ? 60 : 0, 4, 30, 1, 0.1, 0.1, 4, 0.5, 5, 6, 2, 3, 14, 0.3, 2, 30,
         0.15, 0.05, 0.2}};
    Mover mover = mover_at(&physique, &terrain, (Vec2){12, 5});
    Intent intent = {0};
    for (; terrain.tick < 1000; terrain.tick++) {
      if (random_below(&random, 8) == 0)
        intent = (Intent){random_below(&random, 3) - 1,  random_below(&random, 3) - 1,
                          random_below(&random, 3) == 0, random_below(&random, 2),
                          random_below(&random, 6) == 0, random_below(&random, 9) == 0};
      if (random_below(&random, 100) == 0)
        mover_shove(&mover,
                    (Vec2){random_between(&random, -3000, 3000), random_between(&random, -3000, 3000)});
      mover_step(&mover, &physique, &terrain, intent);
      Box box = mover_box(&mover, &physique);
      if (terrain_blocks(&terrain, box) || !boxes_overlap(box, (Box){3, 1, 21, 19}))
        fail_msg("seed %d, tick %d: at %f, %f", (int)seed, terrain.tick, mover.position.x, mover.position.y);
    }
    tilemap_free(&map);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_held_jump_peaks_at_its_height_and_a_tap_at_the_least),
      cmocka_unit_test(it_crosses_seams_at_full_speed),
      cmocka_unit_test(coyote_time_and_the_buffer_forgive_only_when_set),
      cmocka_unit_test(a_clipped_corner_is_rounded_only_when_set),
      cmocka_unit_test(it_drops_through_a_ledge_and_jumps_back_up),
      cmocka_unit_test(it_keeps_its_feet_and_its_speed_over_a_hill),
      cmocka_unit_test(a_climber_tops_a_ladder_and_comes_down_again),
      cmocka_unit_test(it_slides_down_a_wall_and_kicks_off_it),
      cmocka_unit_test(it_has_one_more_jump_and_one_dash_between_landings),
      cmocka_unit_test(a_spring_throws_a_body_that_has_a_spring_height),
      cmocka_unit_test(a_platform_carries_its_rider_both_ways),
      cmocka_unit_test(a_platform_flush_with_the_floor_does_not_drag_what_stands_there),
      cmocka_unit_test(being_drawn_to_the_middle_of_a_ladder_leaves_no_speed),
      cmocka_unit_test(an_overlapping_body_leaves_by_the_shallowest_side),
      cmocka_unit_test(crates_do_not_push_a_body_through_a_thin_wall),
      cmocka_unit_test(no_input_or_shove_takes_a_body_into_or_through_a_wall),
  };
  int failed = cmocka_run_group_tests(tests, NULL, NULL);
  tilemap_free(&scene.tiles);
  return failed;
}
