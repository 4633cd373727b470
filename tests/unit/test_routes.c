// Routes through small drawn levels, from A to B.
#include "support/walkers.h"

static Ground ground;
static Vec2 start, goal;

static void stage(const char *rows) {
  ground_close(&ground);
  ground_open(&ground, tilemap_drawn(rows));
  start = drawn_at(rows, 'A');
  goal = drawn_at(rows, 'B');
}

static TripResult go(void) {
  return trip_run(ground.nav, &ground.terrain, &ground.physique, start, goal, &ground.track);
}

static Mover last(void) {
  return ground.track.items[ground.track.count - 1];
}

static void assert_arrives(void) {
  assert_int_equal(go(), TRIP_ARRIVED);
  assert_near(last().position.x, goal.x, 0.01);
  assert_near(last().position.y, goal.y, 0.01);
  assert_near(vec_length(last().velocity), 0, SKIN);
}

/// Without the ability there is no way, and with it the body arrives.
static void assert_needs(double *ability, double value) {
  *ability = 0;
  assert_int_equal(go(), TRIP_NO_WAY);
  *ability = value;
  assert_arrives();
}

static bool touched(unsigned flags) {
  EACH (mover, ground.track)
    if (touches_any(&ground.terrain, mover_box(mover, &ground.physique), flags)) return true;
  return false;
}

TEST(after_a_running_start_it_lands_on_a_pillar_and_stays) {
  stage("A..................\n"
        "##########.........\n"
        "##########.........\n"
        "##########.........\n"
        "##########.........\n"
        "##########...B.....\n"
        "##########...#.....\n");
  for (int speed = 6; speed <= 18; speed += 3) {
    ground.physique.move.run_speed = speed;
    assert_arrives();
  }
}

TEST(from_rest_at_the_edge_it_crosses_a_five_tile_gap) {
  stage("...A......B.\n"
        "####.....###\n");
  start.x = 3.8;
  assert_arrives();
}

TEST(arrival_past_a_gap_counts_only_on_the_ground) {
  stage("A.......B...\n"
        "####....####\n");
  Follower follower = {0};
  Mover mover = mover_at(&WALKER, &ground.terrain, start);
  for (int tick = 0; follower.status != FOLLOW_ARRIVED; tick++) {
    assert_true(tick < 200);
    nav_tick(ground.nav);
    mover_step(&mover, &WALKER, &ground.terrain,
               follower_step(&follower, ground.nav, &WALKER, &mover, &(Goal){goal, .stop_within = 2}));
  }
  assert_true(mover.grounded && mover.position.x > 7.65);
}

TEST(at_run_speed_forty_it_comes_to_rest_at_a_goal_ten_tiles_away) {
  stage("A.........B...\n"
        "##############\n");
  ground.physique.move.run_speed = 40;
  assert_arrives();
  EACH (mover, ground.track) assert_true(mover->position.x < goal.x + 0.01);
}

TEST(a_slow_climber_leaves_a_ladder_halfway_up) {
  stage("..H.....\n..H.....\n..H.....\n..H...B.\n"
        "..H#####\n..H.....\n..H.....\n..H.....\nA.H.....\n"
        "########\n");
  ground.physique.move.jump_height = 0;
  assert_needs(&ground.physique.move.climb_speed, 0.8);
  EACH (mover, ground.track) assert_true(mover->position.y > 3.9);
}

TEST(a_slot_lower_than_the_body_is_no_way) {
  stage("#########\n"
        "....#....\n"
        "A.......B\n"
        "#########\n");
  assert_int_equal(go(), TRIP_NO_WAY);
  assert_near(last().position.x, 3.5, 0.01);
  ground.physique.body.height = 0.9;
  assert_arrives();
}

TEST(the_only_spring_is_used_though_it_lies_the_other_way) {
  stage("............B.\n"
        "........######\n..............\n..............\n..............\n..............\n"
        "..S.......A...\n"
        "##############\n");
  assert_needs(&ground.physique.move.spring_height, 8);
  assert_int_equal(ground_count(&ground, MOVED_SPRING), 1);
}

