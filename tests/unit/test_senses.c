#include "support/test.h"

#include "base/random.h"
#include "sense/hearing.h"
#include "sense/light.h"

#include <string.h>

static const char ROWS[] = "#########\n"
                           "#...#...#\n"
                           "#...#...#\n"
                           "#.......#\n"
                           "#########\n";

static void mark(SeenCell cell, void *picture) {
  ((char *)picture)[cell.y * 10 + cell.x] = cell.solid ? 'W' : 'o';
}

TEST(a_survey_has_the_floor_in_sight_and_the_walls_round_it) {
  Tilemap map = tilemap_drawn(ROWS);
  char picture[sizeof ROWS];
  memcpy(picture, ROWS, sizeof ROWS);
  sight_survey(&map, (Vec2){1.5, 1.5}, 20, mark, picture);
  assert_string_equal(picture, "WWWWW####\n"
                               "WoooW...#\n"
                               "WoooW...#\n"
                               "Woooo...#\n"
                               "WWWWWW###\n");
  memcpy(picture, ROWS, sizeof ROWS);
  sight_survey(&map, (Vec2){2.5, 2.5}, 1, mark, picture);
  assert_string_equal(picture, "#########\n"
                               "#.o.#...#\n"
                               "#ooo#...#\n"
                               "#.o.....#\n"
                               "#########\n");
  memcpy(picture, ROWS, sizeof ROWS);
  sight_survey(&map, (Vec2){-1e6, 1e6}, SENSE_REACH_LIMIT, mark, picture);
  assert_string_equal(picture, ROWS);
  tilemap_free(&map);
}

TEST(a_beam_lights_exactly_what_lies_before_the_ends_of_its_rays) {
  Tilemap map = tilemap_drawn(ROWS);
  Random random = {7};
  for (int i = 0; i < 5000; i++) {
    double angle = random_between(&random, -4, 4), across = random_between(&random, -0.99, 0.99);
    Beam beam = {{random_between(&random, 1.1, 3.9), random_between(&random, 1.1, 3.9)},
                 {cos(angle), sin(angle)},
                 random_between(&random, 1, 8),
                 random_between(&random, 0.1, 1.5)};
    Vec2 way = vec_sub(beam_ray(&beam, &map, across).point, beam.from);
    assert_true(beam_lights(&beam, &map, vec_add(beam.from, vec_scale(way, 0.99))));
    assert_false(beam_lights(&beam, &map, vec_add(beam.from, vec_scale(way, 1.01))));
    assert_false(beam_lights(&beam, &map, vec_lerp(beam.from, beam_ray(&beam, &map, 1.02).point, 0.5)));
  }
  tilemap_free(&map);
}

static int tick_of_hearing(Ear *ear) {
  for (int tick = 0; tick < 1000; tick++)
    if (ear_hears(ear, tick)) return tick;
  return -1;
}

TEST(a_noise_arrives_once_after_its_distance_over_its_speed) {
  Noise ping = {"ping", 1, {0, 0}, 9, 14};
  Ear ear = {0};
  ear_offer(&ear, (Vec2){0, 9}, 1, &ping, 100);
  assert_int_equal(tick_of_hearing(&ear), 139);
  assert_int_equal(tick_of_hearing(&ear), -1);
  ear_offer(&ear, (Vec2){0, 9.01}, 1, &ping, 100);
  ear_offer(&ear, (Vec2){5, 0}, 0.55, &ping, 100);
  ear_offer(&ear, (Vec2){0, 0}, 0, &ping, 100);
  assert_int_equal(tick_of_hearing(&ear), -1);
  ear_offer(&ear, (Vec2){3, 0}, 1, &(Noise){"bang", 1, {0, 0}, 9, INFINITY}, 100);
  assert_int_equal(tick_of_hearing(&ear), 100);
}

TEST(of_two_noises_the_earlier_to_arrive_counts) {
  Noise far = {"far", 1, {7, 0}, 9, 14}, near = {"near", 1, {1.4, 0}, 9, 14};
  Ear ear = {0};
  ear_offer(&ear, (Vec2){0}, 1, &far, 0);
  ear_offer(&ear, (Vec2){0}, 1, &near, 10);
  ear_offer(&ear, (Vec2){0}, 1, &far, 11);
  assert_int_equal(tick_of_hearing(&ear), 16);
  assert_string_equal(ear.name, "near");
  assert_int_equal(tick_of_hearing(&ear), -1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_survey_has_the_floor_in_sight_and_the_walls_round_it),
      cmocka_unit_test(a_beam_lights_exactly_what_lies_before_the_ends_of_its_rays),
      cmocka_unit_test(a_noise_arrives_once_after_its_distance_over_its_speed),
      cmocka_unit_test(of_two_noises_the_earlier_to_arrive_counts),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
