// A follower in a world that does not keep still.
#include "support/walkers.h"

#include "level/sample.h"
#include "nav/jump.h"

static Ground ground;
static Follower follower;
static Mover mover;
static Goal goal;

static void stage(const char *rows) {
  ground_close(&ground);
  ground_open(&ground, tilemap_drawn(rows));
  follower = (Follower){0};
  mover = mover_at(&ground.physique, &ground.terrain, drawn_at(rows, 'A'));
  goal = (Goal){drawn_at(rows, 'B')};
}

static void step_toward(const Goal *toward) {
  nav_tick(ground.nav);
  mover_step(&mover, &ground.physique, &ground.terrain,
             follower_step(&follower, ground.nav, &ground.physique, &mover, toward));
  assert_true(ground.terrain.tick++ < 20 * TICKS_PER_SECOND && mover.position.y < ground.tiles.height);
}

static void step(void) {
  step_toward(&goal);
}

static void arrive(void) {
  do step();
  while (follower.status != FOLLOW_ARRIVED);
}

static void take_off(void) {
  while (mover.grounded) step();
}

static const char GAP[] = "........................................\n"
                          "A...........B...........................\n"
                          "#####.....##############################\n";

TEST(a_jump_finishes_while_a_far_tile_changes_on_every_tick) {
  stage(GAP);
  take_off();
  Programme planned = follower.move.programme;
  for (int tick = 0; !mover.grounded; tick++) {
    assert_near(follower.move.programme.aim, planned.aim, 0);
    ground_set(&ground, 35, 1, (Cell){tick % 2 ? 0 : CELL_SOLID});
    step();
  }
  assert_true(mover.position.x > 9.6);
}

TEST(it_turns_back_when_its_landing_vanishes_in_mid_air) {
  stage(GAP);
  take_off();
  for (int x = 10; x < 20; x++) ground_set(&ground, x, 2, (Cell){0});
  while (!mover.grounded || mover.velocity.x != 0) step();
  assert_true(mover.position.x < 5.35);
  step();
  assert_int_equal(follower.status, FOLLOW_NO_WAY);
}

TEST(it_finishes_a_jump_without_a_goal) {
  stage(GAP);
  take_off();
  for (int tick = 0; tick < 120; tick++) step_toward(NULL);
  assert_true(mover.grounded && mover.position.x > 9.6 && !follower.committed);
}

TEST(between_two_equal_routes_it_arrives_though_it_plans_on_every_tick) {
  stage(".....A.....\n"
        "..#######..\n..#######..\n...........\n"
        ".....B.....\n"
        "###########\n");
  while (follower.status != FOLLOW_ARRIVED) {
    follower.trek.planned_for = NO_SPOT;
    follower.trek.age = 100;
    step();
  }
  assert_true(ground.terrain.tick < 2 * TICKS_PER_SECOND);
}

TEST(knocked_off_its_route_it_plans_from_where_it_lands) {
  for (int push = -12; push <= 12; push += 4) {
    stage("....................\n"
          "......A..........B..\n"
          "...######....#######\n....................\n....................\n"
          "########...#########\n");
    take_off();
    for (int tick = 0; tick < 6; tick++) step();
    mover_shove(&mover, (Vec2){push, 2});
    arrive();
    assert_near(mover.position.x, goal.at.x, 0.01);
  }
}

TEST(a_link_that_fails_is_avoided_for_another) {
  stage("..............\n"
        "....B.........\n"
        "..=========...\n..............\n..............\n....A.........\n"
        "##############\n");
  // The graph knows nothing of a crate that never comes to rest.
  ground_add_block(&ground, (Box){2, 2.5, 7, 3.5});
  ground.blocks[0].resting = false;
  arrive();
  assert_true(follower.trek.avoided[0].until > 0);
}

TEST(it_goes_on_when_a_door_opens) {
  stage("#########\n....#....\nA...#...B\n#########\n");
  for (int tick = 0; tick < 60; tick++) step();
  assert_int_equal(follower.status, FOLLOW_NO_WAY);
  ground_set(&ground, 4, 1, (Cell){0});
  ground_set(&ground, 4, 2, (Cell){0});
  arrive();
}

static const char FLAT[] = "..............................\n..............................\n"
                           "A........................B....\n"
                           "##############################\n";

