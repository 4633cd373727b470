#include "support/test.h"

#include "base/random.h"
#include "base/units.h"
#include "nav/flyer/flight.h"

static const Physique BIRD = {{0.8, 0.6}, {.run_speed = 10, .air_accel = 40}};

static const char HALL[] = "##############################\n"
                           "#............................#\n"
                           "#............................#\n"
                           "#............................#\n"
                           "#.........##..........#####..#\n"
                           "#.........##..........#...#..#\n"
                           "#..A......##....B.....#.C.#..#\n"
                           "#.........##..........#####..#\n"
                           "#.........##.................#\n"
                           "##############################\n";

static Tilemap map;
static Terrain terrain;
static Airspace *airspace;
static Physique physique;

typedef struct {
  Mover mover;
  Flight flight;
  FollowStatus status;
  int work, ticks;
  double least_room; ///< that it had from solids, to a twentieth of a tile, up to half a tile
} Flyer;

static void open_level(Tilemap tiles, Physique body) {
  map = tiles;
  terrain = (Terrain){&map};
  physique = body;
  airspace = airspace_new(&terrain, physique_size(&physique));
}

static void close_level(void) {
  airspace_free(airspace);
  tilemap_free(&map);
}

static void set_cell(int x, int y, Cell cell) {
  tilemap_set(&map, x, y, cell);
  airspace_changed(airspace, (Box){x, y, x + 1, y + 1});
}

static Flyer flyer_at(Vec2 feet) {
  return (Flyer){mover_at(&physique, &terrain, feet), .least_room = 0.5};
}

/// One tick, in which nothing may stop or deflect the body.
static void step(Flyer *flyer, const Goal *goal) {
  int budget = 1;
  Mover *mover = &flyer->mover, unhindered = *mover;
  Intent intent = flight_step(&flyer->flight, airspace, &physique, mover, goal, &flyer->status, &budget);
  assert_true(hypot(intent.x, intent.y) <= 1 + 1e-9);
  mover_step(&unhindered, &physique, &(Terrain){&(Tilemap){map.width}}, intent);
  // The mover leads any body down a slope whose top it touches.
  bool led = mover->grounded || fabs(remainder(mover->position.y, 0.5)) < 2 * SKIN;
  led = led && terrain_touched(&terrain, box_grown(mover_box(mover, &physique), 1)) & CELL_SHAPED;
  mover_step(mover, &physique, &terrain, intent);
  if (!led) assert_near(vec_distance(mover->position, unhindered.position), 0, 1e-4);
  flyer->work += 1 - budget;
  flyer->ticks++;
  while (terrain_blocks(&terrain, box_grown(mover_box(mover, &physique), flyer->least_room - 1e-4)))
    flyer->least_room -= 0.05;
}

/// Flies until it has been at rest for a while.
static void fly(Flyer *flyer, Goal goal) {
  for (int still = 0, ticks = 0; still < 20; ticks++) {
    assert_true(ticks < 120 * TICKS_PER_SECOND);
    step(flyer, &goal);
    assert_false(terrain_touched(&terrain, box_grown(mover_box(&flyer->mover, &physique), -1e-5)) &
                 (CELL_HAZARD | CELL_FORBIDDEN));
    still = vec_length(flyer->mover.velocity) == 0 ? still + 1 : 0;
  }
  flyer->ticks -= 20;
}

static void assert_arrived(const Flyer *flyer, Vec2 at, double off) {
  assert_near(vec_distance(flyer->mover.position, at), off, 0.02);
  assert_int_equal(flyer->status, FOLLOW_ARRIVED);
}

TEST(a_clear_line_takes_no_search) {
  open_level(tilemap_drawn(HALL), BIRD);
  for (int x = 1; x < 10; x++) set_cell(x, 4, (Cell){CELL_ONE_WAY});
  Flyer flyer = flyer_at((Vec2){8, 2});
  fly(&flyer, (Goal){{2.2, 9}});
  assert_arrived(&flyer, (Vec2){2.2, 9}, 0);
  assert_int_equal(flyer.work, 0);
  close_level();
}

TEST(it_rounds_a_wall_briskly_with_room_to_spare) {
  open_level(tilemap_drawn(HALL), BIRD);
  Vec2 from = drawn_at(HALL, 'A'), to = drawn_at(HALL, 'B');
  Flyer flyer = flyer_at(from);
  step(&flyer, &(Goal){to});
  Sketch sketch = {0};
  flight_sketch(&sketch, &flyer.flight, &physique, &flyer.mover);
  assert_int_equal(sketch.count, 3);
  ARRAY_FREE(sketch);
  fly(&flyer, (Goal){to});
  assert_arrived(&flyer, to, 0);
  assert_true(flyer.least_room > 0.39);
  assert_near(flyer.ticks * TICK, airspace_travel_time(airspace, from, to, 10), 0.6);
  close_level();
}

