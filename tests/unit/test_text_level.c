#include "support/maps.h"

static const char *text_file(const char *text) {
  return scratch_file("level.txt", text);
}

TEST(each_character_gives_its_cell) {
  static const char ROWS[] = "#=H^/\\\n"
                             "Sx$%..\n";
  assert_cells(level_opened(text_file(ROWS)), ROWS);
}

TEST(a_letter_marks_the_cell_of_the_feet) {
  const Level *level = level_opened(text_file("P..\n.NB\n"));
  assert_cells(level, "...\n...\n");
  assert_mark(level, 0, MARK_PLAYER, "player", 0.5, 1);
  assert_mark(level, 1, MARK_ENEMY, "ninja", 1.5, 2);
  assert_mark(level, 2, MARK_PROP, "crate", 2.5, 2);
}

TEST(a_door_is_solid_and_has_a_name) {
  const Level *level = level_opened(text_file(".D\n"));
  assert_cells(level, ".#\n");
  assert_mark(level, 0, MARK_OTHER, NULL, 1.5, 1);
  assert_string_equal(level->marks.items[0].name, "door");
  assert_box(level->marks.items[0].box, (Box){1, 0, 2, 1});
}

TEST(it_reads_as_editors_save_it) {
  static const char *const FORMS[] = {"#..\n...\n###\n", "#..\r\n...\r\n###", "\xEF\xBB\xBF#\n\n###\n",
                                      "\n\n#  \n \n###\n\n", "#..\r...\r### \t\r"};
  for (int i = 0; i < COUNT_OF(FORMS); i++)
    assert_cells(level_opened(text_file(FORMS[i])), "#..\n...\n###\n");
}

TEST(a_fault_has_its_line_and_column) {
  assert_refused(text_file("\n###\n#?#\n"), "level.txt:3:2: '?' is not in the legend");
  assert_refused(text_file("#\t#\n"), "level.txt:1:2: a tab is not in the legend");
  assert_refused(text_file("#\xE2\x96\x88\n"), "level.txt:1:2: this character is not in the legend");
  assert_refused(text_file(" \n\n"), "level.txt: the level is empty");
  assert_refused(scratch_path("absent.txt"), "absent.txt: cannot read this file");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_character_gives_its_cell),
      cmocka_unit_test(a_letter_marks_the_cell_of_the_feet),
      cmocka_unit_test(a_door_is_solid_and_has_a_name),
      cmocka_unit_test(it_reads_as_editors_save_it),
      cmocka_unit_test(a_fault_has_its_line_and_column),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
