#include "support/test.h"

#include "base/random.h"
#include "level/linecast.h"

static const char ROWS[] = "........\n"
                           ".==..#..\n"
                           "...../\\.\n"
                           "########\n";

static void expect_hit(Vec2 from, Vec2 to, unsigned stoppers, Vec2 point, Vec2 normal) {
  Tilemap map = tilemap_drawn(ROWS);
  LineHit hit = linecast(&map, from, to, stoppers);
  tilemap_free(&map);
  assert_true(hit.hit);
  assert_near(vec_distance(hit.point, point), 0, 1e-9);
  assert_near(vec_distance(hit.normal, vec_unit(normal)), 0, 1e-9);
}

TEST(a_hit_has_its_point_and_normal) {
  expect_hit((Vec2){0.5, -1e9}, (Vec2){0.5, 3.5}, CELL_SOLID, (Vec2){0.5, 3}, (Vec2){0, -1});
  expect_hit((Vec2){0.5, 1.5}, (Vec2){9, 1.5}, CELL_SOLID, (Vec2){5, 1.5}, (Vec2){-1, 0});
  expect_hit((Vec2){0.5, 2.5}, (Vec2){9, 2.5}, CELL_SOLID, (Vec2){5.5, 2.5}, (Vec2){-1, -1});
  expect_hit((Vec2){0.5, 9}, (Vec2){0.5, 0}, CELL_SOLID, (Vec2){0.5, 4}, (Vec2){0, 1});
  expect_hit((Vec2){4, -3}, (Vec2){-4, -3}, CELL_SOLID, (Vec2){0, -3}, (Vec2){1, 0});
  expect_hit((Vec2){5.5, 1.5}, (Vec2){0, 1.5}, CELL_SOLID, (Vec2){5.5, 1.5}, (Vec2){1, 0});
}

TEST(a_ledge_stops_only_what_comes_from_above_and_asks_for_it) {
  unsigned both = CELL_SOLID | CELL_ONE_WAY;
  expect_hit((Vec2){1.5, 0}, (Vec2){1.5, 9}, both, (Vec2){1.5, 1}, (Vec2){0, -1});
  expect_hit((Vec2){1.5, 0}, (Vec2){1.5, 9}, CELL_SOLID, (Vec2){1.5, 3}, (Vec2){0, -1});
  Tilemap map = tilemap_drawn(ROWS);
  assert_false(linecast(&map, (Vec2){1.5, 3}, (Vec2){1.5, -5}, both).hit);
  tilemap_free(&map);
}

static bool is_solid(const Tilemap *map, Vec2 point) {
  int x = floor_int(point.x), y = floor_int(point.y);
  Cell cell = tilemap_at(map, x, y);
  return (cell.flags & CELL_SOLID) && point.y >= y + 1 - cell_fill(cell, point.x - x);
}

TEST(random_lines_are_clear_up_to_their_hit_and_solid_just_past_it) {
  Tilemap map = tilemap_drawn(ROWS);
  Random random = {7};
  for (int i = 0; i < 20000; i++) {
    Vec2 from = {random_between(&random, 0, 8), random_between(&random, -2, 6)};
    Vec2 to = {random_between(&random, -2, 10), random_between(&random, -2, 6)};
    LineHit hit = linecast(&map, from, to, CELL_SOLID);
    if (hit.hit) assert_true(is_solid(&map, vec_lerp(from, to, hit.share + 1e-7)));
    for (int step = 0; step < 20 && hit.share > 0; step++)
      assert_false(is_solid(&map, vec_lerp(from, hit.point, step / 20.0)));
  }
  tilemap_free(&map);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_hit_has_its_point_and_normal),
      cmocka_unit_test(a_ledge_stops_only_what_comes_from_above_and_asks_for_it),
      cmocka_unit_test(random_lines_are_clear_up_to_their_hit_and_solid_just_past_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