TEST(with_no_way_it_waits_at_the_nearest_place_until_one_opens) {
  open_level(tilemap_drawn(HALL), BIRD);
  Goal goal = {drawn_at(HALL, 'C')};
  Flyer flyer = flyer_at(drawn_at(HALL, 'A'));
  assert_true(airspace_travel_time(airspace, flyer.mover.position, goal.at, 10) < 0);
  fly(&flyer, goal);
  assert_int_equal(flyer.status, FOLLOW_NO_WAY);
  assert_true(vec_distance(flyer.mover.position, goal.at) < 2);
  flyer.work = 0;
  fly(&flyer, goal);
  assert_int_equal(flyer.work, 0);
  set_cell(24, 4, (Cell){0});
  fly(&flyer, goal);
  assert_arrived(&flyer, goal.at, 0);
  close_level();
}

TEST(it_gives_up_a_long_way_round_when_its_target_comes_through_the_floor) {
  open_level(tilemap_new(200, 9), BIRD);
  for (int x = 0; x < 195; x++) set_cell(x, 4, (Cell){CELL_SOLID});
  set_cell(6, 7, (Cell){CELL_SOLID}), set_cell(6, 8, (Cell){CELL_SOLID}), set_cell(6, 6, (Cell){CELL_SOLID});
  Flyer flyer = flyer_at((Vec2){10, 8});
  step(&flyer, &(Goal){{2, 3}});
  assert_true(course_length(&flyer.flight.course, flyer.mover.position) > 300);
  fly(&flyer, (Goal){{2, 8}});
  assert_int_equal(flyer.status, FOLLOW_ARRIVED);
  assert_true(flyer.ticks < 6 * TICKS_PER_SECOND);
  close_level();
}

TEST(it_waits_for_budget) {
  open_level(tilemap_drawn(HALL), BIRD);
  Flyer flyer = flyer_at(drawn_at(HALL, 'A'));
  int budget = 0;
  Intent intent =
      flight_step(&flyer.flight, airspace, &physique, &flyer.mover, &(Goal){{16, 7}}, &flyer.status, &budget);
  assert_true(budget == 0 && intent.x == 0 && intent.y == 0 && flyer.status == FOLLOW_MOVING);
  close_level();
}

TEST(rings_standoff_and_flight) {
  open_level(tilemap_drawn(HALL), BIRD);
  Vec2 at = {20, 3};
  Flyer plain = flyer_at((Vec2){2, 3}), slow = plain, polite = plain, scared = flyer_at((Vec2){3, 8});
  fly(&plain, (Goal){at, .stop_within = 3});
  fly(&slow, (Goal){at, .slow_within = 9, .stop_within = 3});
  fly(&polite, (Goal){at, .stop_within = 3, .standoff = 2});
  assert_arrived(&plain, at, 3);
  assert_arrived(&slow, at, 3);
  assert_arrived(&polite, at, 5);
  assert_true(slow.ticks > plain.ticks + 10);
  fly(&scared, (Goal){{4, 8}, .flee = true, .stop_within = 12});
  assert_arrived(&scared, scared.mover.position, 0);
  assert_near(vec_distance(scared.mover.position, (Vec2){4, 8}), 13, 1);
  fly(&scared, (Goal){{4, 8}, .flee = true, .stop_within = 100});
  assert_int_equal(scared.status, FOLLOW_NO_WAY);
  assert_true(scared.mover.position.x > 26);
  close_level();
}

TEST(crates_are_flown_round) {
  open_level(tilemap_drawn(HALL), BIRD);
  Block pile = {{6.2, 2.3, 7.2, 9}};
  terrain = (Terrain){&map, .blocks = &pile, .block_count = 1, .widest_block = 1};
  Flyer flyer = flyer_at((Vec2){3, 8});
  fly(&flyer, (Goal){{9, 8}});
  assert_true(flyer.mover.position.x < 6);
  pile.resting = true;
  airspace_changed(airspace, pile.box);
  fly(&flyer, (Goal){{9, 8}});
  assert_arrived(&flyer, (Vec2){9, 8}, 0);
  terrain.block_count = 0;
  airspace_changed(airspace, pile.box);
  Vec2 entry = {0};
  assert_true(airspace_entry(airspace, (Vec2){6.5, 5.3}, &entry));
  assert_near(entry.x, 6.5, 0);
  close_level();
}

TEST(it_sets_off_once_a_moving_crate_has_passed_over_it) {
  open_level(tilemap_drawn(HALL), BIRD);
  Block crate = {{3, 6, 4, 7}};
  terrain = (Terrain){&map, .blocks = &crate, .block_count = 1, .widest_block = 1};
  Goal goal = {drawn_at(HALL, 'B')};
  Flyer flyer = flyer_at(drawn_at(HALL, 'A'));
  flight_step(&flyer.flight, airspace, &physique, &flyer.mover, &goal, &flyer.status, &(int){1});
  terrain.block_count = 0;
  fly(&flyer, goal);
  assert_arrived(&flyer, goal.at, 0);
  close_level();
}