TEST(it_slows_in_the_outer_ring_and_stops_at_the_inner_one) {
  for (int sealed = 0; sealed <= 1; sealed++) {
    stage(FLAT);
    ground.physique.move.run_speed = 18;
    goal.slow_within = 6;
    goal.stop_within = 2.5;
    if (sealed) ground_set(&ground, 25, 2, (Cell){CELL_FORBIDDEN});
    while (goal.at.x - mover.position.x > 3) step();
    assert_true(mover.velocity.x > 0 && mover.velocity.x < 10);
    arrive();
    assert_near(goal.at.x - mover.position.x, 2.4, 0.1);
  }
}

TEST(it_jumps_at_a_target_in_the_air_unless_it_would_not_land) {
  stage(FLAT);
  goal = (Goal){{3, -0.5}, .leap = true, .stop_within = 2};
  take_off();
  double nearest = INFINITY;
  for (; !mover.grounded; step()) nearest = lesser(nearest, vec_distance(mover.position, goal.at));
  assert_true(nearest < 1);

  stage("..........\n..........\n...AB.....\n####......\n");
  goal = (Goal){{6.5, -0.5}, .leap = true};
  for (int tick = 0; tick < 60; tick++, step()) assert_true(mover.grounded);
}

TEST(it_does_not_dive_into_a_pit_that_its_target_jumps_over) {
  stage("..........................\n"
        "A..................B......\n"
        "####################...###\n####################...###\n####################...###\n################"
        "####...###\n"
        "####################...###\n####################...###\n"
        "##########################\n");
  step();
  goal = (Goal){{21.5, -6}, .leap = true};
  for (int tick = 0; tick < 240; tick++, step()) assert_true(mover.position.y <= 2);
}

TEST(it_comes_to_the_edge_of_a_pit_that_its_target_stays_over) {
  stage("B..A......................\n"
        "####################...###\n####################...###\n####################...###\n"
        "####################...###\n####################...###\n####################...###\n"
        "##########################\n");
  arrive();
  goal = (Goal){{21.5, -9}, .leap = true};
  for (int tick = 0; tick < 30; tick++, step()) assert_near(mover.position.x, 0.5, 0.01);
  for (int tick = 0; tick < 300; tick++, step()) assert_true(mover.position.y <= 1);
  assert_near(mover.position.x, 21.5, 2.01);
  goal = (Goal){{21.5, 7}};
  arrive();
  assert_near(mover.position.y, 7, 0);
}

TEST(it_jumps_over_a_crate_that_keeps_moving_in_its_way) {
  stage("A..........B\n"
        "############\n");
  ground_add_block(&ground, (Box){4.3, -0.2, 5.5, 1});
  ground.blocks[0].resting = false;
  do {
    step();
    assert_false(mover.grounded && mover.wall);
  } while (follower.status != FOLLOW_ARRIVED);
  assert_true(ground.terrain.tick < 4 * TICKS_PER_SECOND);
}

TEST(a_flyer_learns_of_crates_that_come_to_rest_and_go) {
  stage("##########\n"
        "#A......B#\n"
        "##########\n");
  const Physique bird = {{0.5, 0.5}, {.run_speed = 10, .air_accel = 40}};
  assert_true(nav_travel_time(ground.nav, &bird, mover.position, goal.at) > 0);
  Vec2 place = {0}, middle = {4.5, 1.75};
  ground_add_block(&ground, (Box){3, 1, 6, 2});
  nav_tick(ground.nav);
  assert_true(nav_nearest_place(ground.nav, &bird, middle, &place) && vec_distance(place, middle) > 1.5);
  ground.terrain.block_count = 0;
  nav_tick(ground.nav);
  assert_true(nav_place_away(ground.nav, &bird, mover.position, 1, &place) && place.x > 8);
}

TEST(it_flees_over_a_gap_and_says_when_it_is_cornered) {
  stage("..............................\n"
        "B..A..........................\n"
        "#######....###################\n");
  goal.flee = true;
  goal.stop_within = 15;
  arrive();
  assert_true(mover.position.x >= 15.5 && mover.position.x < 18);
  goal.stop_within = 100;
  while (follower.status != FOLLOW_NO_WAY) step();
  assert_near(mover.position.x, 29.5, 0.01);
}