TEST(it_wall_jumps_up_a_shaft) {
  stage(".......B\n"
        "#...####\n#...####\n#...####\n#...####\n#...####\n#...####\n#...####\n#...####\n#...####\n"
        "#.A.####\n"
        "########\n");
  ground.physique.move.wall_jump_speed = 10;
  ground.physique.move.wall_kick_time = 0.15;
  ground.physique.move.wall_slide_speed = 3;
  assert_needs(&ground.physique.move.wall_jump_height, 3);
  assert_true(ground_count(&ground, MOVED_WALL_JUMP) >= 2);
}

TEST(a_hard_kick_takes_it_up_a_chimney_of_any_width) {
  for (int width = 1; width <= 4; width++) {
    ground_close(&ground);
    ground_open(&ground, tilemap_new(8, 14));
    for (int y = 2; y < 14; y++)
      for (int x = 0; x < 8; x++)
        tilemap_set(&ground.tiles, x, y, (Cell){y < 13 && x >= 2 && x < 2 + width ? 0 : CELL_SOLID});
    ground.physique.move = (Moves){
        11, 125, 80, 66, 3.2, 20, .wall_slide_speed = 2.5, .wall_jump_speed = 16, .wall_kick_time = 0.15};
    start = (Vec2){2.5, 13};
    goal = (Vec2){7.5, 2};
    assert_needs(&ground.physique.move.wall_jump_height, 3.2);
  }
}

TEST(it_double_jumps_to_a_high_ledge_and_dashes_over_a_wide_gap) {
  stage("......B\n"
        "....###\n.......\n.......\n.......\n.......\nA......\n"
        "#######\n");
  assert_needs(&ground.physique.move.double_jump_height, 2.5);
  stage("A..............B\n"
        "####..........##\n");
  ground.physique.move.dash_time = 0.15;
  assert_needs(&ground.physique.move.dash_speed, 30);
}

TEST(it_walks_over_a_hill_without_jumping) {
  stage("...../#\\.....\n"
        "A.../###\\...B\n"
        "#############\n");
  assert_arrives();
  EACH (mover, ground.track) assert_true(mover->grounded);
}

TEST(it_waits_for_a_platform_boards_rides_and_leaves) {
  for (int tick = 0; tick < 480; tick += 70) {
    stage("..............................\n"
          "A............................B\n"
          "###........................###\n");
    ground_add_platform(&ground, (Platform){{6, 2}, {24, 2}, 2, 210, 30});
    ground.terrain.tick = tick;
    assert_arrives();
  }
  stage("...........B\n"
        ".........###\n............\n............\n............\n............\n............\n............\nA."
        "..........\n"
        "############\n");
  ground.physique.move.jump_height = 1.5;
  ground_add_platform(&ground, (Platform){{7, 8}, {7, 1}, 2, 120, 20});
  assert_arrives();
}

TEST(running_jumps_are_chained_without_stopping) {
  stage("A..............................B\n"
        "#####...####...####...####...###\n");
  assert_arrives();
  assert_int_equal(ground_count(&ground, MOVED_JUMP), 4);
  EACH (mover, ground.track)
    if (mover->position.x > 2 && mover->position.x < 30) assert_true(mover->velocity.x > 8);
}

TEST(a_drop_steers_back_under_an_overhang) {
  stage("A.......\n"
        "#####...\n........\n........\n........\n........\n........\n........\n..B.....\n"
        "####....\n");
  ground.physique.move.jump_height = 0;
  assert_arrives();
}

TEST(hazards_and_forbidden_cells_are_avoided_in_the_air_too) {
  const char *rows = ".....^^^^.....\n"
                     "..............\n"
                     "..............\n"
                     "..............\n"
                     "A.....x^.....B\n"
                     "##############\n";
  stage(rows);
  assert_arrives();
  assert_false(touched(CELLS_SHUNNED));
  for (int y = 1; y < 4; y++) ground_set(&ground, 6, y, (Cell){CELL_FORBIDDEN});
  for (int x = 0; x < 14; x++) ground_set(&ground, x, 0, (Cell){CELL_SOLID});
  assert_int_equal(go(), TRIP_NO_WAY);
}

TEST(costly_ground_is_gone_round) {
  stage("....................\n"
        "...==============...\n"
        "....................\n"
        "A...$$$$$$$$$$$$...B\n"
        "####################\n");
  assert_arrives();
  EACH (mover, ground.track) assert_true(fabs(mover->position.x - 10) > 4 || mover->position.y < 3);
}