TEST(it_leaves_a_forbidden_area_that_it_starts_in) {
  open_level(tilemap_drawn(HALL), BIRD);
  for (int i = 0; i < 25; i++) set_cell(1 + i % 5, 4 + i / 5, (Cell){CELL_FORBIDDEN});
  Goal goal = {drawn_at(HALL, 'B')};
  Flyer flyer = flyer_at((Vec2){2, 8});
  for (int i = 0; i < 400; i++) step(&flyer, &goal);
  assert_arrived(&flyer, goal.at, 0);
  close_level();
}

static Cell random_cell(Random *random) {
  static const Cell CELLS[] = {{CELL_SOLID},
                               {CELL_SOLID},
                               {CELL_SOLID},
                               {CELL_HAZARD},
                               {CELL_FORBIDDEN},
                               {CELL_ONE_WAY},
                               {CELL_SOLID | CELL_SHAPED, 0, 60},
                               {CELL_SOLID | CELL_SHAPED, 30, 0},
                               {0}};
  return CELLS[random_below(random, COUNT_OF(CELLS))];
}

static void open_random_level(Random *random) {
  Tilemap tiles = tilemap_new(60, 30);
  for (int i = 20 + random_below(random, 120); i > 0; i--) {
    Cell cell = random_cell(random);
    int x = random_below(random, 60), y = random_below(random, 30), upright = random_below(random, 2);
    for (int j = random_below(random, 8); j >= 0; j--)
      tilemap_set(&tiles, x + j * !upright, y + j * upright, cell);
  }
  Physique body = {0};
  body.body.width = 0.1 * (2 + random_below(random, 19));
  body.body.height = 0.1 * (3 + random_below(random, 18));
  body.move.run_speed = random_between(random, 4, 40);
  body.move.air_accel = pow(10, random_between(random, 1, 3.5));
  open_level(tiles, body);
}

/// A place on the grid, or one that joins it.
static Vec2 random_place(Random *random) {
  for (;;) {
    Vec2 point = {0}, feet = {0}, entry = {0};
    point.x = random_between(random, 0, 60);
    point.y = random_between(random, 0, 30);
    assert_true(airspace_nearest_place(airspace, point, &feet));
    assert_false(terrain_blocks(&terrain, box_on_feet(feet, physique_size(&physique))));
    if (airspace_entry(airspace, feet, &entry)) return feet;
  }
}

TEST(every_reachable_target_is_reached_without_scraping) {
  int reached = 0;
  for (uint64_t seed = 0; seed < 100; seed++) {
    Random random = {seed};
    open_random_level(&random);
    Flyer flyer = flyer_at(random_place(&random));
    for (int trip = 0; trip < 20; trip++) {
      Goal decoy = {random_place(&random)}, goal = {random_place(&random)};
      for (int i = random_below(&random, 60); i > 0; i--) step(&flyer, &decoy);
      bool has_way = airspace_travel_time(airspace, flyer.mover.position, goal.at, 1) >= 0;
      fly(&flyer, goal);
      if (has_way) assert_true(airspace_reaches(airspace, flyer.mover.position, goal.at));
      if (has_way) assert_int_equal(flyer.status, FOLLOW_ARRIVED);
      reached += vec_distance(flyer.mover.position, goal.at) < 0.02;
    }
    close_level();
  }
  assert_true(reached > 1500);
}

TEST(a_repaired_airspace_equals_a_fresh_one) {
  for (uint64_t seed = 0; seed < 20; seed++) {
    Random random = {seed};
    open_random_level(&random);
    for (int i = 0; i < 200; i++) {
      int cell = random_below(&random, 60 * 30);
      set_cell(cell % 60, cell / 60, i % 2 ? (Cell){0} : random_cell(&random));
    }
    Airspace *fresh = airspace_new(&terrain, physique_size(&physique));
    // Baking all of it again alters no spot.
    random_place(&random);
    unsigned version = airspace_version(airspace);
    airspace_changed(airspace, (Box){0, -30, 60, 30});
    assert_int_equal(airspace_version(airspace), version);
    for (int i = 0; i < 50; i++) {
      Vec2 from = random_place(&random), to = random_place(&random);
      double time = airspace_travel_time(fresh, from, to, 1);
      assert_near(airspace_travel_time(airspace, from, to, 1), time, 0.09 * fabs(time));
    }
    airspace_free(fresh);
    close_level();
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_clear_line_takes_no_search),
      cmocka_unit_test(it_rounds_a_wall_briskly_with_room_to_spare),
      cmocka_unit_test(with_no_way_it_waits_at_the_nearest_place_until_one_opens),
      cmocka_unit_test(it_gives_up_a_long_way_round_when_its_target_comes_through_the_floor),
      cmocka_unit_test(it_waits_for_budget),
      cmocka_unit_test(rings_standoff_and_flight),
      cmocka_unit_test(crates_are_flown_round),
      cmocka_unit_test(it_sets_off_once_a_moving_crate_has_passed_over_it),
      cmocka_unit_test(it_leaves_a_forbidden_area_that_it_starts_in),
      cmocka_unit_test(every_reachable_target_is_reached_without_scraping),
      cmocka_unit_test(a_repaired_airspace_equals_a_fresh_one),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