TEST(a_thousand_chasers_of_a_sealed_target_keep_within_the_budget) {
  enum { CHASERS = 1000 };
  ground_close(&ground);
  ground_open(&ground, sample_level(SAMPLE_STOREYS, 200, 32, 1));
  for (int y = 0; y < 5; y++)
    for (int x = 0; x < 6; x++)
      tilemap_set(&ground.tiles, 100 + x, 14 + y, (Cell){x % 5 && y % 4 ? 0 : CELL_SOLID});
  static Follower followers[CHASERS];
  static Mover movers[CHASERS];
  Random random = {1};
  for (int i = 0; i < CHASERS; i++)
    movers[i] = mover_at(&WALKER, &ground.terrain, (Vec2){random_between(&random, 1, 199), 31});
  int spots = ground_graph(&ground)->spots.count;
  for (int tick = 0; tick < 150; tick++, ground.terrain.tick++) {
    nav_tick(ground.nav);
    Goal sealed = {{101.5 + tick / 20 % 4, 18}};
    for (int i = 0; i < CHASERS; i++)
      mover_step(&movers[i], &WALKER, &ground.terrain,
                 follower_step(&followers[i], ground.nav, &WALKER, &movers[i], &sealed));
    // Only the last search of a tick may overdraw, by a flood and the way to the nearest place.
    assert_true(ground.nav->search_budget > -3 * spots && ground.nav->trial_budget > -2000);
  }
  for (int i = 0; i < CHASERS; i++) assert_int_equal(followers[i].status, FOLLOW_NO_WAY);
}

TEST(a_crowd_shares_one_search_and_all_arrive) {
  enum { CHASERS = 100 };
  ground_close(&ground);
  ground_open(&ground, sample_level(SAMPLE_STOREYS, 80, 24, 2));
  static Follower followers[CHASERS];
  static Mover movers[CHASERS];
  Random random = {2};
  Goal shared = {random_floor(&ground, &random)};
  for (int i = 0; i < CHASERS; i++)
    movers[i] = mover_at(&WALKER, &ground.terrain, random_floor(&ground, &random));
  for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++, ground.terrain.tick++) {
    nav_tick(ground.nav);
    for (int i = 0; i < CHASERS; i++)
      mover_step(&movers[i], &WALKER, &ground.terrain,
                 follower_step(&followers[i], ground.nav, &WALKER, &movers[i], &shared));
  }
  assert_true(nav_chart(ground.nav, &WALKER)->router.signs.uses > CHASERS / 2);
  for (int i = 0; i < CHASERS; i++) assert_near(vec_distance(movers[i].position, shared.at), 0, 0.01);
}

TEST(a_crowd_that_runs_without_a_thought_stops_at_every_edge) {
  enum { CHASERS = 80, TICKS = 20 * TICKS_PER_SECOND };
  static Follower followers[CHASERS];
  static Mover movers[CHASERS];
  for (uint64_t seed = 1; seed <= 6; seed++) {
    ground_close(&ground);
    ground_open(&ground, sample_level(SAMPLE_ISLANDS, 80, 24, seed));
    Random random = {seed};
    Physique body = WALKER;
    body.move.run_speed = random_between(&random, 4, 24),
    body.move.run_accel = random_between(&random, 20, 200);
    ground.physique = body;
    for (int i = 0; i < CHASERS; i++)
      followers[i] = (Follower){0},
      movers[i] = mover_at(&body, &ground.terrain, random_floor(&ground, &random));
    Goal shared = {0};
    int running = 0;
    for (int tick = 0; tick < TICKS; tick++, ground.terrain.tick++) {
      if (tick % 100 == 0) shared.at = random_floor(&ground, &random);
      nav_tick(ground.nav);
      for (int i = 0; i < CHASERS; i++) {
        mover_step(&movers[i], &body, &ground.terrain,
                   follower_step(&followers[i], ground.nav, &body, &movers[i], &shared));
        running += followers[i].run.until > ground.nav->ticks;
        assert_true(movers[i].grounded || followers[i].committed);
      }
    }
    assert_true(running > TICKS);
  }
}

static Jump jump_to_goal(Sketch *sketch) {
  return jump_plan(&ground.terrain, &ground.physique, &mover, goal.at, goal.at, sketch);
}