TEST(with_no_way_it_stays_out_of_a_pit_that_it_could_not_leave) {
  const char *rows = "A.............\n"
                     "######..######\n######..######\n######..######\n######..######\n######..#...##\n"
                     "######..#.B.##\n"
                     "##############\n";
  stage(rows);
  assert_int_equal(go(), TRIP_NO_WAY);
  assert_near(last().position.x, goal.x, 0.01);
  assert_near(last().position.y, 1, 0);
  goal = (Vec2){6.5, 7};
  assert_arrives();
}

TEST(a_crate_is_jumped_and_stood_on_but_never_pushed) {
  stage("..........\n"
        "A........B\n"
        "##########\n");
  ground_add_block(&ground, (Box){4.3, 0.8, 5.5, 2});
  assert_arrives();
  EACH (mover, ground.track) assert_int_equal(mover->wall, 0);
  goal = (Vec2){4.9, 0.8};
  assert_arrives();
  ground.physique.move.jump_height = 1;
  assert_int_equal(go(), TRIP_NO_WAY);
}

TEST(a_crate_is_a_step_only_while_it_rests) {
  stage(".......B\n"
        ".....###\n.....###\n.....###\n.....###\nA....###\n"
        "########\n");
  ground_add_block(&ground, (Box){3.6, 4.8, 4.8, 6});
  assert_arrives();
  ground.blocks[0].resting = false;
  assert_int_equal(go(), TRIP_NO_WAY);
  EACH (mover, ground.track) assert_int_equal(mover->wall, 0);
}

TEST(a_fall_deeper_than_the_fan_is_found) {
  ground_close(&ground);
  ground_open(&ground, tilemap_new(8, 3 * FAN_DEPTH));
  for (int x = 0; x < 8; x++) {
    tilemap_set(&ground.tiles, x, 2, (Cell){x < 3 ? CELL_SOLID : 0});
    tilemap_set(&ground.tiles, x, 3 * FAN_DEPTH - 1, (Cell){CELL_SOLID});
  }
  start = (Vec2){0.5, 2};
  goal = (Vec2){1.5, 3 * FAN_DEPTH - 1};
  assert_arrives();
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(after_a_running_start_it_lands_on_a_pillar_and_stays),
      cmocka_unit_test(from_rest_at_the_edge_it_crosses_a_five_tile_gap),
      cmocka_unit_test(arrival_past_a_gap_counts_only_on_the_ground),
      cmocka_unit_test(at_run_speed_forty_it_comes_to_rest_at_a_goal_ten_tiles_away),
      cmocka_unit_test(a_slow_climber_leaves_a_ladder_halfway_up),
      cmocka_unit_test(a_slot_lower_than_the_body_is_no_way),
      cmocka_unit_test(the_only_spring_is_used_though_it_lies_the_other_way),
      cmocka_unit_test(it_wall_jumps_up_a_shaft),
      cmocka_unit_test(a_hard_kick_takes_it_up_a_chimney_of_any_width),
      cmocka_unit_test(it_double_jumps_to_a_high_ledge_and_dashes_over_a_wide_gap),
      cmocka_unit_test(it_walks_over_a_hill_without_jumping),
      cmocka_unit_test(it_waits_for_a_platform_boards_rides_and_leaves),
      cmocka_unit_test(running_jumps_are_chained_without_stopping),
      cmocka_unit_test(a_drop_steers_back_under_an_overhang),
      cmocka_unit_test(hazards_and_forbidden_cells_are_avoided_in_the_air_too),
      cmocka_unit_test(costly_ground_is_gone_round),
      cmocka_unit_test(with_no_way_it_stays_out_of_a_pit_that_it_could_not_leave),
      cmocka_unit_test(a_crate_is_jumped_and_stood_on_but_never_pushed),
      cmocka_unit_test(a_crate_is_a_step_only_while_it_rests),
      cmocka_unit_test(a_fall_deeper_than_the_fan_is_found),
  };
  int failed = cmocka_run_group_tests(tests, NULL, NULL);
  ground_close(&ground);
  return failed;
}
