#include "support/test.h"

#include "base/random.h"
#include "base/text.h"

#include <stdalign.h>
#include <string.h>

TEST(lines_end_in_any_way) {
  char text[] = "one \t\r\ntwo\r\rthree\nfour";
  const char *expected[] = {"one", "two", "", "three", "four"};
  Lines lines = {text};
  for (int i = 0; i < COUNT_OF(expected); i++) {
    assert_string_equal(lines_next(&lines), expected[i]);
    assert_int_equal(lines.number, i + 1);
  }
  assert_null(lines_next(&lines));
}

TEST(words_are_counted_past_the_room_for_them) {
  char line[] = " 1,2;\t3 4 # five", *words[2];
  assert_int_equal(text_words(line, words, COUNT_OF(words)), 4);
  assert_string_equal(words[1], "2");
}

TEST(only_whole_finite_numbers_are_read) {
  const char *wrong[] = {"", "1x", "1,5", "nan", "inf", "1e999"};
  double number = 0;
  int whole = 0;
  for (int i = 0; i < COUNT_OF(wrong); i++) assert_false(text_to_number(wrong[i], &number));
  assert_true(text_to_number("-2.5e1", &number) && number == -25);
  assert_true(text_to_int("7.0", &whole) && whole == 7);
  assert_false(text_to_int("7.5", &whole) || text_to_int("3000000000", &whole));
}

TEST(the_nearest_name_is_suggested_if_it_is_near) {
  Suggestion near = {"Run_sped"}, far = {"colour"};
  const char *known[] = {"run_accel", "fun_speed", "run_speed", "gravity"};
  for (int i = 0; i < COUNT_OF(known); i++)
    suggestion_offer(&near, known[i]), suggestion_offer(&far, known[i]);
  assert_string_equal(near.hint, "; did you mean 'run_speed'?");
  assert_string_equal(far.hint, "");
}

TEST(an_arena_hands_out_zeroed_aligned_room_that_stays_put) {
  Arena arena = {0};
  Random random = {1};
  const char *first = arena_format(&arena, "%d", 42);
  for (int i = 0; i < 200; i++) {
    size_t size = 1 + (size_t)random_below(&random, i % 10 ? 500 : 90000);
    char *room = arena_new(&arena, size, 1);
    assert_int_equal((uintptr_t)room % alignof(max_align_t), 0);
    assert_true(room[0] == 0 && !memcmp(room, room + 1, size - 1));
    memset(room, 'x', size);
  }
  assert_string_equal(first, "42");
  arena_free(&arena);
}

TEST(a_flood_of_warnings_does_not_hide_an_error) {
  Faults faults = {0};
  for (int i = 0; i < 2 * FAULTS_KEPT; i++) warn(&faults, (Place){"a"}, "hm");
  assert_int_equal(faults.errors, 0);
  for (int i = 0; i < 4; i++) assert_false(fault(&faults, (Place){"b", 2, 3}, "wrong"));
  assert_faults_say(&faults, "a: warning: hm\nb:2:3: wrong\nand 3 more errors\n");
}

TEST(random_numbers_are_those_of_splitmix64) {
  assert_true(random_bits(&(Random){0}) == 0xe220a8397b1dcdaf);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(lines_end_in_any_way),
      cmocka_unit_test(words_are_counted_past_the_room_for_them),
      cmocka_unit_test(only_whole_finite_numbers_are_read),
      cmocka_unit_test(the_nearest_name_is_suggested_if_it_is_near),
      cmocka_unit_test(an_arena_hands_out_zeroed_aligned_room_that_stays_put),
      cmocka_unit_test(a_flood_of_warnings_does_not_hide_an_error),
      cmocka_unit_test(random_numbers_are_those_of_splitmix64),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