TEST(a_planned_jump_is_drawn_as_it_is_flown) {
  stage(".......B..\n"
        "......####\n..........\n..A.......\n"
        "####......\n");
  Sketch sketch = {0};
  Jump jump = jump_to_goal(&sketch);
  assert_true(jump.ok);
  assert_near(jump.normal.y, -1, 0);
  follower_jump(&follower, &jump);
  int casts = 0, normals = 0;
  EACH (stroke, sketch) {
    casts += stroke->kind == STROKE_LINECAST;
    normals += stroke->kind == STROKE_NORMAL;
    if (stroke->kind != STROKE_ARC) continue;
    step_toward(NULL);
    assert_near(vec_distance(mover.position, stroke->to), 0, 0);
  }
  assert_near(vec_distance(mover.position, jump.landing), 0, 0);
  assert_true(mover.grounded && casts <= 4 && normals == 1);
  ARRAY_FREE(sketch);
}

static void assert_no_jump(const char *rows, const char *why) {
  stage(rows);
  Jump jump = jump_to_goal(NULL);
  assert_false(jump.ok);
  assert_string_equal(jump.why, why);
}

TEST(a_rejected_jump_says_why) {
  assert_no_jump("A....B\n......\n######\n", "it is not on the ground");
  assert_no_jump(".A....\n##....\n....B.\n######\n", "it can just drop");
  assert_no_jump("#########\n.........\n.A.....B.\n##.....##\n", "it would hit a ceiling");
  assert_no_jump("....B\n...##\n.....\n.....\n.....\n.....\nA....\n#####\n",
                 "the waypoint is higher than it can jump");
  assert_no_jump("A...........B\n#...........#\n", "it would fall short");
  assert_no_jump("..#..\n..#..\n..#..\n..#..\n..#..\nA.#.B\n#####\n", "it would hit a wall");
  assert_no_jump("..^..\n..^..\n..^..\n..^..\n..^..\nA.^.B\n#####\n",
                 "it touches a hazard or a forbidden area");
  stage("..A..B\n######\n");
  assert_string_equal(jump_plan(&ground.terrain, &WALKER, &mover, goal.at, (Vec2){0, 1}, NULL).why,
                      "the target and the waypoint lie on opposite sides");
}

TEST(a_waypoint_in_the_air_becomes_the_peak) {
  stage("....B......\n...........\n.A.........\n###...#####\n");
  Jump jump = jump_to_goal(NULL);
  assert_true(jump.ok);
  assert_near(jump.landing.x, 7.5, 0.5);
}

TEST(a_lower_arc_passes_under_a_ceiling) {
  stage("########\n........\n........\n........\n.A....B.\n###...##\n");
  Jump jump = jump_to_goal(NULL);
  assert_true(jump.ok && jump.height < 2.6);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_jump_finishes_while_a_far_tile_changes_on_every_tick),
      cmocka_unit_test(it_turns_back_when_its_landing_vanishes_in_mid_air),
      cmocka_unit_test(it_finishes_a_jump_without_a_goal),
      cmocka_unit_test(between_two_equal_routes_it_arrives_though_it_plans_on_every_tick),
      cmocka_unit_test(knocked_off_its_route_it_plans_from_where_it_lands),
      cmocka_unit_test(a_link_that_fails_is_avoided_for_another),
      cmocka_unit_test(it_goes_on_when_a_door_opens),
      cmocka_unit_test(it_slows_in_the_outer_ring_and_stops_at_the_inner_one),
      cmocka_unit_test(it_jumps_at_a_target_in_the_air_unless_it_would_not_land),
      cmocka_unit_test(it_does_not_dive_into_a_pit_that_its_target_jumps_over),
      cmocka_unit_test(it_comes_to_the_edge_of_a_pit_that_its_target_stays_over),
      cmocka_unit_test(it_jumps_over_a_crate_that_keeps_moving_in_its_way),
      cmocka_unit_test(a_flyer_learns_of_crates_that_come_to_rest_and_go),
      cmocka_unit_test(it_flees_over_a_gap_and_says_when_it_is_cornered),
      cmocka_unit_test(a_thousand_chasers_of_a_sealed_target_keep_within_the_budget),
      cmocka_unit_test(a_crowd_shares_one_search_and_all_arrive),
      cmocka_unit_test(a_crowd_that_runs_without_a_thought_stops_at_every_edge),
      cmocka_unit_test(a_planned_jump_is_drawn_as_it_is_flown),
      cmocka_unit_test(a_rejected_jump_says_why),
      cmocka_unit_test(a_waypoint_in_the_air_becomes_the_peak),
      cmocka_unit_test(a_lower_arc_passes_under_a_ceiling),
  };
  int failed = cmocka_run_group_tests(tests, NULL, NULL);
  ground_close(&ground);
  return failed;
}
